//! Model files to start from: presets, templates and timm's architectures.

mod object;
mod timm_config;

pub(crate) use timm_config::TimmConfig;

use crate::config::look_up;
use crate::model::Model;
use crate::summary::Summary;
use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use object::Object;
use serde::Deserialize;
use std::collections::BTreeMap;

static FOLDERS: [Dir; 2] = [include_dir!("$CARGO_MANIFEST_DIR/models"), include_dir!("$CARGO_MANIFEST_DIR/templates")];

/// A model file, as a stored one with changes.
#[derive(Deserialize)]
struct Starter {
    like: String,
    /// The images' height and width.
    size: Option<usize>,
    /// Keys of the network.
    #[serde(default)]
    keys: Object,
}

fn stored() -> BTreeMap<String, &'static str> {
    let files = FOLDERS.iter().flat_map(Dir::files);
    files
        .filter_map(|file| Some((file.path().to_str()?.strip_suffix(".json")?.to_owned(), file.contents_utf8()?)))
        .collect()
}

fn starters() -> BTreeMap<String, Starter> {
    let mut all: BTreeMap<_, _> = serde_json::from_str(include_str!("timm.json")).expect("the table is valid");
    all.extend(
        stored().into_keys().map(|name| (name.clone(), Starter { like: name, size: None, keys: Object::default() })),
    );
    all
}

/// Every name that [`named`] takes.
pub fn names() -> Vec<String> {
    starters().into_keys().collect()
}

/// The text of a preset, a template or one of timm's architectures.
pub fn named(name: &str) -> Result<String> {
    match stored().get(name) {
        Some(&text) => Ok(text.to_owned()),
        None => Ok(look_up("preset", &starters(), name)?.edited(name, |_, _| Ok(()))?.on_many_lines()),
    }
}

/// The model file for the network of this `config.json`, with a preset's recipe for training it from scratch.
pub fn from_timm_config(config: &str) -> Result<String> {
    Ok(TimmConfig::parse(config)?.model_file()?.on_many_lines())
}

/// The model file that fine-tunes `weights`, a checkpoint with this `config.json`.
pub fn for_fine_tuning(config: &str, weights: &str) -> Result<String> {
    let mut file = TimmConfig::parse(config)?.model_file()?;
    file.set("weights", weights)?;
    file.move_before("weights", "input");
    let [network]: [Object; 1] = file.get("layers")?;
    // A preset's rate, in full from the first step, would undo what the weights have learnt. A ViT bears the least.
    let lr = if network.get::<String>("type")? == "vit" { 1e-4 } else { 3e-4 };
    let recipe = format!(
        r#"{{
    "loss": {{ "type": "cross_entropy", "smoothing": 0.1 }},
    "optimizer": {{ "type": "adamw", "lr": {lr}, "weight_decay": 0.05 }},
    "clip_norm": 1.0,
    "schedule": {{ "type": "cosine", "warmup_steps": 20 }}
  }}"#
    );
    file.set_text("train", recipe)?;
    Ok(file.on_many_lines())
}

impl TimmConfig {
    /// Whether this names an architecture that a model file can be written for.
    pub fn is_supported(&self) -> bool {
        self.architecture().is_some_and(|name| starters().contains_key(name))
    }

    pub fn model(&self) -> Result<Model> {
        Model::from_json(&self.model_file()?.on_many_lines())
    }

    fn model_file(&self) -> Result<Object> {
        let name = self.architecture().context("not the config.json of a timm checkpoint: it has no architecture")?;
        let (starters, unsupported) = (starters(), || format!("the architecture {name:?} is not supported"));
        let starter = look_up("architecture", &starters, name).with_context(unsupported)?;
        let file = starter.edited(name, |input, network| self.apply(input, network))?;
        Model::from_json(&file.on_many_lines())
            .and_then(|model| Summary::of(&model, 1))
            .with_context(|| unsupported() + " as configured")?;
        Ok(file)
    }
}

impl Starter {
    fn edited(&self, name: &str, edit: impl FnOnce(&mut Object, &mut Object) -> Result<()>) -> Result<Object> {
        let mut file: Object = serde_json::from_str(stored()[&self.like])?;
        let mut input: Object = file.get("input")?;
        let [mut network]: [Object; 1] = file.get("layers").with_context(|| format!("{name:?} is not one network"))?;
        network.extend(&self.keys);
        if let Some(size) = self.size {
            input.set("shape", [size, size, 3])?;
        }
        edit(&mut input, &mut network)?;
        file.set("name", name)?;
        file.set_text("input", input.on_one_line())?;
        file.set_text("layers", format!("[\n    {}\n  ]", network.on_one_line()))?;
        Ok(file)
    }
}
