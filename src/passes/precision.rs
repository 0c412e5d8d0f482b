//! Gives every matrix product and convolution the recipe's precision, unless it has its own.

use crate::ir::{Function, Phase, Precision, Tensor, Tensors};
use anyhow::Result;

pub fn set_precision(function: &Function, precision: Precision) -> Result<Function> {
    if precision == Precision::Default {
        return Ok(function.clone());
    }
    function.rewrite(|copies, _, node| {
        let mut op = (*node.op).clone();
        // An optimizer's products are of no activations.
        let applies = node.phase != Phase::Update || !precision.activation_type().is_half();
        if let Some(own) = op.precision_mut().filter(|own| applies && **own == Precision::Default) {
            *own = precision;
        }
        copies.graph.push(op, &copies.operands(node).into_iter().map(widened_here).collect::<Tensors>())
    })
}

/// So the backward reads the 16-bit value, and not the forward's widening of it.
fn widened_here(x: Tensor<'_>) -> Tensor<'_> {
    x.before_widening().map_or(x, Tensor::widened)
}
