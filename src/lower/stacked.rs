//! A depthwise kernel's gradient as a depthwise convolution, the only kind that IREE runs well:
//! the cotangents, one above the other, slide over the images, one above the other.

use super::ConvSpelling;
use super::convolution::{Native, forward_attributes};
use crate::ir::{Conv, Padding, Tensor, Window};

/// In elements. The convolution reads its operands once for each tap, so they should stay in the cache.
const LARGEST_STACK: usize = 1 << 19;
const MOST_STACKS: usize = 16;

pub struct Stacked<'a>(pub Native<'a>);

impl ConvSpelling for Stacked<'_> {
    fn forward<'g>(&self, spec: &Conv, image: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        self.0.forward(spec, image, kernel)
    }

    fn input_gradient<'g>(&self, spec: &Conv, cotangent: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        self.0.input_gradient(spec, cotangent, kernel)
    }

    fn kernel_gradient<'g>(&self, spec: &Conv, image: Tensor<'g>, cotangent: Tensor<'g>) -> Tensor<'g> {
        let (window, [height, width]) = (spec.window, cotangent.spatial());
        let (batch, channels) = (image.length(0), image.channels());
        // Each example takes a whole number of strides, and no window reaches from one into the next.
        let pitch = height + (window.extent(0) - 1) / window.stride[0];
        let size = [pitch * window.stride[0], (width - 1) * window.stride[1] + window.extent(1)];
        let edges = [0, 1].map(|axis| {
            let low = window.padding[axis][0] as i64;
            Padding { low, high: size[axis] as i64 - low - spec.input[axis] as i64, interior: 0 }
        });
        let images = image.pad_spatial(edges, 0.0);
        let cotangents = cotangent.pad(&[(1, Padding::edges(0, pitch - height))], 0.0);
        let fitting = (LARGEST_STACK / images.count(&[1, 2, 3])).max(batch.div_ceil(MOST_STACKS));
        let stack = |first: usize| {
            let count = fitting.min(batch - first);
            let rows = (count - 1) * pitch + height;
            let kernel = cotangents.narrow(0, first, count).reshape(&[count * pitch, width, 1, channels]);
            let tall = images.narrow(0, first, count).reshape(&[1, count * size[0], size[1], channels]);
            let sliding = Window { dilation: window.stride, ..Window::new([rows, width], window.dilation) };
            let reach = (rows - 1) * window.stride[0] + window.extent(0);
            let attributes = forward_attributes(&Conv { window: sliding, groups: channels, input: [reach, size[1]] });
            self.0.convolve(attributes, tall.narrow(1, 0, reach), kernel.narrow(0, 0, rows))
        };
        Tensor::add_all((0..batch).step_by(fitting).map(stack)).transpose(&[3, 0, 1, 2])
    }
}
