//! The signature of a module: what each argument and result is.

use crate::backend::Target;
use crate::ir::{Precision, is_symbolic};
use crate::signature::{Role, Slot};
use anyhow::{Result, ensure};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

/// Which function of a model to render.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumIter,
    strum::EnumMessage,
    strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Emit {
    /// Forward, loss, backward, clip and optimizer
    #[default]
    Train,
    /// The training forward alone, with mask sites and batch statistics
    Forward,
    /// Inference, with no masks and running statistics
    Eval,
    /// The loss and the gradient of each trainable parameter
    Grad,
    /// One tile's gradient, added to the accumulators
    Accumulate,
    /// Clip and optimizer over the accumulators, which it zeroes
    Apply,
}

impl Emit {
    /// Whether `forward` is a prefix of this function.
    pub fn extends_forward(self) -> bool {
        matches!(self, Self::Train | Self::Grad | Self::Accumulate)
    }
}

/// A module's signature, by which a host binds its operands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Manifest {
    /// The version of the file's format.
    pub format: usize,
    /// The function's name, `main`.
    pub entry: String,
    /// The model file's `name`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Which function of the model it is.
    pub emit: Emit,
    /// What it was lowered for.
    pub target: Target,
    /// The precision of its products.
    pub precision: Precision,
    /// How many devices the batch is split over.
    pub devices: usize,
    /// The arguments, in order.
    pub inputs: Vec<Slot>,
    /// The results, in order.
    pub outputs: Vec<Slot>,
    /// The settings that are baked into the text.
    pub constants: IndexMap<String, f64>,
}

impl Manifest {
    /// The arguments with this role.
    pub fn inputs_of(&self, role: Role) -> impl Iterator<Item = &Slot> {
        self.inputs.iter().filter(move |slot| slot.role == role)
    }

    /// The parameters and buffers.
    pub fn weights(&self) -> impl Iterator<Item = &Slot> {
        self.inputs_of(Role::Param).chain(self.inputs_of(Role::Buffer))
    }

    /// The drop-path and dropout sites.
    pub fn masks(&self) -> impl Iterator<Item = &Slot> {
        self.inputs_of(Role::DropPath).chain(self.inputs_of(Role::Dropout))
    }

    /// Fails if the batch is symbolic.
    pub(crate) fn ensure_static(&self) -> Result<()> {
        ensure!(
            !self.inputs.iter().any(|slot| is_symbolic(&slot.shape)),
            "this needs a batch of known length, not a dynamic one"
        );
        Ok(())
    }

    /// For each output that is an input's next value, the position of that input.
    pub fn carried(&self) -> Vec<Option<usize>> {
        let inputs: rustc_hash::FxHashMap<_, _> =
            self.inputs.iter().enumerate().map(|(position, slot)| ((slot.role, &slot.name), position)).collect();
        self.outputs.iter().map(|slot| inputs.get(&(slot.role, &slot.name)).copied()).collect()
    }

    /// JSON with one slot or constant to a line, so that it diffs well.
    pub fn to_json(&self) -> String {
        let pretty = serde_json::to_string_pretty(self).expect("a manifest is plain data");
        let mut text = String::with_capacity(pretty.len());
        for line in pretty.lines() {
            let content = line.trim_start();
            let indent = line.len() - content.len();
            if indent > 4 || (indent == 4 && content.starts_with('}')) {
                text.extend([if text.ends_with('[') || content.starts_with(']') { "" } else { " " }, content]);
            } else {
                text.extend([if text.is_empty() { "" } else { "\n" }, line]);
            }
        }
        text + "\n"
    }
}
