//! The operations of the graph.

use super::{
    Axes, Binary, Callee, Comparison, Composite, Conv, Convolution, DType, Dot, Einsum, Gradient, Literal, Padding,
    Part, Precision, Reduction, Shape, Span, Type, Unary, Window,
};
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

    /// The nearest value of a 16-bit type, still as f32.
    ReducePrecision(DType),
    Dot(Box<Dot>),
    Convolution(Box<Convolution>),
    /// The first operand, hidden from a compiler's simplifier, and not known until any others are.
    Barrier,
    /// The operand, of which each device holds a whole copy.
    Replicated,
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
    /// The first operand, which is not to be read until the second is known. Where that is lowered by
    /// adding it, it is a sum of `Ready`s.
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
            ReducePrecision(_) | Dot(_) | Convolution(_) | Barrier | Replicated | Call(_) | Length(_) | Dynamic(_)
            | TensorReshape(_) => Level::Lowered,
            Einsum(_) | Conv(_) | ConvInputGradient(_) | ConvKernelGradient(_) | Composite(..) => Level::Semantic,
            Masked | Rounded | Opaque | Pinned | Retained | Ready | After | StopGradient | CustomGradient(_) => {
                Level::Semantic
            }
        }
    }

    /// The precision of a product, or of the products in a composite.
    pub fn precision(&self) -> Option<Precision> {
        self.clone().precision_mut().copied()
    }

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

    /// Whether it is a matrix product, a convolution or one of its gradients.
    pub fn is_product(&self) -> bool {
        matches!(self, Self::Einsum(_) | Self::Conv(_) | Self::ConvInputGradient(_) | Self::ConvKernelGradient(_))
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
