//! What is in the text only because of how a compiler behaves. None of it changes a value.

pub mod contraction;
pub mod iree;
pub mod xla;

use crate::ir::Tensor;

/// Smaller tensors stay in the first cache level, where repeating work costs less than a loop of its own.
const SMALLEST_FENCED: usize = 4096;

/// `x`, through a selection, which ends every pattern that either compiler looks for.
pub fn selected(x: Tensor<'_>) -> Tensor<'_> {
    x.nan_where(x)
}
