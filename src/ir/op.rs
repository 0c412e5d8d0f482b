//! The operations of the graph and their attributes.

use super::{Axes, Callee, Composite, Conv, DType, Gradient, Part, Precision, Shape, Type, Window};
use smallvec::SmallVec;
use std::sync::Arc;

/// One operation. The three groups are those of [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Op {
    /// An argument of the function.
    Operand(Type),
    /// Every element holds the same value.
    Constant(Literal, Type),
    /// A table of elements, row-major.
    Dense(Arc<[Literal]>, Type),
    Iota(usize, Type),
    Unary(Unary),
    Binary(Binary),
    Compare(Comparison),
    Select,
    Convert(DType),
    /// Axis `i` of the operand becomes axis `axes[i]` of the result.
    Broadcast {
        shape: Shape,
        axes: Axes,
    },
    Reshape(Shape),
    Transpose(Axes),
    Reverse(Axes),
    Slice(Box<[Span]>),
    /// Operands: the tensor and a scalar to fill with.
    Pad(Box<[Padding]>),
    Concatenate(usize),
    /// Operands: the tensor and the reduction's identity.
    Reduce(Reduction, Axes),
    /// Operands as for `Reduce`.
    ReduceWindow(Reduction, Box<Window>),
    /// Operands: a table, and indices along its first axis that are within range. The result has a row for each index.
    Gather,
    /// Operands: a table, indices as for `Gather`, and a row for each index to add to the table's.
    ScatterAdd,

    /// `reduce_precision`: the nearest bf16 value, still as f32.
    RoundToBf16,
    Dot(Box<Dot>),
    Convolution(Box<Convolution>),
    /// The first operand, hidden from a compiler's simplifier, and not known until any others are.
    Barrier,
    /// `stablehlo.composite`
    Call(Arc<Callee>),
    /// The length of one axis of the operand at run time.
    Length(usize),
    /// An op whose attributes hold a symbolic length. Vectors of them follow its operands.
    Dynamic(Box<Op>),
    /// MLIR's own `tensor.reshape`. Operands: the tensor and a vector of the new lengths.
    TensorReshape(Shape),

    Einsum(Box<Einsum>),
    /// Operands: image and kernel.
    Conv(Box<Conv>),
    /// Operands: the output's cotangent and the kernel.
    ConvInputGradient(Box<Conv>),
    /// Operands: the image and the output's cotangent.
    ConvKernelGradient(Box<Conv>),
    /// A product with a mask that changes no bit of the program's result where the mask is one.
    Masked,
    /// The operand. If that is a product, it is rounded before anything is added to it.
    Rounded,
    /// The operand, rounded before anything is added to it, however it was computed.
    Opaque,
    /// The operand, with the same bits for all its readers. A compiler may otherwise compute it anew for
    /// each, with other roundings, so that a maximum equals none of the elements that it is the maximum of.
    Pinned,
    /// The operand, which the backward reads as it is even where it computes cheap ops again.
    Retained,
    /// A scalar zero that is not known until the operand is.
    Ready,
    /// The first operand, which is not to be read until the second, a sum of `Ready`s, is known.
    After,
    StopGradient,
    /// The first operand's value, differentiated by a function of the others and not through its own ops.
    CustomGradient(Gradient),
    Composite(Box<Composite>, Part),
}

/// At which stages an op may stand in a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    /// A StableHLO op that serves at every stage.
    Shared,
    /// A StableHLO op that only lowering writes.
    Lowered,
    /// Says what is to be computed and not how. Lowering replaces it.
    Semantic,
}

impl Op {
    pub fn level(&self) -> Level {
        use Op::*;
        match self {
            Operand(_) | Constant(..) | Iota(..) | Unary(_) | Binary(_) | Compare(_) | Select | Convert(_) => {
                Level::Shared
            }
            Broadcast { .. } | Reshape(_) | Transpose(_) | Reverse(_) | Slice(_) | Pad(_) | Concatenate(_) => {
                Level::Shared
            }
            Dense(..) | Reduce(..) | ReduceWindow(..) | Gather | ScatterAdd => Level::Shared,
            RoundToBf16 | Dot(_) | Convolution(_) | Barrier | Call(_) | Length(_) | Dynamic(_) | TensorReshape(_) => {
                Level::Lowered
            }
            Einsum(_) | Conv(_) | ConvInputGradient(_) | ConvKernelGradient(_) | Composite(..) => Level::Semantic,
            Masked | Rounded | Opaque | Pinned | Retained | Ready | After | StopGradient | CustomGradient(_) => {
                Level::Semantic
            }
        }
    }

    /// The precision of a product, or of the products in a composite.
    pub fn precision_mut(&mut self) -> Option<&mut Precision> {
        match self {
            Self::Einsum(spec) => Some(&mut spec.precision),
            Self::Conv(spec) | Self::ConvInputGradient(spec) | Self::ConvKernelGradient(spec) => {
                Some(&mut spec.precision)
            }
            Self::Composite(composite, _) => match &mut **composite {
                Composite::Attention(attention) => Some(&mut attention.precision),
                _ => None,
            },
            _ => None,
        }
    }

    /// Whether the result is the first operand as it is, with a note for a pass.
    pub fn is_annotation(&self) -> bool {
        matches!(self, Self::Rounded | Self::Opaque | Self::Retained | Self::StopGradient | Self::CustomGradient(_))
    }

    /// Whether the result holds the first operand's elements in their order, and so takes no work or memory.
    pub fn is_view(&self) -> bool {
        self.is_annotation() || matches!(self, Self::Reshape(_))
    }
}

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

/// A function of each element of one tensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Unary {
    /// `-x`
    Negate,
    /// `|x|`
    Abs,
    /// -1, 0 or 1.
    Sign,
    /// Rounds down.
    Floor,
    /// Rounds to a whole number, halves to the even one.
    RoundNearestEven,
    /// `exp(x)`
    Exponential,
    /// `exp(x) - 1`, accurate near 0.
    ExponentialMinusOne,
    /// The natural logarithm.
    Log,
    /// `log(1 + x)`, accurate near 0.
    LogPlusOne,
    /// The square root.
    Sqrt,
    /// `1 / sqrt(x)`
    Rsqrt,
    /// The hyperbolic tangent.
    Tanh,
    /// The sigmoid.
    Logistic,
    /// Not in StableHLO: a target either expands it or prints the CHLO op.
    Erf,
}

/// A function of each pair of elements of two tensors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Binary {
    /// `x + y`
    Add,
    /// `x - y`
    Subtract,
    /// `x * y`
    Multiply,
    /// `x / y`
    Divide,
    /// The larger. At a tie, each gets half of the gradient.
    Maximum,
    /// The smaller, with ties as for `Maximum`.
    Minimum,
}

/// A test of each pair of elements. With a NaN, only `Ne` holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Comparison {
    /// `==`
    Eq,
    /// `!=`
    Ne,
    /// `<`
    Lt,
    /// `<=`
    Le,
    /// `>`
    Gt,
    /// `>=`
    Ge,
}

/// How elements are combined along axes or in a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumIter)]
pub enum Reduction {
    /// Their sum.
    Sum,
    /// The largest. Ties share the gradient equally.
    Max,
    /// The smallest, with ties as for `Max`.
    Min,
}

impl Reduction {
    pub(crate) fn combiner(self) -> Binary {
        match self {
            Self::Sum => Binary::Add,
            Self::Max => Binary::Maximum,
            Self::Min => Binary::Minimum,
        }
    }

    /// Infinities saturate to the ends of an integer type's range.
    pub(crate) fn identity(self) -> f64 {
        match self {
            Self::Sum => 0.0,
            Self::Max => f64::NEG_INFINITY,
            Self::Min => f64::INFINITY,
        }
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

/// `dot_general`. The result, always f32, has the batch axes, then the left's free axes, then the right's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Dot {
    pub batch: [Axes; 2],
    pub contracting: [Axes; 2],
    pub precision: Precision,
}

/// A two-operand contraction with a letter for each axis. Every letter stands in two or three terms.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Einsum {
    pub operands: [SmallVec<[u8; 8]>; 2],
    pub result: SmallVec<[u8; 8]>,
    pub precision: Precision,
}

/// StableHLO's convolution over two spatial axes, with an f32 result.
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
}
