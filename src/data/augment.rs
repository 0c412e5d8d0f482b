//! Random crops, flips, mixup and CutMix.

use super::picture::{Picture, Pipeline};
use super::resample::Region;
use crate::model::Augment;
use anyhow::Result;
use rand::{Rng, RngExt};
use rand_distr::Beta;
use std::ops::Range;

const ASPECT_RATIOS: Range<f64> = 0.75..4.0 / 3.0;
const CROP_ATTEMPTS: usize = 10;

impl Augment {
    pub fn apply(&self, pipeline: &Pipeline, picture: Picture, rng: &mut impl Rng) -> Result<Vec<f32>> {
        let region = self.crop_scale.map(|[low, high]| random_region(picture.size(), [low.0, high.0], rng));
        let mut values = pipeline.prepare(picture, region)?;
        if self.flip && rng.random() {
            let (width, channels) = (pipeline.shape[1], pipeline.shape[2]);
            for row in values.chunks_mut(width * channels) {
                row.reverse();
                row.chunks_mut(channels).for_each(<[f32]>::reverse);
            }
        }
        Ok(values)
    }

    /// How one step mixes its pairs of examples, if it does.
    pub fn draw_mix(&self, shape: &[usize], rng: &mut impl Rng) -> Option<Mix> {
        let cuts = self.cutmix.0 > 0.0 && (self.mixup.0 == 0.0 || rng.random());
        let alpha = if cuts { self.cutmix.0 } else { self.mixup.0 };
        let own_share: f64 = rng.sample(Beta::new(alpha, alpha).ok()?);
        if !cuts {
            return Some(Mix { own_share: own_share as f32, patch: None });
        }
        let patch = [shape[0], shape[1]].map(|length| {
            let (centre, half) = (rng.random_range(0..length), (length as f64 * (1.0 - own_share).sqrt()) as usize / 2);
            centre.saturating_sub(half)..(centre + half).min(length)
        });
        let covered = (patch[0].len() * patch[1].len()) as f32 / (shape[0] * shape[1]) as f32;
        Some(Mix { own_share: 1.0 - covered, patch: Some(patch) })
    }
}

fn random_region(size: [usize; 2], [low, high]: [f64; 2], rng: &mut impl Rng) -> Region {
    let [height, width] = size.map(|length| length as f64);
    for _ in 0..CROP_ATTEMPTS {
        let area = height * width * rng.random_range(low..=high);
        let aspect = rng.random_range(ASPECT_RATIOS.start.ln()..ASPECT_RATIOS.end.ln()).exp();
        let [rows, columns] = [area / aspect, area * aspect].map(|square| square.sqrt().round().max(1.0));
        if rows <= height && columns <= width {
            let [top, left] = [height - rows, width - columns].map(|slack| rng.random_range(0..=slack as usize) as f64);
            return [top, left, rows, columns];
        }
    }
    let (rows, columns) =
        (height.min((width / ASPECT_RATIOS.start).ceil()), width.min((height * ASPECT_RATIOS.end).ceil()));
    [((height - rows) / 2.0).floor(), ((width - columns) / 2.0).floor(), rows, columns]
}

pub struct Mix {
    own_share: f32,
    /// CutMix's rows and columns; mixup blends everywhere.
    patch: Option<[Range<usize>; 2]>,
}

impl Mix {
    pub fn blend(&self, own: &[f32], other: &[f32]) -> Vec<f32> {
        own.iter().zip(other).map(|(own, other)| own * self.own_share + other * (1.0 - self.own_share)).collect()
    }

    pub fn images(&self, shape: &[usize], own: &[f32], other: &[f32]) -> Vec<f32> {
        let Some([rows, columns]) = &self.patch else { return self.blend(own, other) };
        let mut mixed = own.to_vec();
        for row in rows.clone() {
            let [start, end] = [columns.start, columns.end].map(|column| (row * shape[1] + column) * shape[2]);
            mixed[start..end].copy_from_slice(&other[start..end]);
        }
        mixed
    }
}
