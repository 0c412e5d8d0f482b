//! Makes each dense layer a product of two matrices, the form that compilers have their best code for.
//! Its gradients then are too.

use crate::ir::{Conv, Einsum, Function, Op, Tensor, Window};
use anyhow::Result;

pub fn flatten(function: &Function) -> Result<Function> {
    function.rewrite(|copies, _, node| match (&*node.op, &copies.operands(node)[..]) {
        (Op::Einsum(spec), &[x, weight]) if is_dense(spec) => by_rows(x, weight).reshape(&node.ty.shape),
        (Op::Conv(spec), &[x, kernel]) if is_on_one_pixel(spec) => {
            let weight = kernel.reshape(&kernel.shape()[..2]);
            by_rows(x, weight).reshape(&node.ty.shape)
        }
        (Op::Reshape(shape), &[x]) => x.reshape(shape),
        _ => copies.unchanged(node),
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
