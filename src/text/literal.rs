//! Numbers as MLIR reads them.

use crate::ir::{DType, Literal, Type};
use std::fmt::Write;

/// A longer table is printed as its bytes, which are shorter and quicker to parse.
const MOST_LISTED: usize = 256;

pub fn literal(value: f64, dtype: DType) -> String {
    let rounded = dtype.round(value);
    match dtype {
        DType::Bool => (rounded != 0.0).to_string(),
        _ if dtype.is_integer() => (rounded as i64).to_string(),
        // MLIR has no word for infinity or NaN.
        _ if !rounded.is_finite() => {
            let (bits, bytes) = dtype.bits(if rounded.is_nan() { f64::NAN.abs() } else { rounded });
            format!("0x{bits:0digits$X}", digits = 2 * bytes)
        }
        _ => {
            // The shortest decimal that reads back as the value, with the point that MLIR requires.
            let shortest = format!("{:?}", rounded as f32);
            if shortest.contains('.') { shortest } else { shortest.replace('e', ".0e") }
        }
    }
}

/// What stands inside `dense<...>`.
pub fn table(values: &[Literal], ty: &Type) -> String {
    // Versions of MLIR disagree on how booleans are packed into bytes.
    if values.len() <= MOST_LISTED || ty.dtype == DType::Bool {
        return if values.is_empty() { String::new() } else { nested(values, &ty.shape, ty.dtype) };
    }
    let mut text = String::from("\"0x");
    for (bits, bytes) in values.iter().map(|value| ty.dtype.bits(value.get())) {
        for byte in &bits.to_le_bytes()[..bytes] {
            let _ = write!(text, "{byte:02X}");
        }
    }
    text + "\""
}

fn nested(values: &[Literal], shape: &[usize], dtype: DType) -> String {
    let Some((length, inner)) = shape.split_first() else { return literal(values[0].get(), dtype) };
    let rows: Vec<String> = values.chunks(values.len() / length).map(|row| nested(row, inner, dtype)).collect();
    format!("[{}]", rows.join(", "))
}
