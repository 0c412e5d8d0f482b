//! Makes one function with one signature of a network and a recipe, and renders it.

mod block;
mod loss;
mod normalize;
mod pipeline;
mod recipe;
mod step;

pub(crate) use loss::{Classes, Loss};
pub use pipeline::Stage;
pub use recipe::Recipe;
pub(crate) use recipe::Refusal;

use crate::backend::{Lowering, Plan, ShardedState, Target};
use crate::ir::{BATCH, Function, Graph};
use crate::manifest::{Emit, Manifest};
use crate::nn::Network;
use crate::signature::{Role, Signature, Slot};
use crate::text::{self, Annotations, Marks, Style};
use anyhow::{Result, ensure};
use pipeline::Settings;
use std::collections::BTreeMap;
use step::Step;

/// The stage at which the loss, the backward and the update have been appended.
const STEP: &str = "step";

/// What to render from a model.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Which function.
    pub emit: Emit,
    /// The back end to lower it for.
    pub target: Target,
    /// Replaces the model file's batch size. In `eval`, [`BATCH`] leaves it open until run time.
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

/// The positions of the slots that `shard_state` has divided.
fn sharded_state(slots: &[Slot]) -> Vec<usize> {
    (0..slots.len()).filter(|&at| slots[at].split.is_some() && !slots[at].role.is_per_example()).collect()
}

/// A function of a model, with its signature.
pub struct Program {
    /// The function before it is lowered.
    pub function: Function,
    /// What its arguments and results are.
    pub manifest: Manifest,
    settings: Settings,
    /// The stages before `function`.
    history: Vec<Stage>,
}

impl Program {
    /// The function that `options.emit` names. The network is taken as it was built: for [`Emit::Eval`] it
    /// should be one for inference, and `options.batch` has no effect.
    pub fn of_network(network: &Network, recipe: &Recipe, options: Options) -> Result<Self> {
        Self::with_step(network, recipe, options, |step| step.append(options.emit, options.target.totals()))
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
                batch != BATCH || (options.emit, devices) == (Emit::Eval, 1),
                "a dynamic batch is for --emit eval on one device"
            );
            ensure!(
                devices > 0 && batch.is_multiple_of(devices),
                "a batch of {batch} cannot be split evenly over {devices} devices"
            );
        }
        Self::extending(&network.function, Settings::following(recipe, options.target), options, |graph, forward| {
            append(Step::new(graph, network, forward, recipe))
        })
    }

    /// The program that `append` makes, in a graph that holds the forward.
    fn extending(
        forward: &Function,
        mut settings: Settings,
        options: Options,
        append: impl FnOnce(&Graph, &Function) -> Result<Signature>,
    ) -> Result<Self> {
        let mut history = vec![Stage::new("network", forward.clone())?];
        let forward = &settings.optimize(forward, &mut |stage| history.push(stage.clone()))?;
        let graph = Graph::extending(forward);
        let mut signature = append(&graph, forward)?;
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
            precision: settings.precision,
            devices: options.devices,
            inputs,
            outputs,
            constants: signature.constants,
        };
        settings.sharded =
            ShardedState { arguments: sharded_state(&manifest.inputs), results: sharded_state(&manifest.outputs) };
        let outputs = if options.emit == Emit::Apply { Vec::new() } else { forward.forward().to_vec() };
        let Stage { function, .. } = Stage::new(STEP, Function::with_signature(graph, arguments, results, outputs)?)?;
        Ok(Self { function, manifest, settings, history })
    }

    /// The plan that the text follows, with an entry for every heavy op.
    pub fn plan(&self) -> Result<Plan> {
        self.settings.whole_plan(&self.function)
    }

    /// The lowerings that a plan may pick for each heavy op.
    pub fn legal_lowerings(&self) -> Result<BTreeMap<String, Vec<Lowering>>> {
        self.settings.legal_lowerings(&self.function)
    }

    /// The same program, lowered by `plan`, which must be for its target.
    pub fn with_plan(mut self, plan: Plan) -> Result<Self> {
        ensure!(plan.target == self.manifest.target, "the plan is for {}, not {}", plan.target, self.manifest.target);
        self.settings.plan = plan;
        Ok(self)
    }

    /// The function in StableHLO ops.
    pub fn lowered(&self) -> Result<Function> {
        self.settings.lower(&self.function, &mut |_| {})
    }

    /// The function as `portable` lowers it, whatever the target.
    pub(crate) fn reference(&self) -> Result<Function> {
        Settings { plan: Plan::of(Target::Portable), ..self.settings.clone() }.lower(&self.function, &mut |_| {})
    }

    /// The network, and the function after each pass.
    pub fn stages(&self) -> Result<Vec<Stage>> {
        let mut stages = [&self.history[..], &[Stage { name: STEP, function: self.function.clone() }]].concat();
        self.settings.lower(&self.function, &mut |stage| stages.push(stage.clone()))?;
        Ok(stages)
    }

    /// The StableHLO module.
    pub fn text(&self) -> Result<String> {
        self.styled_text(Style::default())
    }

    /// The module in another syntax, or with locations.
    pub fn styled_text(&self, style: Style) -> Result<String> {
        let Manifest { inputs, outputs, devices, target, .. } = &self.manifest;
        let is_for_reading = *target == Target::Plain;
        let marks = |slots: &[Slot], are_named: bool| {
            let of = |slot: &Slot| Marks {
                is_donated: false,
                split: slot.split,
                name: are_named.then(|| slot.name.clone()),
            };
            slots.iter().map(of).collect::<Vec<_>>()
        };
        let (mut arguments, results) = (marks(inputs, false), marks(outputs, is_for_reading));
        for position in self.manifest.carried().into_iter().flatten() {
            arguments[position].is_donated = true;
        }
        text::print(
            &self.lowered()?,
            &Annotations { arguments, results, devices: *devices, has_comments: is_for_reading, style },
        )
    }
}
