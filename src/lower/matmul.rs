//! Contractions as `dot_general`.

use super::Lowering;
use crate::ir::{Dot, Einsum, Op, Shape, Tensor, pick};

impl Lowering<'_> {
    pub(super) fn einsum<'g>(&self, spec: &Einsum, x: Tensor<'g>, y: Tensor<'g>) -> Tensor<'g> {
        let in_order = |spec: &Einsum| spec.as_dot().1.is_sorted();
        let swapped = spec.swapped();
        let (spec, x, y) = if !in_order(spec) && in_order(&swapped) { (&swapped, y, x) } else { (spec, x, y) };
        let (dot, order) = spec.as_dot();
        let (x, y) = (self.factor(x), self.factor(y));
        let product = if self.strategies.canonical_matmul { canonical(&dot, x, y) } else { general(dot, x, y) };
        product.transpose(&order)
    }

    /// `einsum` for a formula that the lowering itself writes.
    pub(super) fn product<'g>(&self, formula: &str, x: Tensor<'g>, y: Tensor<'g>) -> Tensor<'g> {
        self.einsum(&formula.parse().expect("the formula is well formed"), x, y)
    }
}

fn general<'g>(dot: Dot, x: Tensor<'g>, y: Tensor<'g>) -> Tensor<'g> {
    x.graph().push(Op::Dot(Box::new(dot)), &[x, y])
}

/// Batch axes first, then one free and one contracted axis on each side.
fn canonical<'g>(dot: &Dot, x: Tensor<'g>, y: Tensor<'g>) -> Tensor<'g> {
    let batch = pick(&x.shape(), &dot.batch[0]);
    let mut shape = batch.clone();
    let [(left, left_axis), (right, right_axis)] = [(0, x), (1, y)].map(|(side, operand)| {
        let (free, contracting) = (dot.free(side, operand.rank()), &dot.contracting[side]);
        shape.extend(pick(&operand.shape(), &free));
        let contracts_last = contracting.iter().max() > free.iter().max();
        let groups = if contracts_last { [&free, contracting] } else { [contracting, &free] };
        let mut flat: Shape = batch.clone();
        flat.extend(groups.map(|axes| operand.count(axes)));
        let order = [&dot.batch[side][..], groups[0], groups[1]].concat();
        (operand.transpose(&order).reshape(&flat), batch.len() + usize::from(contracts_last))
    });
    let flat = Dot {
        batch: [(0..batch.len()).collect(), (0..batch.len()).collect()],
        contracting: [[left_axis][..].into(), [right_axis][..].into()],
    };
    general(flat, left, right).reshape(&shape)
}
