//! The ops that are written differently for XLA on a GPU.

use crate::backend::workarounds::xla::{less_row_zero, pinned};
use crate::ir::{Binary, Comparison, DType, Graph, Node, Op, Phase, Reduction, Tensor, Tensors, Unary};

pub fn lower<'g>(graph: &'g Graph, node: &Node, operands: &[Tensor<'g>]) -> Option<Tensor<'g>> {
    Some(match (&*node.op, operands) {
        (Op::Ready, &[anchor]) => barrier(anchor.scalar(0.0).widened(), anchor),
        (Op::After, &[x, anchor]) => barrier(x, anchor),
        // The division is for XLA on a CPU, which drops the barrier.
        (Op::Pinned, &[x]) => {
            pinned(x).convert(x.before_widening().unwrap_or(x).dtype()).apply(Op::Barrier).convert(x.dtype())
        }
        (Op::Convert(DType::F32), &[condition]) => step(condition)?,
        (Op::Slice(_) | Op::Pad(_) | Op::Compare(_), _) => in_16_bits(node, operands)?,
        (Op::Reduce(kind, axes), &[x, _]) if axes[..] == [0] && x.rank() > 2 => over_the_batch(*kind, x),
        // XLA would reduce each part by itself.
        (Op::Concatenate(_), _) if node.phase == Phase::Update => graph.copy(node, operands).apply(Op::Barrier),
        (Op::Binary(Binary::Multiply), &[_, centred])
            if node.phase == Phase::Backward && is_less_its_row_sum(centred) =>
        {
            less_row_zero(graph.copy(node, operands))
        }
        _ => return None,
    })
}

/// `x`, in memory and not to be read until `anchor` is.
fn barrier<'g>(x: Tensor<'g>, anchor: Tensor<'g>) -> Tensor<'g> {
    let anchor = anchor.before_widening().unwrap_or(anchor);
    if anchor.value() == x.value() { x.apply(Op::Barrier) } else { x.graph().push(Op::Barrier, &[x, anchor]) }
}

/// An op that picks or compares elements, ahead of the widening of its operands. XLA would store that widening.
fn in_16_bits<'g>(node: &Node, operands: &[Tensor<'g>]) -> Option<Tensor<'g>> {
    let x = operands[0].before_widening()?;
    let narrow = |operand: &Tensor<'g>| match *operand.node().op {
        // Zero, infinity or NaN.
        Op::Constant(fill, _) if operand.rank() == 0 && !fill.get().is_normal() => Some(x.scalar(fill.get())),
        _ => operand.before_widening().filter(|narrow| narrow.dtype() == x.dtype()),
    };
    Some(x.graph().push((*node.op).clone(), &operands.iter().map(narrow).collect::<Option<Tensors>>()?).widened())
}

/// `x`, in memory in the type that it was widened from.
pub fn stored(x: Tensor<'_>) -> Tensor<'_> {
    x.before_widening().unwrap_or(x).apply(Op::Barrier).convert(x.dtype())
}

/// `x > 0` as a number, with no booleans on the way. XLA would store those, in a kernel of their own.
fn step(condition: Tensor<'_>) -> Option<Tensor<'_>> {
    let (graph, node) = (condition.graph(), condition.node());
    let Op::Compare(Comparison::Gt) = *node.op else { return None };
    let [x, limit] = [0, 1].map(|side| graph.tensor(node.operands[side]));
    let is_zero = matches!(*limit.node().op, Op::Constant(number, _) if number.get() == 0.0);
    (is_zero && x.dtype() == DType::F32).then(|| x.unary(Unary::Sign).maximum(0.0))
}

/// As for a position embedding's gradient. XLA would make the batch the innermost axis of `x`, and of all tokens before it.
fn over_the_batch(kind: Reduction, x: Tensor<'_>) -> Tensor<'_> {
    let rows = x.reshape(&[x.length(0), x.count(&x.all_axes()[1..])]);
    rows.reduce(kind, &[0]).apply(Op::Barrier).reshape(&x.shape()[1..])
}

/// As in softmax's gradient.
fn is_less_its_row_sum(x: Tensor<'_>) -> bool {
    let last = |x: Tensor<'_>| x.node().operands.last().map(|&operand| x.graph().tensor(operand).node());
    let Some(spread) = last(x).filter(|_| *x.node().op == Op::Binary(Binary::Subtract)) else { return false };
    matches!(*spread.op, Op::Broadcast { .. })
        && *x.graph().tensor(spread.operands[0]).node().op == Op::Reduce(Reduction::Sum, [x.last_axis()][..].into())
}
