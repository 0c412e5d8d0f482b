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
    strum::Display,
    strum::EnumIter,
    strum::EnumMessage,
    strum::EnumString,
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
    /// In blocks that IREE's generated loops divide evenly and find in the cache.
    Blocked,
}

/// How a depthwise convolution and its gradients are spelled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depthwise {
    /// As any other convolution.
    #[default]
    Native,
    /// As sums of shifted slices.
    Taps,
    /// The kernel's gradient too is a depthwise convolution, over the batch stacked into one image.
    Stacked,
}

/// The compiler whose loop fusion is steered, by ops that change no value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fusion {
    #[default]
    Unsteered,
    Xla,
    Iree,
}

/// The choices that lowering makes. The default is the plainest spelling of everything.
#[derive(Clone, Debug, Default)]
pub struct Strategies {
    /// `chlo.erf` in place of a rational approximation.
    pub chlo_erf: bool,
    /// Convolutions whose windows tile the image, as a reshape and one matrix product.
    pub patch_matmul: bool,
    /// A convolution's kernel passes through a selection. IREE would otherwise fold its transpose
    /// into the convolution, which then takes ten times as long.
    pub select_kernels: bool,
    /// Max and min pooling without `reduce_window`. IREE cannot compile two of them with one large shape.
    pub slice_extremes: bool,
    /// Keeps clear of IREE's faults with windows that fit once and with two pads in a row. It costs XLA
    /// nothing in the usual networks, and without it IREE computes wrong gradients.
    pub guard_padding: bool,
    /// `sign` as comparisons and selections. IREE's `vmvx` has no such op.
    pub select_signs: bool,
    /// Factors are rounded to bf16 but stay f32. IREE cannot compile many products of bf16 tensors.
    pub round_in_f32: bool,
    /// A convolution reads a row of pixels with few channels as one channel, for a longer inner loop.
    pub merge_thin_channels: bool,
    pub depthwise: Depthwise,
    pub matmul: Matmul,
    pub fusion: Fusion,
    /// The backward computes activations and norms again instead of keeping them.
    pub recompute_elementwise: bool,
}

impl Target {
    pub fn strategies(self) -> Strategies {
        match self {
            Self::Portable => Strategies {
                patch_matmul: true,
                select_kernels: true,
                slice_extremes: true,
                guard_padding: true,
                select_signs: true,
                round_in_f32: true,
                ..Strategies::default()
            },
            Self::XlaGpu => {
                Strategies { chlo_erf: true, patch_matmul: true, guard_padding: true, ..Strategies::default() }
            }
            Self::IreeCpu => Strategies {
                depthwise: Depthwise::Stacked,
                matmul: Matmul::Blocked,
                fusion: Fusion::Iree,
                recompute_elementwise: true,
                chlo_erf: true,
                ..Self::Portable.strategies()
            },
            Self::XlaCpu => Strategies {
                chlo_erf: true,
                patch_matmul: true,
                guard_padding: true,
                merge_thin_channels: true,
                depthwise: Depthwise::Taps,
                matmul: Matmul::LeftRows,
                fusion: Fusion::Xla,
                recompute_elementwise: true,
                ..Strategies::default()
            },
        }
    }
}
