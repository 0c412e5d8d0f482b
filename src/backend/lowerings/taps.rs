//! A depthwise convolution as sums of shifted slices, which vectorize along the channels.

use super::tiles::Tiles;
use super::{Context, ConvLowering};
use crate::backend::workarounds::selected;
use crate::ir::{Conv, Op, Padding, Span, Tensor, Type, Window, is_symbolic};

/// Larger kernels and strides would take too long to compile when unrolled.
const MOST_TAPS: usize = 121;
const LARGEST_STRIDE: usize = 4;
const FEWEST_NESTED_TAPS: usize = 25;

pub(super) struct Taps(pub Context);

pub fn is_quick_to_compile(window: &Window) -> bool {
    window.kernel[0] * window.kernel[1] <= MOST_TAPS && window.stride.iter().all(|&stride| stride <= LARGEST_STRIDE)
}

/// Along one axis: each tap's index in the kernel, and the pixels that it reads.
type Reads = Vec<(usize, Span)>;

/// The pixels under each tap times its weights in a kernel from `Taps::by_tap`, added up.
fn weighted_sum<'g>(padded: Tensor<'g>, kernel: Tensor<'g>, reads: [Reads; 2]) -> Tensor<'g> {
    let [rows, columns] = &reads;
    if rows.len() * columns.len() >= FEWEST_NESTED_TAPS {
        return nested_sum(padded, kernel, &reads);
    }
    let (weights, width, channels) = (kernel.reshape(&[kernel.ty().elements()]), kernel.length(1), kernel.channels());
    Tensor::add_all(rows.iter().flat_map(|&(row, down)| {
        columns.iter().map(move |&(column, across)| {
            let pixels = padded.slice_spatial([down, across]);
            pixels * weights.narrow(0, (row * width + column) * channels, channels).per_channel(pixels)
        })
    }))
}

/// `weighted_sum` in a line or two for each row and column, not for each tap: every row of the kernel
/// over every row of the image, then the pairs that meet. XLA makes one loop, and computes only those.
fn nested_sum<'g>(padded: Tensor<'g>, kernel: Tensor<'g>, [rows, columns]: &[Reads; 2]) -> Tensor<'g> {
    let row_pairs = Tensor::add_all(columns.iter().map(|&(column, across)| {
        let shape = [padded.length(0), kernel.length(0), padded.length(1), across.count(), padded.channels()];
        padded.slice(&[(2, across)]).broadcast(&shape, &[0, 2, 3, 4]) * kernel.at(1, column).broadcast(&shape, &[1, 4])
    }));
    let meeting = rows.iter().map(|&(row, down)| row_pairs.slice(&[(1, Span::counted(row, 1, 1)), (2, down)]));
    Tensor::add_all(meeting).at(1, 0)
}

impl ConvLowering for Taps {
    fn forward<'g>(&self, spec: &Conv, image: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        let (window, kernel) = (spec.window, self.by_tap(kernel));
        let output = window.output(spec.input).expect("shape inference has checked the window");
        let padded = self.0.stored(window.padded(image, 0.0));
        let reads = [0, 1]
            .map(|axis| (0..window.kernel[axis]).map(|tap| (tap, window.tap_spans([tap; 2], output)[axis])).collect());
        let sum = weighted_sum(padded, kernel, reads);
        // IREE splits a long sum where its consumers say, and a mask among them would move the roundings.
        // A symbolic batch has no masks, and IREE would lose its length at a barrier.
        let stored = self.0.stored(selected(sum));
        if is_symbolic(&stored.shape()) { stored } else { stored.apply(Op::Barrier) }
    }

    /// Pixels at the same offset within the stride are reached by the same taps, so each such phase
    /// is a dense sum, and no zeros are inserted.
    fn input_gradient<'g>(&self, spec: &Conv, cotangent: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        let (window, graph, kernel) = (spec.window, cotangent.graph(), self.by_tap(kernel));
        let (batch, channels) = (cotangent.length(0), cotangent.channels());
        let (cells, (padded, origin)) = (cells(spec), self.padded_cotangent(spec, cotangent));
        let reads = |axis: usize, phase: usize| -> Reads {
            let stride = window.stride[axis];
            let read = |tap: usize| {
                let reach = (origin[axis] + phase).checked_sub(tap * window.dilation[axis])?;
                (reach % stride == 0).then(|| (tap, Span::counted(reach / stride, cells[axis], 1)))
            };
            (0..window.kernel[axis]).filter_map(read).collect()
        };
        let phase = |row: usize, column: usize| {
            let (reads, shape) = ([reads(0, row), reads(1, column)], [batch, cells[0], 1, cells[1], 1, channels]);
            if reads.iter().any(Vec::is_empty) {
                return graph.constant(0.0, Type::f32(&shape));
            }
            weighted_sum(padded, kernel, reads).reshape(&shape)
        };
        let row =
            |row| graph.concatenate(&(0..window.stride[1]).map(|column| phase(row, column)).collect::<Vec<_>>(), 4);
        let interleaved = graph
            .concatenate(&(0..window.stride[0]).map(row).collect::<Vec<_>>(), 2)
            .reshape(&[batch, cells[0] * window.stride[0], cells[1] * window.stride[1], channels])
            .slice_spatial(spec.input.map(Span::whole));
        self.0.stored(interleaved)
    }

    fn kernel_gradient<'g>(&self, spec: &Conv, image: Tensor<'g>, cotangent: Tensor<'g>) -> Tensor<'g> {
        let window = spec.window;
        let by_tap = if window.stride == [1, 1] {
            // The mirror image of the other case, which shares its padded operand with the input's gradient.
            let (tiles, (padded, origin)) =
                (Tiles::new(self.0, window, spec.input), self.padded_cotangent(spec, cotangent));
            let corner = [0, 1].map(|axis| origin[axis] + 1 - window.extent(axis));
            tiles.correlation(padded, corner, image).reverse(&[0, 1])
        } else {
            let (tiles, mut widened) = (Tiles::new(self.0, window, cotangent.spatial()), window);
            for (axis, [low, high]) in widened.padding.iter_mut().enumerate() {
                *high = tiles.reach(axis).saturating_sub(*low + spec.input[axis]);
            }
            tiles.correlation(self.0.stored(widened.padded(image, 0.0)), [0, 0], cotangent)
        };
        self.0.stored(by_tap.transpose(&[2, 0, 1]).reshape(&[image.channels(), 1, window.kernel[0], window.kernel[1]]))
    }
}

/// The input's height and width in strides.
fn cells(spec: &Conv) -> [usize; 2] {
    [0, 1].map(|axis| spec.input[axis].div_ceil(spec.window.stride[axis]))
}

impl Taps {
    /// The kernel as `[height, width, channels]`, so that each tap's weights are contiguous.
    fn by_tap<'g>(&self, kernel: Tensor<'g>) -> Tensor<'g> {
        self.0.stored(kernel.transpose(&[1, 2, 3, 0])).at(0, 0)
    }

    /// The cotangent with zeros around it, and how many input pixels into that the first tap of the first pixel reads.
    fn padded_cotangent<'g>(&self, spec: &Conv, cotangent: Tensor<'g>) -> (Tensor<'g>, [usize; 2]) {
        let (window, cells) = (spec.window, cells(spec));
        let low = window.padding.map(|[low, _]| low);
        let before = [0, 1].map(|axis| (window.extent(axis) - 1).saturating_sub(low[axis]) / window.stride[axis]);
        let origin = [0, 1].map(|axis| before[axis] * window.stride[axis] + low[axis]);
        let size = [0, 1].map(|axis| match window.stride {
            [1, 1] => origin[axis] + 1 - window.extent(axis) + Tiles::new(self.0, window, cells).reach(axis),
            _ => cells[axis] + origin[axis].div_ceil(window.stride[axis]),
        });
        let edges = [0, 1].map(|axis| {
            Padding::edges(before[axis], size[axis].saturating_sub(before[axis] + cotangent.length(axis + 1)))
        });
        (self.0.stored(cotangent.pad_spatial(edges, 0.0)), origin)
    }
}
