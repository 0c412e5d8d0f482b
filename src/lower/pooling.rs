//! Max and min pooling as extremes of shifted slices, first down and then across.

use crate::ir::{Reduction, Tensor, Window};

pub fn sliced<'g>(kind: Reduction, window: &Window, image: Tensor<'g>) -> Tensor<'g> {
    let output = window.output(image.spatial()).expect("shape inference has checked the window");
    [0, 1].into_iter().fold(window.padded(image, kind.identity()), |pixels, axis| {
        let tap = |tap: usize| pixels.slice(&[(axis + 1, window.tap_spans([tap; 2], output)[axis])]);
        (1..window.kernel[axis]).map(tap).fold(tap(0), |extreme, next| extreme.binary(kind.combiner(), next))
    })
}
