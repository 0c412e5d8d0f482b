//! Ops that move elements without computing on them.

use super::array::{Array, offset};
use crate::ir::{Padding, Shape, Span, inverse_permutation, pick};

/// Builds an array of `shape`; `source(index, axis)` says where on each axis of `x` to read.
fn gather(x: &Array, shape: &[usize], source: impl Fn(&[usize], usize) -> usize) -> Array {
    Array::from_fn(shape, |index| x.data[offset(&x.shape, (0..x.shape.len()).map(|axis| source(index, axis)))])
}

pub fn broadcast(x: &Array, shape: &[usize], axes: &[usize]) -> Array {
    gather(x, shape, |index, axis| if x.shape[axis] == 1 { 0 } else { index[axes[axis]] })
}

pub fn transpose(x: &Array, permutation: &[usize]) -> Array {
    let inverse = inverse_permutation(permutation);
    gather(x, &pick(&x.shape, permutation), |index, axis| index[inverse[axis]])
}

pub fn reverse(x: &Array, axes: &[usize]) -> Array {
    gather(x, &x.shape, |index, axis| if axes.contains(&axis) { x.shape[axis] - 1 - index[axis] } else { index[axis] })
}

pub fn slice(x: &Array, spans: &[Span], shape: &[usize]) -> Array {
    gather(x, shape, |index, axis| spans[axis].start + index[axis] * spans[axis].stride)
}

pub fn pad(x: &Array, padding: &[Padding], fill: f64) -> Array {
    let shape: Shape =
        padding.iter().zip(&x.shape).map(|(edge, &length)| edge.padded_length(length) as usize).collect();
    Array::from_fn(&shape, |index| {
        let source = (0..shape.len()).map(|axis| {
            let shifted = usize::try_from(index[axis] as i64 - padding[axis].low).ok()?;
            let step = padding[axis].interior + 1;
            (shifted % step == 0 && shifted / step < x.shape[axis]).then_some(shifted / step)
        });
        source.collect::<Option<Shape>>().map_or(fill, |source| x.get(&source))
    })
}

pub fn concatenate(parts: &[&Array], axis: usize, shape: &[usize]) -> Array {
    let mut data = Vec::new();
    for outer in 0..shape[..axis].iter().product() {
        for part in parts {
            let run: usize = part.shape[axis..].iter().product();
            data.extend(&part.data[outer * run..][..run]);
        }
    }
    Array::new(shape, data)
}
