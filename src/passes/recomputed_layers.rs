//! Recomputes whole layers: the backward of each repeats its forward from its input.

use super::{Policy, recompute};
use crate::ir::{Function, Node, Scope, Value};
use anyhow::Result;
use rustc_hash::FxHashSet;

pub fn recompute_layers(function: &Function, layers: &[Scope]) -> Result<Function> {
    if layers.is_empty() {
        return Ok(function.clone());
    }
    let (scopes, layers): (_, FxHashSet<_>) = (function.scopes(), layers.iter().collect());
    let outermost = |scope| scopes.ancestors(scope).filter(|outer| layers.contains(outer)).last();
    recompute(function, &Layers(scopes.all().map(outermost).collect()))
}

/// For each scope, the outermost of the recomputed layers around it.
struct Layers(Vec<Option<Scope>>);

impl Policy for Layers {
    fn group(&self, backward: &Node) -> Option<Scope> {
        self.0[backward.scope.index()]
    }

    fn repeats(&self, group: Scope, nodes: &[Node], forward: Value) -> bool {
        self.0[nodes[forward.index()].scope.index()] == Some(group)
    }
}
