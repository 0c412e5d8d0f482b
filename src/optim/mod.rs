//! From gradients to the next parameters: clipping, an optimizer and EMA.

mod algorithm;
mod ema;
mod transform;

pub use algorithm::Optimizer;
pub use ema::Ema;

use crate::ir::{Comparison, DType, Graph, Tensor, Type};
use crate::manifest::Role;
use crate::model::Recipe;
use crate::nn::{Net, Parameter};
use crate::signature::Signature;
use transform::Updater;

/// A parameter that is not frozen, with its gradient.
pub struct Trained<'a, 'g> {
    pub name: &'a str,
    pub parameter: &'a Parameter<'g>,
    pub gradient: Tensor<'g>,
}

/// Appends the update and declares its operands and results.
pub fn update<'g>(net: &Net<'g>, signature: &mut Signature, recipe: &Recipe, trained: &[Trained<'_, 'g>]) {
    let graph = net.graph;
    let norm = gradient_metrics(graph, signature, trained);
    graph.enter_update("");
    let clip_factor = recipe.clip_norm.map(|limit| {
        let limit = signature.hyper(graph, "clip_norm", limit.0);
        norm.filled(1.0).when(norm.compare(Comparison::Le, limit), limit / norm).labelled("clip_factor")
    });
    let counter = graph.constant(0.0, Type::new(DType::I32, &[]));
    let step = signature.state("step", counter, 0.0, |done| done + 1.0).convert(DType::F32);
    let mut updater = Updater::new(signature, &recipe.optimizer, step, net.blocks + 1);
    let averager = recipe.ema.as_ref().map(|ema| ema.start(signature, step));
    for item in trained {
        graph.enter_update(item.name);
        let gradient = clip_factor.map_or(item.gradient, |factor| item.gradient * factor);
        let current = item.parameter.tensor;
        let next = current - updater.change(signature, item, gradient);
        signature.next(Role::Param, item.name, next);
        if let Some(averager) = &averager {
            averager.follow(signature, item.name, current, next);
        }
    }
    let Some(averager) = averager else { return };
    for (name, buffer) in &net.buffers {
        if let Some(next) = buffer.next {
            graph.enter_update(name);
            averager.follow(signature, name, buffer.tensor, next);
        }
    }
}

/// Returns the norm of the whole gradient, and reports it with the largest magnitude.
fn gradient_metrics<'g>(graph: &'g Graph, signature: &mut Signature, trained: &[Trained<'_, 'g>]) -> Tensor<'g> {
    // Running totals with fixed names keep one parameter's lines independent of the others.
    let zero = graph.constant(0.0, Type::f32(&[]));
    let (squares, largest) =
        trained.iter().fold((zero, zero), |(squares, largest), &Trained { name, gradient, .. }| {
            graph.enter_update(name);
            let gradient = gradient.reshape(&[gradient.ty().elements()]);
            (
                (squares + (gradient * gradient).total()).labelled(&format!("{name}.squares_so_far")),
                largest.maximum(gradient.abs().max(&[0])).labelled(&format!("{name}.largest_so_far")),
            )
        });
    graph.enter_update("");
    let norm = squares.sqrt();
    signature.metric("grad_norm", norm);
    signature.metric("grad_max", largest.nan_where(squares));
    norm
}
