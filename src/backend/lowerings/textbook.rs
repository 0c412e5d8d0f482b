//! A convolution and its gradients as one `convolution` each, with the kernel as it is stored.

use super::ConvLowering;
use super::convolution::{Native, forward_attributes, input_gradient_attributes, kernel_gradient_attributes};
use crate::ir::{Conv, Convolution, Tensor};

/// Output feature, input feature, height, width.
const AS_STORED: [usize; 4] = [0, 1, 2, 3];
const FEATURES_SWAPPED: [usize; 4] = [1, 0, 2, 3];

pub(super) struct Textbook(pub Native);

impl ConvLowering for Textbook {
    fn forward<'g>(&self, spec: &Conv, image: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        self.0.convolve(Convolution { kernel_axes: AS_STORED, ..forward_attributes(spec) }, image, kernel)
    }

    fn input_gradient<'g>(&self, spec: &Conv, cotangent: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        let (groups, [rows, columns]) = (spec.groups, spec.window.kernel);
        let (outputs, inputs) = (kernel.length(0) / groups, kernel.length(1));
        // The groups move from the kernel's output features to its input features.
        let by_group = match groups.min(outputs) {
            1 => kernel,
            _ => kernel.reshape(&[groups, outputs, inputs, rows, columns]).transpose(&[1, 0, 2, 3, 4]),
        };
        let regrouped = by_group.reshape(&[outputs, groups * inputs, rows, columns]);
        let mirrored = if rows * columns == 1 { regrouped } else { regrouped.reverse(&[2, 3]) };
        let attributes = Convolution { kernel_axes: FEATURES_SWAPPED, ..input_gradient_attributes(spec, cotangent) };
        self.0.convolve(attributes, cotangent, mirrored)
    }

    fn kernel_gradient<'g>(&self, spec: &Conv, image: Tensor<'g>, cotangent: Tensor<'g>) -> Tensor<'g> {
        let attributes = Convolution { output_axes: FEATURES_SWAPPED, ..kernel_gradient_attributes(spec, cotangent) };
        self.0.convolve(attributes, image, cotangent)
    }
}
