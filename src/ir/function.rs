//! A finished graph with its arguments and results.

use super::{Graph, Op, Tensor, Type, Value};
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

    /// The function that `build` makes of arguments of these types, in a graph of its own.
    pub(super) fn trace(
        types: impl Iterator<Item = Type>,
        build: impl for<'g> FnOnce(&[Tensor<'g>]) -> Result<Vec<Tensor<'g>>>,
    ) -> Result<Self> {
        let graph = Graph::new();
        let arguments: Vec<Tensor> = types.map(|ty| graph.operand("", ty)).collect();
        let results = build(&arguments)?.iter().map(|result| result.value()).collect();
        Self::new(graph, results)
    }

    /// The ops that the results need: the forward's, then the others.
    pub fn schedule(&self) -> [Vec<Value>; 2] {
        let mut done = Vec::new();
        self.graph.schedule(&self.arguments, &mut done);
        [self.forward.as_slice(), &self.results].map(|roots| self.graph.schedule(roots, &mut done))
    }

    /// Copies the function op by op. `emit` runs in the scope of an old value and returns what stands for it.
    pub(crate) fn rewrite(&self, mut emit: impl for<'g> FnMut(&Copies<'g>, Value) -> Tensor<'g>) -> Result<Self> {
        let graph = Graph::new();
        let nodes = self.graph.nodes();
        let mut copies = Copies { graph: &graph, values: self.graph.values().collect() };
        let [forward, step] = self.schedule();
        for values in [&self.arguments, &forward, &step] {
            for &value in values {
                let node = &nodes[value.index()];
                graph.enter(node.scope.clone());
                let is_argument = matches!(*node.op, Op::Operand(..));
                let copy = if is_argument { graph.push((*node.op).clone(), &[]) } else { emit(&copies, value) };
                if let Some(label) = &node.label {
                    graph.label(copy.value(), label.clone());
                }
                copies.values[value.index()] = copy.value();
                graph.check()?;
            }
            graph.seal();
        }
        let copy = |value: &Value| copies.of(*value).value();
        Ok(Self {
            arguments: self.arguments.iter().map(copy).collect(),
            results: self.results.iter().map(copy).collect(),
            forward: self.forward.as_ref().map(copy),
            graph,
        })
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
}
