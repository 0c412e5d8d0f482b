//! The geometry that convolution and pooling share.

use super::{Padding, Precision, Span, Tensor};
use anyhow::{Result, ensure};

/// A window that slides over axes 1 and 2 of a `[batch, height, width, channels]` tensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window {
    /// The kernel's height and width.
    pub kernel: [usize; 2],
    /// From one window to the next.
    pub stride: [usize; 2],
    /// From one of its pixels to the next.
    pub dilation: [usize; 2],
    /// Pixels added before and after each spatial axis.
    pub padding: [[usize; 2]; 2],
}

impl Window {
    /// An unpadded, undilated window.
    pub fn new(kernel: [usize; 2], stride: [usize; 2]) -> Self {
        Self { kernel, stride, dilation: [1, 1], padding: [[0, 0]; 2] }
    }

    /// Pads as TensorFlow's `SAME` does: `ceil(input / stride)` outputs, the odd pixel last.
    pub fn same(mut self, input: [usize; 2]) -> Self {
        self.padding = [0, 1].map(|axis| {
            let steps = input[axis].div_ceil(self.stride[axis]).saturating_sub(1);
            let total = (steps * self.stride[axis] + self.extent(axis)).saturating_sub(input[axis]);
            [total / 2, total - total / 2]
        });
        self
    }

    /// How many input pixels the dilated kernel spans.
    pub fn extent(&self, axis: usize) -> usize {
        (self.kernel[axis] - 1) * self.dilation[axis] + 1
    }

    /// The result's height and width. Fails if the window does not fit.
    pub fn output(&self, input: [usize; 2]) -> Result<[usize; 2]> {
        ensure!(
            [self.kernel, self.stride, self.dilation].as_flattened().iter().all(|&n| n > 0),
            "kernel, stride and dilation must be positive"
        );
        let padded = [0, 1].map(|axis| input[axis] + self.padding[axis][0] + self.padding[axis][1]);
        let extent = [self.extent(0), self.extent(1)];
        ensure!(
            padded[0] >= extent[0] && padded[1] >= extent[1],
            "a window of {extent:?} does not fit the padded input of {padded:?}"
        );
        Ok([0, 1].map(|axis| (padded[axis] - extent[axis]) / self.stride[axis] + 1))
    }

    /// Whether no two windows overlap and none reaches past the image, as with patches and 1x1 kernels.
    pub(crate) fn tiles_the_image(&self) -> bool {
        *self == Self::new(self.kernel, self.kernel)
    }

    /// Every kernel position, row by row.
    pub(crate) fn taps(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let [rows, columns] = self.kernel;
        (0..rows).flat_map(move |row| (0..columns).map(move |column| [row, column]))
    }

    /// `image` with this window's padding, filled with `fill`.
    pub(crate) fn padded<'g>(&self, image: Tensor<'g>, fill: f64) -> Tensor<'g> {
        image.pad_spatial(self.padding.map(|[low, high]| Padding::edges(low, high)), fill)
    }

    /// The pixels of the padded image that one tap reads, one per output pixel.
    pub(crate) fn tap_spans(&self, tap: [usize; 2], output: [usize; 2]) -> [Span; 2] {
        [0, 1].map(|axis| Span::counted(tap[axis] * self.dilation[axis], output[axis], self.stride[axis]))
    }
}

/// A convolution of a channels-last image with a `[out, in / groups, height, width]` kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Conv {
    pub window: Window,
    pub groups: usize,
    /// The image's height and width, which a stride hides from the input gradient.
    pub input: [usize; 2],
    pub precision: Precision,
}
