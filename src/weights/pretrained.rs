//! Weights from a file, a run or Hugging Face, and fitting them to a model.

use super::{HostArray, TensorFile, Tensors, initial_value};
use crate::data::{Interpolation, Preprocessing, resample_f32};
use crate::hub::{self, TIMM_CONFIG};
use crate::{Manifest, Role, Slot, cache};
use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::path::{Path, PathBuf};

/// PyTorch's count of batches, which a momentum makes no use of.
const UNUSED_BUFFER: &str = "num_batches_tracked";
const WEIGHTS_FILE: &str = "model.safetensors";

/// What is known of a set of weights besides their values.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Card {
    /// The model file that they were trained with here.
    pub model: Option<serde_json::Value>,
    /// How images were prepared; none if the data was used as it was.
    pub preprocessing: Option<Preprocessing>,
    pub classes: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct TimmConfig {
    pretrained_cfg: Option<Preprocessing>,
    label_names: Option<Vec<String>>,
}

pub struct Pretrained {
    pub tensors: Tensors,
    pub card: Card,
    /// timm's description of the network, if it lies beside the weights.
    pub timm_config: Option<PathBuf>,
    pub(crate) digest: String,
    source: String,
}

impl Pretrained {
    /// `source` is a safetensors file, a folder with a `model.safetensors`, or a Hugging Face name.
    pub fn open(source: &Path) -> Result<Self> {
        let path = match source.to_str() {
            Some(name) if !source.exists() && hub::is_model_name(name) => hub::fetch(name, TIMM_CONFIG)
                .and(hub::fetch(name, WEIGHTS_FILE))
                .with_context(|| format!("{name} is not a file here"))?,
            _ if source.is_dir() => source.join(WEIGHTS_FILE),
            _ => source.to_owned(),
        };
        let file = TensorFile::read(&path)?;
        let source = source.display().to_string();
        let timm_config = Some(path.with_file_name(TIMM_CONFIG)).filter(|config| config.exists());
        let card = match (file.note().context(source.clone())?, &timm_config) {
            (Some(card), _) => card,
            (None, Some(config)) => {
                let read = || Ok::<TimmConfig, anyhow::Error>(serde_json::from_slice(&std::fs::read(config)?)?);
                let config = read().with_context(|| config.display().to_string())?;
                Card { model: None, preprocessing: config.pretrained_cfg, classes: config.label_names }
            }
            (None, None) => Card::default(),
        };
        let mut tensors = file.tensors().context(source.clone())?;
        tensors.retain(|name, _| !name.ends_with(UNUSED_BUFFER));
        Ok(Self { tensors, card, timm_config, digest: cache::hex(Sha256::new_with_prefix(&file.bytes)), source })
    }

    /// The model's parameters and buffers. With `new_head_seed`, a classifier for another number
    /// of classes is drawn afresh.
    pub fn fit(&self, manifest: &Manifest, new_head_seed: Option<u64>) -> Result<Tensors> {
        let fit = |slot: &Slot| {
            let stored =
                self.tensors.get(&slot.name).with_context(|| format!("the tensor {:?} is missing", slot.name))?;
            let shape = &stored.ty().shape;
            let array = match new_head_seed {
                _ if *stored.ty() == slot.ty() => stored.clone(),
                Some(seed) if is_in_head(slot, manifest) && shape.get(1..) == slot.shape.get(1..) => {
                    eprintln!("drawing a new {} for {} classes in place of {}", slot.name, slot.shape[0], shape[0]);
                    initial_value(slot, seed)?
                }
                _ => match self.resized_positions(stored, slot, manifest)? {
                    Some(resized) => resized,
                    None => bail!("the tensor {:?} is {}, but the model needs {}", slot.name, stored.ty(), slot.ty()),
                },
            };
            Ok((slot.name.clone(), array))
        };
        let all = || {
            let fitted: Tensors = manifest.weights().map(fit).collect::<Result<_>>()?;
            let extra: Vec<&String> = self.tensors.keys().filter(|name| !fitted.contains_key(*name)).collect();
            ensure!(
                extra.is_empty(),
                "the model has no place for {} of the tensors: {:?}",
                extra.len(),
                &extra[..extra.len().min(8)]
            );
            Ok(fitted)
        };
        all().context(self.source.clone())
    }

    /// A ViT's position embedding for another image size, resampled as timm does it.
    fn resized_positions(&self, stored: &HostArray, slot: &Slot, manifest: &Manifest) -> Result<Option<HostArray>> {
        let shape_of =
            |name: &str| manifest.inputs.iter().find(|input| input.name == name).map(|input| &input.shape[..]);
        let patches = slot
            .name
            .strip_suffix("pos_embed")
            .and_then(|network| shape_of(&format!("{network}patch_embed.proj.weight")));
        let (Some(&[width, _, patch, _]), Some(&[_, rows, columns, _]), &[1, old_tokens, old_width]) =
            (patches, shape_of("images"), &stored.ty().shape[..])
        else {
            return Ok(None);
        };
        let grid = [rows / patch, columns / patch];
        let prefix = slot.shape[1].saturating_sub(grid[0] * grid[1]);
        let trained_side =
            |axis: usize| Some(self.card.model.as_ref()?["input"]["shape"][axis].as_u64()? as usize / patch);
        let old_grid = [0, 1].map(|axis| trained_side(axis).unwrap_or(old_tokens.saturating_sub(prefix).isqrt()));
        if old_width != width
            || prefix + old_grid[0] * old_grid[1] != old_tokens
            || prefix + grid[0] * grid[1] != slot.shape[1]
        {
            return Ok(None);
        }
        let mut values: Vec<f32> = stored.numbers().map(|number| number as f32).collect();
        let old = values.split_off(prefix * width);
        let whole = [0.0, 0.0, old_grid[0] as f64, old_grid[1] as f64];
        values.extend(resample_f32(&old, old_grid, whole, grid, Interpolation::Bicubic)?);
        eprintln!("resizing {} from a grid of {old_grid:?} to {grid:?}", slot.name);
        HostArray::from_f32(&slot.shape, values).map(Some)
    }
}

/// The head is the layer of the last parameter.
fn is_in_head(slot: &Slot, manifest: &Manifest) -> bool {
    fn layer(slot: &Slot) -> Option<&str> {
        slot.name.rsplit_once('.').map(|(layer, _)| layer)
    }
    manifest.inputs_of(Role::Param).last().is_some_and(|last| layer(last) == layer(slot))
}

/// The parameters and buffers that training starts from: `pretrained` fitted to the model, or else drawn.
pub fn starting_weights(manifest: &Manifest, pretrained: Option<&Pretrained>, seed: u64) -> Result<Tensors> {
    match pretrained {
        Some(pretrained) => pretrained.fit(manifest, Some(seed)),
        None => manifest.weights().map(|slot| Ok((slot.name.clone(), initial_value(slot, seed)?))).collect(),
    }
}
