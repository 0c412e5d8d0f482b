//! The layers that `train.recompute` names.

use crate::autodiff::Policy;
use crate::ir::{Function, Node, Scope, Value};
use rustc_hash::FxHashSet;

/// For each scope, the outermost of those layers around it. The backward of each repeats its forward from its input.
pub struct Regions(Vec<Option<Scope>>);

impl Regions {
    pub fn new(function: &Function, layers: &[Scope]) -> Self {
        let (scopes, layers): (_, FxHashSet<_>) = (function.scopes(), layers.iter().collect());
        Self(scopes.all().map(|scope| scopes.ancestors(scope).filter(|outer| layers.contains(outer)).last()).collect())
    }
}

impl Policy for Regions {
    fn group(&self, backward: &Node) -> Option<Scope> {
        self.0[backward.scope.index()]
    }

    fn repeats(&self, group: Scope, nodes: &[Node], forward: Value) -> bool {
        self.0[nodes[forward.index()].scope.index()] == Some(group)
    }
}
