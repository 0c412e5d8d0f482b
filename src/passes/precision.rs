//! Gives every matrix product and convolution the recipe's precision.

use crate::ir::{Function, Precision};
use anyhow::Result;

pub fn set_precision(function: &Function, precision: Precision) -> Result<Function> {
    if precision == Precision::Default {
        return Ok(function.clone());
    }
    function.rewrite(|copies, _, node| {
        let mut op = (*node.op).clone();
        let Some(own) = op.precision_mut() else { return copies.unchanged(node) };
        *own = precision;
        copies.graph.push(op, &copies.operands(node))
    })
}
