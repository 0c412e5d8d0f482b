//! Padding that IREE compiles, and compiles right. It costs XLA nothing in the usual networks, so its targets have it too.

use crate::backend::workarounds::selected;
use crate::ir::{Convolution, Op, Padding, Reduction, Tensor, Value, Window};

/// `edges`, cut back to the end of a window that fits only once on an axis of `length`.
/// IREE takes such an axis for the window's own, and fails if the two lengths differ.
fn trimmed(edges: Padding, length: usize, extent: usize, stride: usize) -> Padding {
    let spare = edges.padded_length(length) - extent as i64;
    if spare < stride as i64 { Padding { high: edges.high - spare, ..edges } } else { edges }
}

pub fn trimmed_convolution(spec: Convolution, x: Tensor, kernel: Tensor) -> Convolution {
    let padding = [0, 1].map(|axis| {
        let extent = (kernel.length(spec.kernel_axes[axis + 2]) - 1) * spec.kernel_dilation[axis] + 1;
        trimmed(spec.padding[axis], x.length(spec.input_axes[axis + 2]), extent, spec.stride[axis])
    });
    Convolution { padding, ..spec }
}

pub fn trimmed_pool<'g>(kind: Reduction, window: Window, image: Tensor<'g>) -> Tensor<'g> {
    let given = window.padding.map(|[low, high]| Padding::edges(low, high));
    let edges =
        [0, 1].map(|axis| trimmed(given[axis], image.length(axis + 1), window.extent(axis), window.stride[axis]));
    if edges == given {
        return image.pool(kind, window);
    }
    image.pad_spatial(edges, kind.identity()).pool(kind, Window { padding: [[0; 2]; 2], ..window })
}

/// Whether a lowering of `op` may pad an operand.
pub fn may_pad(op: &Op) -> bool {
    let is_convolution = matches!(op, Op::Conv(_) | Op::ConvInputGradient(_) | Op::ConvKernelGradient(_));
    is_convolution || matches!(op, Op::Pad(_) | Op::ReduceWindow(..) | Op::Einsum(_))
}

/// `x`, about to be padded, behind a selection if it is itself a pad's result. IREE merges two pads
/// in a row, and if either has interior padding it silently puts the elements in the wrong places.
pub fn separated(x: Tensor<'_>) -> Tensor<'_> {
    let long_axes = |x: Tensor| x.shape().into_iter().filter(|&length| length != 1).collect::<Vec<_>>();
    if pad_behind(x).is_some_and(|pad| long_axes(pad) == long_axes(x)) { selected(x) } else { x }
}

/// The pad that `x` comes from by ops that a compiler may find to cancel, such as two reshapes or a product with 1.
fn pad_behind(mut x: Tensor<'_>) -> Option<Tensor<'_>> {
    let graph = x.graph();
    let nodes = graph.nodes();
    let is_constant = |value: Value| matches!(*nodes[value.index()].op, Op::Constant(..));
    loop {
        let node = &nodes[x.value().index()];
        x = graph.tensor(match (&*node.op, &node.operands[..]) {
            (Op::Pad(_), _) => return Some(x),
            (Op::Reshape(_) | Op::Transpose(_) | Op::Reverse(_), &[source]) => source,
            (Op::Binary(_), &[source, other] | &[other, source]) if is_constant(other) => source,
            _ => return None,
        });
    }
}
