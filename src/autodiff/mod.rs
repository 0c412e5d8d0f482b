//! Reverse-mode differentiation. Rules append ordinary ops to the same graph.

mod rules;
mod ties;

use crate::ir::{LabelKind, Op, Phase, Site, Tensor, Tensors, Value};

/// Appends the backward of `output` and returns the cotangent of each of `inputs`.
///
/// Only ops on a path from an input to the output get backward code.
pub fn pullback<'g>(output: Tensor<'g>, cotangent: Tensor<'g>, inputs: &[Tensor<'g>]) -> Vec<Tensor<'g>> {
    let graph = output.graph();
    let varies = depends_on(inputs, output);
    let mut cotangents: Vec<Option<Tensor>> = vec![None; varies.len()];
    cotangents[output.value().index()] = Some(cotangent);
    for value in (0..varies.len()).rev().map(Value::at) {
        let Some(cotangent) = cotangents[value.index()] else { continue };
        let node = graph.tensor(value).node();
        if let Some(label) = &node.label {
            cotangent.labelled_as(LabelKind::Gradient, &format!("{}.grad", label.name));
        }
        let operands: Tensors = node.operands.iter().map(|&operand| graph.tensor(operand)).collect();
        let site = Site { operands: &operands, result: graph.tensor(value), saved: &[], cotangent };
        for (position, operand) in node.operands.iter().enumerate() {
            if !varies[operand.index()] {
                continue;
            }
            graph.enter(node.scope, Phase::Backward);
            if let Some(share) = rules::cotangent_of(&node.op, position, &site) {
                let sum = &mut cotangents[operand.index()];
                // A fixed name keeps the sum's line as it is when this layer's backward changes.
                if sum.is_some() && share.value() != cotangent.value() && operands[position].node().label.is_some() {
                    let name = format!("{}.backward.share", graph.scopes().path(node.scope));
                    share.labelled(&name);
                }
                *sum = Some(sum.map_or(share, |earlier| earlier + share));
            }
        }
    }
    inputs.iter().map(|input| cotangents[input.value().index()].unwrap_or_else(|| input.filled(0.0))).collect()
}

/// The gradient of the sum of `objective`'s elements with respect to each of `inputs`.
pub fn gradients<'g>(objective: Tensor<'g>, inputs: &[Tensor<'g>]) -> Vec<Tensor<'g>> {
    pullback(objective, objective.filled(1.0), inputs)
}

/// For each value of the graph, whether it varies smoothly with any of `inputs`.
fn depends_on(inputs: &[Tensor], output: Tensor) -> Vec<bool> {
    let nodes = output.graph().nodes();
    let mut varies = vec![false; nodes.len()];
    for input in inputs {
        varies[input.value().index()] = true;
    }
    for (index, node) in nodes.iter().enumerate() {
        let differentiated = match *node.op {
            Op::StopGradient | Op::CustomGradient(_) => &node.operands[1..],
            _ => &node.operands,
        };
        varies[index] |= node.ty.dtype.is_float() && differentiated.iter().any(|operand| varies[operand.index()]);
    }
    varies
}
