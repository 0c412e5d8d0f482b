//! Assembles a model into one function with one signature, and renders it.

mod forward;
mod loss;
mod regions;
mod step;

pub(crate) use loss::Loss;

use crate::autodiff::recompute;
use crate::ir::{Function, Graph};
use crate::lower::{self, Precision, Target};
use crate::manifest::{Manifest, Role};
use crate::model::{MAX_SIZE, Model};
use crate::text::{self, Annotations};
use anyhow::{Result, ensure};
use forward::Forward;
use regions::Regions;
use serde::Serialize;

/// Which function of a model to render.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum, strum::Display, strum::EnumIter)]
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
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub emit: Emit,
    pub target: Target,
    /// Replaces the model file's batch size.
    pub batch: Option<usize>,
}

/// A function of a model, with its signature.
pub struct Program {
    /// Not yet lowered, and so the same for every target.
    pub function: Function,
    pub manifest: Manifest,
}

impl Program {
    pub fn build(model: &Model, options: Options) -> Result<Self> {
        ensure!(
            options.batch.is_none_or(|batch| (1..=MAX_SIZE).contains(&batch)),
            "the batch must be from 1 to {MAX_SIZE}"
        );
        Self::assemble(model, options).map_err(|error| model.locate(error))
    }

    fn assemble(model: &Model, Options { emit, target, batch }: Options) -> Result<Self> {
        let graph = Graph::new();
        let forward = Forward::build(&graph, &model.file, emit != Emit::Eval, batch)?;
        let logits = (emit != Emit::Apply).then(|| forward.logits().value());
        let recomputed = forward.layers().iter().filter(|path| model.file.train.recompute.matches(path));
        let regions = Regions(recomputed.cloned().collect());
        let mut signature = step::append(forward, &model.file.train, emit)?;
        // Both sorts are stable and agree, so XLA pairs each donated buffer with its own next value.
        signature.inputs.sort_by_key(|(slot, _)| slot.role);
        signature.outputs.sort_by_key(|(slot, _)| (slot.role != Role::Metric, slot.role));
        let (inputs, arguments) = signature.inputs.into_iter().unzip();
        let (outputs, results) = signature.outputs.into_iter().unzip();
        graph.check()?;
        let manifest = Manifest {
            format: 1,
            entry: "main",
            name: model.file.name.clone(),
            emit,
            target,
            precision: model.file.train.precision,
            inputs,
            outputs,
            constants: signature.constants,
        };
        let mut function = Function { graph, arguments, results, forward: logits };
        if !regions.0.is_empty() {
            function = recompute(&function, &regions)?;
        }
        Ok(Self { function, manifest })
    }

    /// The function in the target's spelling.
    pub fn lowered(&self) -> Result<Function> {
        lower::lower(&self.function, &self.manifest.target.strategies(), self.manifest.precision)
    }

    /// The StableHLO module.
    pub fn text(&self) -> Result<String> {
        let mut donated = vec![false; self.manifest.inputs.len()];
        for position in self.manifest.carried().into_iter().flatten() {
            donated[position] = true;
        }
        let highest_precision = self.manifest.precision == Precision::Highest;
        text::print(&self.lowered()?, &Annotations { donated, highest_precision })
    }
}
