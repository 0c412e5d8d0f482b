//! Types, shapes and small helpers over lists of axes.

use super::DType;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use std::fmt;

/// The most elements that one tensor may hold.
pub const MAX_ELEMENTS: usize = 1 << 40;

/// The length of each axis.
pub type Shape = SmallVec<[usize; 4]>;
/// A list of axis numbers.
pub type Axes = SmallVec<[usize; 4]>;

/// How matrix products and convolutions treat their operands. Sums are always taken in f32.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumIter,
    strum::EnumMessage,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Precision {
    /// f32 operands at the back end's default precision, which on NVIDIA GPUs is TF32.
    #[default]
    Default,
    /// f32 operands at full precision on every back end.
    Highest,
    /// Operands rounded to bf16.
    Bf16,
}

/// A static shape with an element type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    pub dtype: DType,
    pub shape: Shape,
}

impl Type {
    pub fn new(dtype: DType, shape: &[usize]) -> Self {
        Self { dtype, shape: shape.into() }
    }

    pub fn f32(shape: &[usize]) -> Self {
        Self::new(DType::F32, shape)
    }

    pub fn rank(&self) -> usize {
        self.shape.len()
    }

    /// How many elements it has. Saturates, so that an oversized type can still be compared with the limit.
    pub fn elements(&self) -> usize {
        elements(&self.shape)
    }
}

pub fn elements(shape: &[usize]) -> usize {
    shape.iter().fold(1, |count: usize, &length| count.saturating_mul(length))
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:?}", self.dtype, self.shape)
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
