//! What each kind of function appends to the forward.

use super::{Recipe, Refusal};
use crate::autodiff::pullback;
use crate::ir::{Comparison, DType, Function, Graph, LabelKind, Phase, Precision, Scope, Tensor, Type};
use crate::manifest::Emit;
use crate::nn::{Buffer, Network};
use crate::optim::{LossScale, Totals, Trained, Weight};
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
        let signature = Signature { inputs, constants: network.constants.clone(), ..Signature::default() };
        Self { graph, network, forward, recipe, signature }
    }

    pub fn append(mut self, emit: Emit, totals: Totals) -> Result<Signature> {
        if emit != Emit::Apply && !self.recipe.allows_lone_values {
            self.refuse_lone_values()?;
        }
        if matches!(emit, Emit::Forward | Emit::Eval) {
            for (position, name) in self.network.outputs.iter().enumerate() {
                self.signature.output(Role::Logits, name, self.result(position));
            }
            return Ok(self.signature);
        }
        let (mut trained, mut statistics) = (self.trainable()?, self.statistics(emit)?);
        if emit == Emit::Apply {
            self.take_accumulators(&mut trained);
        }
        let is_scaled = self.recipe.precision == Precision::F16;
        if is_scaled && emit == Emit::Apply {
            self.take_first_statistics(&mut statistics);
        }
        let batch = self.result(0).length(0);
        let loss_scale = is_scaled.then(|| LossScale::declare(self.graph, &mut self.signature, batch));
        if emit != Emit::Apply {
            self.differentiate(emit, &mut trained, loss_scale)?;
        }
        match emit {
            Emit::Grad => {
                trained.iter().for_each(|item| self.signature.output(Role::Grad, item.weight.name, item.gradient));
            }
            Emit::Accumulate => {
                trained.iter().for_each(|item| self.accumulator(item.weight, |sum| sum + item.gradient));
                if is_scaled {
                    self.keep_first_statistics(&statistics);
                }
            }
            _ => self.recipe.update.append(self.graph, &mut self.signature, &trained, &statistics, loss_scale, totals),
        }
        if matches!(emit, Emit::Train | Emit::Accumulate) || (is_scaled && emit == Emit::Apply) {
            for (buffer, next) in &statistics {
                buffer.begin_update();
                self.signature.next(Role::Buffer, buffer.name, buffer.tensor, *next);
            }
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

    fn differentiate(
        &mut self,
        emit: Emit,
        trained: &mut [Trained<'a, 'g>],
        scale: Option<LossScale<'g>>,
    ) -> Result<()> {
        let objective = self.objective(self.recipe.example_weights || emit == Emit::Accumulate, emit != Emit::Grad)?;
        let parameters: Vec<Tensor> = trained.iter().map(|item| item.weight.tensor).collect();
        let inverse = scale.map(|LossScale(scale)| (1.0 / scale).labelled("loss_scale.inverse"));
        let cotangent = scale.map_or_else(|| objective.filled(1.0), |LossScale(scale)| scale);
        for (item, gradient) in trained.iter_mut().zip(pullback(objective, cotangent, &parameters)) {
            item.gradient = inverse.map_or(gradient, |inverse| {
                self.graph.enter(item.weight.scope, Phase::Backward);
                (gradient * inverse).labelled_as(LabelKind::Gradient, &format!("{}.unscaled.grad", item.weight.name))
            });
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

    /// Hands on the running statistics from before a step's first micro-batch, in case the step is skipped.
    fn keep_first_statistics(&mut self, statistics: &[(Weight<'a, 'g>, Tensor<'g>)]) {
        let Some(is_first) = self.count_tiles(statistics, |count| count + 1.0) else { return };
        for (buffer, _) in statistics {
            self.accumulator(*buffer, |first| buffer.tensor.when(is_first, first));
        }
    }

    /// Makes those statistics the buffers' current values.
    fn take_first_statistics(&mut self, statistics: &mut [(Weight<'a, 'g>, Tensor<'g>)]) {
        let Some(has_none) = self.count_tiles(statistics, |count| count.filled(0.0)) else { return };
        for (buffer, _) in statistics {
            self.accumulator(*buffer, |first| {
                buffer.tensor = buffer.tensor.when(has_none, first);
                first.filled(0.0)
            });
        }
    }

    /// Whether no micro-batch of this step came before. Only running statistics need to know.
    fn count_tiles<T>(&mut self, statistics: &[T], next: impl FnOnce(Tensor<'g>) -> Tensor<'g>) -> Option<Tensor<'g>> {
        statistics.first()?;
        self.graph.enter(Scope::ROOT, Phase::Update);
        let (like, mut is_zero) = (self.graph.constant(0.0, Type::f32(&[])), None);
        self.signature.state("accumulated_tiles", StateKind::Accumulator, like, 0.0, |count| {
            is_zero = Some(count.compare(Comparison::Eq, 0.0).labelled("has_no_tiles"));
            next(count)
        });
        is_zero
    }

    fn accumulator(&mut self, weight: Weight<'a, 'g>, next: impl FnOnce(Tensor<'g>) -> Tensor<'g>) {
        weight.begin_update();
        self.signature.state(&format!("accumulator.{}", weight.name), StateKind::Accumulator, weight.tensor, 0.0, next);
    }
}
