//! `summary`: a model's layers as a table, JSON or a diagram.

use crate::cli::files;
use anyhow::{Context, Result};
use std::num::NonZeroUsize;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Summary {
    /// The model file, or - for standard input
    model: PathBuf,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Show only this many levels of layers
    #[arg(long, value_name = "N")]
    depth: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Table,
    Json,
    /// A flowchart, which GitHub and many editors draw
    Mermaid,
}

impl Summary {
    pub fn run(self) -> Result<()> {
        let (model, depth) = (files::read_model(&self.model)?, self.depth.map_or(usize::MAX, NonZeroUsize::get));
        let summary = shlo_render::Summary::of(&model, depth).with_context(|| files::shown(&self.model))?;
        match self.format {
            Format::Table => files::print(summary.table().as_bytes()),
            Format::Json => files::print_json(&summary),
            Format::Mermaid => files::print(summary.mermaid().as_bytes()),
        }
    }
}
