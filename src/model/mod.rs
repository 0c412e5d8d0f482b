//! The model file: its top level, and loading it.

mod augment;
mod front_end;
mod hub_name;
mod loss;
mod optimizer;
mod patterns;
mod preprocessing;
mod schedule;
mod schema;
mod train;

pub(crate) use augment::Augment;
pub(crate) use hub_name::HubName;
pub use preprocessing::{CropMode, Interpolation, Preprocessing};
pub use schema::schema;

use crate::config::{Fraction, ModelError, Rate, Real, Size, ensure_key, json};
use crate::layers::{Block, Entry, Function};
use anyhow::{Context, Result, ensure};
use loss::Loss;
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use train::Train;

/// The newest version of the model file format.
const FORMAT: usize = 1;
const MAX_FILE_BYTES: usize = 4 << 20;
const MAX_INPUT_RANK: usize = 6;

/// A model file that has been read. Shapes are checked when a program is built from it.
#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) file: ModelFile,
    source: String,
    /// What a path in the file is relative to.
    folder: PathBuf,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct ModelFile {
    /// Where an editor finds the output of `shlo-render schema`.
    #[serde(rename = "$schema")]
    _schema: Option<String>,
    /// The format's version.
    #[serde(rename = "format")]
    _format: Option<Format>,
    /// A name for reports. It is not part of the module.
    pub name: Option<String>,
    /// What training starts from: a Hugging Face name, or the path from this file to a checkpoint's folder or a
    /// safetensors file. It is not part of the module.
    weights: Option<String>,
    pub input: Input,
    /// Functions that `call` layers and joins apply, by name.
    #[serde(default)]
    pub functions: BTreeMap<String, Function>,
    /// Layers that `block` layers apply, by name.
    #[serde(default)]
    pub blocks: BTreeMap<String, Block>,
    /// Applied in order.
    pub layers: Vec<Entry>,
    #[serde(default)]
    pub drop_path: DropPath,
    #[serde(default)]
    pub train: Train,
}

/// Checked as it is read, ahead of any layer that only a newer release knows.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "Size")]
struct Format;

impl TryFrom<Size> for Format {
    type Error = String;

    fn try_from(Size(version): Size) -> Result<Self, String> {
        if version <= FORMAT { Ok(Self) } else { Err(format!("this release reads format {FORMAT}, not {version}")) }
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Input {
    /// Examples per step. Default 1.
    pub batch: Option<Size>,
    /// One example, channels last.
    pub shape: Vec<Size>,
    /// Subtracted from each channel of pixels in [0, 1]. Default: the weights' own, else ImageNet's, or 0.5 for grey.
    pub mean: Option<Vec<Real>>,
    /// Divides each channel after `mean`, with the same kind of default.
    pub std: Option<Vec<Real>>,
    /// The share of each side that a centre crop keeps. Default: the weights' own, else 1.
    pub crop_pct: Option<Fraction>,
    pub interpolation: Option<Interpolation>,
    /// How an image of other proportions is fitted. Default: the weights' own, else `center`.
    pub crop_mode: Option<CropMode>,
}

impl Input {
    pub fn batch_shape(&self, batch: Option<usize>) -> Result<Vec<usize>> {
        let rank = self.shape.len();
        ensure_key!("shape", (1..=MAX_INPUT_RANK).contains(&rank), "expected 1 to {MAX_INPUT_RANK} axes, found {rank}");
        let batch = batch.or(self.batch.map(|size| size.0)).unwrap_or(1);
        Ok(std::iter::once(batch).chain(self.shape.iter().map(|size| size.0)).collect())
    }
}

/// Stochastic depth.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
pub(crate) struct DropPath {
    /// The probability of dropping the last block's branch.
    pub rate: Rate,
    #[serde(default)]
    pub ramp: Ramp,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ramp {
    /// The last block is dropped at the full rate.
    #[default]
    Inclusive,
    /// The ramp stops one block short of the full rate, as in timm's EfficientNet.
    Exclusive,
}

impl Model {
    /// Reads a model from JSON text.
    pub fn from_json(text: &str) -> Result<Self> {
        ensure!(text.len() <= MAX_FILE_BYTES, "a model file may hold at most 4 MiB");
        let source = text.strip_prefix('\u{feff}').unwrap_or(text);
        Ok(Self { file: json::read(source)?, source: source.to_owned(), folder: PathBuf::new() })
    }

    /// Reads a model from a stream of UTF-8.
    pub fn from_reader(reader: impl Read) -> Result<Self> {
        Self::from_json(&std::io::read_to_string(reader.take(MAX_FILE_BYTES as u64 + 1))?)
    }

    /// Reads a model file. Errors name the file.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let model = File::open(path).map_err(Into::into).and_then(Self::from_reader);
        Ok(Self { folder: path.with_file_name(""), ..model.with_context(|| path.display().to_string())? })
    }

    /// The file's `name`.
    pub fn name(&self) -> Option<&str> {
        self.file.name.as_deref()
    }

    /// The file's `weights`, as a source for [`Pretrained::open`](crate::weights::Pretrained::open).
    pub fn weights(&self) -> Option<PathBuf> {
        let source = self.file.weights.as_deref()?;
        let path = self.folder.join(source);
        Some(if !path.exists() && HubName::parse(source).is_some() { source.into() } else { path })
    }

    /// Fails if the model ends in pooled features, which only look like scores of classes.
    pub(crate) fn ensure_head(&self) -> Result<()> {
        ensure!(
            !self.file.layers.last().is_some_and(Entry::is_headless),
            "the network has no head: with num_classes 0 it returns features, not classes. To fine-tune it, set \
             num_classes in its model file, which `shlo-render new` writes, and train that"
        );
        Ok(())
    }

    /// Fails if the recipe's loss needs classes and the model has none.
    pub(crate) fn ensure_head_for_loss(&self) -> Result<()> {
        if matches!(self.file.train.loss, Loss::MeanSquaredError) { Ok(()) } else { self.ensure_head() }
    }

    /// The file's content, whatever its spacing and order of keys.
    pub(crate) fn to_value(&self) -> serde_json::Value {
        serde_json::from_str(&self.source).expect("the text has been read as a model")
    }

    /// Adds the line and column to an error about one of this file's keys.
    pub(crate) fn locate(&self, error: anyhow::Error) -> anyhow::Error {
        error.downcast::<ModelError>().map_or_else(|other| other, |error| error.located(&self.source).into())
    }
}
