//! The flags that several of these commands share.

use crate::cli::flags::{choice, with_model};
use anyhow::Result;
use shlo_render::data::ClassOrder;
use shlo_render::runtime::{GpuOptions, Runtime};
use shlo_render::{Options, Program};
use std::path::{Path, PathBuf};

pub fn program(path: &Path, options: Options) -> Result<Program> {
    with_model(path, |model| Program::build(model, options))
}

#[derive(clap::Args)]
pub struct Plugin {
    /// A PJRT plugin [default: one in the active Python environment, else XLA's CPU plugin]
    #[arg(long, value_name = "FILE", env = "SHLO_RENDER_PLUGIN")]
    pub plugin: Option<PathBuf>,
}

/// A plugin that programs are run on.
#[derive(clap::Args)]
pub struct Hardware {
    #[command(flatten)]
    pub plugin: Plugin,
    /// The most of a GPU's memory to take, above 0 and up to 1
    #[arg(long, value_name = "SHARE", default_value_t = GpuOptions::default().memory_share, value_parser = share)]
    memory_share: f32,
    /// Let XLA pick a GPU's kernels by timing them. Two runs may then differ by rounding
    #[arg(long)]
    nondeterministic: bool,
}

fn share(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|&share| 0.0 < share && share <= 1.0).ok_or("expected a number above 0 and up to 1")
}

impl Hardware {
    pub fn gpu(&self) -> GpuOptions {
        GpuOptions { memory_share: self.memory_share, is_deterministic: !self.nondeterministic }
    }

    pub fn open(&self, devices: usize) -> Result<Runtime> {
        Runtime::open_with(self.plugin.plugin.as_deref(), devices, self.gpu())
    }
}

#[derive(clap::Args)]
pub struct Classes {
    /// How class folders were numbered for weights that do not name their classes
    #[arg(long, value_name = "ORDER", value_parser = choice::<ClassOrder>())]
    pub class_order: Option<ClassOrder>,
}
