//! Labelled examples from image folders, IDX files and safetensors, and making operands of them.

mod arrays;
mod augment;
mod classes;
mod files;
mod folder;
mod format1;
mod geometry;
mod layout;
mod picture;
mod resample;
mod walk;

pub(crate) use augment::Mix;
pub use classes::ClassOrder;
pub(crate) use files::Unreadable;
pub use format1::Conventions;
pub(crate) use picture::{Image, Pipeline, decode};
pub(crate) use resample::resample_f32;

use anyhow::{Context, Result, ensure};
use picture::Picture;
use rustc_hash::FxHashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

/// How far from 1 the sum of a distribution may be, once rounded to 16 bits or a few decimals.
const SUM_TOLERANCE: f32 = 0.02;

/// A set of labelled examples.
pub struct Dataset {
    source: Source,
    labels: Labels,
    /// The classes' names, where the data has them.
    pub classes: Option<Vec<String>>,
    /// Where it was read from.
    pub path: PathBuf,
    pub(crate) conventions: Conventions,
}

enum Source {
    Files(files::Files),
    Arrays(arrays::Images),
}

enum Labels {
    Indices(Vec<usize>),
    /// A row of targets for each example.
    Dense(Vec<Vec<f32>>),
}

/// Which of a folder's sets to take, if it holds two.
#[derive(Clone, Copy, PartialEq)]
pub enum Split {
    /// The examples to train on.
    Train,
    /// The validation or test examples.
    HeldOut,
}

impl Conventions {
    /// As [`Dataset::open`].
    pub fn open(self, path: &Path, split: Split) -> Result<Dataset> {
        let other = if split == Split::Train { Split::HeldOut } else { Split::Train };
        let found =
            self.open_split(path, split)?.map_or_else(|| self.open_split(path, other), |found| Ok(Some(found)))?;
        found.with_context(|| format!("{} holds no examples", path.display()))
    }

    /// `None` if `path` has no such split. A lone set counts as the training one.
    pub fn open_split(self, path: &Path, split: Split) -> Result<Option<Dataset>> {
        let open = || {
            let found = if !path.metadata()?.is_dir() {
                (split == Split::Train).then(|| arrays::safetensors(path)).transpose()?
            } else if arrays::holds_idx(path)? {
                arrays::idx(path, split)?
            } else {
                folder::open(path, split, self)?
            };
            ensure!(found.as_ref().is_none_or(|found| !found.is_empty()), "it holds no examples");
            Ok(found.map(|found| Dataset { conventions: self, ..found }))
        };
        open().with_context(|| format!("cannot read the data in {}", path.display()))
    }
}

impl Dataset {
    fn new(source: Source, labels: Labels, path: PathBuf) -> Self {
        Self { source, labels, classes: None, path, conventions: Conventions::default() }
    }

    /// Opens a safetensors file, a folder of IDX files or a folder of images. Where `path` holds
    /// only one set, that stands for either split.
    pub fn open(path: &Path, split: Split) -> Result<Self> {
        Conventions::default().open(path, split)
    }

    /// How many examples it has.
    pub fn len(&self) -> usize {
        match &self.labels {
            Labels::Indices(indices) => indices.len(),
            Labels::Dense(rows) => rows.len(),
        }
    }

    /// Whether it has no examples.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether the examples are pixels to normalize, as opposed to numbers to use as they are.
    pub(crate) fn holds_pixels(&self) -> bool {
        !matches!(&self.source, Source::Arrays(images) if !images.are_pixels())
    }

    /// Renumbers named classes to their places in `known`.
    pub fn align_classes(&mut self, known: &[String]) -> Result<()> {
        let (Some(own), Labels::Indices(labels)) = (&self.classes, &mut self.labels) else { return Ok(()) };
        let known_places: FxHashMap<&String, usize> =
            known.iter().enumerate().rev().map(|(place, name)| (name, place)).collect();
        let place = |name: &String| {
            let place = known_places.get(name).copied();
            place.with_context(|| format!("{} has a class {name:?} that the training data lacks", self.path.display()))
        };
        let places = own.iter().map(place).collect::<Result<Vec<_>>>()?;
        labels.iter_mut().for_each(|label| *label = places[*label]);
        self.classes = Some(known.to_vec());
        Ok(())
    }

    /// Whether some example has several classes or none, so that no one answer is right.
    pub(crate) fn is_multi_label(&self) -> bool {
        let is_distribution = |row: &Vec<f32>| (row.iter().sum::<f32>() - 1.0).abs() <= SUM_TOLERANCE;
        matches!(&self.labels, Labels::Dense(rows) if !rows.iter().all(is_distribution))
    }

    /// Fails unless the labels suit a model with `width` outputs for each example.
    pub(crate) fn check_labels(&self, width: usize, takes_dense: bool) -> Result<()> {
        let path = self.path.display();
        match &self.labels {
            Labels::Indices(indices) => {
                let classes = indices.iter().max().map_or(0, |last| last.saturating_add(1));
                ensure!(classes <= width, "{path} has {classes} classes, but the model has {width} outputs");
            }
            Labels::Dense(rows) => {
                ensure!(takes_dense, "{path} has dense labels; set train.loss.targets to \"dense\"");
                ensure!(
                    rows[0].len() == width,
                    "{path} has {} targets for each example, but the model has {width} outputs",
                    rows[0].len()
                );
            }
        }
        Ok(())
    }

    /// An example's class index, or with a `dense_width` its row of targets.
    pub(crate) fn label(&self, index: usize, dense_width: Option<usize>) -> Vec<f32> {
        let index = if let Source::Files(files) = &self.source { files.at(index).0 } else { index };
        match (&self.labels, dense_width) {
            (Labels::Dense(rows), _) => rows[index].clone(),
            (Labels::Indices(indices), Some(width)) => {
                (0..width).map(|class| f32::from(class == indices[index])).collect()
            }
            (Labels::Indices(indices), None) => vec![indices[index] as f32],
        }
    }

    pub(crate) fn picture(&self, index: usize) -> Result<Picture> {
        match &self.source {
            Source::Files(files) => files.picture(index),
            Source::Arrays(images) => images.picture(index).with_context(|| self.path.display().to_string()),
        }
    }

    /// Keeps the fingerprint and the order of examples as they were before these files were mended or removed.
    pub(crate) fn excuse(&mut self, unreadable: &[Unreadable]) {
        if let (Source::Files(files), Labels::Indices(labels)) = (&mut self.source, &mut self.labels) {
            files.excuse(unreadable, labels);
        }
    }

    /// Each image file that cannot be decoded, with the reason.
    pub(crate) fn unreadable(&self, interrupt: &AtomicBool) -> Result<Vec<(Unreadable, anyhow::Error)>> {
        match (&self.source, &self.labels) {
            (Source::Files(files), Labels::Indices(labels)) => files.unreadable(labels, interrupt),
            _ => Ok(Vec::new()),
        }
    }

    /// A digest that tells this data from other data, wherever it is stored.
    pub(crate) fn fingerprint(&self) -> Result<String> {
        use sha2::{Digest, Sha256};
        let mut digest = Sha256::new();
        match &self.labels {
            Labels::Indices(indices) => indices.iter().for_each(|&index| digest.update((index as u64).to_le_bytes())),
            Labels::Dense(rows) => rows.iter().for_each(|row| digest.update(bytemuck::cast_slice(row))),
        }
        match &self.source {
            Source::Files(files) => digest.update(files.digests()?.as_flattened()),
            Source::Arrays(images) => digest.update(images.bytes()),
        }
        Ok(format!("{} examples, digest {}", self.len(), &crate::cache::hex(digest)[..16]))
    }
}
