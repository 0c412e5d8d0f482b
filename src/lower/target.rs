//! The targets and what each chooses.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The back end that a module is spelled for. Every target computes the same function.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    JsonSchema,
    clap::ValueEnum,
    strum::Display,
    strum::EnumIter,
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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

/// How the operands of a contraction are laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Matmul {
    /// As they come.
    #[default]
    General,
    /// As matrices, the left contracted along its rows, which XLA's matrix library needs.
    LeftRows,
    /// Both contracted along their rows, since IREE reads a column from memory one cache line at a time.
    BothRows,
}

/// How to make a compiler store a value instead of computing it again in each consumer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fence {
    #[default]
    None,
    /// `optimization_barrier`, which IREE keeps until it has formed its loops.
    Barrier,
    /// A division by one, for XLA on a CPU, which drops barriers before it fuses.
    Division,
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
    /// A depthwise kernel's gradient as unrolled sums over runs of pixels.
    pub depthwise_runs: bool,
    pub matmul: Matmul,
    pub fence: Fence,
    /// The backward computes activations and norms again instead of keeping them.
    pub recompute_elementwise: bool,
}

impl Target {
    pub fn strategies(self) -> Strategies {
        match self {
            Self::Portable => Strategies { patch_matmul: true, ..Strategies::default() },
            Self::XlaGpu => Strategies { chlo_erf: true, patch_matmul: true, ..Strategies::default() },
            Self::IreeCpu => Strategies {
                depthwise_taps: false,
                matmul: Matmul::BothRows,
                fence: Fence::Barrier,
                ..Self::XlaCpu.strategies()
            },
            Self::XlaCpu => Strategies {
                chlo_erf: true,
                patch_matmul: true,
                depthwise_taps: true,
                matmul: Matmul::LeftRows,
                depthwise_runs: true,
                fence: Fence::Division,
                recompute_elementwise: true,
            },
        }
    }
}
