//! A convolution whose windows tile the image (1x1, patch and downsampling) as one matrix product.

use super::{Context, ConvLowering};
use crate::ir::{Conv, Padding, Span, Tensor};

pub(super) struct Patches(pub Context);

/// Swaps the two middle axes of a six-axis view, between image order and one patch per row.
const REGROUP: [usize; 6] = [0, 1, 3, 2, 4, 5];

fn grid(spec: &Conv) -> [usize; 2] {
    [0, 1].map(|axis| spec.input[axis] / spec.window.kernel[axis])
}

fn is_pointwise(spec: &Conv) -> bool {
    spec.window.kernel == [1, 1]
}

/// One row per patch.
fn patch_rows<'g>(spec: &Conv, image: Tensor<'g>) -> Tensor<'g> {
    if is_pointwise(spec) {
        return image.rows();
    }
    let ([down, across], [rows, columns]) = (grid(spec), spec.window.kernel);
    let (batch, channels) = (image.length(0), image.channels());
    image
        .slice_spatial([Span::whole(down * rows), Span::whole(across * columns)])
        .reshape(&[batch, down, rows, across, columns, channels])
        .transpose(&REGROUP)
        .reshape(&[batch * down * across, rows * columns * channels])
}

/// One row per output channel, in the order of `patch_rows`.
fn kernel_rows<'g>(spec: &Conv, kernel: Tensor<'g>) -> Tensor<'g> {
    let ordered = if is_pointwise(spec) { kernel } else { kernel.transpose(&[0, 2, 3, 1]) };
    ordered.reshape(&[kernel.length(0), kernel.count(&[1, 2, 3])])
}

impl ConvLowering for Patches {
    fn forward<'g>(&self, spec: &Conv, image: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        let [down, across] = grid(spec);
        let product = self.0.product(spec.precision, "ri,oi->ro", patch_rows(spec, image), kernel_rows(spec, kernel));
        product.reshape(&[image.length(0), down, across, kernel.length(0)])
    }

    fn input_gradient<'g>(&self, spec: &Conv, cotangent: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        let ([down, across], [rows, columns]) = (grid(spec), spec.window.kernel);
        let (batch, channels) = (cotangent.length(0), kernel.length(1));
        let mut covered = self.0.product(spec.precision, "ro,oi->ri", cotangent.rows(), kernel_rows(spec, kernel));
        if !is_pointwise(spec) {
            covered = covered.reshape(&[batch, down, across, rows, columns, channels]).transpose(&REGROUP);
        }
        let leftover = [0, 1].map(|axis| Padding::edges(0, spec.input[axis] % spec.window.kernel[axis]));
        covered.reshape(&[batch, down * rows, across * columns, channels]).pad_spatial(leftover, 0.0)
    }

    fn kernel_gradient<'g>(&self, spec: &Conv, image: Tensor<'g>, cotangent: Tensor<'g>) -> Tensor<'g> {
        let ([rows, columns], outputs, inputs) = (spec.window.kernel, cotangent.channels(), image.channels());
        let product = self.0.product(spec.precision, "ro,ri->oi", cotangent.rows(), patch_rows(spec, image));
        if is_pointwise(spec) {
            return product.reshape(&[outputs, inputs, 1, 1]);
        }
        product.reshape(&[outputs, rows, columns, inputs]).transpose(&[0, 3, 1, 2])
    }
}
