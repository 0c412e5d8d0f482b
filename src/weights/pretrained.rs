//! Weights from a file, a run or Hugging Face, with what is known of them.

use super::architecture;
use super::file_names::{CHECKPOINT, EMA, LOG, MODEL};
use crate::cache;
use crate::data::{ClassOrder, Conventions};
use crate::hub::{self, TIMM_CONFIG};
use crate::model::{Model, Preprocessing};
use crate::starters::TimmConfig;
use crate::tensors::{TensorFile, Tensors};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::path::{Path, PathBuf};

/// PyTorch's count of batches, which a momentum makes no use of.
const UNUSED_BUFFER: &str = "num_batches_tracked";
/// What timm saves unless it is asked for safetensors.
const PYTORCH_FILE: &str = "pytorch_model.bin";

/// What is known of a set of weights besides their values.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Card {
    /// The model file that they were trained with here.
    pub model: Option<serde_json::Value>,
    /// How images were prepared; none if the data was used as it was.
    pub preprocessing: Option<Preprocessing>,
    /// The classes' names, in the order of the head's rows.
    pub classes: Option<Vec<String>>,
    /// The rules by which their training data was read.
    #[serde(default = "Conventions::unrecorded")]
    pub conventions: Conventions,
}

/// A set of trained weights.
pub struct Pretrained {
    /// The parameters and buffers, by name.
    pub tensors: Tensors,
    /// What else is known of them.
    pub card: Card,
    /// How class folders were numbered in training, for weights that do not name their classes.
    pub class_order: Option<ClassOrder>,
    /// The safetensors file.
    pub path: PathBuf,
    /// timm's description of the network, if it lies beside the weights.
    pub timm_config: Option<PathBuf>,
    pub(crate) digest: String,
    pub(super) source: String,
}

/// The file with a folder's weights. PyTorch's is picked where it is the only one, for the error to say what to do.
fn weights_in(folder: &Path) -> PathBuf {
    let [own, pytorchs] = [MODEL, PYTORCH_FILE].map(|name| folder.join(name));
    if !own.exists() && pytorchs.exists() { pytorchs } else { own }
}

/// Whether a checkpoint's folder has weights, and not just their description.
pub fn holds_weights(folder: &Path) -> bool {
    weights_in(folder).exists()
}

/// The files that a checkpoint or a run would be damaged without. `source` is its folder or its weights.
pub fn checkpoint_files(source: &Path) -> Vec<PathBuf> {
    let weights = if source.is_dir() { weights_in(source) } else { source.to_owned() };
    let mut files = vec![weights.with_file_name(TIMM_CONFIG)];
    if weights.with_file_name(CHECKPOINT).exists() {
        let of_a_run = [MODEL, CHECKPOINT, EMA, LOG];
        files.extend(of_a_run.map(|name| weights.with_file_name(name)));
    }
    files.push(weights);
    files
}

impl Pretrained {
    /// `source` is a safetensors file, a folder with a `model.safetensors`, or a Hugging Face name.
    pub fn open(source: &Path) -> Result<Self> {
        let (path, timm_config) = match source.to_str() {
            Some(name) if !source.exists() && hub::is_model_name(name) => {
                let fetch = |file| hub::fetch(name, file).with_context(|| format!("{name} is not a file here"));
                let config = fetch(TIMM_CONFIG)?;
                (fetch(MODEL)?, Some(config))
            }
            _ => {
                let path = if source.is_dir() { weights_in(source) } else { source.to_owned() };
                let config = Some(path.with_file_name(TIMM_CONFIG)).filter(|config| config.exists());
                (path, config)
            }
        };
        let file = TensorFile::read(&path)?;
        let source = source.display().to_string();
        let card = match (file.note().context(source.clone())?, &timm_config) {
            // Format 1's `init` passed on timm's description, and no model file with it.
            (Some(card @ Card { model: None, .. }), _) => Card { conventions: Conventions::Timm, ..card },
            (Some(card), _) => card,
            (None, Some(path)) => with_config(path, |config| {
                Ok(Card { preprocessing: config.preprocessing()?, classes: config.classes()?, ..Card::default() })
            })?,
            (None, None) => Card::default(),
        };
        let mut tensors = file.tensors().context(source.clone())?;
        tensors.retain(|name, _| !name.ends_with(UNUSED_BUFFER));
        let digest = cache::hex(Sha256::new_with_prefix(&file.bytes));
        Ok(Self { tensors, card, class_order: None, path, timm_config, digest, source })
    }

    /// The weights that `model` starts from: `source` if it is given, else any that the model file names.
    pub fn for_model(model: &Model, source: Option<&Path>) -> Result<Option<Self>> {
        match source {
            Some(source) => Self::open(source).map(Some),
            None => model.weights().map(|named| Self::open(&named).context("the model file's weights")).transpose(),
        }
    }

    /// The model that the weights came with, if any.
    pub fn model(&self) -> Result<Option<Model>> {
        match (&self.card.model, &self.timm_config) {
            (Some(own), _) => Model::from_json(&own.to_string()).map(Some).context(self.source.clone()),
            (None, Some(path)) => with_config(path, TimmConfig::model).map(Some),
            (None, None) => Ok(None),
        }
    }

    /// The height and width of the images that the network was built for.
    pub(super) fn trained_size(&self) -> Result<Option<[usize; 2]>> {
        match (&self.card.model, &self.timm_config) {
            (Some(own), _) => {
                let side = |axis: usize| own["input"]["shape"][axis].as_f64().map(|side| side as usize);
                Ok(side(0).zip(side(1)).map(Into::into))
            }
            (None, Some(path)) => with_config(path, TimmConfig::built_size),
            (None, None) => Ok(None),
        }
    }

    /// Fails, naming the settings, if `model` computes something else with these weights than the network that they
    /// were trained in. The image size, the number of classes and whatever only acts in training may differ.
    pub fn ensure_architecture(&self, model: &Model) -> Result<()> {
        const IF_MEANT: &str =
            "If that is meant, `shlo-render init --ignore-architecture` writes weights for this model";
        // A model file of the user's own is the only way to run an architecture that is not known here.
        if let (None, Some(path)) = (&self.card.model, &self.timm_config)
            && !with_config(path, |config| Ok(config.is_supported()))?
        {
            return Ok(());
        }
        let trained = self.model().map_err(|error| anyhow::anyhow!("{error:#}. {IF_MEANT}"))?;
        let Some(trained) = trained else { return Ok(()) };
        let changes = architecture::changes(&trained, model)?;
        ensure!(
            changes.is_empty(),
            "the model file is not the network that {} was trained as: {}. {IF_MEANT}",
            self.source,
            changes.join("; ")
        );
        Ok(())
    }
}

fn with_config<T>(path: &Path, read: impl FnOnce(&TimmConfig) -> Result<T>) -> Result<T> {
    let attempt = || read(&TimmConfig::parse(&std::fs::read_to_string(path)?)?);
    attempt().with_context(|| path.display().to_string())
}
