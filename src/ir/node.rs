//! One op with its operands, its type and its names.

use super::{Op, Phase, Scope, Type};
use smallvec::SmallVec;
use std::sync::Arc;

/// A node's result. Operands always precede their users.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value(u32);

impl Value {
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u32)
    }

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

pub(crate) type Operands = SmallVec<[Value; 4]>;

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub op: Arc<Op>,
    pub operands: Operands,
    pub ty: Arc<Type>,
    pub scope: Scope,
    pub phase: Phase,
    pub label: Option<Label>,
}

impl Node {
    /// The operands that the value needs, without those that only its gradient rule reads.
    pub fn computed_from(&self) -> &[Value] {
        if matches!(*self.op, Op::CustomGradient(_)) { &self.operands[..1] } else { &self.operands }
    }
}

/// A fixed name, for a value that other layers refer to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Label {
    pub name: Arc<str>,
    pub kind: LabelKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LabelKind {
    /// A layer's output, or the loss.
    Activation,
    /// The gradient with respect to another labelled value.
    Gradient,
    Other,
}

/// The values that `roots` need, in order, less those already marked in `done`, which it extends.
pub(crate) fn schedule(nodes: &[Node], roots: &[Value], done: &mut [bool]) -> Vec<Value> {
    let mut needed = vec![false; nodes.len()];
    for root in roots {
        needed[root.index()] = true;
    }
    let mut order = Vec::new();
    for (index, node) in nodes.iter().enumerate().rev() {
        if needed[index] && !done[index] {
            done[index] = true;
            order.push(Value::at(index));
            for operand in &node.operands {
                needed[operand.index()] = true;
            }
        }
    }
    order.reverse();
    order
}
