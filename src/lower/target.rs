//! The targets and what each chooses.

use serde::{Deserialize, Serialize};

/// The back end that a module is spelled for. Every target computes the same function.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum, strum::Display, strum::EnumIter,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Target {
    /// A small set of StableHLO ops that XLA and IREE compile unchanged
    #[default]
    Portable,
    /// Tuned for XLA on a CPU
    XlaCpu,
    /// For XLA on a GPU
    XlaGpu,
    /// Tuned for IREE on a CPU
    IreeCpu,
}

/// How matrix products and convolutions treat their operands. Sums are always taken in f32.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Precision {
    /// f32 operands at the back end's default precision, which on NVIDIA GPUs is TF32.
    #[default]
    Default,
    /// f32 operands at full precision on every back end.
    Highest,
    /// Operands rounded to bf16.
    Bf16,
}

/// The choices that lowering makes. The default is the plainest spelling of everything.
#[derive(Clone, Debug, Default)]
pub struct Strategies {
    /// `chlo.erf` in place of a rational approximation.
    pub chlo_erf: bool,
    /// Convolutions whose windows tile the image, as a reshape and one matrix product.
    pub patch_matmul: bool,
    /// Depthwise convolutions as sums of shifted slices.
    pub depthwise_taps: bool,
    /// Contractions in the operand order that XLA's matrix library accepts.
    pub canonical_matmul: bool,
    /// Marks where XLA should store a value instead of computing it again in each consumer.
    pub fences: bool,
    /// The backward computes activations and norms again instead of keeping them.
    pub recompute_elementwise: bool,
}

impl Target {
    pub fn strategies(self) -> Strategies {
        match self {
            Self::Portable => Strategies { patch_matmul: true, ..Strategies::default() },
            Self::XlaGpu => Strategies { chlo_erf: true, patch_matmul: true, ..Strategies::default() },
            Self::IreeCpu => {
                Strategies { patch_matmul: true, depthwise_taps: true, canonical_matmul: true, ..Strategies::default() }
            }
            Self::XlaCpu => Strategies {
                chlo_erf: true,
                patch_matmul: true,
                depthwise_taps: true,
                canonical_matmul: true,
                fences: true,
                recompute_elementwise: true,
            },
        }
    }
}
