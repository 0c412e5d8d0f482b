//! Makes one function with one signature of a network and a recipe, and renders it.

mod block;
mod loss;
mod recipe;
mod regions;
mod step;

pub(crate) use loss::{Classes, Loss};
pub use recipe::Recipe;
pub(crate) use recipe::Refusal;

use crate::autodiff::recompute;
use crate::ir::{Function, Graph, Value};
use crate::lower::{self, Precision, Target};
use crate::manifest::{Emit, Manifest};
use crate::nn::Network;
use crate::signature::{Role, Signature, Slot};
use crate::text::{self, Annotations, Marks, Style};
use anyhow::{Result, ensure};
use regions::Regions;
use step::Step;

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
    /// The function that `options.emit` names. The network is taken as it was built: for [`Emit::Eval`] it
    /// should be one for inference, and `options.batch` has no effect.
    pub fn of_network(network: &Network, recipe: &Recipe, options: Options) -> Result<Self> {
        Self::with_step(network, recipe, options, |step| step.append(options.emit))
    }

    /// The network followed by the weighted loss.
    pub(crate) fn scoring_network(network: &Network, recipe: &Recipe, options: Options) -> Result<Self> {
        Self::with_step(network, recipe, options, |step| step.append_score())
    }

    fn with_step(
        network: &Network,
        recipe: &Recipe,
        options: Options,
        append: impl FnOnce(Step) -> Result<Signature>,
    ) -> Result<Self> {
        ensure!(recipe.frozen.len() == network.parameters.len(), "the recipe was made for another network");
        let devices = options.devices;
        for slot in network.arguments.iter().filter(|slot| slot.role.is_per_example()) {
            let batch = slot.shape[0];
            ensure!(
                devices > 0 && batch.is_multiple_of(devices),
                "a batch of {batch} cannot be split evenly over {devices} devices"
            );
        }
        let forward = &network.function;
        let graph = Graph::extending(forward);
        let signature = append(Step::new(&graph, network, forward, recipe))?;
        let outputs = if options.emit == Emit::Apply { &[] } else { forward.forward() };
        Self::finish(graph, signature, outputs, recipe, options)
    }

    fn finish(
        graph: Graph,
        mut signature: Signature,
        forward: &[Value],
        recipe: &Recipe,
        options: Options,
    ) -> Result<Self> {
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
            name: None,
            emit: options.emit,
            target: options.target,
            precision: recipe.precision,
            devices: options.devices,
            inputs,
            outputs,
            constants: signature.constants,
        };
        let mut function = Function::with_signature(graph, arguments, results, forward.to_vec())?;
        if !recipe.recompute.is_empty() {
            function = lower::decompose(&function)?;
            function = recompute(&function, &Regions::new(&function, &recipe.recompute))?;
        }
        Ok(Self { function, manifest })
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
