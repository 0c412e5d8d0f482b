//! The operands that are new at each step, as a pure function of the seed and the absolute step.

use super::Job;
use crate::data::{Image, Mix, Pipeline};
use crate::manifest::Manifest;
use crate::signature::{Role, Slot};
use crate::tensors::{HostArray, Tensors, to_bytes};
use crate::weights::{generator, mask};
use anyhow::{Result, ensure};
use rand::seq::SliceRandom;
use rayon::prelude::*;
use std::ops::Range;

/// An example's input, and its class index or row of targets.
pub struct Example {
    pub image: Image,
    pub label: Vec<f32>,
}

/// How many targets an example has, or `None` if its label is a class index.
pub fn dense_width(manifest: &Manifest) -> Option<usize> {
    manifest.inputs_of(Role::Label).find(|slot| slot.dtype.is_float()).map(|slot| slot.elements() / slot.shape[0])
}

/// What one call takes from the host.
pub struct Batch {
    /// Under `role/name` keys.
    pub operands: Tensors,
    /// The images, if they are left out of `operands` for the device to normalize.
    pub pixels: Option<Vec<u8>>,
}

fn pixels(examples: &[Example]) -> Option<Vec<u8>> {
    let each = examples.iter().map(|example| match &example.image {
        Image::Pixels(bytes) => Some(&bytes[..]),
        Image::Numbers(_) => None,
    });
    each.collect::<Option<Vec<_>>>().map(|images| images.concat())
}

/// The labels and weights of `examples`, for a module of `rows` rows, and their images if there is a
/// pipeline to normalize them. Spare rows get weight 0.
pub fn batch_operands(
    manifest: &Manifest,
    pipeline: Option<&Pipeline>,
    examples: &[Example],
    rows: usize,
    weight: f64,
) -> Result<Tensors> {
    let filled = || examples.iter().cycle().take(rows);
    let mut operands = Tensors::new();
    for slot in &manifest.inputs {
        let slot = with_rows(slot, rows);
        let array = match slot.role {
            Role::Input => {
                let Some(pipeline) = pipeline else { continue };
                let mut values = vec![0.0; slot.elements()];
                let each = values.par_chunks_mut(slot.elements() / rows).zip(filled().collect::<Vec<_>>());
                each.for_each(|(row, example)| row.copy_from_slice(&pipeline.numbers(&example.image)));
                HostArray::from_f32(&slot.shape, values)
            }
            Role::Label => HostArray::from_numbers(
                slot.ty(),
                filled().flat_map(|example| &example.label).map(|&value| value.into()),
            ),
            Role::ExampleWeight => {
                HostArray::from_numbers(slot.ty(), (0..rows).map(|row| if row < examples.len() { weight } else { 0.0 }))
            }
            _ => continue,
        };
        operands.insert(slot.key(), array?);
    }
    Ok(operands)
}

fn with_rows(slot: &Slot, rows: usize) -> Slot {
    let mut resized = slot.clone();
    if slot.role.is_per_example() {
        resized.shape[0] = rows;
    }
    resized
}

/// Walks an endless stream of shuffled epochs, so that no training batch is short.
pub struct Feed<'a> {
    job: &'a Job,
    manifest: &'a Manifest,
    /// Whether the receiver normalizes pixels.
    keeps_pixels: bool,
    epoch: Option<u64>,
    order: Vec<usize>,
}

impl<'a> Feed<'a> {
    /// `manifest` is that of the module to feed.
    pub fn new(job: &'a Job, manifest: &'a Manifest, keeps_pixels: bool) -> Self {
        Self { job, manifest, keeps_pixels, epoch: None, order: Vec::new() }
    }

    fn index_at(&mut self, position: u64) -> usize {
        let count = self.job.data.len();
        let epoch = position / count as u64;
        if self.epoch.replace(epoch) != Some(epoch) {
            self.order = (0..count).collect();
            self.order.shuffle(&mut generator(self.job.seed, "order", epoch));
        }
        self.order[(position % count as u64) as usize]
    }

    fn load(&mut self, positions: Range<u64>) -> Result<Vec<Example>> {
        let chosen: Vec<(u64, usize)> = positions.map(|position| (position, self.index_at(position))).collect();
        let (job, width) = (self.job, dense_width(self.manifest));
        let example = |(position, index)| {
            let mut rng = generator(job.seed, "augment", position);
            let image = job.model.file.train.augment.apply(&job.pipeline, job.data.picture(index)?, &mut rng)?;
            Ok(Example { image, label: job.data.label(index, width) })
        };
        chosen.into_par_iter().map(example).collect()
    }

    /// Mixes each example with its neighbour in the stream, which no split into tiles or shards changes.
    fn load_mixed(&mut self, positions: Range<u64>, mix: &Mix) -> Result<Vec<Example>> {
        let first = positions.start & !1;
        let pairs = self.load(first..positions.end.next_multiple_of(2))?;
        let pipeline = &self.job.pipeline;
        let mixed = |position: u64| {
            let [own, other] = [position, position ^ 1].map(|position| &pairs[(position - first) as usize]);
            Example {
                image: mix.images(pipeline, &own.image, &other.image),
                label: mix.blend(&own.label, &other.label),
            }
        };
        Ok(positions.into_par_iter().map(mixed).collect())
    }

    /// The learning rate, and the given examples of a step with their masks.
    pub fn batch(&mut self, step: u64, examples: Range<usize>) -> Result<Batch> {
        let job = self.job;
        let start = step * job.examples_per_step() as u64;
        let positions = start + examples.start as u64..start + examples.end as u64;
        let loaded =
            match job.model.file.train.augment.draw_mix(&job.pipeline.shape, &mut generator(job.seed, "mix", step)) {
                Some(mix) => self.load_mixed(positions, &mix)?,
                None => self.load(positions)?,
            };
        let pixels = self.keeps_pixels.then(|| pixels(&loaded)).flatten();
        let pipeline = pixels.is_none().then_some(&job.pipeline);
        let mut operands =
            batch_operands(self.manifest, pipeline, &loaded, examples.len(), 1.0 / job.examples_per_step() as f64)?;
        for slot in self.manifest.masks() {
            operands.insert(slot.key(), mask(&with_rows(slot, examples.len()), job.seed, step, examples.start)?);
        }
        for slot in job.manifest.inputs_of(Role::Hyper) {
            if let Some(value) = job.hyper(&slot.name, step) {
                operands.insert(slot.key(), HostArray::filled(slot, value)?);
            }
        }
        Ok(Batch { operands, pixels })
    }
}

impl Job {
    /// For a host of your own: one safetensors file for each step from `first_step` on, with the
    /// learning rate and share `shard` of `shards` of the batch and its masks.
    pub fn shard_stream(
        &self,
        first_step: u64,
        shard: usize,
        shards: usize,
    ) -> Result<impl Iterator<Item = Result<Vec<u8>>>> {
        ensure!(self.tiles == 1, "train.tiles cannot be combined with shards");
        ensure!(
            shard < shards && self.batch.is_multiple_of(shards),
            "a batch of {} has no equal share {shard} of {shards}",
            self.batch
        );
        let (mut feed, share) = (Feed::new(self, &self.manifest, false), self.batch / shards);
        Ok((first_step..self.steps)
            .map(move |step| to_bytes(&feed.batch(step, shard * share..(shard + 1) * share)?.operands, None::<&()>)))
    }
}
