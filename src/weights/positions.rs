//! A ViT's position embedding for another grid of patches, resampled as timm does it.

use super::{HostArray, Pretrained};
use crate::data::resample_f32;
use crate::manifest::Manifest;
use crate::model::Interpolation;
use crate::signature::Slot;
use anyhow::Result;

/// `None` unless `slot` is a position embedding whose grid differs from that of `stored`.
pub fn resized(
    weights: &Pretrained,
    stored: &HostArray,
    slot: &Slot,
    manifest: &Manifest,
) -> Result<Option<HostArray>> {
    let shape_of = |name: &str| manifest.inputs.iter().find(|input| input.name == name).map(|input| &input.shape[..]);
    let patches =
        slot.name.strip_suffix("pos_embed").and_then(|network| shape_of(&format!("{network}patch_embed.proj.weight")));
    let (Some(&[width, _, patch, _]), Some(&[_, rows, columns, _]), &[1, tokens, _], &[1, old_tokens, old_width]) =
        (patches, shape_of("images"), &slot.shape[..], &stored.ty().shape[..])
    else {
        return Ok(None);
    };
    let grid = [rows / patch, columns / patch];
    let Some(prefix) = tokens.checked_sub(grid[0] * grid[1]).filter(|&prefix| prefix < old_tokens) else {
        return Ok(None);
    };
    // The count of tokens does not tell 4x9 from 6x6. Without a size that accounts for it, the grid is taken to be the
    // model's own, or else a square.
    let old_patches = old_tokens - prefix;
    let recorded = weights.trained_size()?.map(|size| size.map(|side| side / patch));
    let mut candidates = recorded.into_iter().chain([grid, [old_patches.isqrt(); 2]]);
    let old_grid = candidates.find(|[rows, columns]| rows.checked_mul(*columns) == Some(old_patches));
    let Some(old_grid) = old_grid.filter(|&old_grid| old_grid != grid && old_width == width) else { return Ok(None) };

    let mut values: Vec<f32> = stored.numbers().map(|number| number as f32).collect();
    let old = values.split_off(prefix * width);
    let whole = [0.0, 0.0, old_grid[0] as f64, old_grid[1] as f64];
    values.extend(resample_f32(&old, old_grid, whole, grid, Interpolation::Bicubic)?);
    log::info!("resizing {} from a grid of {old_grid:?} to {grid:?}", slot.name);
    HostArray::from_f32(&slot.shape, values).map(Some)
}
