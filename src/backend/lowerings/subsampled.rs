//! A strided 1x1 convolution as a matrix product of the pixels that it reads.

use super::ConvLowering;
use super::patches::Patches;
use crate::ir::{Conv, Padding, Span, Tensor, Window};

pub(super) struct Subsampled(pub Patches);

/// The pixels that are read, and the convolution of those alone.
fn without_stride(spec: &Conv) -> ([Span; 2], Conv) {
    let output = spec.window.output(spec.input).expect("shape inference has checked the window");
    (spec.window.tap_spans([0, 0], output), Conv { window: Window::new([1, 1], [1, 1]), input: output, ..*spec })
}

impl ConvLowering for Subsampled {
    fn forward<'g>(&self, spec: &Conv, image: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        let (read, dense) = without_stride(spec);
        self.0.forward(&dense, image.slice_spatial(read), kernel)
    }

    fn input_gradient<'g>(&self, spec: &Conv, cotangent: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        let (read, dense) = without_stride(spec);
        let spread = [0, 1].map(|axis| Padding::undoing(read[axis], spec.input[axis]));
        self.0.input_gradient(&dense, cotangent, kernel).pad_spatial(spread, 0.0)
    }

    fn kernel_gradient<'g>(&self, spec: &Conv, image: Tensor<'g>, cotangent: Tensor<'g>) -> Tensor<'g> {
        let (read, dense) = without_stride(spec);
        self.0.kernel_gradient(&dense, image.slice_spatial(read), cotangent)
    }
}
