//! What every pass is made of: a copy of a function, op by op, with changes.

use super::{Function, Graph, Node, Tensor, Value};
use anyhow::Result;
use smallvec::SmallVec;

pub(crate) type Tensors<'g> = SmallVec<[Tensor<'g>; 6]>;

impl Function {
    /// `emit` runs in the scope of each op that is needed, and returns what stands for it. So dead code is left behind.
    pub(crate) fn rewrite(
        &self,
        mut emit: impl for<'g> FnMut(&Copies<'g>, Value, &Node) -> Tensor<'g>,
    ) -> Result<Self> {
        let graph = Graph::like(self);
        let mut copies = Copies { graph: &graph, values: vec![Value::at(0); self.nodes().len()] };
        let [forward, step] = self.schedule();
        for (part, values) in [self.arguments(), forward, step].into_iter().enumerate() {
            for &value in values {
                let node = self.node(value);
                graph.enter(node.scope, node.phase);
                let copy = if part == 0 { copies.unchanged(node) } else { emit(&copies, value, node) };
                if let Some(label) = &node.label {
                    graph.label(copy.value(), label.clone());
                }
                copies.values[value.index()] = copy.value();
                graph.check()?;
            }
            graph.seal();
        }
        let [arguments, results, forward] = [self.arguments(), self.results(), self.forward()]
            .map(|values| values.iter().map(|&value| copies.of(value).value()).collect());
        Self::with_signature(graph, arguments, results, forward)
    }
}

/// The graph that a rewrite is filling, and what stands in it for each value copied so far.
pub(crate) struct Copies<'g> {
    pub graph: &'g Graph,
    values: Vec<Value>,
}

impl<'g> Copies<'g> {
    pub fn of(&self, old: Value) -> Tensor<'g> {
        self.graph.tensor(self.values[old.index()])
    }

    pub fn operands(&self, node: &Node) -> Tensors<'g> {
        node.operands.iter().map(|&operand| self.of(operand)).collect()
    }

    pub fn unchanged(&self, node: &Node) -> Tensor<'g> {
        self.graph.copy_unshared(node, node.operands.iter().map(|operand| self.values[operand.index()]).collect())
    }
}
