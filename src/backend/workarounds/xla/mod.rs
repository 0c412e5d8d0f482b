//! Workarounds for XLA. On a CPU it copies cheap ops into every consumer, however many, but never a division.

pub mod gpu;
mod in_place;
mod reduction;
mod storage;

pub use in_place::Releases;
pub use reduction::LibraryReductions;
pub use storage::Joins;

use crate::ir::{Moments, Op, Span, Tensor};

/// `x`, stored once if several loops read it. The barrier keeps this exact division from being
/// simplified away until fusion is over.
pub fn stored(x: Tensor<'_>) -> Tensor<'_> {
    x / x.filled(1.0).apply(Op::Barrier)
}

/// As [`stored`], with no barrier, so that it can stand in the text of any target.
pub fn pinned(x: Tensor<'_>) -> Tensor<'_> {
    x / x.filled(1.0).nan_where(x)
}

/// Zero unless `anchor` starts with NaN. `optimization_barrier` is dropped too soon to order anything on a CPU.
pub fn zero_once_ready(anchor: Tensor<'_>) -> Tensor<'_> {
    let corner: Vec<_> = anchor.all_axes().into_iter().map(|axis| (axis, Span::whole(1))).collect();
    let element = anchor.slice(&corner).reshape(&[]);
    // Anything but a division would be copied into each loop that waits, and compiled apart in each.
    0.0 / element.filled(1.0).nan_where(element)
}

/// The moments of `x`, which is centred by `x + -mean`. With the norm's own `x - mean` here too, the
/// two would be merged, and then stored at full size instead of being fused into both loops.
pub fn unshared_moments<'g>(x: Tensor<'g>, axes: &[usize]) -> Moments<'g> {
    let mean = x.mean(axes);
    let centred = x + (-mean).restored(x, axes);
    Moments { mean, variance: (centred * centred).mean(axes) }
}

/// `x` less a zero that is reduced from each row. On a CPU the kernel library shares out that reduction, and with it a batch of
/// small products that would run on one core. On a GPU XLA makes one kernel of it, and of the row sums that `x` reads.
pub fn less_row_zero(x: Tensor<'_>) -> Tensor<'_> {
    let row = [x.last_axis()];
    x - x.max(&row).abs().minimum(0.0).restored(x, &row)
}
