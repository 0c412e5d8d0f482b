//! The flags that several of these commands share.

use crate::cli::flags::{choice, with_model};
use anyhow::Result;
use shlo_render::data::ClassOrder;
use shlo_render::runtime::Runtime;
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

impl Plugin {
    pub fn open(&self, devices: usize) -> Result<Runtime> {
        Runtime::open(self.plugin.as_deref(), devices)
    }
}

#[derive(clap::Args)]
pub struct Classes {
    /// How class folders were numbered for weights that do not name their classes
    #[arg(long, value_name = "ORDER", value_parser = choice::<ClassOrder>())]
    pub class_order: Option<ClassOrder>,
}
