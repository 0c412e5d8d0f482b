//! Pooling.

use super::Context;
use crate::backend::workarounds::iree::padding::trimmed_pool;
use crate::backend::{Lowering, Target};
use crate::ir::{Reduction, Tensor, Window};

impl Context {
    pub(super) fn pool<'g>(self, kind: Reduction, window: &Window, image: Tensor<'g>) -> Tensor<'g> {
        match (self.lowering, self.target) {
            // An extreme is exact in the type that the image was widened from.
            (Lowering::Slices, Target::XlaGpu) if kind != Reduction::Sum => {
                sliced(kind, window, image.before_widening().unwrap_or(image))
            }
            (Lowering::Slices, _) => sliced(kind, window, image),
            (_, Target::Plain) => image.pool(kind, *window),
            _ => trimmed_pool(kind, *window, image),
        }
    }
}

/// Combines shifted slices, first down and then across.
fn sliced<'g>(kind: Reduction, window: &Window, image: Tensor<'g>) -> Tensor<'g> {
    let output = window.output(image.spatial()).expect("shape inference has checked the window");
    [0, 1].into_iter().fold(window.padded(image, kind.identity()), |pixels, axis| {
        let tap = |tap: usize| pixels.slice(&[(axis + 1, window.tap_spans([tap; 2], output)[axis])]);
        (1..window.kernel[axis]).map(tap).fold(tap(0), |extreme, next| extreme.binary(kind.combiner(), next))
    })
}
