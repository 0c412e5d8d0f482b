//! Ops that move elements without computing on them.

use super::{Axes, Op, Padding, Shape, Span, Tensor};
use smallvec::SmallVec;

impl Tensor<'_> {
    /// Repeats the tensor to `shape`; its own axes become `axes`.
    pub fn broadcast(self, shape: &[usize], axes: &[usize]) -> Self {
        if self.has_shape(shape) && axes.iter().copied().eq(0..shape.len()) {
            return self;
        }
        self.apply(Op::Broadcast { shape: shape.into(), axes: axes.into() })
    }

    /// Broadcasts a vector along the last axis of `like`.
    pub fn per_channel(self, like: Self) -> Self {
        self.broadcast(&like.shape(), &[like.last_axis()])
    }

    /// The operand that this tensor is a reshape of in the current scope, or the tensor itself.
    pub(crate) fn before_reshape(self) -> Self {
        let node = &self.graph().nodes()[self.value().index()];
        match *node.op {
            Op::Reshape(_) if self.graph().is_beside(node) => self.graph().tensor(node.operands[0]),
            _ => self,
        }
    }

    /// The same elements, row-major, in another shape.
    pub fn reshape(self, shape: &[usize]) -> Self {
        let source = self.before_reshape();
        let fitting = [self, source].into_iter().find(|tensor| tensor.has_shape(shape));
        fitting.unwrap_or_else(|| source.apply(Op::Reshape(shape.into())))
    }

    /// Axis `i` of the result is axis `permutation[i]` of this tensor.
    pub fn transpose(self, permutation: &[usize]) -> Self {
        if permutation.iter().copied().eq(0..self.rank()) {
            return self;
        }
        self.apply(Op::Transpose(permutation.into()))
    }

    /// Turns each of `axes` end for end.
    pub fn reverse(self, axes: &[usize]) -> Self {
        self.apply(Op::Reverse(Axes::from_slice(axes)))
    }

    /// Keeps the given span of each listed axis and the whole of the others.
    pub fn slice(self, kept: &[(usize, Span)]) -> Self {
        let whole: SmallVec<[Span; 6]> = self.ty().shape.iter().map(|&length| Span::whole(length)).collect();
        let spans = self.replace_axes(whole.clone(), kept);
        if spans == whole { self } else { self.apply(Op::Slice(spans[..].into())) }
    }

    /// `count` consecutive entries of one axis.
    pub fn narrow(self, axis: usize, start: usize, count: usize) -> Self {
        self.slice(&[(axis, Span::counted(start, count, 1))])
    }

    /// Entry `index` of `axis`, without that axis.
    pub fn at(self, axis: usize, index: usize) -> Self {
        let shape = self.shape().into_iter().enumerate().filter(|&(other, _)| other != axis);
        self.narrow(axis, index, 1).reshape(&shape.map(|(_, length)| length).collect::<Shape>())
    }

    pub(crate) fn slice_spatial(self, [rows, columns]: [Span; 2]) -> Self {
        self.slice(&[(1, rows), (2, columns)])
    }

    /// Pads the listed axes with `fill`.
    pub fn pad(self, added: &[(usize, Padding)], fill: f64) -> Self {
        if added.iter().all(|(_, padding)| *padding == Padding::default()) {
            return self;
        }
        let padding = self.replace_axes(SmallVec::from_elem(Padding::default(), self.rank()), added);
        self.graph().push(Op::Pad(padding[..].into()), &[self, self.scalar(fill)])
    }

    pub(crate) fn pad_spatial(self, [rows, columns]: [Padding; 2], fill: f64) -> Self {
        self.pad(&[(1, rows), (2, columns)], fill)
    }

    fn replace_axes<T: Copy>(self, mut all: SmallVec<[T; 6]>, chosen: &[(usize, T)]) -> SmallVec<[T; 6]> {
        for &(axis, entry) in chosen {
            match all.get_mut(axis) {
                Some(slot) => *slot = entry,
                None => self.graph().fail(format!("axis {axis} is out of range for {}", self.ty())),
            }
        }
        all
    }
}
