//! What each kind of function appends to the forward.

use super::{Emit, forward::Forward};
use crate::autodiff::gradients;
use crate::config::{At, ensure_key};
use crate::ir::{Comparison, DType, Phase, Scope, Tensor, Type};
use crate::manifest::Role;
use crate::model::Recipe;
use crate::nn::Net;
use crate::optim::{self, Trained};
use crate::signature::Signature;
use anyhow::Result;

pub fn append(forward: Forward, recipe: &Recipe, emit: Emit) -> Result<Signature> {
    let logits = forward.logits();
    let mut net = forward.into_net();
    let mut signature = std::mem::take(&mut net.signature);
    if matches!(emit, Emit::Forward | Emit::Eval) {
        signature.output(Role::Logits, "logits", logits);
        return Ok(signature);
    }
    if emit == Emit::Apply {
        // The tiles have updated the running statistics already.
        for buffer in net.buffers.values_mut() {
            buffer.next = buffer.next.and(Some(buffer.tensor));
        }
    }
    let mut trained = trainable(&net, recipe, emit)?;
    if emit == Emit::Apply {
        signature.inputs.retain(|(slot, _)| matches!(slot.role, Role::Param | Role::Buffer));
        signature.constants.clear();
        for item in &mut trained {
            accumulator(&mut signature, item, |item, sum| {
                item.gradient = sum;
                sum.filled(0.0)
            });
        }
    } else {
        let is_weighted = recipe.example_weights || emit == Emit::Accumulate;
        let objective = objective(&mut signature, recipe, logits, is_weighted, emit != Emit::Grad)?;
        let parameters: Vec<Tensor> = trained.iter().map(|item| item.parameter.tensor).collect();
        for (item, gradient) in trained.iter_mut().zip(gradients(objective, &parameters)) {
            item.gradient = gradient;
        }
    }
    if matches!(emit, Emit::Train | Emit::Accumulate) {
        for (name, buffer) in &net.buffers {
            if let Some(next) = buffer.next {
                signature.next(Role::Buffer, name, next);
            }
        }
    }
    match emit {
        Emit::Grad => trained.iter().for_each(|item| signature.output(Role::Grad, item.name, item.gradient)),
        Emit::Accumulate => {
            trained.iter_mut().for_each(|item| accumulator(&mut signature, item, |item, sum| sum + item.gradient))
        }
        _ => optim::update(&net, &mut signature, recipe, &trained),
    }
    Ok(signature)
}

/// The parameters that are not frozen. Each stands in for its own gradient until that is known.
fn trainable<'a, 'g>(net: &'a Net<'g>, recipe: &Recipe, emit: Emit) -> Result<Vec<Trained<'a, 'g>>> {
    ensure_key!(
        "layers",
        !net.parameters.is_empty(),
        "the model has no parameters to train; render it with --emit forward or eval"
    );
    let unfrozen = net.parameters.iter().filter(|(name, _)| !recipe.freeze.matches(name));
    let trained: Vec<Trained> =
        unfrozen.map(|(name, parameter)| Trained { name, parameter, gradient: parameter.tensor }).collect();
    let check = || {
        ensure_key!("freeze", !trained.is_empty(), "every parameter is frozen, so there is nothing to train");
        let coupling = net.buffers.iter().find(|(_, buffer)| buffer.next.is_some());
        if let (Some((name, _)), Emit::Accumulate | Emit::Apply) = (coupling, emit) {
            ensure_key!(
                "per_tile_statistics",
                recipe.per_tile_statistics,
                "BatchNorm couples the examples of a batch (see {name:?}), so tiles would not give the whole batch's step; \
                 set this to true to normalize each tile by itself, or freeze the norms and set freeze_statistics"
            );
        }
        Ok(())
    };
    check().at("train").map(|()| trained)
}

/// Appends the loss, reports it, and returns it.
fn objective<'g>(
    signature: &mut Signature,
    recipe: &Recipe,
    logits: Tensor<'g>,
    is_weighted: bool,
    counts_hits: bool,
) -> Result<Tensor<'g>> {
    let graph = logits.graph();
    graph.enter(Scope::new("loss", Phase::Forward));
    let scores = recipe.loss.score(signature, logits).at("loss").at("train")?;
    let (objective, counted) = if is_weighted {
        let batch = logits.length(0);
        let weights = signature.input(graph, Role::ExampleWeight, "example_weights", Type::f32(&[batch]), |_| {});
        // Examples of weight 0 fill short tiles, and may hold any label.
        let present = weights.compare(Comparison::Ne, 0.0);
        ((scores.losses.when(present, 0.0) * weights).total(), Some(present))
    } else {
        (scores.losses.mean(&[0]), None)
    };
    signature.metric("loss", objective);
    if let Some(hits) = scores.hits.filter(|_| counts_hits) {
        let hits = hits.convert(DType::I32);
        signature.metric("correct", counted.map_or(hits, |present| hits.when(present, 0.0)).total());
    }
    Ok(objective)
}

/// The weighted loss and the count of hits, with no backward.
pub fn append_score(forward: Forward, recipe: &Recipe) -> Result<Signature> {
    let logits = forward.logits();
    let mut signature = forward.into_net().signature;
    objective(&mut signature, recipe, logits, true, true).map(|_| signature)
}

fn accumulator<'a, 'g>(
    signature: &mut Signature,
    item: &mut Trained<'a, 'g>,
    next: impl FnOnce(&mut Trained<'a, 'g>, Tensor<'g>) -> Tensor<'g>,
) {
    let like = item.parameter.tensor;
    like.graph().enter_update(item.name);
    signature.state(&format!("accumulator.{}", item.name), like, 0.0, |sum| next(item, sum));
}
