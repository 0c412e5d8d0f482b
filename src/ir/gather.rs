//! Reading and adding at indices along any axis, by way of ops that index the first.

use super::{Axes, DType, Op, Shape, Tensor, elements, inverse_permutation, is_symbolic, other_axes, pick};
use anyhow::{Result, ensure};

/// A table with its indexed axis, and any batch axes before it, as one axis of rows.
struct Rows<'g> {
    /// The table's axes in the order that `table` has them in.
    order: Axes,
    table: Tensor<'g>,
    indices: Tensor<'g>,
    /// The transpose that puts the axes of gathered rows in the result's order.
    placing: Axes,
}

impl<'g> Rows<'g> {
    fn of(table: Tensor<'g>, axis: usize, indices: Tensor<'g>, batch_axes: usize) -> Result<Self> {
        let (shape, ty) = (table.shape(), indices.ty());
        ensure!(
            batch_axes <= axis && axis < shape.len() && ty.shape.starts_with(&shape[..batch_axes]),
            "{ty} cannot index axis {axis} of {} with {batch_axes} batch axes",
            table.ty()
        );
        ensure!(ty.dtype.is_integer(), "indices must be integers, not {ty}");
        let merged: Axes = (0..batch_axes).chain([axis]).collect();
        let others = other_axes(shape.len(), &merged);
        let order: Axes = merged.iter().chain(&others).copied().collect();
        let rows: Shape = [table.count(&merged)].into_iter().chain(others.iter().map(|&other| shape[other])).collect();
        ensure!(i32::try_from(elements(&rows[..1])).is_ok(), "{} has 2^31 rows or more", table.ty());

        // Compilers differ on indices that are out of range, and the gradient must go where the value came from.
        let within = indices.maximum(0.0).minimum(shape[axis].saturating_sub(1) as f64).convert(DType::I32);
        let offset = |own: usize| table.graph().iota(own, &ty.shape) * table.count(&merged[own + 1..]) as f64;
        let indices = Tensor::add_all([within].into_iter().chain((0..batch_axes).map(offset)));

        let (rank, before) = (ty.rank(), axis - batch_axes);
        let parts = [0..batch_axes, rank..rank + before, batch_axes..rank, rank + before..rank + others.len()];
        Ok(Self {
            table: table.transpose(&order).reshape(&rows),
            order,
            indices,
            placing: parts.into_iter().flatten().collect(),
        })
    }
}

impl Tensor<'_> {
    /// The entries at `indices` along `axis`, which the axes of `indices` take the place of.
    ///
    /// The first `batch_axes` axes of both are taken in step, so each example can have indices of its own.
    /// An index that is out of range counts as the nearest one that is not.
    pub fn gather(self, axis: usize, indices: Self, batch_axes: usize) -> Self {
        if batch_axes == 0 && axis > 0 && is_symbolic(&[self.length(0)]) {
            // A row of the table must have a known size, so each example gets a copy of the indices.
            let shape = [&[self.length(0)], &indices.shape()[..]].concat();
            return self.gather(axis, indices.broadcast(&shape, &(1..shape.len()).collect::<Axes>()), 1);
        }
        let gather =
            |rows: Rows<'_>| self.graph().push(Op::Gather, &[rows.table, rows.indices]).transpose(&rows.placing);
        self.unless_failed(Rows::of(self, axis, indices, batch_axes).map(gather))
    }

    /// This tensor with `updates` added where [`gather`](Self::gather) would read them. Repeated indices add up.
    pub fn scatter_add(self, axis: usize, indices: Self, updates: Self, batch_axes: usize) -> Self {
        let scatter = |rows: Rows<'_>| {
            let updates = updates.transpose(&inverse_permutation(&rows.placing));
            let sum = self.graph().push(Op::ScatterAdd, &[rows.table, rows.indices, updates]);
            sum.reshape(&pick(&self.shape(), &rows.order)).transpose(&inverse_permutation(&rows.order))
        };
        self.unless_failed(Rows::of(self, axis, indices, batch_axes).map(scatter))
    }
}
