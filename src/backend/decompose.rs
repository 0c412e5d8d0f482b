//! Takes composites apart.

use super::workarounds::xla;
use crate::ir::{Composite, Decomposition, Function, Op, Part, Tensor, Value};
use anyhow::Result;
use rustc_hash::FxHashMap;

pub fn decompose(function: &Function) -> Result<Function> {
    // What each composite has saved, so that its gradient does not work that out again.
    let mut saved_by: FxHashMap<Value, Vec<Value>> = FxHashMap::default();
    function.rewrite(|copies, value, node| match &*node.op {
        Op::Composite(composite, part) => {
            let operands = copies.operands(node);
            let (own, added) = part.split(&operands);
            let earlier = part.split(&node.operands).1.first().and_then(|result| saved_by.get(result));
            let whole = match earlier {
                Some(saved) => Decomposition {
                    value: added[0],
                    saved: saved.iter().map(|&each| copies.graph.tensor(each)).collect(),
                },
                None => decomposition(composite, own),
            };
            if *part == Part::Value {
                saved_by.insert(value, whole.saved.iter().map(|each| each.value()).collect());
            }
            composite.expand(*part, &operands, &whole)
        }
        // This is written out here, so that the passes that follow see what it costs.
        Op::Pinned => xla::pinned(copies.of(node.operands[0])),
        _ => copies.unchanged(node),
    })
}

fn decomposition<'g>(composite: &Composite, operands: &[Tensor<'g>]) -> Decomposition<'g> {
    match composite {
        Composite::Normalize(norm) => norm.decompose_with(operands, xla::unshared_moments(operands[0], &norm.axes)),
        _ => composite.definition().decompose(operands),
    }
}
