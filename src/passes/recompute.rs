//! Trades memory for time: the backward computes forward values again instead of keeping them.

use crate::ir::{Copies, Function, Node, Op, Phase, Scope, Tensor, Tensors, Value};
use anyhow::Result;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

/// Which forward values to compute again.
pub(crate) trait Policy {
    /// The group of a backward op, if it has one. A group's ops share their recomputed values.
    fn group(&self, backward: &Node) -> Option<Scope>;

    /// Whether `group` repeats a forward op, as opposed to reading its saved result.
    fn repeats(&self, group: Scope, nodes: &[Node], forward: Value) -> bool;

    /// Whether later groups read a repeated op's result, as opposed to repeating it too.
    fn shares(&self, _forward: &Node) -> bool {
        false
    }
}

/// The same function, with the forward untouched.
pub(crate) fn recompute(function: &Function, policy: &impl Policy) -> Result<Function> {
    let nodes = function.nodes();
    let in_forward = |value: Value| function.forward().iter().any(|&last| value <= last);
    let is_repetition = repetitions(nodes, in_forward);
    let feeds_product = feeds_a_backward_product(nodes);
    let (mut pass, mut group, mut latest_product) = (Pass::default(), None, None);
    function.rewrite(|copies, value, node| {
        let is_backward = node.phase == Phase::Backward;
        let own_group = policy.group(node).filter(|_| is_backward && !is_repetition[value.index()]);
        if std::mem::replace(&mut group, own_group) != own_group {
            pass.begin_group(own_group.and(latest_product));
        }
        if let Some(group) = group.filter(|_| !pass.anchors.is_empty()) {
            let mut missing = BTreeSet::new();
            let mut pending = node.computed_from().to_vec();
            while let Some(source) = pending.pop() {
                let is_due = (in_forward(source) || is_repetition[source.index()])
                    && !pass.repeated.contains_key(&source)
                    && !pass.shared.contains_key(&source)
                    && !nodes[source.index()].operands.is_empty();
                if is_due && policy.repeats(group, nodes, source) && missing.insert(source) {
                    pending.extend(nodes[source.index()].computed_from());
                }
            }
            for source in missing {
                let copy = pass.copy(copies, &nodes[source.index()]);
                if policy.shares(&nodes[source.index()]) {
                    pass.late.remove(&copy.value());
                    pass.shared.insert(source, copy.value());
                } else {
                    pass.repeated.insert(source, copy.value());
                }
            }
        }
        let copy = pass.copy(copies, node);
        if is_backward_product(node) {
            latest_product = Some(copy.value());
            pass.unawaited.extend((!feeds_product[value.index()]).then_some(copy.value()));
        }
        if !is_backward && !in_forward(value) {
            pass.late.insert(copy.value());
        } else if is_repetition[value.index()] || *node.op == Op::Ready {
            pass.late.remove(&copy.value());
        }
        copy
    })
}

/// For each value, whether an earlier pass has made it a repetition of the forward.
fn repetitions(nodes: &[Node], in_forward: impl Fn(Value) -> bool) -> Vec<bool> {
    let mut repeats: Vec<bool> = Vec::with_capacity(nodes.len());
    for node in nodes {
        let waits = |operand: &Value| repeats[operand.index()] || *nodes[operand.index()].op == Op::Ready;
        let is_fixed = |operand: &Value| in_forward(*operand) || nodes[operand.index()].operands.is_empty();
        repeats.push(
            node.phase == Phase::Backward
                && node.operands.iter().any(waits)
                && node.operands.iter().all(|operand| waits(operand) || is_fixed(operand)),
        );
    }
    repeats
}

fn is_backward_product(node: &Node) -> bool {
    node.phase == Phase::Backward && matches!(*node.op, Op::Einsum(_) | Op::ConvKernelGradient(_))
}

/// The products that feed no other are the gradients of kernels.
fn feeds_a_backward_product(nodes: &[Node]) -> Vec<bool> {
    let mut feeds = vec![false; nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        if feeds[index] || is_backward_product(node) {
            node.operands.iter().for_each(|operand| feeds[operand.index()] = true);
        }
    }
    feeds
}

#[derive(Default)]
struct Pass {
    /// The current group's copies of forward values.
    repeated: FxHashMap<Value, Value>,
    /// The copies that all later groups treat as saved.
    shared: FxHashMap<Value, Value>,
    /// The gradients that the current group waits for.
    anchors: Vec<Value>,
    /// A zero computed from the anchors, once something has waited for them.
    signal: Option<Value>,
    /// Kernel gradients that nothing waits for yet. Left to a compiler, they would all be put off
    /// to the end, with the activations that they read.
    unawaited: Vec<Value>,
    /// The new values that cannot be computed until the backward is under way.
    late: FxHashSet<Value>,
}

impl Pass {
    /// With no `latest_product`, the ops that follow are copied as they are.
    fn begin_group(&mut self, latest_product: Option<Value>) {
        self.repeated.clear();
        self.signal = None;
        self.anchors = match latest_product {
            Some(_) if !self.unawaited.is_empty() => self.unawaited.clone(),
            only => only.into_iter().collect(),
        };
    }

    /// Copies an op. In a group, one that reads only saved values is made to wait for the anchors.
    fn copy<'g>(&mut self, copies: &Copies<'g>, node: &Node) -> Tensor<'g> {
        let graph = copies.graph;
        let operand = |old: &Value| {
            let copy = self.repeated.get(old).or_else(|| self.shared.get(old));
            copy.map_or_else(|| copies.of(*old), |&new| graph.tensor(new))
        };
        let mut operands: Tensors = node.operands.iter().map(operand).collect();
        let mut is_late = operands.iter().any(|operand| self.late.contains(&operand.value()));
        // The reader of a view or a slice waits in its place, and can still take it without a copy.
        let computes = !node.op.is_view() && !matches!(*node.op, Op::Slice(_));
        // Some ops inside a composite read one operand alone, such as the broadcast of a norm's scale.
        let is_composite = matches!(*node.op, Op::Composite(..));
        for operand in operands.iter_mut().filter(|_| computes) {
            let is_saved = !self.anchors.is_empty() && !self.late.contains(&operand.value());
            if is_saved && (is_composite || !is_late) && can_wait(*operand) {
                *operand = self.after_anchors(*operand);
                is_late = true;
            }
        }
        let copy = graph.copy(node, &operands);
        if is_late {
            self.late.insert(copy.value());
        }
        copy
    }

    /// `saved`, made to wait, so that a compiler can neither merge what is computed from it with the
    /// forward nor run that early.
    fn after_anchors<'g>(&mut self, saved: Tensor<'g>) -> Tensor<'g> {
        let graph = saved.graph();
        let signal = *self.signal.get_or_insert_with(|| {
            self.unawaited.retain(|product| !self.anchors.contains(product));
            let zeros: Vec<Tensor> = self.anchors.iter().map(|&anchor| ready(graph.tensor(anchor))).collect();
            Tensor::add_all(zeros).value()
        });
        saved.after(graph.tensor(signal))
    }
}

fn can_wait(saved: Tensor) -> bool {
    saved.dtype().is_float() && !matches!(*saved.node().op, Op::Constant(..))
}

/// Built in the anchor's own scope, so that editing its layer changes no line of the one that waits.
fn ready(anchor: Tensor<'_>) -> Tensor<'_> {
    let (graph, node) = (anchor.graph(), anchor.node());
    let name = format!("{}.backward.ready", graph.scopes().path(node.scope));
    graph.within(node.scope, node.phase, || anchor.apply(Op::Ready).labelled(&name))
}
