//! Repeats cheap ops where storing their results would cost more.

use super::Target;
use super::chains::Chains;
use super::workarounds::xla::gpu;
use crate::ir::{Function, Node, Op, Scope, Value};
use crate::passes::{Policy, recompute};
use anyhow::Result;

/// In multiply-adds per element, about what the first touch of a page costs.
const DEEPEST_REPEATED: usize = 64;

pub fn rematerialize(function: &Function, target: Target) -> Result<Function> {
    match target {
        Target::XlaCpu | Target::IreeCpu => recompute(function, &Chains::of(function)),
        Target::XlaGpu => gpu::fence(function),
        Target::Portable | Target::Plain => Ok(function.clone()),
    }
}

/// Only the sources are kept, and what follows from statistics alone.
impl Policy for Chains {
    fn group(&self, backward: &Node) -> Option<Scope> {
        Some(backward.scope)
    }

    fn repeats(&self, _: Scope, nodes: &[Node], forward: Value) -> bool {
        let is_statistic = |source: Value| matches!(*nodes[source.index()].op, Op::Reduce(..));
        let is_chained = !self.is_source(forward) && !self.source_of(forward).is_some_and(is_statistic);
        is_chained || is_cheap_expansion(nodes, &nodes[forward.index()])
    }

    fn shares(&self, forward: &Node) -> bool {
        matches!(*forward.op, Op::Conv(_))
    }
}

/// Whether `node` is a convolution that takes less time than new memory for its result does.
fn is_cheap_expansion(nodes: &[Node], node: &Node) -> bool {
    let Op::Conv(spec) = &*node.op else { return false };
    let [image, kernel] = [0, 1].map(|side| &nodes[node.operands[side].index()].ty);
    spec.window.kernel == [1, 1] && kernel.shape[1] <= DEEPEST_REPEATED && node.ty.elements() >= 4 * image.elements()
}
