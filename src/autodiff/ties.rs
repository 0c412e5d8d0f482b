//! Gradients of extremes and pooling. Each of `n` tied elements gets `1/n` of the cotangent.

use crate::ir::{Comparison, Padding, Reduction, Site, Tensor, Window};

pub fn extreme<'g>(kind: Reduction, axes: &[usize], &Site { operands, cotangent, .. }: &Site<'_, 'g>) -> Tensor<'g> {
    let x = operands[0].pinned();
    let winners = x.indicator(Comparison::Eq, x.reduce(kind, axes).restored(x, axes));
    winners * (cotangent / winners.sum(axes)).restored(x, axes)
}

pub fn pool<'g>(
    kind: Reduction,
    window: &Window,
    &Site { operands, result, cotangent, .. }: &Site<'_, 'g>,
) -> Tensor<'g> {
    let x = operands[0].pinned();
    // NaN equals nothing, so padding never ties.
    let padded = window.padded(x, f64::NAN);
    let spans: Vec<_> = window.taps().map(|tap| window.tap_spans(tap, result.spatial())).collect();
    let shares: Vec<Tensor> = if kind == Reduction::Sum {
        vec![cotangent; spans.len()]
    } else {
        let extremes = x.pool(kind, *window);
        let winners: Vec<Tensor> =
            spans.iter().map(|&tap| padded.slice_spatial(tap).indicator(Comparison::Eq, extremes)).collect();
        let share = cotangent / Tensor::add_all(winners.iter().copied());
        winners.into_iter().map(|winner| winner * share).collect()
    };
    let spread = spans.iter().zip(shares).map(|(tap, share)| {
        share.pad_spatial([0, 1].map(|axis| Padding::undoing(tap[axis], padded.length(axis + 1))), 0.0)
    });
    let [height, width] = operands[0].spatial();
    Tensor::add_all(spread).narrow(1, window.padding[0][0], height).narrow(2, window.padding[1][0], width)
}
