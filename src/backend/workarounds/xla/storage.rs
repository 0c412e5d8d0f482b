//! Which values XLA must be made to store.

use crate::backend::chains::{Chains, is_elementwise};
use crate::backend::workarounds::SMALLEST_FENCED;
use crate::ir::{Binary, Function, Node, Op, Phase, Value};
use rustc_hash::FxHashSet;

/// The elementwise values that combine several sources, as a residual stream or the total over all
/// gradients does. Copying such a value into each of its readers takes quadratic time in the depth.
pub struct Joins {
    chains: Chains,
    in_memory: FxHashSet<Value>,
}

impl Joins {
    pub fn of(function: &Function) -> Self {
        Self { chains: Chains::of(function), in_memory: batched_factors(function) }
    }

    pub fn needs_storage(&self, value: Value, node: &Node) -> bool {
        let is_long = match node.phase {
            Phase::Update => node.ty.rank() == 0 && *node.op == Op::Binary(Binary::Add),
            _ => node.ty.elements() >= SMALLEST_FENCED,
        };
        let is_join = !node.op.is_view() && is_elementwise(&node.op) && self.chains.is_source(value);
        is_long && is_join && node.ty.dtype.is_float() && !self.in_memory.contains(&value)
    }
}

/// The backward's values that a batch of products reads. They are in memory in any case.
fn batched_factors(function: &Function) -> FxHashSet<Value> {
    let nodes = function.nodes();
    let is_batched = |node: &&Node| matches!(&*node.op, Op::Einsum(spec) if !spec.as_dot().0.batch[0].is_empty());
    let factors = nodes.iter().filter(is_batched).flat_map(|node| node.operands.iter().copied());
    factors.filter(|factor| nodes[factor.index()].phase == Phase::Backward).collect()
}
