//! `init`, `masks` and `template`: what people with a host of their own need.

use super::files::Outputs;
use super::flags::program;
use anyhow::Result;
use shlo_render::weights::{Pretrained, Tensors, mask, starting_weights, to_bytes};
use shlo_render::{Emit, Options};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Init {
    /// The model file
    model: PathBuf,
    /// The safetensors file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Fit these weights to the model instead of drawing new ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

impl Init {
    pub fn run(self) -> Result<()> {
        let manifest = program(&self.model, Options { emit: Emit::Eval, ..Options::default() })?.manifest;
        let pretrained = self.weights.as_deref().map(Pretrained::open).transpose()?;
        let tensors = starting_weights(&manifest, pretrained.as_ref(), self.seed)?;
        // A card with a model file describes the network that the weights came from, not this one.
        let card = pretrained.as_ref().map(|pretrained| &pretrained.card).filter(|card| card.model.is_none());
        Outputs::sparing(&self.model).and(self.weights.as_deref()).write(&self.output, to_bytes(&tensors, card)?)
    }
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
        let manifest =
            program(&self.model, Options { emit: Emit::Forward, batch: self.batch, ..Options::default() })?.manifest;
        let masks: Tensors = manifest
            .masks()
            .map(|slot| Ok((slot.name.clone(), mask(slot, self.seed, self.step, 0)?)))
            .collect::<Result<_>>()?;
        Outputs::sparing(&self.model).write(&self.output, to_bytes(&masks, None::<&()>)?)
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// A Python host that binds any module by its manifest, on JAX or IREE
    Host,
    /// A launcher that trains over several hosts under jax.distributed
    Launcher,
    /// A GitHub Actions job that compares a folder of models with its goldens
    Ci,
}

#[derive(clap::Args)]
pub struct Template {
    #[arg(value_enum)]
    kind: Kind,
    /// Where to write it
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

impl Template {
    pub fn run(self) -> Result<()> {
        let text = match self.kind {
            Kind::Host => include_str!("../../templates/host.py"),
            Kind::Launcher => include_str!("../../templates/launcher.py"),
            Kind::Ci => include_str!("../../templates/goldens.yml"),
        };
        Outputs::default().write(&self.output, text.into())
    }
}
