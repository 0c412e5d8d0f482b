//! The sums that make a depthwise kernel's gradient. XLA vectorizes elementwise loops but not
//! reductions that hold slices, so each tile of pixels is an unrolled sum, and only the tiles are reduced.

use super::fusion::selected;
use crate::ir::{Padding, Span, Tensor, Window};

/// Smaller tiles leave more to reduce.
const SHORTEST_SIDE: usize = 7;
/// In pixels. A larger tile takes too long to compile, and is cut into rows.
const LARGEST_TILE: usize = 100;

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

    fn single_rows(window: &Window, height: usize) -> Self {
        let step = window.stride[0];
        Self { count: height, length: 1, taps: 1, step, reach: height * step + window.extent(0) - 1 }
    }
}

/// The places of a window, in tiles.
pub struct Tiles {
    window: Window,
    runs: [Runs; 2],
}

impl Tiles {
    pub fn new(window: Window, places: [usize; 2]) -> Self {
        let [down, across] = [0, 1].map(|axis| Runs::for_all_taps(&window, axis, places[axis]));
        let is_large = down.length * across.length > LARGEST_TILE;
        Self { window, runs: [if is_large { Runs::single_rows(&window, places[0]) } else { down }, across] }
    }

    /// How many pixels `correlation` reads along an axis, from the corner.
    pub fn reach(&self, axis: usize) -> usize {
        self.runs[axis].reach
    }

    /// `factors`, with zeros up to whole tiles.
    pub fn filled<'g>(&self, factors: Tensor<'g>) -> Tensor<'g> {
        let filler = |axis: usize| self.runs[axis].count * self.runs[axis].length - factors.spatial()[axis];
        factors.pad_spatial([0, 1].map(|axis| Padding::edges(0, filler(axis))), 0.0)
    }

    /// For each tap, the sum of the `filled` factors times the pixels under that tap, as `[height, width, channels]`.
    pub fn correlation<'g>(&self, padded: Tensor<'g>, [top, left]: [usize; 2], factors: Tensor<'g>) -> Tensor<'g> {
        let [down, across] = self.runs;
        let from_row = |row: usize| {
            let by_tile = Tensor::add_all((0..down.length).flat_map(|y| {
                let rows = self.lined_up(padded, 0, top + row * self.window.dilation[0], y);
                (0..across.length).map(move |x| {
                    let taps = self.lined_up(rows, 1, left, x);
                    let places = [(y, down), (x, across)].map(|(at, runs)| Span::counted(at, runs.count, runs.length));
                    taps * factors.slice_spatial(places).broadcast(&taps.shape(), &[0, 1, 3, 5])
                })
            }));
            selected(by_tile).sum(&[0, 1, 3])
        };
        padded.graph().concatenate(&(0..self.window.kernel[0]).step_by(down.taps).map(from_row).collect::<Vec<_>>(), 0)
    }

    /// Makes two axes of one: the run, and the tap of the window at `offset` within it. The height goes first.
    fn lined_up<'g>(&self, pixels: Tensor<'g>, axis: usize, corner: usize, offset: usize) -> Tensor<'g> {
        let (Runs { count, taps, step, .. }, place) = (self.runs[axis], 2 * axis + 1);
        let (first, dilation) = (offset * self.window.stride[axis], self.window.dilation[axis]);
        let overhang = Span::counted(first, taps, dilation).limit.saturating_sub(step);
        let mut shape = pixels.shape();
        shape[place] = step;
        shape.insert(place, count);
        let runs = pixels.narrow(place, corner + overhang, count * step).reshape(&shape);
        runs.slice(&[(place + 1, Span::counted(first - overhang, taps, dilation))])
    }
}
