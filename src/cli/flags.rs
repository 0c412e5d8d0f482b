//! The flags that several commands share.

use super::files;
use anyhow::{Context, Result};
use shlo_render::data::ClassOrder;
use shlo_render::runtime::Runtime;
use shlo_render::{Emit, Model, Options, Program, Target};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, clap::Args)]
pub struct Devices {
    /// Split the batch over this many devices
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    devices: u16,
    /// Split parameters and optimizer state over the devices too
    #[arg(long)]
    pub shard_state: bool,
}

impl Devices {
    pub fn count(self) -> usize {
        self.devices.into()
    }
}

/// Which program to make of a model.
#[derive(Clone, Copy, clap::Args)]
pub struct Selection {
    /// Which function to render
    #[arg(long, value_name = "KIND", value_enum, default_value_t)]
    emit: Emit,
    /// The back end to spell it for [default: portable, or the one that suits a plugin]
    #[arg(long, value_enum)]
    pub target: Option<Target>,
    /// Replace the model file's batch size
    #[arg(long, value_name = "N")]
    batch: Option<usize>,
    #[command(flatten)]
    devices: Devices,
}

impl Selection {
    pub fn options(self) -> Options {
        let Self { emit, target, batch, devices } = self;
        Options {
            emit,
            target: target.unwrap_or_default(),
            batch,
            devices: devices.count(),
            shard_state: devices.shard_state,
        }
    }
}

/// Reads a model file and uses it. Errors name the file.
pub fn with_model<T>(path: &Path, use_it: impl FnOnce(&Model) -> Result<T>) -> Result<T> {
    use_it(&files::read_model(path)?).with_context(|| files::shown(path))
}

pub fn program(path: &Path, options: Options) -> Result<Program> {
    with_model(path, |model| Program::build(model, options))
}

#[derive(clap::Args)]
pub struct Plugin {
    /// A PJRT plugin [default: one in the active Python environment, else XLA's CPU plugin]
    #[arg(long, value_name = "FILE", env = "SHLO_RENDER_PLUGIN")]
    pub plugin: Option<PathBuf>,
}

impl Plugin {
    pub fn open(&self, devices: usize) -> Result<Runtime> {
        Runtime::open(self.plugin.as_deref(), devices)
    }
}

#[derive(clap::Args)]
pub struct Classes {
    /// How class folders were numbered for weights that do not name their classes
    #[arg(long, value_name = "ORDER", value_enum)]
    pub class_order: Option<ClassOrder>,
}
