//! Assembles a model into one function with one signature, and renders it.

mod block;
mod forward;
mod loss;
mod regions;
mod step;

pub(crate) use loss::Loss;

use crate::autodiff::recompute;
use crate::config::MAX_SIZE;
use crate::ir::{Function, Graph, Value};
use crate::lower::{self, Precision, Target};
use crate::manifest::{Manifest, Role, Slot};
use crate::model::{Model, Recipe};
use crate::signature::Signature;
use crate::text::{self, Annotations, Marks, Style};
use anyhow::{Result, ensure};
use forward::Forward;
use regions::Regions;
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

/// What to render from a model.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub emit: Emit,
    pub target: Target,
    /// Replaces the model file's batch size.
    pub batch: Option<usize>,
    /// How many devices the batch is split over.
    pub devices: usize,
    /// Splits parameters and optimizer state over the devices too.
    pub shard_state: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { emit: Emit::default(), target: Target::default(), batch: None, devices: 1, shard_state: false }
    }
}

impl Options {
    /// The axis of `slot` to divide over the devices.
    fn split(&self, slot: &Slot) -> Option<usize> {
        match slot.role {
            _ if self.devices == 1 => None,
            role if role.is_per_example() => Some(0),
            Role::Param | Role::State | Role::Grad if self.shard_state => {
                slot.shape.iter().position(|length| length.is_multiple_of(self.devices))
            }
            _ => None,
        }
    }
}

/// A function of a model, with its signature.
pub struct Program {
    /// Not yet lowered, and so the same for every target.
    pub function: Function,
    pub manifest: Manifest,
}

impl Program {
    pub fn build(model: &Model, options: Options) -> Result<Self> {
        Self::with_step(model, options, |forward, recipe| {
            if options.emit != Emit::Apply {
                forward.check_statistics()?;
            }
            step::append(forward, recipe, options.emit)
        })
    }

    /// As `build`, for a stored run that may have begun with a BatchNorm on one value.
    pub(crate) fn build_as_stored(model: &Model, options: Options) -> Result<Self> {
        Self::with_step(model, options, |forward, recipe| step::append(forward, recipe, options.emit))
    }

    /// `eval` followed by the weighted loss.
    pub(crate) fn scoring(model: &Model, options: Options) -> Result<Self> {
        Self::with_step(model, Options { emit: Emit::Eval, ..options }, step::append_score)
    }

    fn with_step(
        model: &Model,
        options: Options,
        append: impl FnOnce(Forward, &Recipe) -> Result<Signature>,
    ) -> Result<Self> {
        let Options { emit, batch, devices, .. } = options;
        ensure!(batch.is_none_or(|batch| (1..=MAX_SIZE).contains(&batch)), "the batch must be from 1 to {MAX_SIZE}");
        let (graph, recipe) = (Graph::new(), &model.file.train);
        let forward =
            Forward::build(&graph, &model.file, emit != Emit::Eval, batch).map_err(|error| model.locate(error))?;
        let batch = forward.logits().length(0);
        ensure!(
            devices > 0 && batch.is_multiple_of(devices),
            "a batch of {batch} cannot be split evenly over {devices} devices"
        );
        let logits = (emit != Emit::Apply).then(|| forward.logits().value());
        let regions = Regions(forward.layers().iter().filter(|path| recipe.recompute.matches(path)).cloned().collect());
        let signature = append(forward, recipe).map_err(|error| model.locate(error))?;
        let mut program = Self::finish(graph, signature, logits, model, options)?;
        if !regions.0.is_empty() {
            program.function = recompute(&program.function, &regions)?;
        }
        Ok(program)
    }

    fn finish(
        graph: Graph,
        mut signature: Signature,
        forward: Option<Value>,
        model: &Model,
        options: Options,
    ) -> Result<Self> {
        graph.check()?;
        // Both sorts are stable and agree, so XLA pairs each donated buffer with its own next value.
        signature.inputs.sort_by_key(|(slot, _)| slot.role);
        signature.outputs.sort_by_key(|(slot, _)| (slot.role != Role::Metric, slot.role));
        for (slot, _) in signature.inputs.iter_mut().chain(&mut signature.outputs) {
            slot.split = options.split(slot);
        }
        let (inputs, arguments) = signature.inputs.into_iter().unzip();
        let (outputs, results) = signature.outputs.into_iter().unzip();
        let manifest = Manifest {
            format: 1,
            entry: "main".to_owned(),
            name: model.file.name.clone(),
            emit: options.emit,
            target: options.target,
            precision: model.file.train.precision,
            devices: options.devices,
            inputs,
            outputs,
            constants: signature.constants,
        };
        Ok(Self { function: Function { graph, arguments, results, forward }, manifest })
    }

    /// The function in the target's spelling.
    pub fn lowered(&self) -> Result<Function> {
        lower::lower(&self.function, &self.manifest.target.strategies(), self.manifest.precision)
    }

    /// The StableHLO module.
    pub fn text(&self) -> Result<String> {
        self.styled_text(Style::default())
    }

    pub fn styled_text(&self, style: Style) -> Result<String> {
        let Manifest { inputs, outputs, devices, precision, .. } = &self.manifest;
        let marks = |slots: &[Slot]| {
            slots.iter().map(|slot| Marks { is_donated: false, split: slot.split }).collect::<Vec<_>>()
        };
        let mut arguments = marks(inputs);
        for position in self.manifest.carried().into_iter().flatten() {
            arguments[position].is_donated = true;
        }
        let highest_precision = *precision == Precision::Highest;
        text::print(
            &self.lowered()?,
            &Annotations { arguments, results: marks(outputs), devices: *devices, highest_precision, style },
        )
    }
}
