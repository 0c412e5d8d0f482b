//! The targets, each a rule for what to prefer.

use super::Lowering;
use super::heavy_op::{HeavyOp, Kind};
use super::lowerings::{blocked, taps};
use crate::ir::{DType, Op, Reduction, elements};
use crate::optim::Totals;
use serde::{Deserialize, Serialize};

/// Up to this many channels are too few for the inner loop of XLA's convolution on a CPU.
const MOST_MERGED_CHANNELS: usize = 4;

/// The back end that a module is lowered for. Every target computes the same function.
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
    /// Textbook StableHLO with composites, for reading and for matching patterns
    Plain,
}

impl Target {
    /// Whether this target would take `lowering` for `op`, if it is legal. The first in the enum's order is taken.
    pub(super) fn prefers(self, lowering: Lowering, op: &HeavyOp) -> bool {
        use Lowering::*;
        match (self, lowering, op.kind()) {
            (Self::XlaCpu, RowMajor, _) => true,
            (Self::XlaCpu, Taps, Kind::Conv { spec, .. }) => taps::is_quick_to_compile(&spec.window),
            (Self::XlaCpu, MergedChannels, Kind::Conv { inputs, .. }) => inputs <= MOST_MERGED_CHANNELS,
            (Self::XlaGpu, Subsampled, _) => true,
            // cuDNN would be handed a cotangent with zeros between its pixels.
            (Self::XlaGpu, Taps, Kind::Conv { spec, .. }) => {
                matches!(op.op, Op::ConvInputGradient(_))
                    && spec.window.stride != [1, 1]
                    && taps::is_quick_to_compile(&spec.window)
            }
            // IREE has no depthwise `convolution` of a dynamic batch.
            (Self::IreeCpu, Taps, _) => op.is_symbolic(),
            (Self::IreeCpu, Blocked | DotGeneral | Stacked, _) => !stays_a_convolution_on_iree(op),
            (Self::Portable | Self::IreeCpu | Self::XlaGpu, Slices, Kind::Pool(kind)) => kind != Reduction::Sum,
            (Self::Plain, DotGeneral, kind) => matches!(kind, Kind::Product),
            (Self::Plain, Convolution, _) => true,
            (_, DotGeneral | TransposedKernel | ReduceWindow, _) => true,
            _ => false,
        }
    }

    /// On a GPU, every reduction is a kernel or two.
    pub(crate) fn totals(self) -> Totals {
        if self == Self::XlaGpu { Totals::Gathered } else { Totals::Running }
    }

    /// Whether the text must compile on all of IREE's back ends.
    pub(super) fn is_for_iree(self) -> bool {
        matches!(self, Self::Portable | Self::IreeCpu)
    }

    /// Whether a product's operands may have this type. IREE cannot compile many products of 16-bit tensors.
    pub(super) fn multiplies_in(self, dtype: DType) -> bool {
        dtype == DType::F32 || !self.is_for_iree()
    }

    /// Whether the text may hold CHLO's `erf`, which StableHLO lacks.
    pub(super) fn has_erf(self) -> bool {
        !matches!(self, Self::Portable | Self::Plain)
    }
}

/// Whether `op` is the forward of a large 1x1 convolution. IREE flattens a `dot_general`, which then
/// cannot write into the next convolution's padded operand.
fn stays_a_convolution_on_iree(op: &HeavyOp) -> bool {
    let Op::Conv(spec) = op.op else { return false };
    let pixels = elements(&op.operands[0].shape[..3]);
    op.allows(Lowering::DotGeneral)
        && spec.window.kernel == [1, 1]
        && blocked::has_tiles(spec.input[1])
        && pixels >= blocked::FEWEST_REREADING_ROWS
}
