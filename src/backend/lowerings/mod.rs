//! The ways to write a heavy op in StableHLO, a file for each.

pub mod blocked;
mod convolution;
pub mod erf;
mod matmul;
mod patches;
mod pooling;
mod stacked;
mod subsampled;
pub mod taps;
mod textbook;
mod tiles;

use super::workarounds::{selected, xla};
use super::{HeavyOp, Lowering, Plan, Target};
use crate::ir::{Conv, DType, Op, Precision, Tensor};
use convolution::Native;

/// Writes a heavy op as the plan says. Its readers take its result in the type `read_as`.
pub fn by_plan<'g>(plan: &Plan, heavy: &HeavyOp, operands: &[Tensor<'g>], read_as: DType) -> Tensor<'g> {
    let write =
        |lowering| apply(Context { lowering, target: plan.target, read_as }, heavy.op, [operands[0], operands[1]]);
    operands[0].unless_failed(plan.lowering_of(heavy).map(write)).convert(heavy.result.dtype)
}

fn apply<'g>(context: Context, op: &Op, [x, y]: [Tensor<'g>; 2]) -> Tensor<'g> {
    let lowering = context.lowering;
    let [x, y] = [x, y].map(|operand| match op.precision() {
        Some(precision) if lowering != Lowering::Taps => context.narrowed(precision, operand),
        // Each tap would otherwise repeat the formula, or read it from an f32 copy.
        Some(_) if context.target == Target::XlaGpu => xla::gpu::stored(operand),
        _ => operand,
    });
    let convolution: &dyn ConvLowering = match lowering {
        Lowering::RowMajor | Lowering::Blocked | Lowering::DotGeneral => &patches::Patches(context),
        Lowering::Subsampled => {
            &subsampled::Subsampled(patches::Patches(Context { lowering: Lowering::DotGeneral, ..context }))
        }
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
    read_as: DType,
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

    /// An operand of a product, before it is laid out, in the type that it is multiplied in.
    fn narrowed(self, precision: Precision, x: Tensor<'_>) -> Tensor<'_> {
        if self.target.multiplies_in(precision.factor_type()) { x.narrowed(precision.factor_type()) } else { x }
    }

    /// An operand of a `dot_general` or a `convolution`. Where that is f32, it has the values of the 16-bit type.
    fn factor(self, precision: Precision, x: Tensor<'_>) -> Tensor<'_> {
        let dtype = precision.factor_type();
        if x.dtype() == dtype { x } else { x.apply(Op::ReducePrecision(dtype)) }
    }

    /// The type of a `dot_general`'s result. Its sums are f32 in any case.
    fn result_type(self, factor: Tensor) -> DType {
        if self.target != Target::XlaCpu && self.read_as == factor.dtype() { self.read_as } else { DType::F32 }
    }
}
