//! The sums that make a depthwise kernel's gradient. XLA vectorizes elementwise loops but not
//! reductions that hold slices, so each tile of pixels is an unrolled sum, and only the tiles are reduced.

use super::Context;
use crate::backend::workarounds::selected;
use crate::ir::{Padding, Span, Tensor, Window};

/// Smaller tiles leave more to reduce.
const SHORTEST_SIDE: usize = 7;
/// In pixels. A larger tile takes too long to compile, and is cut into rows.
const LARGEST_TILE: usize = 100;
/// With fewer taps, a shorter text is not worth a copy of the pixels.
const FEWEST_NESTED_TAPS: usize = 36;

/// The pixels along one axis in `count` equal parts.
#[derive(Clone, Copy)]
struct Runs {
    count: usize,
    length: usize,
    /// How many taps one loop sums for.
    taps: usize,
    /// From one run's first window to the next run's.
    step: usize,
    /// How many pixels of the padded operand are sliced.
    reach: usize,
}

impl Runs {
    /// No window is wider than a run, so that a reshape lines up the runs without copying their overlap.
    fn for_all_taps(window: &Window, axis: usize, pixels: usize) -> Self {
        let (extent, stride) = (window.extent(axis), window.stride[axis]);
        let shortest = extent.div_ceil(stride).max(SHORTEST_SIDE);
        let length = pixels.div_ceil((pixels / shortest).max(1));
        let count = pixels.div_ceil(length);
        let step = if count == 1 { extent } else { length * stride };
        Self { count, length, taps: window.kernel[axis], step, reach: (count * length - 1) * stride + extent }
    }

    /// The pixel at `offset` within each run.
    fn each(&self, offset: usize) -> Span {
        Span::counted(offset, self.count, self.length)
    }

    fn single_rows(window: &Window, height: usize) -> Self {
        let step = window.stride[0];
        Self { count: height, length: 1, taps: 1, step, reach: height * step + window.extent(0) - 1 }
    }
}

/// The places of a window, in tiles.
pub(super) struct Tiles {
    context: Context,
    window: Window,
    runs: [Runs; 2],
}

impl Tiles {
    pub fn new(context: Context, window: Window, places: [usize; 2]) -> Self {
        let [down, across] = [0, 1].map(|axis| Runs::for_all_taps(&window, axis, places[axis]));
        let is_large = down.length * across.length > LARGEST_TILE;
        Self { context, window, runs: [if is_large { Runs::single_rows(&window, places[0]) } else { down }, across] }
    }

    /// How many pixels `correlation` reads along an axis, from the corner.
    pub fn reach(&self, axis: usize) -> usize {
        self.runs[axis].reach
    }

    /// For each tap, the sum of `factors` times the pixels under that tap, as `[height, width, channels]`.
    pub fn correlation<'g>(&self, padded: Tensor<'g>, [top, left]: [usize; 2], factors: Tensor<'g>) -> Tensor<'g> {
        let ([down, across], window) = (self.runs, self.window);
        let filler = |axis: usize| self.runs[axis].count * self.runs[axis].length - factors.spatial()[axis];
        let factors = self.context.stored(factors.pad_spatial([0, 1].map(|axis| Padding::edges(0, filler(axis))), 0.0));
        let sum = if down.taps * across.taps >= FEWEST_NESTED_TAPS { Self::nested_sums } else { Self::flat_sums };
        let from_row =
            |row: usize| selected(sum(self, padded, [top + row * window.dilation[0], left], factors)).sum(&[0, 1, 3]);
        padded.graph().concatenate(&(0..window.kernel[0]).step_by(down.taps).map(from_row).collect::<Vec<_>>(), 0)
    }

    /// Each tile's sums, as `[batch, tile's row, tap's row, tile's column, tap's column, channels]`.
    fn flat_sums<'g>(&self, padded: Tensor<'g>, [top, left]: [usize; 2], factors: Tensor<'g>) -> Tensor<'g> {
        let [down, across] = self.runs;
        Tensor::add_all((0..down.length).flat_map(|y| {
            let rows = self.lined_up(padded, 0, top, y);
            (0..across.length).map(move |x| {
                let taps = self.lined_up(rows, 1, left, x);
                taps * factors.slice_spatial([down.each(y), across.each(x)]).broadcast(&taps.shape(), &[0, 1, 3, 5])
            })
        }))
    }

    /// `flat_sums` in a few lines for each row and column of a tile, not for each pixel: every row of factors
    /// with every row of the tile's band, then the pairs that meet. XLA makes one loop, and computes only those.
    fn nested_sums<'g>(&self, padded: Tensor<'g>, [top, left]: [usize; 2], factors: Tensor<'g>) -> Tensor<'g> {
        let ([down, across], bands) = (self.runs, self.bands(padded, top));
        let factors = split(factors, 1, down.count);
        let row_pairs = Tensor::add_all((0..across.length).map(|x| {
            let taps = self.lined_up(bands, 1, left, x);
            let mut shape = taps.shape();
            shape.insert(2, down.length);
            taps.broadcast(&shape, &[0, 1, 3, 4, 5, 6])
                * factors.slice(&[(3, across.each(x))]).broadcast(&shape, &[0, 1, 2, 4, 6])
        }));
        let meeting = (0..down.length).map(|y| row_pairs.slice(&[(2, Span::counted(y, 1, 1)), (3, self.taps(0, y))]));
        Tensor::add_all(meeting).at(2, 0)
    }

    /// A copy of the rows that each row of tiles reads, as `[batch, tile's row, row, width, channels]`.
    fn bands<'g>(&self, padded: Tensor<'g>, top: usize) -> Tensor<'g> {
        let Runs { count, length, step, .. } = self.runs[0];
        let height = self.taps(0, length - 1).limit;
        if count == 1 {
            return split(padded.narrow(1, top, height), 1, 1);
        }
        let overlap = height.saturating_sub(step);
        let [own, lower] = [top, top + overlap].map(|first| split(padded.narrow(1, first, count * step), 1, count));
        if overlap == 0 {
            return own;
        }
        self.context.stored(padded.graph().concatenate(&[own, lower.narrow(2, step - overlap, overlap)], 2))
    }

    /// The pixels that the window at `offset` within a run reads, from the run's first.
    fn taps(&self, axis: usize, offset: usize) -> Span {
        Span::counted(offset * self.window.stride[axis], self.runs[axis].taps, self.window.dilation[axis])
    }

    /// Makes two axes of one: the run, and the tap of the window at `offset` within it. The height goes first.
    fn lined_up<'g>(&self, pixels: Tensor<'g>, axis: usize, corner: usize, offset: usize) -> Tensor<'g> {
        let (Runs { count, step, .. }, place, taps) = (self.runs[axis], 2 * axis + 1, self.taps(axis, offset));
        let overhang = taps.limit.saturating_sub(step);
        let within = Span::counted(taps.start - overhang, taps.count(), taps.stride);
        split(pixels.narrow(place, corner + overhang, count * step), place, count).slice(&[(place + 1, within)])
    }
}

/// Cuts an axis into `count` equal parts, which become an axis before it.
fn split(x: Tensor<'_>, axis: usize, count: usize) -> Tensor<'_> {
    let mut shape = x.shape();
    shape[axis] /= count;
    shape.insert(axis, count);
    x.reshape(&shape)
}
