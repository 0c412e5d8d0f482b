//! NumPy's `.npy` files.

use crate::ir::{DType, Type};
use crate::weights::HostArray;
use anyhow::{Context, Result};
use npyz::{AutoSerialize, NpyFile, WriteOptions, WriterBuilder};
use std::path::Path;

pub fn write(path: &Path, array: &HostArray) -> Result<()> {
    fn encode<T: AutoSerialize + bytemuck::Pod>(array: &HostArray) -> Result<Vec<u8>> {
        let shape: Vec<u64> = array.ty().shape.iter().map(|&length| length as u64).collect();
        let mut bytes = Vec::new();
        let mut writer = WriteOptions::<T>::new().default_dtype().shape(&shape).writer(&mut bytes).begin_nd()?;
        writer.extend(bytemuck::cast_slice(array.words()).iter().copied())?;
        writer.finish()?;
        Ok(bytes)
    }
    let bytes = if array.ty().dtype == DType::I32 { encode::<i32>(array) } else { encode::<f32>(array) };
    Ok(std::fs::write(path, bytes?)?)
}

pub fn read(path: &Path) -> Result<HostArray> {
    let decode = || {
        let bytes = std::fs::read(path)?;
        let file = NpyFile::new(&bytes[..])?;
        let shape: Vec<usize> = file.shape().iter().map(|&length| length as usize).collect();
        match file.try_data::<i32>() {
            Ok(integers) => HostArray::from_words(
                Type::new(DType::I32, &shape),
                bytemuck::cast_vec(integers.collect::<Result<Vec<_>, _>>()?),
            ),
            Err(file) => HostArray::from_f32(&shape, file.data()?.collect::<Result<_, _>>()?),
        }
    };
    decode().with_context(|| format!("cannot read {}", path.display()))
}
