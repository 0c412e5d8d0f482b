//! The ops that have more than one lowering, and which of those compute each correctly.

use super::Lowering;
use crate::ir::{Conv, Function, Node, Op, Reduction, Type, is_symbolic};
use smallvec::SmallVec;
use std::fmt;
use strum::IntoEnumIterator;

/// A product, a convolution or a pool with its types: all that a choice of lowering may depend on.
/// So the forward is lowered alike whatever follows it.
pub struct HeavyOp<'f> {
    pub op: &'f Op,
    pub operands: SmallVec<[&'f Type; 2]>,
    pub result: &'f Type,
}

#[derive(Clone, Copy)]
pub enum Kind<'f> {
    Product,
    /// A convolution or one of its gradients, with its numbers of channels.
    Conv {
        spec: &'f Conv,
        inputs: usize,
        outputs: usize,
    },
    Pool(Reduction),
}

impl<'f> HeavyOp<'f> {
    pub fn of(function: &'f Function, node: &'f Node) -> Option<Self> {
        let is_conv = matches!(*node.op, Op::Conv(_) | Op::ConvInputGradient(_) | Op::ConvKernelGradient(_));
        let is_heavy = is_conv || matches!(*node.op, Op::Einsum(_) | Op::ReduceWindow(..));
        is_heavy.then(|| Self { op: &node.op, operands: function.operand_types(node).collect(), result: &node.ty })
    }

    pub fn kind(&self) -> Kind<'f> {
        let conv = |spec: &'f Conv, kernel: &Type| Kind::Conv {
            spec,
            inputs: kernel.shape[1] * spec.groups,
            outputs: kernel.shape[0],
        };
        match self.op {
            Op::Conv(spec) | Op::ConvInputGradient(spec) => conv(spec, self.operands[1]),
            Op::ConvKernelGradient(spec) => conv(spec, self.result),
            Op::ReduceWindow(kind, _) => Kind::Pool(*kind),
            _ => Kind::Product,
        }
    }

    pub fn is_symbolic(&self) -> bool {
        self.operands.iter().any(|ty| is_symbolic(&ty.shape))
    }

    /// Whether `lowering` gives this op's result. That says nothing of its speed, or of any compiler.
    pub fn allows(&self, lowering: Lowering) -> bool {
        use Lowering::*;
        match (self.kind(), lowering) {
            // It pads the rows to a multiple.
            (_, Blocked) if self.is_symbolic() => false,
            (Kind::Product, DotGeneral | RowMajor | Blocked) | (Kind::Pool(_), ReduceWindow | Slices) => true,
            (Kind::Conv { spec: &Conv { window, groups, .. }, inputs, outputs }, _) => match lowering {
                Convolution | TransposedKernel => true,
                MergedChannels => matches!(self.op, Op::Conv(_)) && groups == 1 && window.dilation[1] == 1,
                Subsampled => {
                    groups == 1 && window.kernel == [1, 1] && window.padding == [[0; 2]; 2] && window.stride != [1, 1]
                }
                Taps | Stacked => [inputs, outputs] == [groups; 2],
                DotGeneral | RowMajor | Blocked => groups == 1 && window.tiles_the_image(),
                ReduceWindow | Slices => false,
            },
            _ => false,
        }
    }

    pub fn legal_lowerings(&self) -> impl Iterator<Item = Lowering> {
        Lowering::iter().filter(|&lowering| self.allows(lowering))
    }
}

/// The op's key in a plan.
impl fmt::Display for HeavyOp<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}, {}) : {}", self.op, self.operands[0], self.operands[1], self.result)
    }
}
