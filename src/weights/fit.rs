//! Fitting pretrained weights to a model.

use super::head::{self, Change};
use super::{Card, Pretrained, Tensors, initial_value, positions};
use crate::data::ClassOrder;
use crate::manifest::Manifest;
use crate::model::Model;
use crate::signature::Slot;
use anyhow::{Context, Result, ensure};

impl Pretrained {
    /// The model's parameters and buffers. With `new_head_seed`, a head that is missing, or is for another number of
    /// classes, is drawn afresh.
    pub fn fit(&self, manifest: &Manifest, new_head_seed: Option<u64>) -> Result<Tensors> {
        match new_head_seed {
            Some(seed) => self.fit_with(manifest, &Change::of(self, manifest, None), seed),
            None => self.fit_with(manifest, &Change::Keep, 0),
        }
    }

    fn fit_with(&self, manifest: &Manifest, change: &Change, seed: u64) -> Result<Tensors> {
        let head = head::slots(manifest);
        let fit = |slot: &Slot| {
            let stored = self.tensors.get(&slot.name);
            let changed = match stored {
                _ if head.contains(&slot) => change.apply(slot, stored, seed)?,
                Some(stored) => positions::resized(self, stored, slot, manifest)?,
                None => None,
            };
            let array = changed.or_else(|| stored.cloned());
            let array = array.with_context(|| format!("the tensor {:?} is missing", slot.name))?;
            let (found, needed) = (array.ty(), slot.ty());
            ensure!(*found == needed, "the tensor {:?} is {found}, but the model needs {needed}", slot.name);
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

    /// What is known of these weights once [`starting_weights`] has fitted them to `model`.
    pub fn card_for(&self, model: &Model, manifest: &Manifest) -> Card {
        Card {
            model: Some(model.to_value()),
            preprocessing: self.card.preprocessing.clone(),
            classes: self.card.classes.clone().filter(|_| Change::of(self, manifest, None) == Change::Keep),
            conventions: self.card.conventions,
        }
    }
}

/// The parameters and buffers that training starts from: `pretrained` fitted to the model, or else drawn.
pub fn starting_weights(manifest: &Manifest, pretrained: Option<&Pretrained>, seed: u64) -> Result<Tensors> {
    match pretrained {
        Some(pretrained) => pretrained.fit(manifest, Some(seed)),
        None => manifest.weights().map(|slot| Ok((slot.name.clone(), initial_value(slot, seed)?))).collect(),
    }
}

/// [`starting_weights`] for data whose classes have the names `classes`, if any. It refuses a run that would not
/// train what the user has in mind; one that is already stored never comes here.
pub fn weights_of_new_run(
    model: &Model,
    manifest: &Manifest,
    pretrained: Option<&Pretrained>,
    classes: Option<&[String]>,
    seed: u64,
) -> Result<Tensors> {
    model.ensure_head_for_loss()?;
    let Some(pretrained) = pretrained else { return starting_weights(manifest, None, seed) };
    pretrained.ensure_architecture(model)?;
    // A network's last layer only stands for classes if it has a head.
    let classes = classes.filter(|_| model.ensure_head().is_ok());
    let mut change = Change::of(pretrained, manifest, classes);
    if let (Change::Keep, None, Some(folders)) = (&change, &pretrained.card.classes, classes) {
        change =
            Change::between(&ClassOrder::unnamed_classes(pretrained.class_order, folders)?, folders, folders.len());
    }
    pretrained.fit_with(manifest, &change, seed)
}
