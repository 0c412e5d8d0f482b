//! A network's forward, whichever front end built it.

use crate::ir::{Function, Scope, Value};
use crate::signature::Slot;
use indexmap::IndexMap;

/// A forward function with named inputs and outputs, and its parameters, buffers and mask sites.
pub struct Network {
    /// Returns the outputs, then the next values of buffers. Passes keep the positions of arguments and results.
    pub(crate) function: Function,
    /// One for each argument.
    pub(crate) arguments: Vec<Slot>,
    pub(crate) outputs: Vec<String>,
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) buffers: Vec<Buffer>,
    /// The settings that are baked into the function.
    pub(crate) constants: IndexMap<String, f64>,
    /// Parents first.
    pub(crate) layers: Vec<Layer>,
    pub(crate) batch_norms: Vec<BatchNorm>,
    /// The length of the drop-path ramp.
    pub(crate) blocks: usize,
}

pub(crate) struct Parameter {
    /// Its position among the arguments.
    pub argument: usize,
    /// Where its update goes.
    pub scope: Scope,
    pub is_kernel: bool,
    /// 0 before the first block, `i + 1` in block `i`, and one more after the last.
    pub depth: usize,
}

pub(crate) struct Buffer {
    pub argument: usize,
    pub scope: Scope,
    /// The position among the results of its value after this batch, if the forward updates it.
    pub next: Option<usize>,
}

pub(crate) struct Layer {
    pub scope: Scope,
    /// How many layers are around it.
    pub level: usize,
    /// A layer with no name has the path of the one around it.
    pub is_named: bool,
    pub kind: Option<&'static str>,
    pub output: Option<Value>,
    /// The constants that it records itself, by name within the layer.
    pub settings: Vec<(String, f64)>,
}

pub(crate) struct BatchNorm {
    pub scope: Scope,
    /// It runs on its running statistics while training too.
    pub is_fixed: bool,
    /// How many values of each channel it takes statistics from, if it does.
    pub samples: Option<usize>,
}

impl Network {
    pub(crate) fn path(&self, scope: Scope) -> &str {
        self.function.scopes().path(scope)
    }

    pub(crate) fn parameter_names(&self) -> impl Iterator<Item = &str> {
        self.parameters.iter().map(|parameter| self.arguments[parameter.argument].name.as_str())
    }

    pub(crate) fn named_layers(&self) -> impl Iterator<Item = (Scope, &str)> {
        self.layers.iter().filter(|layer| layer.is_named).map(|layer| (layer.scope, self.path(layer.scope)))
    }
}
