//! Types, shapes and small helpers over lists of axes.

use super::{DType, per_example};
use smallvec::SmallVec;
use std::fmt;

/// The most elements that one tensor may hold.
pub const MAX_ELEMENTS: usize = 1 << 40;

/// The length of each axis.
pub type Shape = SmallVec<[usize; 4]>;
/// A list of axis numbers.
pub type Axes = SmallVec<[usize; 4]>;

/// A shape with an element type. Every length is known, but for multiples of [`BATCH`](super::BATCH).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    /// The type of the elements.
    pub dtype: DType,
    /// The length of each axis.
    pub shape: Shape,
}

impl Type {
    /// A tensor of `dtype` in this shape.
    pub fn new(dtype: DType, shape: &[usize]) -> Self {
        Self { dtype, shape: shape.into() }
    }

    /// A tensor of f32 in this shape.
    pub fn f32(shape: &[usize]) -> Self {
        Self::new(DType::F32, shape)
    }

    /// How many axes it has.
    pub fn rank(&self) -> usize {
        self.shape.len()
    }

    /// How many elements it has; with a symbolic batch, for one example. Saturates, so that an oversized type can still be compared with the limit.
    pub fn elements(&self) -> usize {
        elements(&self.shape)
    }
}

pub fn elements(shape: &[usize]) -> usize {
    shape.iter().fold(1, |count: usize, &length| count.saturating_mul(per_example(length).unwrap_or(length)))
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = |&length: &usize| match per_example(length) {
            None => length.to_string(),
            Some(1) => "batch".to_owned(),
            Some(rows) => format!("batch * {rows}"),
        };
        write!(f, "{}[{}]", self.dtype, self.shape.iter().map(length).collect::<Vec<_>>().join(", "))
    }
}

/// The axes below `rank` that are not in `axes`, in order.
pub fn other_axes(rank: usize, axes: &[usize]) -> Axes {
    (0..rank).filter(|axis| !axes.contains(axis)).collect()
}

/// The entries of `values` at `axes`.
pub fn pick(values: &[usize], axes: &[usize]) -> Shape {
    axes.iter().map(|&axis| values[axis]).collect()
}

pub fn inverse_permutation(permutation: &[usize]) -> Axes {
    let mut inverse: Axes = permutation.into();
    for (position, &axis) in permutation.iter().enumerate() {
        inverse[axis] = position;
    }
    inverse
}
