//! The norm and the largest magnitude of the whole gradient.

use super::Trained;
use crate::ir::{Graph, Phase, Scope, Tensor, Type};
use crate::signature::Signature;

/// How the parameters' shares are combined.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Totals {
    /// One after another, which keeps each parameter's lines independent of the others'.
    Running,
    /// Each row's share goes into one vector, so that no parameter needs a second reduction.
    Gathered,
}

/// Reports both, and returns the norm.
pub fn report<'g>(
    graph: &'g Graph,
    signature: &mut Signature,
    trained: &[Trained<'_, 'g>],
    totals: Totals,
) -> Tensor<'g> {
    let [squares, largest] = match totals {
        Totals::Running => running(graph, trained),
        Totals::Gathered => gathered(graph, trained),
    };
    graph.enter(Scope::ROOT, Phase::Update);
    let norm = squares.sqrt();
    signature.metric("grad_norm", norm);
    // A NaN anywhere in the gradient shows in both metrics.
    signature.metric("grad_max", largest.nan_where(squares));
    norm
}

fn running<'g>(graph: &'g Graph, trained: &[Trained<'_, 'g>]) -> [Tensor<'g>; 2] {
    let zero = graph.constant(0.0, Type::f32(&[]));
    trained.iter().fold([zero; 2], |[squares, largest], &Trained { weight, gradient, .. }| {
        weight.begin_update();
        let (name, gradient) = (weight.name, gradient.reshape(&[gradient.ty().elements()]));
        [
            (squares + (gradient * gradient).total()).labelled(&format!("{name}.squares_so_far")),
            largest.maximum(gradient.abs().max(&[0])).labelled(&format!("{name}.largest_so_far")),
        ]
    })
}

fn gathered<'g>(graph: &'g Graph, trained: &[Trained<'_, 'g>]) -> [Tensor<'g>; 2] {
    let of_rows = |&Trained { weight, gradient, .. }: &Trained<'_, 'g>| {
        weight.begin_update();
        let rows = gradient.reshape(&[gradient.length(0), gradient.ty().elements() / gradient.length(0).max(1)]);
        let rows = if rows.channels() == 1 { rows.reshape(&[1, rows.length(0)]) } else { rows };
        let name = weight.name;
        (
            (rows * rows).sum(&[1]).labelled(&format!("{name}.squares")),
            rows.abs().max(&[1]).labelled(&format!("{name}.largest")),
        )
    };
    let (squares, largest): (Vec<_>, Vec<_>) = trained.iter().map(of_rows).unzip();
    graph.enter(Scope::ROOT, Phase::Update);
    [graph.concatenate(&squares, 0).total(), graph.concatenate(&largest, 0).max(&[0])]
}
