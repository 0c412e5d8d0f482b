//! Takes composites apart.

use crate::ir::{Decomposition, Function, Op, Part, Value};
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
                None => composite.definition().decompose(own),
            };
            if *part == Part::Value {
                saved_by.insert(value, whole.saved.iter().map(|each| each.value()).collect());
            }
            composite.expand(*part, &operands, &whole)
        }
        // XLA copies cheap ops into each consumer, but never a division.
        Op::Pinned => {
            let x = copies.of(node.operands[0]);
            x / x.filled(1.0).nan_where(x)
        }
        _ => copies.unchanged(node),
    })
}
