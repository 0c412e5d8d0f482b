//! `new`: a model file to start from.

use super::files::{self, Outputs};
use anyhow::{Context, Result, ensure};
use shlo_render::hub::{self, TIMM_CONFIG};
use shlo_render::starters;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct New {
    /// A name from --list, a timm checkpoint's config.json or its folder, or a Hugging Face name
    #[arg(required_unless_present = "list")]
    source: Option<String>,
    /// List the presets, templates and timm architectures
    #[arg(long, conflicts_with = "source")]
    list: bool,
    /// Where to write the model file, which must not exist yet
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

fn model_text(source: &str) -> Result<String> {
    let path = Path::new(source);
    let config = match path {
        _ if starters::names().iter().any(|name| name == source) => return starters::named(source),
        _ if path.is_dir() => path.join(TIMM_CONFIG),
        _ if path.exists() || source == "-" || source.ends_with(".json") => path.to_owned(),
        _ if hub::is_model_name(source) => hub::fetch(source, TIMM_CONFIG)?,
        _ => return starters::named(source),
    };
    starters::from_timm_config(&files::read_text(&config)?).with_context(|| source.to_owned())
}

impl New {
    pub fn run(self) -> Result<()> {
        ensure!(!self.output.is_file(), "{} exists already", self.output.display());
        let text = self.source.as_deref().map_or_else(|| Ok(starters::names().join("\n") + "\n"), model_text)?;
        Outputs::default().write(&self.output, text.into_bytes())
    }
}
