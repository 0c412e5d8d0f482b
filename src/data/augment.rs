//! Random crops, flips, mixup and CutMix.

use super::picture::{Image, Picture, Pipeline};
use super::resample::Region;
use crate::model::Augment;
use anyhow::Result;
use rand::{Rng, RngExt};
use rand_distr::Beta;
use std::ops::Range;

const ASPECT_RATIOS: Range<f64> = 0.75..4.0 / 3.0;
const CROP_ATTEMPTS: usize = 10;

impl Augment {
    pub fn apply(&self, pipeline: &Pipeline, picture: Picture, rng: &mut impl Rng) -> Result<Image> {
        let region = self.crop_scale.map(|[low, high]| random_region(picture.size(), [low.0, high.0], rng));
        let mut image = pipeline.prepare(picture, region)?;
        if self.flip && rng.random() {
            match &mut image {
                Image::Pixels(bytes) => mirror(bytes, &pipeline.shape),
                Image::Numbers(values) => mirror(values, &pipeline.shape),
            }
        }
        Ok(image)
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

fn mirror<T>(image: &mut [T], shape: &[usize]) {
    for row in image.chunks_mut(shape[1] * shape[2]) {
        if shape[2] == 3 {
            row.as_chunks_mut::<3>().0.reverse();
        } else {
            row.reverse();
            row.chunks_mut(shape[2]).for_each(<[T]>::reverse);
        }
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

    /// CutMix leaves pixels as bytes, which a blend cannot.
    pub fn images(&self, pipeline: &Pipeline, own: &Image, other: &Image) -> Image {
        match (&self.patch, own, other) {
            (Some(patch), Image::Pixels(own), Image::Pixels(other)) => {
                Image::Pixels(pasted(&pipeline.shape, patch, own, other))
            }
            (patch, ..) => {
                let [own, other] = [own, other].map(|image| pipeline.numbers(image));
                Image::Numbers(
                    patch
                        .as_ref()
                        .map_or_else(|| self.blend(&own, &other), |patch| pasted(&pipeline.shape, patch, &own, &other)),
                )
            }
        }
    }
}

fn pasted<T: Copy>(shape: &[usize], [rows, columns]: &[Range<usize>; 2], own: &[T], other: &[T]) -> Vec<T> {
    let mut mixed = own.to_vec();
    for row in rows.clone() {
        let [start, end] = [columns.start, columns.end].map(|column| (row * shape[1] + column) * shape[2]);
        mixed[start..end].copy_from_slice(&other[start..end]);
    }
    mixed
}
