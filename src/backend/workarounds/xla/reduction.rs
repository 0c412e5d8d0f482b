//! Reductions, with their operands written so that XLA's kernel library takes in what it is quick at.

use crate::backend::workarounds::selected;
use crate::ir::{Binary, Op, Padding, Phase, Reduction, Tensor, Unary, Value};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// A smaller reduction is left to XLA's own loops, which are compiled anew for each length.
const FEWEST_LIBRARY_ELEMENTS: usize = 4096;
/// How many products lie between a gate and a sum in the backward of a gated activation.
const GATE_DEPTH: usize = 3;

#[derive(Default)]
pub struct LibraryReductions {
    /// For each value that has been hidden behind barriers, the outermost.
    aliases: RefCell<FxHashMap<Value, Value>>,
}

impl LibraryReductions {
    /// XLA's kernel library takes in the ops that only the reduction reads. Any other operand,
    /// even a broadcast, is first stored at full size.
    pub fn reduce<'g>(&self, kind: Reduction, axes: &[usize], x: Tensor<'g>) -> Tensor<'g> {
        let graph = x.graph();
        let node = x.node();
        let first = || graph.tensor(node.operands[0]);
        let is_total = axes.len() == x.rank() && node.phase == Phase::Update;
        let is_square = node.operands.first() == node.operands.last();
        match (kind, &*node.op) {
            (Reduction::Sum, Op::Binary(Binary::Multiply)) if is_total && is_square => {
                // Written unlike the optimizer's squares. A barrier here would give IREE too many buffers in one loop.
                let vector = long_vector(first());
                0.0 - (vector * -vector).total()
            }
            (Reduction::Max, Op::Unary(Unary::Abs)) if is_total => long_vector(first()).abs().max(&[0]),
            // XLA would reduce the reshape's operand instead, along more axes than the library likes.
            (_, Op::Reshape(_)) if graph.position().1 == Phase::Backward => x.apply(Op::Barrier).reduce(kind, axes),
            // The library would otherwise take it in.
            _ if is_gated(x, GATE_DEPTH) => selected(x).reduce(kind, axes),
            (_, Op::Binary(Binary::Multiply)) if graph.position().1 == Phase::Backward => {
                let a = self.own_copy(first());
                let b = if is_square { a } else { self.own_copy(graph.tensor(node.operands[1])) };
                (a * b).reduce(kind, axes)
            }
            _ => x.reduce(kind, axes),
        }
    }

    /// `x` with its scales and shifts applied anew, by ops that XLA cannot merge with any others.
    fn own_copy<'g>(&self, x: Tensor<'g>) -> Tensor<'g> {
        let graph = x.graph();
        let node = x.node();
        let is_broadcast = |operand: &Value| matches!(*graph.tensor(*operand).node().op, Op::Broadcast { .. });
        match *node.op {
            _ if !graph.is_beside(&node) => x,
            Op::Broadcast { .. } => self.alias(graph.tensor(node.operands[0])).apply((*node.op).clone()),
            Op::Binary(kind @ (Binary::Add | Binary::Subtract | Binary::Multiply))
                if node.operands.iter().any(is_broadcast) =>
            {
                let [a, b] = [0, 1].map(|side| self.own_copy(graph.tensor(node.operands[side])));
                a.binary(kind, b)
            }
            _ => x,
        }
    }

    /// `x` behind one more barrier than the last time.
    fn alias<'g>(&self, x: Tensor<'g>) -> Tensor<'g> {
        let mut aliases = self.aliases.borrow_mut();
        let outermost = aliases.entry(x.value()).or_insert(x.value());
        *outermost = x.graph().tensor(*outermost).apply(Op::Barrier).value();
        x.graph().tensor(*outermost)
    }
}

/// The elements of `x` and some zeros.
fn long_vector(x: Tensor<'_>) -> Tensor<'_> {
    let length = x.ty().elements();
    let zeros = Padding::edges(0, FEWEST_LIBRARY_ELEMENTS.saturating_sub(length));
    x.reshape(&[length]).pad(&[(0, zeros)], 0.0)
}

/// Whether `x` is a product with a sigmoid, which the library takes three times as long for as a loop does.
fn is_gated(x: Tensor<'_>, depth: usize) -> bool {
    let graph = x.graph();
    let node = x.node();
    match *node.op {
        Op::Unary(Unary::Logistic) => true,
        Op::Binary(Binary::Multiply) if depth > 0 && graph.is_beside(&node) => {
            node.operands.iter().any(|&factor| is_gated(graph.tensor(factor), depth - 1))
        }
        _ => false,
    }
}
