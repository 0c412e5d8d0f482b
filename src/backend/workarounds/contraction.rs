//! Masks that change no bit when they are all ones.
//!
//! Compilers contract `x + a * b` into one fused multiply-add, which rounds once. With a mask after
//! the product, `x + (a * b) * mask` rounds `a * b` first, and so differs even where the mask is one.

use super::selected;
use crate::ir::{Binary, Node, Op, Phase, Tensor};

/// In f32 elements, with AVX-512.
const WIDEST_VECTOR: usize = 16;

/// The last op and the operands of `x`, if it is a product or a quotient, which a compiler may
/// turn into one.
fn as_product(x: Tensor<'_>) -> Option<(Binary, [Tensor<'_>; 2])> {
    let graph = x.graph();
    let node = x.node();
    match *node.op {
        Op::Reshape(_) => as_product(graph.tensor(node.operands[0])),
        Op::Binary(kind @ (Binary::Multiply | Binary::Divide)) => {
            Some((kind, [0, 1].map(|side| graph.tensor(node.operands[side]))))
        }
        _ => None,
    }
}

/// Masks a product's first factor, so that the same multiplication stays last.
pub fn multiply<'g>(x: Tensor<'g>, mask: Tensor<'g>) -> Tensor<'g> {
    match as_product(x) {
        Some((kind, [a, b])) => (a * mask.reshape(&a.shape())).binary(kind, b).reshape(&x.shape()),
        None => x * mask,
    }
}

/// Hides a product behind a selection. Otherwise a sum of it and a masked branch would hold two
/// products, and the compiler could fuse the other one than it does without the mask.
pub fn rounded(x: Tensor<'_>) -> Tensor<'_> {
    match as_product(x) {
        Some(_) => selected(x),
        None => x,
    }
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
