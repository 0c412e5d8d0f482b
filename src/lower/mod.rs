//! Spells the graph's semantic ops in StableHLO. A target is a preset of strategies.

mod blocked;
mod convolution;
mod decompose;
mod erf;
mod fusion;
mod in_place;
mod mask;
mod matmul;
mod padding;
mod patches;
mod pooling;
mod reduction;
mod stacked;
mod taps;
mod target;
mod tiles;

pub(crate) use decompose::decompose;
pub use target::{Depthwise, Fusion, Matmul, Precision, Strategies, Target};

use crate::autodiff::recompute;
use crate::ir::{Comparison, Conv, DType, Function, Graph, Op, Reduction, Span, Tensor, Unary, Value};
use anyhow::Result;
use fusion::{Chains, batched_factors, reader_counts, selected};
use in_place::Releases;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// The same function in ops that the printer knows.
pub fn lower(function: &Function, strategies: &Strategies, precision: Precision) -> Result<Function> {
    let lowering = Lowering { strategies, precision, aliases: RefCell::default() };
    let function = &decompose::decompose(function)?;
    let lean = strategies.recompute_elementwise.then(|| recompute(function, &Chains::of(function))).transpose()?;
    let function = lean.as_ref().unwrap_or(function);
    let steering = (strategies.fusion == Fusion::Xla).then(|| (Chains::of(function), batched_factors(function)));
    let readers = reader_counts(function);
    let releases = if strategies.fusion == Fusion::Xla { Releases::of(function) } else { Releases::default() };
    function.rewrite(|copies, value, node| {
        let mut operands = copies.operands(node);
        if strategies.guard_padding && padding::may_pad(&node.op) {
            operands.iter_mut().for_each(|operand| *operand = padding::separated(*operand));
        }
        let lowered = lowering.op(copies.graph, &node.op, &operands);
        let lowered = releases.awaited_by(node).map_or(lowered, |zero| lowered - copies.of(zero));
        let is_due_storage = || {
            steering
                .as_ref()
                .is_some_and(|(chains, in_memory)| chains.is_join(value, node) && !in_memory.contains(&value))
        };
        match readers[value.index()] {
            1 if mask::is_shallow_product(node, &operands) => selected(lowered),
            2.. if is_due_storage() => lowering.stored(lowered),
            _ => lowered,
        }
    })
}

struct Lowering<'a> {
    strategies: &'a Strategies,
    precision: Precision,
    /// For each value that has been hidden behind barriers, the outermost.
    aliases: RefCell<FxHashMap<Value, Value>>,
}

/// One way to spell a convolution and its two gradients.
trait ConvSpelling {
    fn forward<'g>(&self, spec: &Conv, image: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g>;
    fn input_gradient<'g>(&self, spec: &Conv, cotangent: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g>;
    fn kernel_gradient<'g>(&self, spec: &Conv, image: Tensor<'g>, cotangent: Tensor<'g>) -> Tensor<'g>;
}

impl Lowering<'_> {
    fn op<'g>(&self, graph: &'g Graph, op: &Op, operands: &[Tensor<'g>]) -> Tensor<'g> {
        match (op, operands) {
            (Op::Retained | Op::StopGradient | Op::CustomGradient(_), &[value, ..]) => value,
            (Op::Ready, &[anchor]) => zero_once_ready(anchor),
            (Op::After, &[x, zero]) => x + zero,
            (Op::Masked, &[x, factors]) => mask::multiply(x, factors),
            (Op::Rounded, &[x]) => mask::rounded(x),
            (Op::Reshape(shape), &[x]) => x.reshape(shape),
            (Op::Broadcast { shape, axes }, &[x]) => self.computed_once(x, shape, axes).apply(op.clone()),
            (Op::Unary(Unary::Erf), &[x]) if !self.strategies.chlo_erf => erf::rational(x),
            (Op::Unary(Unary::Sign), &[x]) if self.strategies.select_signs => selected_sign(x),
            (Op::Reduce(kind, axes), &[x, _]) => self.reduction(*kind, axes, x),
            (Op::ReduceWindow(kind, window), &[x, _]) if self.strategies.slice_extremes && *kind != Reduction::Sum => {
                pooling::sliced(*kind, window, x)
            }
            (Op::ReduceWindow(kind, window), &[x, _]) if self.strategies.guard_padding => {
                padding::trimmed_pool(*kind, **window, x)
            }
            (Op::Einsum(spec), &[x, y]) => self.einsum(spec, x, y),
            (Op::Conv(spec), &[image, kernel]) => {
                self.spelling(spec, image.channels(), kernel.length(0)).forward(spec, image, kernel)
            }
            (Op::ConvInputGradient(spec), &[cotangent, kernel]) => {
                let spelling = self.spelling(spec, kernel.length(1) * spec.groups, kernel.length(0));
                spelling.input_gradient(spec, cotangent, kernel)
            }
            (Op::ConvKernelGradient(spec), &[image, cotangent]) => {
                self.spelling(spec, image.channels(), cotangent.channels()).kernel_gradient(spec, image, cotangent)
            }
            _ => graph.push(op.clone(), operands),
        }
    }

    fn spelling(&self, spec: &Conv, channels_in: usize, channels_out: usize) -> Box<dyn ConvSpelling + '_> {
        let is_depthwise = [channels_in, channels_out] == [spec.groups; 2];
        match self.strategies.depthwise {
            _ if self.strategies.patch_matmul && patches::applies(spec) => Box::new(patches::Patches(self)),
            Depthwise::Taps if is_depthwise && taps::applies(&spec.window) => Box::new(taps::Taps(self)),
            Depthwise::Stacked if is_depthwise => Box::new(stacked::Stacked(convolution::Native(self))),
            _ => Box::new(convolution::Native(self)),
        }
    }

    /// An operand of a matrix product or convolution, in the compute type.
    fn factor<'g>(&self, x: Tensor<'g>) -> Tensor<'g> {
        match self.precision {
            Precision::Bf16 if self.strategies.round_in_f32 => x.apply(Op::RoundToBf16),
            Precision::Bf16 => x.convert(DType::BF16),
            Precision::Default | Precision::Highest => x,
        }
    }
}

/// Zero unless `anchor` starts with NaN. XLA drops `optimization_barrier` too soon to order anything on a CPU.
fn zero_once_ready(anchor: Tensor<'_>) -> Tensor<'_> {
    let corner: Vec<_> = anchor.all_axes().into_iter().map(|axis| (axis, Span::whole(1))).collect();
    let element = anchor.slice(&corner).reshape(&[]);
    // XLA would copy anything but a division into each loop that waits, and compile each apart.
    0.0 / element.filled(1.0).nan_where(element)
}

/// `sign` without that op. Zeros and NaN are their own signs.
fn selected_sign(x: Tensor<'_>) -> Tensor<'_> {
    let unless_positive = x.filled(-1.0).when(x.compare(Comparison::Lt, 0.0), x);
    x.filled(1.0).when(x.compare(Comparison::Gt, 0.0), unless_positive)
}
