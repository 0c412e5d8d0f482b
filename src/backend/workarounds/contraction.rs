//! Masks that change no bit when they are all ones.
//!
//! Compilers contract `x + a * b` into one fused multiply-add, which rounds once. With a mask after
//! the product, `x + (a * b) * mask` rounds `a * b` first, and so differs even where the mask is one.

use super::{SMALLEST_FENCED, selected};
use crate::ir::{Binary, Function, Node, Op, Phase, Tensor};

/// In f32 elements, with AVX-512.
const WIDEST_VECTOR: usize = 16;

/// Whether `x` is a product or a quotient, which a compiler may turn into one. It may drop conversions too.
fn is_product(x: Tensor<'_>) -> bool {
    let node = x.node();
    match *node.op {
        Op::Reshape(_) | Op::Convert(_) => x.dtype().is_float() && is_product(x.graph().tensor(node.operands[0])),
        Op::Binary(Binary::Multiply | Binary::Divide) => x.dtype().is_float(),
        _ => false,
    }
}

/// Masks a product's first factor, so that the same multiplication stays last.
pub fn multiply<'g>(x: Tensor<'g>, mask: Tensor<'g>) -> Tensor<'g> {
    if !is_product(x) {
        return x * mask;
    }
    let node = x.node();
    let operand = |side: usize| x.graph().tensor(node.operands[side]);
    match *node.op {
        Op::Binary(kind) => (operand(0) * mask.reshape(&x.shape()).convert(x.dtype())).binary(kind, operand(1)),
        _ => multiply(operand(0), mask).reshape(&x.shape()).convert(x.dtype()),
    }
}

/// Hides a product behind a selection. Otherwise a sum of it and a masked branch would hold two
/// products, and the compiler could fuse the other one than it does without the mask.
pub fn rounded(x: Tensor<'_>) -> Tensor<'_> {
    if is_product(x) { selected(x) } else { x }
}

/// XLA would compute such a sum inside the loop of a norm that reads it. In 16 bits, a mask can then decide whether
/// LLVM unrolls that loop or vectorizes it, and so in which order the norm adds.
pub fn is_small_residual_sum(function: &Function, node: &Node) -> bool {
    *node.op == Op::Binary(Binary::Add)
        && node.phase == Phase::Forward
        && node.ty.elements() < SMALLEST_FENCED
        && node.operands.iter().any(|&term| *function.node(term).op == Op::Rounded)
}

/// IREE starts a contraction that fits one vector from the term that is added to it next, but only if
/// it fuses the two, which a later mask can prevent. Such a result is hidden behind a selection too.
pub fn is_shallow_product(node: &Node, operands: &[Tensor]) -> bool {
    let depth = match &*node.op {
        _ if node.phase != Phase::Forward => return false,
        Op::Einsum(spec) => operands[0].count(&spec.as_dot().0.contracting[0]),
        Op::Conv(spec) if spec.groups == 1 => operands[1].count(&[1, 2, 3]),
        _ => return false,
    };
    depth <= WIDEST_VECTOR
}
