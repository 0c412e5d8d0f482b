//! Takes apart the composites that the target does not print as such.

use super::workarounds::xla;
use super::{Target, plain};
use crate::ir::{Activation, Composite, Decomposition, Function, Node, Op, Part, Tensor, Value};
use anyhow::Result;
use rustc_hash::FxHashMap;

pub fn decompose(function: &Function, target: Target) -> Result<Function> {
    // What each composite has saved, so that its gradient does not work that out again.
    let mut saved_by: FxHashMap<Value, Vec<Value>> = FxHashMap::default();
    let held = roundings(function);
    function.rewrite(|copies, value, node| match &*node.op {
        _ if target == Target::Plain && plain::is_outlined(node) => copies.unchanged(node),
        Op::Composite(composite, part) => {
            let mut operands = copies.operands(node);
            // The result has the input's sign, and is in memory where the input may not be.
            if target == Target::XlaGpu
                && **composite == Composite::Activation(Activation::Relu)
                && *part == Part::Gradient(0)
            {
                operands[0] = held.get(&node.operands[1]).map_or(operands[1], |&held| copies.of(held).widened());
            }
            let (own, added) = part.split(&operands);
            let earlier = part.split(&node.operands).1.first().and_then(|result| saved_by.get(result));
            let whole = match earlier {
                Some(saved) => Decomposition {
                    value: added[0],
                    saved: saved.iter().map(|&each| copies.graph.tensor(each)).collect(),
                },
                None => decomposition(composite, own, target),
            };
            if *part == Part::Value {
                saved_by.insert(value, whole.saved.iter().map(|each| each.value()).collect());
            }
            composite.expand(*part, &operands, &whole)
        }
        // This is written out here, so that the passes that follow see what it costs.
        Op::Pinned if target != Target::XlaGpu => xla::pinned(copies.of(node.operands[0])),
        _ => copies.unchanged(node),
    })
}

/// For each value that the forward rounds to 16 bits, the result.
fn roundings(function: &Function) -> FxHashMap<Value, Value> {
    let forward = function.schedule()[0].iter().map(|&value| (value, function.node(value)));
    let rounds = |node: &Node| matches!(*node.op, Op::Convert(dtype) if dtype.is_half());
    forward.filter(|(_, node)| rounds(node)).map(|(value, node)| (node.operands[0], value)).collect()
}

fn decomposition<'g>(composite: &Composite, operands: &[Tensor<'g>], target: Target) -> Decomposition<'g> {
    match composite {
        Composite::Normalize(norm) if target == Target::XlaGpu => {
            norm.decompose_with(operands, xla::gpu::moments(operands[0], &norm.axes))
        }
        Composite::Normalize(norm) if target != Target::Plain => {
            norm.decompose_with(operands, xla::unshared_moments(operands[0], &norm.axes))
        }
        _ => composite.definition().decompose(operands),
    }
}
