//! A depthwise convolution as sums of shifted slices, which vectorize along the channels.

use super::fusion::selected;
use super::{ConvSpelling, Lowering};
use crate::ir::{Conv, Op, Padding, Span, Tensor, Type, Window};

/// Larger kernels and strides would take too long to compile when unrolled.
const MOST_TAPS: usize = 121;
const LARGEST_STRIDE: usize = 4;
/// More products than this in one fused loop run out of registers.
const LONGEST_RUN: usize = 16;

pub struct Taps<'a>(pub &'a Lowering<'a>);

pub fn applies(window: &Window) -> bool {
    window.kernel[0] * window.kernel[1] <= MOST_TAPS && window.stride.iter().all(|&stride| stride <= LARGEST_STRIDE)
}

/// `pixels` times the weights at `tap` of a kernel from `Taps::by_tap`.
fn weighted<'g>(pixels: Tensor<'g>, kernel: Tensor<'g>, tap: [usize; 2]) -> Tensor<'g> {
    let weights = kernel.slice_spatial(tap.map(|index| Span::counted(index, 1, 1)));
    pixels * weights.broadcast(&pixels.shape(), &[0, 1, 2, 3])
}

impl ConvSpelling for Taps<'_> {
    fn forward<'g>(&self, spec: &Conv, image: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        let (window, kernel) = (spec.window, self.by_tap(kernel));
        let output = window.output(spec.input).expect("shape inference has checked the window");
        let padded = self.0.stored(window.padded(image, 0.0));
        let sum = Tensor::add_all(
            window.taps().map(|tap| weighted(padded.slice_spatial(window.tap_spans(tap, output)), kernel, tap)),
        );
        // IREE splits a long sum where its consumers say, and a mask among them would move the roundings.
        self.0.stored(selected(sum)).apply(Op::Barrier)
    }

    /// Pixels at the same offset within the stride are reached by the same taps, so each such phase
    /// is a dense sum, and no zeros are inserted.
    fn input_gradient<'g>(&self, spec: &Conv, cotangent: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        let (window, graph, kernel) = (spec.window, cotangent.graph(), self.by_tap(kernel));
        let (batch, channels) = (cotangent.length(0), cotangent.channels());
        let (cells, (padded, origin)) = (cells(spec), self.padded_cotangent(spec, cotangent));
        let source = |axis: usize, phase: usize, tap: usize| {
            let stride = window.stride[axis];
            let reach = (origin[axis] + phase).checked_sub(tap * window.dilation[axis])?;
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

    fn kernel_gradient<'g>(&self, spec: &Conv, image: Tensor<'g>, cotangent: Tensor<'g>) -> Tensor<'g> {
        let window = spec.window;
        let by_tap = if window.stride == [1, 1] {
            // The mirror image of the other case, which shares its padded operand with the input's gradient.
            let (padded, origin) = self.padded_cotangent(spec, cotangent);
            let corner = [0, 1].map(|axis| origin[axis] + 1 - window.extent(axis));
            self.correlation(&window, padded, corner, image).reverse(&[1, 2])
        } else {
            let mut widened = window;
            let [low, high] = &mut widened.padding[1];
            *high = Runs::new(&window, cotangent.length(2)).reach(&window).saturating_sub(*low + spec.input[1]);
            self.correlation(&window, self.0.stored(widened.padded(image, 0.0)), [0, 0], cotangent)
        };
        self.0.stored(by_tap.transpose(&[3, 0, 1, 2]))
    }
}

/// The input's height and width in strides.
fn cells(spec: &Conv) -> [usize; 2] {
    [0, 1].map(|axis| spec.input[axis].div_ceil(spec.window.stride[axis]))
}

/// A row of pixels in `count` equal parts.
struct Runs {
    count: usize,
    length: usize,
}

impl Runs {
    /// No window is wider than a run, so that a reshape lines up the runs without copying their overlap.
    fn new(window: &Window, width: usize) -> Self {
        let even = width.div_ceil(width.div_ceil(LONGEST_RUN));
        let length = even.max(window.extent(1).div_ceil(window.stride[1])).min(width);
        Self { count: width.div_ceil(length), length }
    }

    /// From one run's first window to the next run's.
    fn step(&self, window: &Window) -> usize {
        if self.count == 1 { window.extent(1) } else { self.length * window.stride[1] }
    }

    /// How many columns of the padded operand are sliced.
    fn reach(&self, window: &Window) -> usize {
        (self.length - 1) * window.stride[1] + self.count * self.step(window)
    }
}

impl Taps<'_> {
    /// The kernel as `[1, height, width, channels]`, so that each tap's weights are contiguous.
    fn by_tap<'g>(&self, kernel: Tensor<'g>) -> Tensor<'g> {
        self.0.stored(kernel.transpose(&[1, 2, 3, 0]))
    }

    /// The cotangent with zeros around it, and how many input pixels into that the first tap of the first pixel reads.
    fn padded_cotangent<'g>(&self, spec: &Conv, cotangent: Tensor<'g>) -> (Tensor<'g>, [usize; 2]) {
        let (window, cells) = (spec.window, cells(spec));
        let low = window.padding.map(|[low, _]| low);
        let before = [0, 1].map(|axis| (window.extent(axis) - 1).saturating_sub(low[axis]) / window.stride[axis]);
        let origin = [0, 1].map(|axis| before[axis] * window.stride[axis] + low[axis]);
        let mut size = [0, 1].map(|axis| cells[axis] + origin[axis].div_ceil(window.stride[axis]));
        if window.stride == [1, 1] {
            size[1] = origin[1] + 1 - window.extent(1) + Runs::new(&window, cells[1]).reach(&window);
        }
        let edges = [0, 1].map(|axis| {
            Padding::edges(before[axis], size[axis].saturating_sub(before[axis] + cotangent.length(axis + 1)))
        });
        (self.0.stored(cotangent.pad_spatial(edges, 0.0)), origin)
    }

    /// For each tap, the sum of `factors` times the pixels under that tap, as `[1, height, width, channels]`.
    ///
    /// XLA vectorizes elementwise loops but not reductions that hold slices. So each kernel row is an
    /// unrolled sum over a run of pixels, for all its taps at once, and only then a plain reduction.
    fn correlation<'g>(
        &self,
        window: &Window,
        padded: Tensor<'g>,
        [top, left]: [usize; 2],
        factors: Tensor<'g>,
    ) -> Tensor<'g> {
        let ([rows, columns], [height, width]) = (window.kernel, factors.spatial());
        let (batch, channels, runs) = (padded.length(0), padded.channels(), Runs::new(window, width));
        let whole_runs = factors.pad(&[(2, Padding::edges(0, runs.count * runs.length - width))], 0.0);
        let factors = self.0.stored(whole_runs).reshape(&[batch, height, runs.count, runs.length, channels]);
        let step = runs.step(window);
        let row = |row: usize| {
            let down = Span::counted(top + row * window.dilation[0], height, window.stride[0]);
            let partial = Tensor::add_all((0..runs.length).map(|offset| {
                let across = Span::counted(left + offset * window.stride[1], runs.count * step, 1);
                let lined_up =
                    padded.slice_spatial([down, across]).reshape(&[batch, height, runs.count, step, channels]);
                let taps = lined_up.slice(&[(3, Span::counted(0, columns, window.dilation[1]))]);
                taps * factors.narrow(3, offset, 1).broadcast(&taps.shape(), &[0, 1, 2, 3, 4])
            }));
            selected(partial).sum(&[0, 1, 2])
        };
        let stacked = padded.graph().concatenate(&(0..rows).map(row).collect::<Vec<_>>(), 0);
        stacked.reshape(&[1, rows, columns, channels])
    }
}
