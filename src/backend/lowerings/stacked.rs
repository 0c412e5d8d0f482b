//! A depthwise kernel's gradient as a depthwise convolution, the only kind that IREE runs well:
//! the cotangents, one above the other, slide over the images, one above the other.

use super::ConvLowering;
use super::convolution::{Native, forward_attributes};
use crate::ir::{Conv, Padding, Tensor, Window};

/// In elements. The convolution reads its operands once for each tap, so they should stay in the cache.
const LARGEST_STACK: usize = 1 << 19;
const MOST_STACKS: usize = 16;

pub(super) struct Stacked(pub Native);

/// How many more pixels make a result's row whole tiles. With 256-bit vectors IREE picks the tile by
/// the kernel's width alone, and is ten times slower where it does not divide the row.
fn filler(kernel_width: usize, width: usize) -> usize {
    let tile = match (kernel_width % 3, kernel_width % 2) {
        (0, _) => 2,
        (_, 0) => 4,
        _ => 1,
    };
    if width > tile { width.next_multiple_of(tile) - width } else { 0 }
}

impl ConvLowering for Stacked {
    fn forward<'g>(&self, spec: &Conv, image: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        let [_, width] = spec.window.output(spec.input).expect("shape inference has checked the window");
        let mut widened = *spec;
        widened.window.padding[1][1] += filler(spec.window.kernel[1], width) * spec.window.stride[1];
        self.0.forward(&widened, image, kernel).narrow(2, 0, width)
    }

    fn input_gradient<'g>(&self, spec: &Conv, cotangent: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        let mut widened = *spec;
        widened.input[1] += filler(spec.window.kernel[1], spec.input[1]);
        self.0.input_gradient(&widened, cotangent, kernel).narrow(2, 0, spec.input[1])
    }

    fn kernel_gradient<'g>(&self, spec: &Conv, image: Tensor<'g>, cotangent: Tensor<'g>) -> Tensor<'g> {
        let (window, [height, given_width]) = (spec.window, cotangent.spatial());
        // Here the cotangent is the kernel, and the kernel's shape the result's.
        let width = (given_width..).find(|&width| filler(width, window.kernel[1]) == 0).expect("a prime width fits");
        let (batch, channels) = (image.length(0), image.channels());
        // Each example takes a whole number of strides, and no window reaches from one into the next.
        let pitch = height + (window.extent(0) - 1) / window.stride[0];
        let size = [pitch * window.stride[0], (width - 1) * window.stride[1] + window.extent(1)];
        let edges = [0, 1].map(|axis| {
            let low = window.padding[axis][0] as i64;
            Padding { low, high: size[axis] as i64 - low - spec.input[axis] as i64, interior: 0 }
        });
        let images = image.pad_spatial(edges, 0.0);
        let cotangents =
            cotangent.pad_spatial([pitch - height, width - given_width].map(|high| Padding::edges(0, high)), 0.0);
        let fitting = (LARGEST_STACK / images.count(&[1, 2, 3])).max(batch.div_ceil(MOST_STACKS));
        let stack = |first: usize| {
            let count = fitting.min(batch - first);
            let rows = (count - 1) * pitch + height;
            let kernel = cotangents.narrow(0, first, count).reshape(&[count * pitch, width, 1, channels]);
            let tall = images.narrow(0, first, count).reshape(&[1, count * size[0], size[1], channels]);
            let sliding = Window { dilation: window.stride, ..Window::new([rows, width], window.dilation) };
            let reach = (rows - 1) * window.stride[0] + window.extent(0);
            let attributes =
                forward_attributes(&Conv { window: sliding, groups: channels, input: [reach, size[1]], ..*spec });
            self.0.convolve(attributes, tall.narrow(1, 0, reach), kernel.narrow(0, 0, rows))
        };
        Tensor::add_all((0..batch).step_by(fitting).map(stack)).transpose(&[3, 0, 1, 2])
    }
}
