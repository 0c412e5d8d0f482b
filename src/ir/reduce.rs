//! The reduction family. Each takes the axes to remove.

use super::{Axes, Comparison, DType, Op, Reduction, Shape, Tensor, Type, Window, other_axes};

impl Tensor<'_> {
    /// Every axis, in order.
    pub fn all_axes(self) -> Axes {
        (0..self.rank()).collect()
    }

    /// How many elements a reduction over `axes` combines.
    pub fn count(self, axes: &[usize]) -> usize {
        axes.iter().fold(1, |count: usize, &axis| count.saturating_mul(self.length(axis)))
    }

    /// Undoes the shape change of reducing `like` over `axes`, by repeating.
    pub fn restored(self, like: Self, axes: &[usize]) -> Self {
        self.broadcast(&like.shape(), &other_axes(like.rank(), axes))
    }

    /// Puts back the `axes` that reducing `like` removed, with length 1.
    pub fn kept(self, like: Self, axes: &[usize]) -> Self {
        let length = |axis| if axes.contains(&axis) { 1 } else { like.length(axis) };
        self.reshape(&(0..like.rank()).map(length).collect::<Shape>())
    }

    /// Combines the elements along `axes`. A 16-bit float is accumulated, and returned, in f32.
    pub fn reduce(self, kind: Reduction, axes: &[usize]) -> Self {
        let wide = self.widened();
        if axes.is_empty() {
            return wide;
        }
        let reduced = self.graph().push(Op::Reduce(kind, axes.into()), &[wide, wide.scalar(kind.identity())]);
        // The sum of nothing is 0, whatever the operand.
        if self.count(axes) == 0 { reduced.filled(0.0) } else { reduced }
    }

    /// The sum over `axes`.
    pub fn sum(self, axes: &[usize]) -> Self {
        self.reduce(Reduction::Sum, axes)
    }

    /// Adds one or more tensors from left to right.
    pub(crate) fn add_all(terms: impl IntoIterator<Item = Self>) -> Self {
        terms.into_iter().reduce(|sum, term| sum + term).expect("there is at least one term")
    }

    /// The sum of every element.
    pub fn total(self) -> Self {
        self.sum(&self.all_axes())
    }

    /// The mean of nothing is 0.
    pub fn mean(self, axes: &[usize]) -> Self {
        self.sum(axes) / self.count(axes).max(1) as f64
    }

    /// The population variance, in two passes. That of nothing is 0.
    pub fn variance(self, axes: &[usize]) -> Self {
        self.moments(axes).variance
    }

    /// The sum of products with a tensor of the same shape.
    pub fn dot(self, other: Self, axes: &[usize]) -> Self {
        (self * other).sum(axes)
    }

    /// The mean over `axes` of the squared difference.
    pub fn mean_squared_error(self, other: Self, axes: &[usize]) -> Self {
        ((self - other) * (self - other)).mean(axes)
    }

    /// Whether no element is zero or false. That holds of nothing, and of NaN.
    pub fn all(self, axes: &[usize]) -> Self {
        self.convert(DType::F32).indicator(Comparison::Eq, 0.0).sum(axes).compare(Comparison::Eq, 0.0)
    }

    /// The largest element along `axes`.
    pub fn max(self, axes: &[usize]) -> Self {
        self.reduce(Reduction::Max, axes)
    }

    /// The smallest element along `axes`.
    pub fn min(self, axes: &[usize]) -> Self {
        self.reduce(Reduction::Min, axes)
    }

    /// The index of the first of the largest elements, counted row-major over `axes`. A NaN counts as largest.
    pub fn argmax(self, axes: &[usize]) -> Self {
        let (graph, shape) = (self.graph(), self.shape());
        let indices = axes.iter().map(|&axis| (axis, graph.iota(axis, &shape)));
        let Some((_, index)) =
            indices.reduce(|(_, outer), (axis, inner)| (axis, outer * self.length(axis) as f64 + inner))
        else {
            return self.filled(0.0).convert(DType::I32);
        };
        let ordered = self.when(self.compare(Comparison::Eq, self), f64::INFINITY).widened();
        let largest = ordered.compare(Comparison::Eq, ordered.max(axes).restored(self, axes));
        index.when(largest, f64::INFINITY).min(axes)
    }

    /// The largest absolute value, or NaN if any element is.
    pub fn largest_magnitude(self, axes: &[usize]) -> Self {
        self.abs().max(axes).nan_where(self.abs().sum(axes))
    }

    /// NaN where `witness` is.
    pub(crate) fn nan_where(self, witness: Self) -> Self {
        self.when(witness.compare(Comparison::Eq, witness), f64::NAN)
    }

    /// The same values, for comparing with their own extremes.
    pub(crate) fn pinned(self) -> Self {
        self.apply(Op::Pinned)
    }

    /// The Euclidean norm. Its gradient at zero is zero.
    pub fn norm(self, axes: &[usize]) -> Self {
        let squares = (self * self).sum(axes);
        let nonzero = squares.compare(Comparison::Ne, 0.0);
        squares.when(nonzero, 1.0).sqrt().when(nonzero, 0.0)
    }

    /// Reduces each window of a channels-last image. Padding takes no part.
    pub fn pool(self, kind: Reduction, window: Window) -> Self {
        let wide = self.widened();
        self.graph()
            .push(Op::ReduceWindow(kind, Box::new(window)), &[wide, wide.scalar(kind.identity())])
            .convert(self.dtype())
    }

    /// The mean of each window, in which padding either counts as zeros or takes no part.
    pub fn average_pool(self, window: Window, counts_padding: bool) -> Self {
        let sums = self.pool(Reduction::Sum, window);
        if counts_padding || window.padding == [[0; 2]; 2] {
            return sums / (window.kernel[0] * window.kernel[1]) as f64;
        }
        let [height, width] = self.spatial();
        let pixels = self.graph().constant(1.0, Type::new(self.dtype(), &[1, height, width, 1]));
        sums / pixels.pool(Reduction::Sum, window).maximum(1.0).broadcast(&sums.shape(), &[0, 1, 2, 3])
    }
}
