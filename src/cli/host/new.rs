//! `new`: a model file to start from.

use crate::cli::files::{self, Outputs};
use anyhow::{Context, Result, ensure};
use shlo_render::hub::{self, TIMM_CONFIG};
use shlo_render::starters;
use shlo_render::weights::holds_weights;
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

impl New {
    pub fn run(self) -> Result<()> {
        ensure!(!self.output.is_file(), "{} exists already", self.output.display());
        let text = match &self.source {
            Some(source) => self.model_text(source)?,
            None => starters::names().join("\n") + "\n",
        };
        Outputs::default().write(&self.output, text.into_bytes())
    }

    fn model_text(&self, source: &str) -> Result<String> {
        let path = Path::new(source);
        let (config, weights) = match path {
            _ if starters::names().iter().any(|name| name == source) => return starters::named(source),
            _ if source == "-" => (path.to_owned(), None),
            _ if path.is_dir() => (path.join(TIMM_CONFIG), self.weights_in(path)?),
            _ if path.ends_with(TIMM_CONFIG) => (path.to_owned(), self.weights_in(&path.with_file_name("."))?),
            _ if path.exists() || source.ends_with(".json") => (path.to_owned(), None),
            _ if hub::is_model_name(source) => (hub::fetch(source, TIMM_CONFIG)?, Some(source.to_owned())),
            _ => return starters::named(source),
        };
        let config = files::read_text(&config)?;
        let text = match weights {
            Some(weights) => starters::for_fine_tuning(&config, &weights),
            None => starters::from_timm_config(&config),
        };
        text.with_context(|| source.to_owned())
    }

    /// How the model file names `folder`, if that holds weights. One inside the file's own folder can move with it.
    fn weights_in(&self, folder: &Path) -> Result<Option<String>> {
        if !holds_weights(folder) {
            return Ok(None);
        }
        let folder = folder.canonicalize()?;
        // Where a stream will be stored is not known.
        let home = self.output.with_file_name(".").canonicalize().ok().filter(|_| !files::is_stream(&self.output));
        let inside = home.and_then(|home| Some(Path::new(".").join(folder.strip_prefix(home).ok()?)));
        let path = inside.unwrap_or(folder);
        Ok(Some(path.to_str().with_context(|| format!("the path {path:?} is not UTF-8"))?.to_owned()))
    }
}
