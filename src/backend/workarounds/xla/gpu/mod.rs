//! Steers XLA's fusion on a GPU, where a step takes as long as its bytes do.

mod fences;
mod ops;
mod storage;

pub use fences::fence;
pub use ops::{lower, stored};

use crate::ir::{DType, Moments, Op, Tensor};

/// Both sums of a bf16 tensor are taken in one pass. What cancels in f32 is less than the tensor's own rounding.
pub fn moments<'g>(x: Tensor<'g>, axes: &[usize]) -> Moments<'g> {
    let mean = |terms: Tensor<'g>| terms.sum(axes).apply(Op::Retained) / x.count(axes).max(1) as f64;
    let centre = mean(x);
    let variance = if x.before_widening().is_some_and(|source| source.dtype() == DType::BF16) {
        (mean(x * x) - centre * centre).maximum(0.0)
    } else {
        let centred = x - centre.restored(x, axes);
        mean(centred * centred)
    };
    Moments { mean: centre, variance }
}
