//! Numbers as MLIR reads them.

use crate::ir::DType;

pub fn literal(value: f64, dtype: DType) -> String {
    match dtype {
        DType::Bool => (value != 0.0).to_string(),
        DType::I32 => (value as i32).to_string(),
        DType::F32 => float(value as f32, |bits| format!("0x{bits:08X}")),
        DType::BF16 => float(half::bf16::from_f64(value).to_f32(), |bits| format!("0x{:04X}", bits >> 16)),
    }
}

/// The shortest decimal that reads back as `value`. MLIR requires a point, and has no word for
/// infinity or NaN.
fn float(value: f32, hexadecimal: impl Fn(u32) -> String) -> String {
    if !value.is_finite() {
        return hexadecimal(if value.is_nan() { 0x7FC0_0000 } else { value.to_bits() });
    }
    let shortest = format!("{value:?}");
    if shortest.contains('.') { shortest } else { shortest.replace('e', ".0e") }
}
