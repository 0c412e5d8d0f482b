//! Makes each dense layer a product of two matrices, the form that compilers have their best code for.
//! Its gradients then are too.

use crate::ir::{Conv, Einsum, Function, Op, Tensor, Window};
use anyhow::Result;

pub fn flatten(function: &Function) -> Result<Function> {
    function.rewrite(|copies, _, node| {
        let operand = |position: usize| copies.of(node.operands[position]);
        match &*node.op {
            Op::Einsum(spec) if is_dense(spec) => by_rows(operand(0), operand(1)).reshape(&node.ty.shape),
            Op::Conv(spec) if is_on_one_pixel(spec) => {
                let weight = operand(1).reshape(&operand(1).shape()[..2]);
                by_rows(operand(0), weight).reshape(&node.ty.shape)
            }
            Op::Reshape(shape) => operand(0).reshape(shape),
            _ => copies.unchanged(node),
        }
    })
}

fn by_rows<'g>(x: Tensor<'g>, weight: Tensor<'g>) -> Tensor<'g> {
    x.rows().einsum("ri,oi->ro", weight)
}

/// Whether it has the form `…i,oi->…o`.
fn is_dense(Einsum { operands: [x, weight], result, .. }: &Einsum) -> bool {
    let (Some((input, leading)), Some((output, kept))) = (x.split_last(), result.split_last()) else { return false };
    leading == kept && weight[..] == [*output, *input]
}

/// As in a squeeze-excite.
fn is_on_one_pixel(spec: &Conv) -> bool {
    spec.groups == 1 && spec.input == [1, 1] && spec.window == Window::new([1, 1], [1, 1])
}
