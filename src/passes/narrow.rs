//! Mixed precision: holds a forward's activations in a 16-bit type. Their cotangents then have that type too.
//!
//! Each op still computes in f32, so a layer rounds once, and factors such as a mask's `1 / keep` never are.

use crate::ir::{DType, Function, LabelKind, Node, Op, Part, Tensor, Tensors, Value};
use anyhow::Result;

pub fn narrow(function: &Function, dtype: DType) -> Result<Function> {
    if !dtype.is_half() {
        return Ok(function.clone());
    }
    let is_narrowed = narrowed_values(function);
    // What stands for each value before it is rounded.
    let mut exact: Vec<Option<Value>> = vec![None; is_narrowed.len()];
    function.rewrite(|copies, value, node| {
        let mut operands = copies.operands(node);
        let moves = only_moves(&node.op) && operands[0].dtype() == dtype && !function.results().contains(&value);
        if moves {
            return copies.graph.push((*node.op).clone(), &operands);
        }
        for (operand, ty) in operands.iter_mut().zip(function.operand_types(node)) {
            *operand = operand.convert(ty.dtype);
        }
        if let (Op::Composite(_, Part::Saved(_)), Some(whole)) = (&*node.op, node.operands.last()) {
            let whole = exact[whole.index()].map(|whole| copies.graph.tensor(whole));
            operands = operands[..operands.len() - 1].iter().copied().chain(whole).collect::<Tensors>();
        }
        let copy: Tensor = copies.graph.copy(node, &operands);
        exact[value.index()] = Some(copy.value());
        if is_narrowed[value.index()] { copy.convert(dtype) } else { copy }
    })
}

fn only_moves(op: &Op) -> bool {
    matches!(op, Op::Reshape(_) | Op::Transpose(_) | Op::Reverse(_) | Op::Slice(_))
}

/// Whether an op's operands and result are worth memory of their own, as opposed to a step in a formula.
fn is_whole(node: &Node) -> bool {
    node.op.is_product() || matches!(*node.op, Op::Composite(_, Part::Value) | Op::ReduceWindow(..))
}

/// The outputs of layers, and what products, composites and pools read and give. Nothing is rounded
/// before the first product or after the last, so images and logits keep every bit.
fn narrowed_values(function: &Function) -> Vec<bool> {
    let count = function.nodes().len();
    let (mut follows_product, mut feeds_product, mut is_read) =
        (vec![false; count], vec![false; count], vec![false; count]);
    for (value, node) in function.ops() {
        follows_product[value.index()] =
            node.op.precision().is_some() || node.operands.iter().any(|operand| follows_product[operand.index()]);
    }
    let mut is_narrowed = vec![false; count];
    for (value, node) in function.ops().rev() {
        let at = value.index();
        let is_output = node.label.as_ref().is_some_and(|label| label.kind == LabelKind::Activation);
        is_narrowed[at] = (is_output || is_read[at] || is_whole(node))
            && follows_product[at]
            && feeds_product[at]
            && node.ty.dtype == DType::F32
            && !function.results().contains(&value);
        for operand in &node.operands {
            feeds_product[operand.index()] |= feeds_product[at] || node.op.precision().is_some();
            is_read[operand.index()] |= is_whole(node) || (only_moves(&node.op) && is_narrowed[at]);
        }
    }
    is_narrowed
}
