//! The signature of a module: what each argument and result is.

use crate::ir::{DType, Type};
use crate::lower::{Precision, Target};
use crate::program::Emit;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

/// What an argument or result is for. Arguments stand in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Input,
    Param,
    Buffer,
    DropPath,
    Dropout,
    Label,
    ExampleWeight,
    Hyper,
    State,
    Logits,
    Grad,
    Metric,
}

impl Role {
    /// Whether the first axis is the batch.
    pub fn is_per_example(self) -> bool {
        matches!(self, Self::Input | Self::DropPath | Self::Dropout | Self::Label | Self::ExampleWeight | Self::Logits)
    }

    /// `role/name`: a tensor's key in a file that mixes roles.
    pub fn key(self, name: &str) -> String {
        format!("{self}/{name}")
    }
}

/// The distribution that a parameter starts from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Init {
    Constant(f64),
    /// Mean zero, with this standard deviation.
    Normal(f64),
    /// Between minus and plus this bound.
    Uniform(f64),
}

/// One argument or result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub role: Role,
    pub name: String,
    pub shape: Vec<usize>,
    pub dtype: DType,
    /// A drop-path site's place on the ramp.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub block: Option<usize>,
    /// The probability that a mask keeps an example or an element.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keep: Option<f64>,
    /// The value that every element starts from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fill: Option<f64>,
    /// The axis that is divided over the devices; without one, each holds a whole copy.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub split: Option<usize>,
    #[serde(skip)]
    pub init: Option<Init>,
}

impl Slot {
    pub(crate) fn new(role: Role, name: &str, ty: &Type) -> Self {
        let (name, shape) = (name.to_owned(), ty.shape.to_vec());
        Self { role, name, shape, dtype: ty.dtype, block: None, keep: None, fill: None, split: None, init: None }
    }

    pub fn ty(&self) -> Type {
        Type::new(self.dtype, &self.shape)
    }

    pub fn key(&self) -> String {
        self.role.key(&self.name)
    }

    pub fn elements(&self) -> usize {
        self.shape.iter().product()
    }
}

/// A module's signature, by which a host binds its operands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Manifest {
    pub format: usize,
    pub entry: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub emit: Emit,
    pub target: Target,
    pub precision: Precision,
    pub devices: usize,
    pub inputs: Vec<Slot>,
    pub outputs: Vec<Slot>,
    /// The settings that are baked into the text.
    pub constants: IndexMap<String, f64>,
}

impl Manifest {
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
