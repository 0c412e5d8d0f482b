//! Model files to start from: presets, templates and timm's architectures.

mod object;

use crate::Summary;
use crate::data::Preprocessing;
use crate::model::{Model, look_up};
use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};
use object::Object;
use serde::Deserialize;
use serde_json::Value as Json;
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

/// What timm saves beside a checkpoint.
#[derive(Deserialize)]
struct TimmConfig {
    architecture: String,
    num_classes: Option<usize>,
    global_pool: Option<String>,
    #[serde(default)]
    model_args: Object,
    pretrained_cfg: Option<PretrainedConfig>,
}

#[derive(Deserialize)]
struct PretrainedConfig {
    input_size: [usize; 3],
    #[serde(flatten)]
    preprocessing: Preprocessing,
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
        None => look_up("preset", &starters(), name)?.edited(name, |_, _| Ok(())),
    }
}

/// The model file for a checkpoint with this `config.json`.
pub fn from_timm_config(config: &str) -> Result<String> {
    let config: TimmConfig = serde_json::from_str(config).context("not the config.json of a timm checkpoint")?;
    let (name, starters) = (&config.architecture, starters());
    let unsupported = || format!("the architecture {name:?} is not supported");
    let starter = look_up("architecture", &starters, name).with_context(unsupported)?;
    let text = starter.edited(name, |input, network| config.apply(input, network))?;
    Model::from_json(&text)
        .and_then(|model| Summary::of(&model, 1))
        .with_context(|| unsupported() + " as configured")?;
    Ok(text)
}

impl Starter {
    fn edited(&self, name: &str, edit: impl FnOnce(&mut Object, &mut Object) -> Result<()>) -> Result<String> {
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
        Ok(file.on_many_lines())
    }
}

impl TimmConfig {
    fn apply(&self, input: &mut Object, network: &mut Object) -> Result<()> {
        if let Some(PretrainedConfig { input_size: [channels, height, width], preprocessing }) = &self.pretrained_cfg {
            input.set("shape", [height, width, channels])?;
            input.extend(&serde_json::from_str(&serde_json::to_string(preprocessing)?)?);
        }
        if let Some(classes) = self.num_classes {
            network.set("num_classes", classes)?;
        }
        match self.global_pool.as_deref() {
            Some(pool) if network.get::<Json>("type")? == "vit" => network.set("global_pool", pool)?,
            pool => ensure!(pool.is_none_or(|pool| pool == "avg"), "only the global_pool \"avg\" is supported"),
        }
        network.extend(&self.model_args);
        // timm's arguments for what a model file says under `input` and `drop_path`.
        network.remove(&["img_size", "in_chans", "drop_path_rate"]);
        Ok(())
    }
}
