//! The attributes of ops.

use super::{Axes, DType, Precision};
use smallvec::SmallVec;

/// A number that compares and hashes by its bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Literal(u64);

impl Literal {
    pub fn new(value: f64) -> Self {
        Self(value.to_bits())
    }

    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

/// The part of one axis that a slice keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    /// The first index.
    pub start: usize,
    /// One past the last.
    pub limit: usize,
    /// The step between indices.
    pub stride: usize,
}

impl Span {
    /// `count` indices, `stride` apart, from `start`.
    pub fn counted(start: usize, count: usize, stride: usize) -> Self {
        let limit = if count == 0 { start } else { start + (count - 1) * stride + 1 };
        Self { start, limit, stride: if count > 1 { stride } else { 1 } }
    }

    /// All of an axis of this length.
    pub fn whole(length: usize) -> Self {
        Self::counted(0, length, 1)
    }

    /// How many indices it has.
    pub fn count(self) -> usize {
        (self.limit - self.start).div_ceil(self.stride)
    }
}

/// What a pad adds to one axis. Negative edges crop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Padding {
    /// Added before the first element.
    pub low: i64,
    /// Added after the last.
    pub high: i64,
    /// Added between each two.
    pub interior: usize,
}

impl Padding {
    /// Padding at the two ends only.
    pub fn edges(low: usize, high: usize) -> Self {
        Self { low: low as i64, high: high as i64, interior: 0 }
    }

    /// The padding that puts `span`'s elements back in their places on an axis of `length`.
    pub(crate) fn undoing(span: Span, length: usize) -> Self {
        let kept = Span::counted(span.start, span.count(), span.stride);
        Self { interior: kept.stride - 1, ..Self::edges(kept.start, length - kept.limit) }
    }

    pub(crate) fn padded_length(self, length: usize) -> i64 {
        self.low + self.high + (length + length.saturating_sub(1) * self.interior) as i64
    }
}

/// `dot_general`. The result has the batch axes, then the left's free axes, then the right's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Dot {
    pub batch: [Axes; 2],
    pub contracting: [Axes; 2],
    pub precision: Precision,
    pub result: DType,
}

/// A two-operand contraction with a letter for each axis. Every letter stands in two or three terms.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Einsum {
    pub operands: [SmallVec<[u8; 8]>; 2],
    pub result: SmallVec<[u8; 8]>,
    pub precision: Precision,
}

/// StableHLO's convolution over two spatial axes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Convolution {
    /// Where the batch, feature, height and width axes stand.
    pub input_axes: [usize; 4],
    /// Where the output feature, input feature, height and width axes stand.
    pub kernel_axes: [usize; 4],
    /// As `input_axes`.
    pub output_axes: [usize; 4],
    pub stride: [usize; 2],
    /// Interior padding is the op's `lhs_dilation`, less one.
    pub padding: [Padding; 2],
    pub kernel_dilation: [usize; 2],
    pub feature_groups: usize,
    pub batch_groups: usize,
    pub precision: Precision,
    pub result: DType,
}
