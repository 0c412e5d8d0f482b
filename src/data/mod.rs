//! Labelled examples from image folders, IDX files and safetensors, and making operands of them.

mod arrays;
mod augment;
mod folder;
mod picture;
mod resample;

pub(crate) use augment::{Augment, Mix};
pub use picture::Preprocessing;
pub(crate) use picture::{Pipeline, decode};
pub use resample::Interpolation;
pub(crate) use resample::resample_f32;

use anyhow::{Context, Result, ensure};
use picture::Picture;
use std::path::{Path, PathBuf};

/// A set of labelled examples.
pub struct Dataset {
    source: Source,
    labels: Labels,
    /// The classes' names, where the data has them.
    pub classes: Option<Vec<String>>,
    pub path: PathBuf,
}

enum Source {
    Files(Vec<PathBuf>),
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
    Train,
    HeldOut,
}

impl Dataset {
    /// Opens a safetensors file, a folder of IDX files or a folder of images. Where `path` holds
    /// only one set, that stands for either split.
    pub fn open(path: &Path, split: Split) -> Result<Self> {
        let other = if split == Split::Train { Split::HeldOut } else { Split::Train };
        let found =
            Self::open_split(path, split)?.map_or_else(|| Self::open_split(path, other), |found| Ok(Some(found)))?;
        found.with_context(|| format!("{} holds no examples", path.display()))
    }

    /// `None` if `path` has no such split. A lone set counts as the training one.
    pub fn open_split(path: &Path, split: Split) -> Result<Option<Self>> {
        let open = || {
            let found = if !path.metadata()?.is_dir() {
                (split == Split::Train).then(|| arrays::safetensors(path)).transpose()?
            } else if arrays::holds_idx(path)? {
                arrays::idx(path, split)?
            } else {
                folder::open(path, split)?
            };
            ensure!(found.as_ref().is_none_or(|found| !found.is_empty()), "it holds no examples");
            Ok(found)
        };
        open().with_context(|| format!("cannot read the data in {}", path.display()))
    }

    pub fn len(&self) -> usize {
        match &self.labels {
            Labels::Indices(indices) => indices.len(),
            Labels::Dense(rows) => rows.len(),
        }
    }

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
        let place = |name: &String| {
            let position = known.iter().position(|other| other == name);
            position
                .with_context(|| format!("{} has a class {name:?} that the training data lacks", self.path.display()))
        };
        let places = own.iter().map(place).collect::<Result<Vec<_>>>()?;
        labels.iter_mut().for_each(|label| *label = places[*label]);
        self.classes = Some(known.to_vec());
        Ok(())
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
            Source::Files(files) => decode(&files[index]),
            Source::Arrays(images) => images.picture(index).with_context(|| self.path.display().to_string()),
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
            Source::Files(files) => digest.update(folder::fingerprint(&self.path, files)?),
            Source::Arrays(images) => digest.update(images.bytes()),
        }
        Ok(format!("{} examples, digest {}", self.len(), &crate::cache::hex(digest)[..16]))
    }
}
