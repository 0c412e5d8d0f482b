//! A model's head, which is the layer of its last parameter, and what becomes of it under new classes.

use super::{HostArray, Pretrained, initial_value};
use crate::manifest::Manifest;
use crate::signature::{Init, Role, Slot};
use anyhow::Result;

/// Small enough that the first loss is that of chance, so that no large gradient reaches the pretrained layers.
const NEW_KERNEL: Init = Init::Normal(1e-3);

/// The head's parameters.
pub fn slots(manifest: &Manifest) -> Vec<&Slot> {
    fn layer(slot: &Slot) -> Option<&str> {
        slot.parameter.as_ref().map(|(_, layer)| layer.as_str())
    }
    let last = manifest.inputs_of(Role::Param).last().map(layer);
    manifest.inputs_of(Role::Param).filter(|slot| Some(layer(slot)) == last).collect()
}

/// The kernel of a head that is a dense layer or a convolution.
fn kernel<'a>(head: &[&'a Slot]) -> Option<&'a Slot> {
    head.iter().copied().find(|slot| slot.shape.len() > 1)
}

#[derive(PartialEq)]
pub enum Change {
    Keep,
    /// The classes are the same in another order. For each, its stored row.
    Reorder(Vec<usize>),
    /// With the reason.
    Draw(String),
}

impl Change {
    /// What the head of `weights` needs to serve the model, whose classes have the names `classes`, if any.
    pub fn of(weights: &Pretrained, manifest: &Manifest, classes: Option<&[String]>) -> Self {
        let head = slots(manifest);
        let stored = |slot: &Slot| weights.tensors.get(&slot.name).map(|array| &array.ty().shape[..]);
        let Some(kernel) = kernel(&head) else { return Self::Keep };
        let rows = kernel.shape[0];
        match (stored(kernel), weights.card.classes.as_deref().zip(classes)) {
            (None, _) if head.iter().all(|slot| stored(slot).is_none()) => {
                Self::Draw(format!("for {rows} classes, since the weights have no head"))
            }
            (Some([old_rows, rest @ ..]), _) if *old_rows != rows && *rest == kernel.shape[1..] => {
                Self::Draw(format!("for {rows} classes in place of {old_rows}"))
            }
            (Some(shape), Some((old, new))) if *shape == kernel.shape[..] => Self::between(old, new, rows),
            _ => Self::Keep,
        }
    }

    /// What a head of `rows` rows for the classes `old` needs to serve the classes `new`.
    pub fn between(old: &[String], new: &[String], rows: usize) -> Self {
        if old == new {
            return Self::Keep;
        }
        let row = |name| old.iter().take(rows).position(|other| other == name);
        match new.iter().map(row).collect::<Option<Vec<_>>>() {
            Some(order) if order.len() == rows => Self::Reorder(order),
            _ => Self::Draw("for classes with other names".to_owned()),
        }
    }

    /// The new value of one of the head's parameters, or `None` if the stored one stands.
    pub fn apply(&self, slot: &Slot, stored: Option<&HostArray>, seed: u64) -> Result<Option<HostArray>> {
        match (self, stored) {
            (Self::Draw(reason), _) => {
                log::info!("drawing a new {} {reason}", slot.name);
                let init = match slot.init {
                    Some(Init::Constant(_)) => slot.init,
                    _ => Some(if slot.shape.len() > 1 { NEW_KERNEL } else { Init::Constant(0.0) }),
                };
                initial_value(&Slot { init, ..slot.clone() }, seed).map(Some)
            }
            (Self::Reorder(order), Some(stored)) if stored.ty().shape.first() == Some(&order.len()) => {
                log::info!("reordering {} for the data's order of classes", slot.name);
                let rows: Vec<HostArray> = order.iter().map(|&row| stored.narrow(0, row..row + 1)).collect();
                Ok(Some(HostArray::concatenate(&rows, 0)))
            }
            _ => Ok(None),
        }
    }
}
