//! `init` and `masks`: what people with a host of their own need.

use crate::cli::files::Outputs;
use crate::cli::flags::with_model;
use anyhow::Result;
use shlo_render::weights::{Pretrained, Tensors, checkpoint_files, mask, starting_weights, to_bytes};
use shlo_render::{Emit, Manifest, Model, Options, Program};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Init {
    /// The model file
    model: PathBuf,
    /// The safetensors file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Fit these weights to the model [default: the model file's, else new ones are drawn]
    #[arg(long, value_name = "SOURCE")]
    weights: Option<PathBuf>,
    /// Take weights that were trained with other settings of the layers
    #[arg(long)]
    ignore_architecture: bool,
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

impl Init {
    pub fn run(self) -> Result<()> {
        let (model, manifest) = model_and_manifest(&self.model, Options { emit: Emit::Eval, ..Options::default() })?;
        let pretrained = Pretrained::for_model(&model, self.weights.as_deref())?;
        if let Some(pretrained) = pretrained.as_ref().filter(|_| !self.ignore_architecture) {
            pretrained.ensure_architecture(&model)?;
        }
        let tensors = starting_weights(&manifest, pretrained.as_ref(), self.seed)?;
        let card = pretrained.as_ref().map(|pretrained| pretrained.card_for(&model, &manifest));
        let fitted_from = pretrained.iter().flat_map(|pretrained| checkpoint_files(&pretrained.path));
        sparing_model(&self.model, &model).and(fitted_from).write(&self.output, to_bytes(&tensors, card.as_ref())?)
    }
}

fn model_and_manifest(path: &Path, options: Options) -> Result<(Model, Manifest)> {
    with_model(path, |model| Ok((model.clone(), Program::build(model, options)?.manifest)))
}

/// Spares a model file and the weights that it names.
fn sparing_model(path: &Path, model: &Model) -> Outputs {
    Outputs::sparing(path).and(model.weights().iter().flat_map(|source| checkpoint_files(source)))
}

#[derive(clap::Args)]
pub struct Masks {
    /// The model file
    model: PathBuf,
    /// The safetensors file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Counted from 0
    #[arg(long, value_name = "K", default_value_t = 0)]
    step: u64,
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Replace the model file's batch size
    #[arg(long, value_name = "N")]
    batch: Option<usize>,
}

impl Masks {
    pub fn run(self) -> Result<()> {
        let options = Options { emit: Emit::Forward, batch: self.batch, ..Options::default() };
        let (model, manifest) = model_and_manifest(&self.model, options)?;
        let masks: Tensors = manifest
            .masks()
            .map(|slot| Ok((slot.name.clone(), mask(slot, self.seed, self.step, 0)?)))
            .collect::<Result<_>>()?;
        sparing_model(&self.model, &model).write(&self.output, to_bytes(&masks, None::<&()>)?)
    }
}
