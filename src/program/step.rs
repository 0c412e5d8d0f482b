//! What each kind of function appends to the forward.

use super::{Recipe, Refusal};
use crate::autodiff::gradients;
use crate::ir::{Comparison, DType, Function, Graph, LabelKind, Phase, Scope, Tensor, Type};
use crate::manifest::Emit;
use crate::nn::{Buffer, Network};
use crate::optim::{Trained, Weight};
use crate::signature::{Role, Signature, StateKind};
use anyhow::{Result, bail, ensure};

/// A finished forward in a graph that can be appended to.
pub struct Step<'a, 'g> {
    graph: &'g Graph,
    network: &'a Network,
    /// The network's function after the forward's passes.
    forward: &'a Function,
    recipe: &'a Recipe,
    signature: Signature,
}

impl<'a, 'g> Step<'a, 'g> {
    /// `graph` extends `forward`.
    pub fn new(graph: &'g Graph, network: &'a Network, forward: &'a Function, recipe: &'a Recipe) -> Self {
        let inputs = network.arguments.iter().cloned().zip(forward.arguments().iter().copied()).collect();
        let signature = Signature { inputs, outputs: Vec::new(), constants: network.constants.clone() };
        Self { graph, network, forward, recipe, signature }
    }

    pub fn append(mut self, emit: Emit) -> Result<Signature> {
        if emit != Emit::Apply && !self.recipe.allows_lone_values {
            self.refuse_lone_values()?;
        }
        if matches!(emit, Emit::Forward | Emit::Eval) {
            for (position, name) in self.network.outputs.iter().enumerate() {
                self.signature.output(Role::Logits, name, self.result(position));
            }
            return Ok(self.signature);
        }
        let (mut trained, statistics) = (self.trainable()?, self.statistics(emit)?);
        if emit == Emit::Apply {
            self.take_accumulators(&mut trained);
        } else {
            self.differentiate(emit, &mut trained)?;
        }
        if matches!(emit, Emit::Train | Emit::Accumulate) {
            for (buffer, next) in &statistics {
                self.signature.next(Role::Buffer, buffer.name, *next);
            }
        }
        match emit {
            Emit::Grad => {
                trained.iter().for_each(|item| self.signature.output(Role::Grad, item.weight.name, item.gradient));
            }
            Emit::Accumulate => {
                trained.iter().for_each(|item| self.accumulator(item.weight, |sum| sum + item.gradient))
            }
            _ => self.recipe.update.append(self.graph, &mut self.signature, &trained, &statistics),
        }
        Ok(self.signature)
    }

    /// The weighted loss and the count of hits, with no backward.
    pub fn append_score(mut self) -> Result<Signature> {
        self.objective(true, true).map(|_| self.signature)
    }

    fn result(&self, position: usize) -> Tensor<'g> {
        self.graph.tensor(self.forward.results()[position])
    }

    fn weight(&self, argument: usize, scope: Scope) -> Weight<'a, 'g> {
        let tensor = self.graph.tensor(self.forward.arguments()[argument]);
        Weight { name: &self.network.arguments[argument].name, scope, tensor }
    }

    fn refuse_lone_values(&self) -> Result<()> {
        match self.network.batch_norms.iter().find(|norm| norm.samples == Some(1)) {
            Some(norm) => bail!(Refusal::LoneValue(self.network.path(norm.scope).to_owned())),
            None => Ok(()),
        }
    }

    /// The parameters that are not frozen. Each stands in for its own gradient until that is known.
    fn trainable(&self) -> Result<Vec<Trained<'a, 'g>>> {
        let Network { parameters, blocks, .. } = self.network;
        ensure!(!parameters.is_empty(), Refusal::NoParameters);
        let unfrozen = parameters.iter().zip(&self.recipe.frozen).filter(|(_, is_frozen)| !**is_frozen);
        let trained: Vec<Trained> = unfrozen
            .map(|(parameter, _)| {
                let (weight, is_kernel) = (self.weight(parameter.argument, parameter.scope), parameter.is_kernel);
                Trained { weight, is_kernel, blocks_to_head: blocks + 1 - parameter.depth, gradient: weight.tensor }
            })
            .collect();
        ensure!(!trained.is_empty(), Refusal::AllFrozen);
        Ok(trained)
    }

    /// The buffers that the forward updates, with their next values.
    fn statistics(&self, emit: Emit) -> Result<Vec<(Weight<'a, 'g>, Tensor<'g>)>> {
        let with_next = |buffer: &Buffer| {
            let (weight, next) = (self.weight(buffer.argument, buffer.scope), self.result(buffer.next?));
            // By the time of `apply`, the micro-batches have updated them.
            Some((weight, if emit == Emit::Apply { weight.tensor } else { next }))
        };
        let statistics: Vec<_> = self.network.buffers.iter().filter_map(with_next).collect();
        if let (Some((buffer, _)), Emit::Accumulate | Emit::Apply) = (statistics.first(), emit) {
            ensure!(self.recipe.per_tile_statistics, Refusal::CoupledExamples(buffer.name.to_owned()));
        }
        Ok(statistics)
    }

    fn differentiate(&mut self, emit: Emit, trained: &mut [Trained<'a, 'g>]) -> Result<()> {
        let objective = self.objective(self.recipe.example_weights || emit == Emit::Accumulate, emit != Emit::Grad)?;
        let parameters: Vec<Tensor> = trained.iter().map(|item| item.weight.tensor).collect();
        for (item, gradient) in trained.iter_mut().zip(gradients(objective, &parameters)) {
            item.gradient = gradient;
        }
        Ok(())
    }

    /// Appends the loss, reports it, and returns it.
    fn objective(&mut self, is_weighted: bool, counts_hits: bool) -> Result<Tensor<'g>> {
        let (graph, logits) = (self.graph, self.result(0));
        graph.enter(graph.add_scope(Scope::ROOT, "loss"), Phase::Forward);
        let scores = self.recipe.loss.score(&mut self.signature, logits)?;
        let (objective, counted) = if is_weighted {
            let ty = Type::f32(&[logits.length(0)]);
            let weights = self.signature.input(graph, Role::ExampleWeight, "example_weights", ty, |_| {});
            // Examples of weight 0 fill short micro-batches, and may hold any label.
            let present = weights.compare(Comparison::Ne, 0.0);
            ((scores.losses.when(present, 0.0) * weights).total(), Some(present))
        } else {
            (scores.losses.mean(&[0]), None)
        };
        self.signature.metric("loss", objective.labelled_as(LabelKind::Activation, "loss"));
        if let Some(hits) = scores.hits.filter(|_| counts_hits) {
            let hits = hits.convert(DType::I32);
            self.signature.metric("correct", counted.map_or(hits, |present| hits.when(present, 0.0)).total());
        }
        Ok(objective)
    }

    /// Reads each gradient from its accumulator, and zeroes that. Nothing of the forward is left.
    fn take_accumulators(&mut self, trained: &mut [Trained<'a, 'g>]) {
        self.signature.inputs.retain(|(slot, _)| matches!(slot.role, Role::Param | Role::Buffer));
        self.signature.constants.clear();
        for item in trained {
            self.accumulator(item.weight, |sum| {
                item.gradient = sum;
                sum.filled(0.0)
            });
        }
    }

    fn accumulator(&mut self, weight: Weight<'a, 'g>, next: impl FnOnce(Tensor<'g>) -> Tensor<'g>) {
        weight.begin_update();
        self.signature.state(&format!("accumulator.{}", weight.name), StateKind::Accumulator, weight.tensor, 0.0, next);
    }
}
