//! Matrix products for IREE on a CPU, which neither packs its operands nor splits a sum, and whose
//! tiles must divide each length: at a prime length it multiplies one number at a time.

use super::Context;
use super::matmul::{Contracted, FEWEST_ROWS, Product};
use crate::ir::{Padding, Tensor};
use std::ops::RangeInclusive;

/// The heights of a tile that keep the multipliers busy.
const TILE_ROWS: RangeInclusive<usize> = 4..=8;
const VECTOR: usize = 16;
/// From this depth, the columns that one tile reads have left the cache before the next tile starts.
const SHALLOWEST_SPLIT: usize = 8192;
const CHUNK_DEPTHS: RangeInclusive<usize> = 128..=1024;
/// With this many rows on the left, it pays to copy the right operand into the order that it is read in.
pub const FEWEST_REREADING_ROWS: usize = 128;
/// In elements. A larger right operand is cut into panels, each of which stays in the cache.
const LARGEST_CACHED: usize = 160_000;
const PANEL_WIDTHS: [usize; 2] = [64, 32];
const PANEL_ELEMENTS: usize = 1 << 15;

impl Context {
    pub(super) fn blocked<'g>(&self, product: &Product<'g>) -> Tensor<'g> {
        let ([rows, columns], depth) = ([0, 1].map(|side| product.free_length(side)), product.depth());
        let is_tall = !product.is_batched() && product.is_turned(0, Contracted::Last) && depth >= SHALLOWEST_SPLIT;
        if is_tall && let Some(chunk) = CHUNK_DEPTHS.rev().find(|&chunk| depth.is_multiple_of(chunk)) {
            let chunks = [0, 1].map(|side| {
                product.matrices(side, Contracted::First).reshape(&[depth / chunk, chunk, product.free_length(side)])
            });
            return product.multiply(chunks, [Contracted::First; 2]).sum(&[0]);
        }
        let mut forms = product.natural_forms();
        let is_reread = !product.is_batched() && rows >= FEWEST_REREADING_ROWS;
        let is_cached = depth.saturating_mul(columns) <= LARGEST_CACHED;
        let panel = panel_width(depth, columns).filter(|_| is_reread && !is_cached);
        if is_reread && (is_cached || panel.is_some()) {
            forms[1] = Contracted::First;
        }
        let row_filler = if has_tiles(rows) { 0 } else { filler(rows, *TILE_ROWS.end()) };
        let vector_filler = |length: usize| if length.is_multiple_of(VECTOR / 2) { 0 } else { filler(length, VECTOR) };
        let depth_filler = if forms[1] == Contracted::Last { vector_filler(depth) } else { 0 };
        let [left, right] = [(0, row_filler), (1, vector_filler(columns))].map(|(side, free_filler)| {
            let matrices = product.matrices(side, forms[side]);
            let (first, contracted) = (matrices.rank() - 2, forms[side] as usize);
            let fillers = [(first + 1 - contracted, free_filler), (first + contracted, depth_filler)];
            matrices.pad(&fillers.map(|(axis, filler)| (axis, Padding::edges(0, filler))), 0.0)
        });
        let left = if product.is_turned(0, forms[0]) && rows >= FEWEST_ROWS { self.laid_out(left) } else { left };
        let result = match panel {
            Some(width) => self.by_panels(product, left, right, width),
            None if forms != product.natural_forms() => product.multiply([left, self.laid_out(right)], forms),
            None => product.multiply([left, right], forms),
        };
        result.narrow(result.rank() - 2, 0, rows).narrow(result.last_axis(), 0, columns)
    }

    /// `left` times each group of `width` columns of `right`, which are first copied side by side.
    fn by_panels<'g>(&self, product: &Product<'g>, left: Tensor<'g>, right: Tensor<'g>, width: usize) -> Tensor<'g> {
        let ([rows, depth], count) = ([0, 1].map(|axis| left.length(axis)), right.channels() / width);
        let panels = self.laid_out(right.reshape(&[depth, count, width]).transpose(&[1, 0, 2]));
        let products = product
            .multiply([left.broadcast(&[count, rows, depth], &[1, 2]), panels], [Contracted::Last, Contracted::First]);
        products.transpose(&[1, 0, 2]).reshape(&[rows, count * width])
    }
}

fn panel_width(depth: usize, columns: usize) -> Option<usize> {
    let dividing = PANEL_WIDTHS.into_iter().filter(|&width| columns > width && columns.is_multiple_of(width));
    dividing.min_by_key(|&width| (depth * width).abs_diff(PANEL_ELEMENTS))
}

/// How many zeros make whole tiles of `length`. A short one is a single tile as it is.
fn filler(length: usize, tile: usize) -> usize {
    if length > 2 * tile { length.next_multiple_of(tile) - length } else { 0 }
}

pub fn has_tiles(rows: usize) -> bool {
    TILE_ROWS.into_iter().any(|tile| rows.is_multiple_of(tile))
}
