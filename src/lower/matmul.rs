//! Contractions as `dot_general`.

use super::{Lowering, Matmul};
use crate::ir::{Axes, Dot, Einsum, Op, Shape, Tensor, pick};

/// With fewer rows than this, a product is too quick to pay for a transpose.
const FEWEST_ROWS: usize = 64;

impl Lowering<'_> {
    pub(super) fn einsum<'g>(&self, spec: &Einsum, x: Tensor<'g>, y: Tensor<'g>) -> Tensor<'g> {
        let (x, y) = (self.factor(x), self.factor(y));
        let form = self.strategies.matmul;
        let orders = [Product::new(spec, [x, y], form), Product::new(&spec.swapped(), [y, x], form)];
        let canonical = form != Matmul::General;
        let cost = |product: &Product| {
            if canonical { product.elements_moved() } else { usize::from(!product.order.is_sorted()) }
        };
        let product = if cost(&orders[1]) < cost(&orders[0]) { &orders[1] } else { &orders[0] };
        let result = if canonical { product.canonical() } else { dot(product.dot.clone(), product.operands) };
        result.transpose(&product.order)
    }

    /// `einsum` for a formula that the lowering itself writes.
    pub(super) fn product<'g>(&self, formula: &str, x: Tensor<'g>, y: Tensor<'g>) -> Tensor<'g> {
        self.einsum(&formula.parse().expect("the formula is well formed"), x, y)
    }
}

fn dot<'g>(spec: Dot, operands: [Tensor<'g>; 2]) -> Tensor<'g> {
    operands[0].graph().push(Op::Dot(Box::new(spec)), &operands)
}

/// A contraction with its left and right operand chosen.
struct Product<'g> {
    dot: Dot,
    operands: [Tensor<'g>; 2],
    /// The transpose that the result needs.
    order: Axes,
    form: Matmul,
}

impl<'g> Product<'g> {
    fn new(spec: &Einsum, operands: [Tensor<'g>; 2], form: Matmul) -> Self {
        let (dot, order) = spec.as_dot();
        let mut product = Self { dot, operands, order, form };
        let is_thin = |side: usize| operands[side].count(&product.free(side)) < FEWEST_ROWS;
        if form == Matmul::BothRows && (!product.dot.batch[0].is_empty() || is_thin(0) || is_thin(1)) {
            product.form = Matmul::LeftRows;
        }
        product
    }

    fn free(&self, side: usize) -> Axes {
        self.dot.free(side, self.operands[side].rank())
    }

    fn contracts_last(&self, side: usize) -> bool {
        side == 0 || self.form == Matmul::BothRows || self.dot.contracting[1].iter().max() > self.free(1).iter().max()
    }

    /// An operand's batch axes, and those of its matrices' rows and columns.
    fn layout(&self, side: usize) -> [Axes; 3] {
        let (batch, free, contracting) =
            (self.dot.batch[side].clone(), self.free(side), self.dot.contracting[side].clone());
        if self.contracts_last(side) { [batch, free, contracting] } else { [batch, contracting, free] }
    }

    fn shape(&self) -> Shape {
        let [x, y] = self.operands.map(Tensor::shape);
        [pick(&x, &self.dot.batch[0]), pick(&x, &self.free(0)), pick(&y, &self.free(1))].into_iter().flatten().collect()
    }

    /// How much transposing the canonical form takes. Moving the last axis counts double.
    fn elements_moved(&self) -> usize {
        let moved = |order: &[usize], shape: &[usize]| match order.last() {
            _ if order.is_sorted() => 0,
            Some(&last) if last + 1 == order.len() => shape.iter().product(),
            _ => 2 * shape.iter().product::<usize>(),
        };
        let operand = |side: usize| {
            moved(&self.layout(side).into_iter().flatten().collect::<Axes>(), &self.operands[side].shape())
        };
        operand(0) + operand(1) + moved(&self.order, &self.shape())
    }

    /// Batch axes first, then one free and one contracted axis on each side.
    fn canonical(&self) -> Tensor<'g> {
        let batch_rank = self.dot.batch[0].len();
        let matrices = [0, 1].map(|side| {
            let (operand, [batch, rows, columns]) = (self.operands[side], self.layout(side));
            let mut shape = pick(&operand.shape(), &batch);
            shape.extend([operand.count(&rows), operand.count(&columns)]);
            let matrix = operand.transpose(&[&batch[..], &rows, &columns].concat()).reshape(&shape);
            // Both compilers would fold the transpose back into the product.
            let is_turned = !columns.contains(&operand.last_axis());
            let suits_library = side == 0 && (batch_rank > 0 || operand.count(&rows) >= FEWEST_ROWS);
            if is_turned && (suits_library || self.form == Matmul::BothRows) {
                matrix.apply(Op::Barrier)
            } else {
                matrix
            }
        });
        let spec = Dot {
            batch: [0, 1].map(|_| (0..batch_rank).collect()),
            contracting: [0, 1].map(|side| [batch_rank + usize::from(self.contracts_last(side))][..].into()),
        };
        let product = dot(spec, matrices);
        // XLA would swap the operands to absorb the result's transpose.
        let is_turned = self.order.last().is_some_and(|&last| last + 1 != self.order.len());
        (if is_turned { product.apply(Op::Barrier) } else { product }).reshape(&self.shape())
    }
}
