//! The IR itself: a finished graph with its arguments and results.

use super::node::schedule;
use super::{Graph, Node, Op, ScopeTree, Tensor, Type, Value};
use anyhow::{Result, ensure};
use std::sync::Arc;

/// A function of tensors. It never changes, so it is cheap to clone and can be shared between threads.
#[derive(Clone)]
pub struct Function {
    pub(super) nodes: Arc<Vec<Node>>,
    pub(super) scopes: Arc<ScopeTree>,
    pub(super) arguments: Vec<Value>,
    pub(super) results: Vec<Value>,
    pub(super) forward: Vec<Value>,
    pub(super) schedule: Arc<[Vec<Value>; 2]>,
}

impl Function {
    /// A function of all the graph's operands, in order of declaration. Fails as [`Graph::check`] does.
    pub fn new(graph: Graph, results: Vec<Value>) -> Result<Self> {
        let is_operand = |(index, node): (usize, &Node)| matches!(*node.op, Op::Operand(_)).then(|| Value::at(index));
        let arguments = graph.nodes().iter().enumerate().filter_map(is_operand).collect();
        Self::with_signature(graph, arguments, results, Vec::new())
    }

    pub(crate) fn with_signature(
        graph: Graph,
        arguments: Vec<Value>,
        results: Vec<Value>,
        forward: Vec<Value>,
    ) -> Result<Self> {
        let (nodes, scopes) = graph.into_parts()?;
        ensure!(results.iter().all(|result| result.index() < nodes.len()), "a result is a value of another graph");
        let unscheduled =
            Self { nodes: nodes.into(), scopes, arguments, results: Vec::new(), forward, schedule: Arc::default() };
        Ok(unscheduled.returning(results))
    }

    /// The function that `build` makes of arguments of these types, in a graph of its own.
    pub(crate) fn trace(
        types: impl IntoIterator<Item = Type>,
        build: impl for<'g> FnOnce(&[Tensor<'g>]) -> Result<Vec<Tensor<'g>>>,
    ) -> Result<Self> {
        let graph = Graph::new();
        let arguments: Vec<Tensor> = types.into_iter().map(|ty| graph.operand("", ty)).collect();
        let results = build(&arguments)?.iter().map(|result| result.value()).collect();
        Self::new(graph, results)
    }

    /// The same graph with other results.
    pub(crate) fn returning(&self, results: Vec<Value>) -> Self {
        let mut done = vec![false; self.nodes.len()];
        self.arguments.iter().for_each(|argument| done[argument.index()] = true);
        let schedule = [&self.forward, &results].map(|roots| schedule(&self.nodes, roots, &mut done)).into();
        Self { results, schedule, ..self.clone() }
    }

    /// How many ops the results need.
    pub fn op_count(&self) -> usize {
        self.schedule.iter().map(Vec::len).sum()
    }

    /// Every node, with those that no result needs.
    pub(crate) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub(crate) fn node(&self, value: Value) -> &Node {
        &self.nodes[value.index()]
    }

    pub(crate) fn scopes(&self) -> &ScopeTree {
        &self.scopes
    }

    pub(crate) fn arguments(&self) -> &[Value] {
        &self.arguments
    }

    pub(crate) fn results(&self) -> &[Value] {
        &self.results
    }

    /// The forward's results. What they need is rewritten and printed first, with no look at the rest,
    /// and that is why the forward is a byte prefix of every step made from it.
    pub(crate) fn forward(&self) -> &[Value] {
        &self.forward
    }

    /// The ops that the forward needs, and the others that the results need, each in order.
    pub(crate) fn schedule(&self) -> &[Vec<Value>; 2] {
        &self.schedule
    }

    /// Both parts of the schedule.
    pub(crate) fn ops(&self) -> impl DoubleEndedIterator<Item = (Value, &Node)> {
        self.schedule.iter().flatten().map(|&value| (value, self.node(value)))
    }

    pub(crate) fn operand_types<'f>(&'f self, node: &'f Node) -> impl Iterator<Item = &'f Type> {
        node.operands.iter().map(|&operand| &*self.node(operand).ty)
    }
}
