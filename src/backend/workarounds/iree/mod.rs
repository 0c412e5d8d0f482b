//! Workarounds for IREE 3.14.

pub mod padding;

use super::{SMALLEST_FENCED, selected};
use crate::ir::{Axes, Binary, Comparison, DType, Op, Reduction, Tensor, Unary, elements};

/// From this many copies of each element, a broadcast's operand is worth a loop of its own.
const FEWEST_COPIES: usize = 16;
const COSTLY_DEPTH: usize = 2;

/// `x`, which is about to be broadcast to `shape`. On a CPU, IREE would take a channel's root or
/// exponential again at every pixel, but it gives a reduction a loop of its own.
pub fn computed_once<'g>(x: Tensor<'g>, shape: &[usize], axes: &[usize]) -> Tensor<'g> {
    let elements = elements(shape);
    let is_per_channel = axes.last().is_some_and(|&axis| axis + 1 == shape.len()) && x.channels() > 1;
    let is_spread = is_per_channel && elements >= SMALLEST_FENCED && elements >= FEWEST_COPIES * x.ty().elements();
    if !is_spread || !is_costly(x, COSTLY_DEPTH) {
        return x;
    }
    let twice = [&[2], &x.shape()[..]].concat();
    x.broadcast(&twice, &(1..twice.len()).collect::<Axes>()).max(&[0])
}

/// Whether a division or a transcendental function is among the last elementwise ops that give `x`.
fn is_costly(x: Tensor<'_>, depth: usize) -> bool {
    let node = x.node();
    match *node.op {
        Op::Unary(Unary::Rsqrt | Unary::Sqrt | Unary::Logistic | Unary::Tanh | Unary::Exponential)
        | Op::Binary(Binary::Divide) => true,
        Op::Binary(_) | Op::Reshape(_) if depth > 0 => {
            node.operands.iter().any(|&operand| is_costly(x.graph().tensor(operand), depth - 1))
        }
        _ => false,
    }
}

/// On a CPU, IREE would tile the reduction of a product as a matrix product, which is fifty times slower at a prime length.
pub fn reduce<'g>(kind: Reduction, axes: &[usize], x: Tensor<'g>) -> Tensor<'g> {
    let is_slow = *x.node().op == Op::Binary(Binary::Multiply) && !x.channels().is_multiple_of(4);
    if is_slow { selected(x) } else { x }.reduce(kind, axes)
}

/// `sign` without that op, which `vmvx` lacks. Zeros and NaN are their own signs.
pub fn sign(x: Tensor<'_>) -> Tensor<'_> {
    let unless_positive = x.filled(-1.0).when(x.compare(Comparison::Lt, 0.0), x);
    x.filled(1.0).when(x.compare(Comparison::Gt, 0.0), unless_positive)
}

/// `x` in f32. IREE's SPIR-V back end would widen f16 inside each reader, through memory that its threads race on.
pub fn widened(x: Tensor<'_>) -> Tensor<'_> {
    let wide = x.convert(DType::F32);
    if x.dtype() == DType::F16 { wide.apply(Op::Barrier) } else { wide }
}
