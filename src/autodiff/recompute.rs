//! Trades memory for time: the backward computes forward values again instead of keeping them.

use crate::ir::{Comparison, Function, Graph, Node, Op, Phase, Span, Tensor, Value};
use anyhow::Result;
use rustc_hash::FxHashMap;

/// Which forward values to compute again.
pub(crate) trait Policy {
    /// The group of a backward op, if it has one. A group's ops share their recomputed values.
    fn group<'n>(&self, backward: &'n Node) -> Option<&'n str>;

    /// Whether `group` repeats a forward op, as opposed to reading its saved result.
    fn repeats(&self, group: &str, nodes: &[Node], forward: Value) -> bool;
}

/// The same function, with the forward untouched.
pub(crate) fn recompute(function: &Function, policy: &impl Policy) -> Result<Function> {
    let nodes = function.graph.nodes();
    let in_forward = |value: Value| function.forward.is_some_and(|last| value <= last);
    let mut group = None;
    let mut again: FxHashMap<Value, Value> = FxHashMap::default();
    let (mut latest_product, mut anchor) = (None, None);
    function.rewrite(|copies, value| {
        let (graph, node) = (copies.graph, &nodes[value.index()]);
        let is_backward = node.scope.phase == Phase::Backward;
        if let Some(own) = policy.group(node).filter(|_| is_backward) {
            if group.replace(own) != Some(own) {
                again.clear();
                anchor = latest_product;
            }
            let repeats = |source: Value| policy.repeats(own, &nodes, source);
            for source in
                missing(&nodes, &node.operands, |source| in_forward(source) && !again.contains_key(&source), repeats)
            {
                let original = &nodes[source.index()];
                let copy = match (&*original.op, anchor) {
                    (Op::Operand(..), _) | (_, None) => copies.of(source),
                    (op, _) if repeats(source) => {
                        let operands: Vec<Tensor> =
                            original.operands.iter().map(|operand| graph.tensor(again[operand])).collect();
                        graph.push(op.clone(), &operands)
                    }
                    (_, Some(anchor)) => after(copies.of(source), graph, anchor),
                };
                again.insert(source, copy.value());
            }
        }
        let operand = |&source: &Value| match again.get(&source) {
            Some(&copy) if is_backward && group == policy.group(node) => graph.tensor(copy),
            _ => copies.of(source),
        };
        let copy = graph.push((*node.op).clone(), &node.operands.iter().map(operand).collect::<Vec<_>>());
        if is_backward && matches!(*node.op, Op::Einsum(_) | Op::ConvKernelGradient(_)) {
            latest_product = Some(copy.value());
        }
        copy
    })
}

/// The `wanted` values among `roots` and behind those that are repeated, in order.
fn missing(
    nodes: &[Node],
    roots: &[Value],
    wanted: impl Fn(Value) -> bool,
    repeats: impl Fn(Value) -> bool,
) -> Vec<Value> {
    let mut found = std::collections::BTreeSet::new();
    let mut pending = roots.to_vec();
    while let Some(value) = pending.pop() {
        if wanted(value) && found.insert(value) && repeats(value) {
            pending.extend(&nodes[value.index()].operands);
        }
    }
    found.into_iter().collect()
}

/// `saved`, made to wait for `anchor`, so that a compiler can neither merge what is computed from it
/// with the forward nor run that early. XLA drops `optimization_barrier` too soon for this on a CPU.
/// The term added is zero unless the anchor, a part of the gradient, is NaN.
fn after<'g>(saved: Tensor<'g>, graph: &'g Graph, anchor: Value) -> Tensor<'g> {
    if !saved.dtype().is_float() {
        return saved;
    }
    let anchor = graph.tensor(anchor);
    let corner: Vec<_> = anchor.all_axes().into_iter().map(|axis| (axis, Span::whole(1))).collect();
    let element = anchor.slice(&corner).reshape(&[]);
    saved + element.when(element.compare(Comparison::Ne, element), 0.0)
}
