//! A depthwise convolution as sums of shifted slices, which vectorize along the channels.

use super::ConvSpelling;
use crate::ir::{Conv, Dot, Op, Padding, Span, Tensor, Type};

/// Larger kernels and strides would take too long to compile when unrolled.
const MOST_TAPS: usize = 121;
const LARGEST_STRIDE: usize = 4;

pub struct Taps;

pub fn applies(&Conv { window, groups, .. }: &Conv, channels_in: usize, channels_out: usize) -> bool {
    [channels_in, channels_out] == [groups; 2]
        && window.kernel[0] * window.kernel[1] <= MOST_TAPS
        && window.stride.iter().all(|&stride| stride <= LARGEST_STRIDE)
}

/// `pixels` times the kernel's weights at `tap`.
fn weighted<'g>(pixels: Tensor<'g>, kernel: Tensor<'g>, [row, column]: [usize; 2]) -> Tensor<'g> {
    let weights =
        kernel.transpose(&[1, 2, 3, 0]).slice_spatial([Span::counted(row, 1, 1), Span::counted(column, 1, 1)]);
    pixels * weights.broadcast(&pixels.shape(), &[0, 1, 2, 3])
}

impl ConvSpelling for Taps {
    fn forward<'g>(&self, spec: &Conv, image: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        let window = spec.window;
        let output = window.output(spec.input).expect("shape inference has checked the window");
        let padded = window.padded(image, 0.0);
        Tensor::add_all(
            window.taps().map(|tap| weighted(padded.slice_spatial(window.tap_spans(tap, output)), kernel, tap)),
        )
    }

    /// Pixels at the same offset within the stride are reached by the same taps, so each such phase
    /// is a dense sum, and no zeros are inserted.
    fn input_gradient<'g>(&self, spec: &Conv, cotangent: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        let (window, graph) = (spec.window, cotangent.graph());
        let (batch, channels) = (cotangent.length(0), cotangent.channels());
        let cells = [0, 1].map(|axis| spec.input[axis].div_ceil(window.stride[axis]));
        let before =
            [0, 1].map(|axis| (window.extent(axis) - 1).saturating_sub(window.padding[axis][0]) / window.stride[axis]);
        let after = [0, 1].map(|axis| {
            (cells[axis] + window.padding[axis][0].div_ceil(window.stride[axis]))
                .saturating_sub(cotangent.length(axis + 1))
        });
        let padded = cotangent.pad_spatial([0, 1].map(|axis| Padding::edges(before[axis], after[axis])), 0.0);
        let source = |axis: usize, phase: usize, tap: usize| {
            let stride = window.stride[axis];
            let reach =
                (before[axis] * stride + phase + window.padding[axis][0]).checked_sub(tap * window.dilation[axis])?;
            (reach % stride == 0).then(|| Span::counted(reach / stride, cells[axis], 1))
        };
        let phase = |row: usize, column: usize| {
            let terms = window.taps().filter_map(|tap| {
                Some(weighted(padded.slice_spatial([source(0, row, tap[0])?, source(1, column, tap[1])?]), kernel, tap))
            });
            let sum = terms.reduce(|sum, term| sum + term);
            sum.unwrap_or_else(|| graph.constant(0.0, Type::f32(&[batch, cells[0], cells[1], channels])))
                .reshape(&[batch, cells[0], 1, cells[1], 1, channels])
        };
        let row =
            |row| graph.concatenate(&(0..window.stride[1]).map(|column| phase(row, column)).collect::<Vec<_>>(), 4);
        graph
            .concatenate(&(0..window.stride[0]).map(row).collect::<Vec<_>>(), 2)
            .reshape(&[batch, cells[0] * window.stride[0], cells[1] * window.stride[1], channels])
            .slice_spatial(spec.input.map(Span::whole))
    }

    fn kernel_gradient<'g>(&self, spec: &Conv, image: Tensor<'g>, cotangent: Tensor<'g>) -> Tensor<'g> {
        let (window, graph) = (spec.window, image.graph());
        let ([rows, columns], [height, width]) = (window.kernel, cotangent.spatial());
        let (batch, channels) = (image.length(0), image.channels());
        let padded = window.padded(image, 0.0);
        let row = |row: usize| {
            let partial = Tensor::add_all((0..width).map(|x| {
                let down = Span::counted(row * window.dilation[0], height, window.stride[0]);
                let pixels =
                    padded.slice_spatial([down, Span::counted(x * window.stride[1], columns, window.dilation[1])]);
                pixels * cotangent.narrow(2, x, 1).broadcast(&pixels.shape(), &[0, 1, 2, 3])
            }));
            let ones = graph.constant(1.0, Type::f32(&[2, batch * height]));
            let dot = Dot { batch: Default::default(), contracting: [[1][..].into(), [0][..].into()] };
            graph
                .push(Op::Dot(Box::new(dot)), &[ones, partial.reshape(&[batch * height, columns * channels])])
                .narrow(0, 0, 1)
        };
        let stacked = graph.concatenate(&(0..rows).map(row).collect::<Vec<_>>(), 0);
        stacked.reshape(&[1, rows, columns, channels]).transpose(&[3, 0, 1, 2])
    }
}
