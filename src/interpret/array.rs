//! The interpreter's dense array.

use crate::ir::Shape;

/// Row-major values of any element type, held as f64.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Array {
    /// The length of each axis.
    pub shape: Shape,
    /// The elements.
    pub data: Vec<f64>,
}

impl Array {
    /// `data` must hold as many elements as `shape` calls for.
    pub fn new(shape: &[usize], data: Vec<f64>) -> Self {
        Self { shape: shape.into(), data }
    }

    /// An array whose every element is `value`.
    pub fn filled(shape: &[usize], value: f64) -> Self {
        Self::new(shape, vec![value; shape.iter().product()])
    }

    /// An array whose elements are a function of their index.
    pub fn from_fn(shape: &[usize], mut element: impl FnMut(&[usize]) -> f64) -> Self {
        let mut data = Vec::with_capacity(shape.iter().product());
        for_each_index(shape, |index| data.push(element(index)));
        Self::new(shape, data)
    }

    /// The element at `index`, which must be within the shape.
    pub fn get(&self, index: &[usize]) -> f64 {
        self.data[offset(&self.shape, index.iter().copied())]
    }
}

pub fn offset(shape: &[usize], index: impl IntoIterator<Item = usize>) -> usize {
    shape.iter().zip(index).fold(0, |offset, (length, position)| offset * length + position)
}

/// Visits every index of `shape` in row-major order.
pub fn for_each_index(shape: &[usize], mut visit: impl FnMut(&[usize])) {
    let mut index = vec![0; shape.len()];
    for _ in 0..shape.iter().product() {
        visit(&index);
        for (position, &length) in index.iter_mut().zip(shape).rev() {
            *position += 1;
            if *position < length {
                break;
            }
            *position = 0;
        }
    }
}
