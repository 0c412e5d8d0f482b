//! A finished graph with its arguments and results.

use super::{Graph, Op, Tensor, Value};
use anyhow::Result;

pub struct Function {
    pub graph: Graph,
    pub arguments: Vec<Value>,
    pub results: Vec<Value>,
    /// The forward's result. What it needs is lowered and printed first, with no look at the rest,
    /// and that is why the forward is a byte prefix of every step made from it.
    pub forward: Option<Value>,
}

impl Function {
    /// A function of all the graph's operands, in order of declaration.
    pub fn new(graph: Graph, results: Vec<Value>) -> Result<Self> {
        graph.check()?;
        let is_operand = |value: &Value| matches!(*graph.nodes()[value.index()].op, Op::Operand(..));
        let arguments = graph.values().filter(is_operand).collect();
        Ok(Self { graph, arguments, results, forward: None })
    }

    /// The ops that the results need: the forward's, then the others.
    pub fn schedule(&self) -> [Vec<Value>; 2] {
        let mut done = Vec::new();
        self.graph.schedule(&self.arguments, &mut done);
        [self.forward.as_slice(), &self.results].map(|roots| self.graph.schedule(roots, &mut done))
    }

    /// Copies the function op by op. `emit` gets the new graph, in the old op's scope, with the old
    /// value and its new operands, and returns what stands for it.
    pub(crate) fn rewrite(
        &self,
        mut emit: impl for<'g> FnMut(&'g Graph, Value, &[Tensor<'g>]) -> Tensor<'g>,
    ) -> Result<Self> {
        let graph = Graph::new();
        let nodes = self.graph.nodes();
        let mut copies: Vec<Value> = self.graph.values().collect();
        let [forward, step] = self.schedule();
        let mut operands = Vec::new();
        for (part, values) in [&self.arguments, &forward, &step].into_iter().enumerate() {
            for &value in values {
                let node = &nodes[value.index()];
                graph.enter(node.scope.clone());
                operands.clear();
                operands.extend(node.operands.iter().map(|operand| graph.tensor(copies[operand.index()])));
                let copy = if part == 0 { graph.push((*node.op).clone(), &[]) } else { emit(&graph, value, &operands) };
                if let Some(label) = &node.label {
                    graph.label(copy.value(), label.clone());
                }
                copies[value.index()] = copy.value();
                graph.check()?;
            }
            graph.seal();
        }
        let copy = |value: &Value| copies[value.index()];
        Ok(Self {
            arguments: self.arguments.iter().map(copy).collect(),
            results: self.results.iter().map(copy).collect(),
            forward: self.forward.as_ref().map(copy),
            graph,
        })
    }
}
