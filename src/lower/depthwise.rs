//! A depthwise convolution as sums of shifted slices, which vectorize along the channels.

use super::convolution::Native;
use super::{ConvSpelling, Lowering};
use crate::ir::{Conv, Op, Padding, Span, Tensor, Type, Window};

/// Larger kernels and strides would take too long to compile when unrolled.
const MOST_TAPS: usize = 121;
const LARGEST_STRIDE: usize = 4;
/// More products than this in one fused loop run out of registers.
const LONGEST_RUN: usize = 16;

pub struct Taps<'a>(pub &'a Lowering<'a>);

pub fn applies(&Conv { window, groups, .. }: &Conv, channels_in: usize, channels_out: usize) -> bool {
    [channels_in, channels_out] == [groups; 2]
        && window.kernel[0] * window.kernel[1] <= MOST_TAPS
        && window.stride.iter().all(|&stride| stride <= LARGEST_STRIDE)
}

/// `pixels` times the weights at `tap` of a kernel from `Taps::by_tap`.
fn weighted<'g>(pixels: Tensor<'g>, kernel: Tensor<'g>, tap: [usize; 2]) -> Tensor<'g> {
    let weights = kernel.slice_spatial(tap.map(|index| Span::counted(index, 1, 1)));
    pixels * weights.broadcast(&pixels.shape(), &[0, 1, 2, 3])
}

impl ConvSpelling for Taps<'_> {
    fn forward<'g>(&self, spec: &Conv, image: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        if !self.0.strategies.depthwise_taps {
            return Native(self.0).forward(spec, image, kernel);
        }
        let (window, kernel) = (spec.window, self.by_tap(kernel));
        let output = window.output(spec.input).expect("shape inference has checked the window");
        let padded = self.0.stored(window.padded(image, 0.0));
        let sum = Tensor::add_all(
            window.taps().map(|tap| weighted(padded.slice_spatial(window.tap_spans(tap, output)), kernel, tap)),
        );
        // IREE splits a long sum where its consumers say, and a mask among them would move the roundings.
        self.0.stored(self.0.outside_library(sum)).apply(Op::Barrier)
    }

    /// Pixels at the same offset within the stride are reached by the same taps, so each such phase
    /// is a dense sum, and no zeros are inserted.
    fn input_gradient<'g>(&self, spec: &Conv, cotangent: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        if !self.0.strategies.depthwise_taps {
            return Native(self.0).input_gradient(spec, cotangent, kernel);
        }
        let (window, graph, kernel) = (spec.window, cotangent.graph(), self.by_tap(kernel));
        let (batch, channels) = (cotangent.length(0), cotangent.channels());
        let cells = [0, 1].map(|axis| spec.input[axis].div_ceil(window.stride[axis]));
        let before =
            [0, 1].map(|axis| (window.extent(axis) - 1).saturating_sub(window.padding[axis][0]) / window.stride[axis]);
        let after = [0, 1].map(|axis| {
            (cells[axis] + window.padding[axis][0].div_ceil(window.stride[axis]))
                .saturating_sub(cotangent.length(axis + 1))
        });
        let padded =
            self.0.stored(cotangent.pad_spatial([0, 1].map(|axis| Padding::edges(before[axis], after[axis])), 0.0));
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
        let interleaved = graph
            .concatenate(&(0..window.stride[0]).map(row).collect::<Vec<_>>(), 2)
            .reshape(&[batch, cells[0] * window.stride[0], cells[1] * window.stride[1], channels])
            .slice_spatial(spec.input.map(Span::whole));
        self.0.stored(interleaved)
    }

    /// XLA vectorizes elementwise loops but not reductions that hold slices. So each kernel row is an
    /// unrolled sum over a run of pixels, for all its taps at once, and only then a plain reduction.
    fn kernel_gradient<'g>(&self, spec: &Conv, image: Tensor<'g>, cotangent: Tensor<'g>) -> Tensor<'g> {
        let (window, graph) = (spec.window, image.graph());
        let ([rows, columns], [height, width]) = (window.kernel, cotangent.spatial());
        let (batch, channels) = (image.length(0), image.channels());
        let runs = width.div_ceil(LONGEST_RUN);
        let run = width.div_ceil(runs);
        let whole_runs = cotangent.pad(&[(2, Padding::edges(0, runs * run - width))], 0.0);
        let factors = self.0.stored(whole_runs).reshape(&[batch, height, runs, run, channels]);
        let pixels = self.overlapping_runs(&window, image, runs, run);
        let row = |row: usize| {
            let down = Span::counted(row * window.dilation[0], height, window.stride[0]);
            let partial = Tensor::add_all((0..run).map(|offset| {
                let across = Span::counted(offset * window.stride[1], columns, window.dilation[1]);
                let taps = pixels.slice(&[(1, down), (3, across)]);
                taps * factors.narrow(3, offset, 1).broadcast(&taps.shape(), &[0, 1, 2, 3, 4])
            }));
            self.0.outside_library(partial).sum(&[0, 1, 2])
        };
        let stacked = graph.concatenate(&(0..rows).map(row).collect::<Vec<_>>(), 0);
        stacked.reshape(&[1, rows, columns, channels]).transpose(&[3, 0, 1, 2])
    }
}

impl Taps<'_> {
    /// The kernel as `[1, height, width, channels]`, so that each tap's weights are contiguous.
    fn by_tap<'g>(&self, kernel: Tensor<'g>) -> Tensor<'g> {
        self.0.stored(kernel.transpose(&[1, 2, 3, 0]))
    }

    /// The padded image as `[batch, height, runs, pixels, channels]`: what each `run` outputs of a row read.
    fn overlapping_runs<'g>(&self, window: &Window, image: Tensor<'g>, runs: usize, run: usize) -> Tensor<'g> {
        let (step, reach) = (run * window.stride[1], (run - 1) * window.stride[1] + window.extent(1));
        let mut widened = *window;
        let [low, high] = &mut widened.padding[1];
        *high = (*high).max(((runs - 1) * step + reach).saturating_sub(*low + image.length(2)));
        let padded = self.0.stored(widened.padded(image, 0.0));
        let shape = [padded.length(0), padded.length(1), 1, reach, padded.channels()];
        let pieces: Vec<Tensor> =
            (0..runs).map(|index| padded.narrow(2, index * step, reach).reshape(&shape)).collect();
        if runs == 1 { pieces[0] } else { self.0.stored(image.graph().concatenate(&pieces, 2)) }
    }
}
