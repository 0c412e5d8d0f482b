//! Trades memory for time: the backward computes forward values again instead of keeping them.

use crate::ir::{Comparison, Copies, Function, Node, Op, Phase, Span, Tensor, Value};
use anyhow::Result;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use std::collections::BTreeSet;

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
    let mut pass = Pass::default();
    let mut group = None;
    let mut latest_product = None;
    function.rewrite(|copies, value| {
        let node = &nodes[value.index()];
        let is_backward = node.scope.phase == Phase::Backward;
        let own_group = policy.group(node).filter(|_| is_backward);
        if std::mem::replace(&mut group, own_group) != own_group {
            pass.repeated.clear();
            pass.anchor = own_group.and(latest_product);
        }
        if let (Some(group), Some(_)) = (group, pass.anchor) {
            let mut missing = BTreeSet::new();
            let mut pending = node.computed_from().to_vec();
            while let Some(source) = pending.pop() {
                let is_due = in_forward(source)
                    && !pass.repeated.contains_key(&source)
                    && !nodes[source.index()].operands.is_empty();
                if is_due && policy.repeats(group, &nodes, source) && missing.insert(source) {
                    pending.extend(nodes[source.index()].computed_from());
                }
            }
            for source in missing {
                let copy = pass.copy(copies, &nodes[source.index()]);
                pass.repeated.insert(source, copy.value());
            }
        }
        let copy = pass.copy(copies, node);
        if is_backward && matches!(*node.op, Op::Einsum(_) | Op::ConvKernelGradient(_)) {
            latest_product = Some(copy.value());
        }
        if !is_backward && !in_forward(value) {
            pass.late.insert(copy.value());
        }
        copy
    })
}

#[derive(Default)]
struct Pass {
    /// The current group's copies of forward values.
    repeated: FxHashMap<Value, Value>,
    /// A gradient that is finished just before the current group starts.
    anchor: Option<Value>,
    /// The new values that cannot be computed until the backward is under way.
    late: FxHashSet<Value>,
}

impl Pass {
    /// Copies an op. In a group, one that reads only saved values is made to wait for the anchor.
    fn copy<'g>(&mut self, copies: &Copies<'g>, node: &Node) -> Tensor<'g> {
        let graph = copies.graph;
        let operand = |old: &Value| self.repeated.get(old).map_or_else(|| copies.of(*old), |&new| graph.tensor(new));
        let mut operands: SmallVec<[Tensor; 6]> = node.operands.iter().map(operand).collect();
        let mut is_late = operands.iter().any(|operand| self.late.contains(&operand.value()));
        let is_view = matches!(*node.op, Op::Reshape(_) | Op::Slice(_) | Op::Rounded | Op::Fused(_));
        if let Some(anchor) = self.anchor.filter(|_| !is_late && !is_view) {
            let can_wait = |saved: &&mut Tensor| {
                saved.dtype().is_float() && !matches!(*graph.node(saved.value()).op, Op::Constant(..))
            };
            if let Some(saved) = operands.iter_mut().find(can_wait) {
                *saved = after(*saved, graph.tensor(anchor));
                is_late = true;
            }
        }
        let copy = graph.push((*node.op).clone(), &operands);
        if is_late {
            self.late.insert(copy.value());
        }
        copy
    }
}

/// `saved`, made to wait for `anchor`, so that a compiler can neither merge what is computed from it
/// with the forward nor run that early. XLA drops `optimization_barrier` too soon for this on a CPU.
/// The term added is zero unless the anchor, a part of the gradient, is NaN.
fn after<'g>(saved: Tensor<'g>, anchor: Tensor<'g>) -> Tensor<'g> {
    let corner: Vec<_> = anchor.all_axes().into_iter().map(|axis| (axis, Span::whole(1))).collect();
    let element = anchor.slice(&corner).reshape(&[]);
    saved + element.when(element.compare(Comparison::Ne, element), 0.0)
}
