//! The choices of `train.precision`.

use super::DType;
use serde::{Deserialize, Serialize};

/// The types that a network computes in. Parameters, state, statistics, sums and the loss are always f32.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumIter,
    strum::EnumMessage,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Precision {
    /// f32 operands at the back end's default precision, which on NVIDIA GPUs is TF32.
    #[default]
    Default,
    /// f32 operands at full precision on every back end.
    Highest,
    /// Activations, their gradients and the operands of products are bf16.
    Bf16,
    /// The same in f16, with dynamic loss scaling.
    F16,
    /// Only the operands of products are rounded to bf16.
    Bf16Products,
}

impl Precision {
    /// The type that the operands of a product are rounded to.
    pub(crate) fn factor_type(self) -> DType {
        if self == Self::Bf16Products { DType::BF16 } else { self.activation_type() }
    }

    /// The type that activations and their gradients are held in.
    pub(crate) fn activation_type(self) -> DType {
        match self {
            Self::Bf16 => DType::BF16,
            Self::F16 => DType::F16,
            Self::Default | Self::Highest | Self::Bf16Products => DType::F32,
        }
    }
}
