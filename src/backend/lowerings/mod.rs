//! The ways to write a heavy op in StableHLO, a file for each.

pub mod blocked;
mod convolution;
pub mod erf;
mod matmul;
mod patches;
mod pooling;
mod stacked;
pub mod taps;
mod textbook;
mod tiles;

use super::workarounds::{selected, xla};
use super::{HeavyOp, Lowering, Plan, Target};
use crate::ir::{Conv, DType, Op, Precision, Tensor};
use convolution::Native;

/// Writes a heavy op as the plan says.
pub fn by_plan<'g>(plan: &Plan, heavy: &HeavyOp, operands: &[Tensor<'g>]) -> Tensor<'g> {
    let written =
        plan.lowering_of(heavy).map(|lowering| apply(lowering, plan.target, heavy.op, [operands[0], operands[1]]));
    operands[0].unless_failed(written)
}

fn apply<'g>(lowering: Lowering, target: Target, op: &Op, [x, y]: [Tensor<'g>; 2]) -> Tensor<'g> {
    let context = Context { lowering, target };
    let convolution: &dyn ConvLowering = match lowering {
        Lowering::RowMajor | Lowering::Blocked | Lowering::DotGeneral => &patches::Patches(context),
        Lowering::Taps => &taps::Taps(context),
        Lowering::Stacked => &stacked::Stacked(Native(context)),
        Lowering::Convolution => &textbook::Textbook(Native(context)),
        _ => &Native(context),
    };
    match op {
        Op::Einsum(spec) => context.einsum(spec, x, y),
        Op::Conv(spec) => convolution.forward(spec, x, y),
        Op::ConvInputGradient(spec) => convolution.input_gradient(spec, x, y),
        Op::ConvKernelGradient(spec) => convolution.kernel_gradient(spec, x, y),
        Op::ReduceWindow(kind, window) => context.pool(*kind, window, x),
        _ => unreachable!("{op} is not a heavy op"),
    }
}

/// One way to write a convolution and its two gradients.
trait ConvLowering {
    fn forward<'g>(&self, spec: &Conv, image: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g>;
    fn input_gradient<'g>(&self, spec: &Conv, cotangent: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g>;
    fn kernel_gradient<'g>(&self, spec: &Conv, image: Tensor<'g>, cotangent: Tensor<'g>) -> Tensor<'g>;
}

/// The chosen lowering, and the target whose way it is to store or lay out a tensor.
#[derive(Clone, Copy)]
struct Context {
    lowering: Lowering,
    target: Target,
}

impl Context {
    /// `x`, which several loops read, and which should be computed only once.
    fn stored(self, x: Tensor<'_>) -> Tensor<'_> {
        if self.target == Target::XlaCpu { xla::stored(x) } else { x }
    }

    /// The transposed `x`, which is not to be folded into the product that reads it.
    fn laid_out(self, x: Tensor<'_>) -> Tensor<'_> {
        match self.target {
            Target::XlaCpu => x.apply(Op::Barrier),
            // IREE would end a stretch of execution at a barrier, and give the next one new memory.
            Target::IreeCpu => selected(x),
            _ => x,
        }
    }

    /// An operand of a matrix product or convolution, in the type that it is multiplied in.
    fn factor(self, precision: Precision, x: Tensor<'_>) -> Tensor<'_> {
        match precision {
            // IREE cannot compile many products of bf16 tensors.
            Precision::Bf16 if self.target.is_for_iree() => x.apply(Op::RoundToBf16),
            Precision::Bf16 => x.convert(DType::BF16),
            Precision::Default | Precision::Highest => x,
        }
    }
}
