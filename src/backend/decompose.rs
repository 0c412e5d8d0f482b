//! Takes apart the composites that the target does not print as such.

use super::workarounds::xla;
use super::{Target, plain};
use crate::ir::{Composite, Decomposition, Function, Op, Part, Tensor, Value};
use anyhow::Result;
use rustc_hash::FxHashMap;

pub fn decompose(function: &Function, target: Target) -> Result<Function> {
    // What each composite has saved, so that its gradient does not work that out again.
    let mut saved_by: FxHashMap<Value, Vec<Value>> = FxHashMap::default();
    function.rewrite(|copies, value, node| match &*node.op {
        _ if target == Target::Plain && plain::is_outlined(node) => copies.unchanged(node),
        Op::Composite(composite, part) => {
            let operands = copies.operands(node);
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
        Op::Pinned => xla::pinned(copies.of(node.operands[0])),
        _ => copies.unchanged(node),
    })
}

fn decomposition<'g>(composite: &Composite, operands: &[Tensor<'g>], target: Target) -> Decomposition<'g> {
    match composite {
        Composite::Normalize(norm) if target != Target::Plain => {
            norm.decompose_with(operands, xla::unshared_moments(operands[0], &norm.axes))
        }
        _ => composite.definition().decompose(operands),
    }
}
