//! Contractions as `dot_general`.

use super::Context;
use crate::backend::Lowering;
use crate::backend::workarounds::xla::less_row_zero;
use crate::ir::{Axes, DType, Dot, Einsum, Op, Precision, Shape, Tensor, elements, pick};

/// With fewer rows than this, a product is too quick to pay for a transpose.
pub(super) const FEWEST_ROWS: usize = 64;
const FEWEST_SHARED_MULTIPLY_ADDS: usize = 1 << 24;
/// XLA's library cuts a result with a longer side into parts by itself.
const LONGEST_UNSHARED: usize = 384;

impl Context {
    pub(super) fn einsum<'g>(&self, spec: &Einsum, x: Tensor<'g>, y: Tensor<'g>) -> Tensor<'g> {
        let (x, y) = (self.factor(spec.precision, x), self.factor(spec.precision, y));
        let result = self.result_type(x);
        let orders = [Product::new(spec, [x, y], result), Product::new(&spec.swapped(), [y, x], result)];
        let cost = |product: &Product| match self.lowering {
            Lowering::DotGeneral => usize::from(!product.order.is_sorted()),
            // IREE transposes the whole matrix to the right of a vector.
            Lowering::Blocked if !product.is_batched() && product.free_length(0) == 1 => usize::MAX,
            _ => product.elements_moved(),
        };
        let product = if cost(&orders[1]) < cost(&orders[0]) { &orders[1] } else { &orders[0] };
        let result = match self.lowering {
            Lowering::RowMajor => self.row_major(product),
            Lowering::Blocked => self.blocked(product),
            _ => dot(product.dot.clone(), product.operands),
        };
        let ordered = result.reshape(&product.shape()).transpose(&product.order);
        // An optimizer reads a gradient several times, and would transpose it at each.
        if product.order[..] == [1, 0] { self.stored(ordered) } else { ordered }
    }

    /// `einsum` for a formula that the lowering itself writes.
    pub(super) fn product<'g>(&self, precision: Precision, formula: &str, x: Tensor<'g>, y: Tensor<'g>) -> Tensor<'g> {
        self.einsum(&Einsum { precision, ..formula.parse().expect("the formula is well formed") }, x, y)
    }

    fn row_major<'g>(&self, product: &Product<'g>) -> Tensor<'g> {
        let forms = product.natural_forms();
        let [left, right] = [0, 1].map(|side| product.matrices(side, forms[side]));
        let suits_library = product.is_batched() || product.free_length(0) >= FEWEST_ROWS;
        let left = if product.is_turned(0, forms[0]) && suits_library { self.laid_out(left) } else { left };
        let result = product.multiply([left, right], forms);
        let result = if product.takes_one_core() { less_row_zero(result) } else { result };
        // XLA would swap the operands to absorb the result's transpose.
        let is_turned = product.order.last().is_some_and(|&last| last + 1 != product.order.len());
        if is_turned { self.laid_out(result) } else { result }
    }
}

fn dot<'g>(spec: Dot, operands: [Tensor<'g>; 2]) -> Tensor<'g> {
    operands[0].graph().push(Op::Dot(Box::new(spec)), &operands)
}

/// Which axis of a matrix is contracted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Contracted {
    First,
    Last,
}

/// A contraction with its left and right operand chosen.
pub(super) struct Product<'g> {
    dot: Dot,
    operands: [Tensor<'g>; 2],
    /// The transpose that the result needs.
    order: Axes,
}

impl<'g> Product<'g> {
    fn new(spec: &Einsum, operands: [Tensor<'g>; 2], result: DType) -> Self {
        let (dot, order) = spec.as_dot();
        Self { dot: Dot { result, ..dot }, operands, order }
    }

    /// Multiplies the matrices in the last two axes.
    pub fn multiply(&self, matrices: [Tensor<'g>; 2], forms: [Contracted; 2]) -> Tensor<'g> {
        let batch_rank = matrices[0].rank() - 2;
        let contracting = forms.map(|form| [batch_rank + form as usize][..].into());
        dot(Dot { batch: [0, 1].map(|_| (0..batch_rank).collect()), contracting, ..self.dot }, matrices)
    }

    fn free(&self, side: usize) -> Axes {
        self.dot.free(side, self.operands[side].rank())
    }

    pub fn free_length(&self, side: usize) -> usize {
        self.operands[side].count(&self.free(side))
    }

    pub fn depth(&self) -> usize {
        self.operands[0].count(&self.dot.contracting[0])
    }

    pub fn is_batched(&self) -> bool {
        !self.dot.batch[0].is_empty()
    }

    /// Whether this is a long batch of matrices too small to be shared out, beside which a pass over the result is cheap.
    fn takes_one_core(&self) -> bool {
        let [rows, columns] = [0, 1].map(|side| self.free_length(side));
        let multiply_adds = self.operands[0].ty().elements().saturating_mul(columns);
        self.is_batched()
            && multiply_adds >= FEWEST_SHARED_MULTIPLY_ADDS
            && rows.max(columns) <= LONGEST_UNSHARED
            && self.depth() >= rows.min(columns)
    }

    /// The left is contracted along its rows, and the right as it lies.
    pub fn natural_forms(&self) -> [Contracted; 2] {
        let along_rows = self.dot.contracting[1].iter().max() > self.free(1).iter().max();
        [Contracted::Last, if along_rows { Contracted::Last } else { Contracted::First }]
    }

    /// An operand's batch axes, and those of its matrices' rows and columns.
    fn layout(&self, side: usize, form: Contracted) -> [Axes; 3] {
        let (batch, free, contracting) =
            (self.dot.batch[side].clone(), self.free(side), self.dot.contracting[side].clone());
        if form == Contracted::Last { [batch, free, contracting] } else { [batch, contracting, free] }
    }

    /// Whether `matrices` moves the operand's last axis.
    pub fn is_turned(&self, side: usize, form: Contracted) -> bool {
        !self.layout(side, form)[2].contains(&self.operands[side].last_axis())
    }

    /// An operand with its batch axes first, then one free and one contracted axis.
    pub fn matrices(&self, side: usize, form: Contracted) -> Tensor<'g> {
        let (operand, [batch, rows, columns]) = (self.operands[side], self.layout(side, form));
        let mut shape = pick(&operand.shape(), &batch);
        shape.extend([operand.count(&rows), operand.count(&columns)]);
        operand.transpose(&[&batch[..], &rows, &columns].concat()).reshape(&shape)
    }

    fn shape(&self) -> Shape {
        let [x, y] = self.operands.map(Tensor::shape);
        [pick(&x, &self.dot.batch[0]), pick(&x, &self.free(0)), pick(&y, &self.free(1))].into_iter().flatten().collect()
    }

    /// How much transposing the natural forms take. Moving the last axis counts double.
    fn elements_moved(&self) -> usize {
        let moved = |order: &[usize], shape: &[usize]| match order.last() {
            _ if order.is_sorted() => 0,
            Some(&last) if last + 1 == order.len() => elements(shape),
            _ => 2 * elements(shape),
        };
        let operand = |side: usize| {
            let order: Axes = self.layout(side, self.natural_forms()[side]).into_iter().flatten().collect();
            moved(&order, &self.operands[side].shape())
        };
        operand(0) + operand(1) + moved(&self.order, &self.shape())
    }
}
