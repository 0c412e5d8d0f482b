//! Which values are mere elementwise functions of one other.

use crate::ir::{Function, Op, Value};

/// For each value, the one full-size value that it is an elementwise function of: itself if there
/// are several or it is no such function, and none for constants and broadcasts.
pub struct Chains(Vec<Option<Value>>);

pub fn is_elementwise(op: &Op) -> bool {
    match op {
        Op::Retained => false,
        Op::Unary(_) | Op::Binary(_) | Op::Compare(_) | Op::Select | Op::Convert(_) => true,
        _ => op.is_view() || matches!(op, Op::Masked | Op::Slice(_)),
    }
}

impl Chains {
    pub fn of(function: &Function) -> Self {
        let mut sources: Vec<Option<Value>> = Vec::new();
        for (value, node) in (0..).map(Value::at).zip(function.nodes()) {
            let mut read = node.computed_from().iter().filter_map(|operand| sources[operand.index()]);
            let first = read.next();
            let source = match *node.op {
                Op::Constant(..) | Op::Broadcast { .. } => None,
                // What is rounded to 16 bits is kept in its place.
                Op::Convert(dtype) if dtype.is_half() && first == Some(node.operands[0]) => Some(value),
                Op::After => sources[node.operands[0].index()],
                _ if is_elementwise(&node.op) && read.all(|other| Some(other) == first) => first,
                _ => Some(value),
            };
            sources.push(source);
        }
        Self(sources)
    }

    pub fn is_source(&self, value: Value) -> bool {
        self.0[value.index()] == Some(value)
    }

    pub fn source_of(&self, value: Value) -> Option<Value> {
        self.0[value.index()]
    }
}
