//! NumPy's `.npy` files.

use crate::ir::{DType, Type};
use crate::tensors::HostArray;
use anyhow::{Context, Result, anyhow, ensure};
use npyz::{NpyFile, Order};
use std::path::Path;

/// npyz would end the shape with a comma, which IREE's reader refuses.
pub fn write(path: &Path, array: &HostArray) -> Result<()> {
    const MAGIC: &[u8] = b"\x93NUMPY\x01\x00";
    const ALIGNMENT: usize = 64;
    let lengths: Vec<String> = array.ty().shape.iter().map(usize::to_string).collect();
    let shape = lengths.join(", ") + if lengths.len() == 1 { "," } else { "" };
    let kind = if array.ty().dtype == DType::I32 { 'i' } else { 'f' };
    let header = format!("{{'descr': '<{kind}4', 'fortran_order': False, 'shape': ({shape}), }}");
    let before = MAGIC.len() + size_of::<u16>();
    let width = (before + header.len() + 1).next_multiple_of(ALIGNMENT) - before - 1;
    let header = format!("{header:width$}\n");
    let parts =
        [MAGIC, &u16::try_from(header.len())?.to_le_bytes(), header.as_bytes(), bytemuck::cast_slice(array.words())];
    Ok(std::fs::write(path, parts.concat())?)
}

pub fn read(path: &Path) -> Result<HostArray> {
    let only = <[HostArray; 1]>::try_from(read_all(path)?);
    only.map(|[array]| array).map_err(|all| anyhow!("{} holds {} arrays, not one", path.display(), all.len()))
}

/// The arrays that were saved to one file, one after another.
pub fn read_all(path: &Path) -> Result<Vec<HostArray>> {
    let decode_all = || {
        let bytes = std::fs::read(path)?;
        let (mut rest, mut arrays) = (&bytes[..], Vec::new());
        while !rest.is_empty() {
            arrays.push(decode(&mut rest).with_context(|| format!("array {}", arrays.len()))?);
        }
        anyhow::Ok(arrays)
    };
    decode_all().with_context(|| format!("cannot read {}", path.display()))
}

fn decode(bytes: &mut &[u8]) -> Result<HostArray> {
    let file = NpyFile::new(bytes)?;
    ensure!(file.order() == Order::C, "it is in Fortran order; save it in C order");
    let shape: Vec<usize> = file.shape().iter().map(|&length| length as usize).collect();
    match file.try_data::<i32>() {
        Ok(integers) => HostArray::from_words(
            Type::new(DType::I32, &shape),
            bytemuck::cast_vec(integers.collect::<Result<Vec<_>, _>>()?),
        ),
        Err(file) => HostArray::from_f32(&shape, file.data()?.collect::<Result<_, _>>()?),
    }
}
