//! Reading and writing safetensors.

use super::{HostArray, other_formats};
use crate::ir::{DType, Type};
use anyhow::{Context, Result, anyhow, bail};
use half::{bf16, f16};
use indexmap::IndexMap;
use safetensors::tensor::{Metadata, TensorView};
use safetensors::{Dtype, SafeTensors};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

/// The one metadata key that is written. With several, their order and so the bytes would vary.
const NOTE_KEY: &str = "shlo-render";

/// Arrays by name.
pub type Tensors = IndexMap<String, HostArray>;

/// A safetensors file, with `note` as JSON in its metadata.
pub fn to_bytes<'a>(
    tensors: impl IntoIterator<Item = (impl ToString, &'a HostArray)>,
    note: Option<&impl Serialize>,
) -> Result<Vec<u8>> {
    let view = |(name, array): (_, &'a HostArray)| {
        let dtype = if array.ty().dtype == DType::I32 { Dtype::I32 } else { Dtype::F32 };
        Ok((
            ToString::to_string(&name),
            TensorView::new(dtype, array.ty().shape.to_vec(), bytemuck::cast_slice(array.words()))?,
        ))
    };
    let metadata =
        note.map(serde_json::to_string).transpose()?.map(|json| HashMap::from([(NOTE_KEY.to_owned(), json)]));
    Ok(safetensors::serialize(tensors.into_iter().map(view).collect::<Result<Vec<_>>>()?, metadata)?)
}

pub struct TensorFile {
    pub bytes: Vec<u8>,
    header: Metadata,
    data_start: usize,
}

/// Where a tensor lies in a file.
pub struct Stored {
    pub dtype: Dtype,
    pub shape: Vec<usize>,
    pub bytes: Range<usize>,
}

impl TensorFile {
    pub fn read(path: &Path) -> Result<Self> {
        let read = || Self::parse(std::fs::read(path)?, path);
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        Self::parse(bytes, Path::new(""))
    }

    fn parse(bytes: Vec<u8>, path: &Path) -> Result<Self> {
        let (length, header) = SafeTensors::read_metadata(&bytes).map_err(|error| {
            other_formats::explain(&bytes, path)
                .map_or_else(|| anyhow!(error).context("not a whole safetensors file"), anyhow::Error::msg)
        })?;
        Ok(Self { bytes, header, data_start: size_of::<u64>() + length })
    }

    pub fn note<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        let json = self.header.metadata().as_ref().and_then(|all| all.get(NOTE_KEY));
        json.map(|json| serde_json::from_str(json)).transpose().context("its metadata is damaged")
    }

    pub fn stored(&self, name: &str) -> Result<Stored> {
        let info = self.header.info(name).with_context(|| format!("there is no tensor {name:?}"))?;
        let (start, end) = info.data_offsets;
        Ok(Stored {
            dtype: info.dtype,
            shape: info.shape.clone(),
            bytes: self.data_start + start..self.data_start + end,
        })
    }

    /// Every tensor, as f32 if it is of any floating type and otherwise as i32.
    pub fn tensors(&self) -> Result<Tensors> {
        let convert = |name: String| {
            let Stored { dtype, shape, bytes } = self.stored(&name)?;
            let is_float = matches!(dtype, Dtype::F16 | Dtype::BF16 | Dtype::F32 | Dtype::F64);
            let ty = Type::new(if is_float { DType::F32 } else { DType::I32 }, &shape);
            let array = HostArray::from_numbers(
                ty,
                numbers(dtype, &self.bytes[bytes]).with_context(|| format!("the tensor {name:?}"))?,
            )?;
            Ok((name, array))
        };
        self.header.offset_keys().into_iter().map(convert).collect()
    }
}

/// The elements that `bytes` holds.
pub fn numbers(dtype: Dtype, bytes: &[u8]) -> Result<impl Iterator<Item = f64>> {
    use bytemuck::pod_read_unaligned as read;
    let convert: fn(&[u8]) -> f64 = match dtype {
        Dtype::F32 => |bytes| read::<f32>(bytes).into(),
        Dtype::F64 => read::<f64>,
        Dtype::F16 => |bytes| f16::from_bits(read(bytes)).into(),
        Dtype::BF16 => |bytes| bf16::from_bits(read(bytes)).into(),
        Dtype::U8 | Dtype::BOOL => |bytes| bytes[0].into(),
        Dtype::I8 => |bytes| bytes[0].cast_signed().into(),
        Dtype::I16 => |bytes| read::<i16>(bytes).into(),
        Dtype::U16 => |bytes| read::<u16>(bytes).into(),
        Dtype::I32 => |bytes| read::<i32>(bytes).into(),
        Dtype::U32 => |bytes| read::<u32>(bytes).into(),
        Dtype::I64 => |bytes| read::<i64>(bytes) as f64,
        Dtype::U64 => |bytes| read::<u64>(bytes) as f64,
        other => bail!("elements of type {other} are not supported"),
    };
    Ok(bytes.chunks_exact(dtype.bitsize() / 8).map(convert))
}
