//! The layers that `train.recompute` names.

use crate::autodiff::Policy;
use crate::ir::{Node, Value};
use rustc_hash::FxHashSet;

/// Layer paths. The backward of each repeats the layer's forward from its input.
pub struct Regions(pub FxHashSet<String>);

impl Regions {
    /// The outermost region that holds the node.
    pub fn around<'n>(&self, node: &'n Node) -> Option<&'n str> {
        let path = &*node.scope.path;
        let ends = path.match_indices('.').map(|(end, _)| end).chain([path.len()]);
        ends.map(|end| &path[..end]).find(|prefix| self.0.contains(*prefix))
    }
}

impl Policy for Regions {
    fn group<'n>(&self, backward: &'n Node) -> Option<&'n str> {
        self.around(backward)
    }

    fn repeats(&self, group: &str, nodes: &[Node], forward: Value) -> bool {
        self.around(&nodes[forward.index()]) == Some(group)
    }
}
