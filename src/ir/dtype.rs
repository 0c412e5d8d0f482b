//! Element types, and how each holds a number.

use half::{bf16, f16};
use serde::{Deserialize, Serialize};

/// The type of one element. It displays as MLIR writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display, strum::EnumIter)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum DType {
    /// IEEE single precision.
    F32,
    /// IEEE half precision.
    F16,
    /// The range of f32 with 8 significant bits.
    BF16,
    /// A signed byte.
    I8,
    /// A signed integer of 16 bits.
    I16,
    /// A signed integer of 32 bits.
    I32,
    /// A signed integer of 64 bits. Constants and the interpreter hold it exactly up to 2^53.
    I64,
    /// An unsigned byte.
    #[strum(serialize = "ui8")]
    U8,
    /// True or false.
    #[strum(serialize = "i1")]
    Bool,
}

impl DType {
    /// Whether it is a floating-point type. Only those have gradients.
    pub fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F16 | Self::BF16)
    }

    /// Whether it is a float of 16 bits.
    pub(crate) fn is_half(self) -> bool {
        matches!(self, Self::F16 | Self::BF16)
    }

    /// Whether it is a signed or unsigned integer.
    pub fn is_integer(self) -> bool {
        !self.is_float() && self != Self::Bool
    }

    /// The nearest number of this type. For an integer, the fraction is dropped and the rest is held to the range.
    pub(crate) fn round(self, x: f64) -> f64 {
        match self {
            Self::F32 => f64::from(x as f32),
            Self::F16 => f16::from_f64(x).to_f64(),
            Self::BF16 => bf16::from_f64(x).to_f64(),
            Self::I8 => f64::from(x as i8),
            Self::I16 => f64::from(x as i16),
            Self::I32 => f64::from(x as i32),
            Self::I64 => x as i64 as f64,
            Self::U8 => f64::from(x as u8),
            Self::Bool => f64::from(x != 0.0),
        }
    }

    /// The bits of `x` in this type, and how many bytes they fill.
    pub(crate) fn bits(self, x: f64) -> (u64, usize) {
        let integer = (self.round(x) as i64).cast_unsigned();
        match self {
            Self::F32 => ((x as f32).to_bits().into(), 4),
            Self::F16 => (f16::from_f64(x).to_bits().into(), 2),
            Self::BF16 => (bf16::from_f64(x).to_bits().into(), 2),
            Self::I8 | Self::U8 | Self::Bool => (integer, 1),
            Self::I16 => (integer, 2),
            Self::I32 => (integer, 4),
            Self::I64 => (integer, 8),
        }
    }
}
