//! Folds a training BatchNorm into the widening 1x1 convolution before it.
//!
//! The moments of `x Wᵀ` follow from the mean and the covariance of `x`, which is a fraction of the size. So the
//! norm takes no pass over the wide tensor, in the forward or the backward, and that tensor need not be kept.

use super::Target;
use super::readers::Readers;
use crate::ir::{Composite, DType, Function, Moments, Op, Part, Precision, Tensor, Value, Window};
use anyhow::Result;
use rustc_hash::FxHashMap;

/// The covariance then adds at most a sixth to the convolution's multiply-adds.
const SMALLEST_GROWTH: usize = 4;
/// With fewer, the f32 products of the kernel and the covariance would take longer than the passes that they save.
const FEWEST_PIXELS_PER_CHANNEL: usize = 64;

pub fn fold_norms(function: &Function, target: Target) -> Result<Function> {
    if target != Target::XlaGpu {
        return Ok(function.clone());
    }
    let readers = Readers::of(function);
    let mut moments_of: FxHashMap<Value, [Value; 2]> = FxHashMap::default();
    function.rewrite(|copies, value, node| {
        let Op::Composite(composite, part) = &*node.op else { return copies.unchanged(node) };
        let moments = node.operands.last().and_then(|whole| moments_of.get(whole));
        match (&**composite, part, moments) {
            (_, &Part::Saved(index), Some(moments)) => copies.graph.tensor(moments[index]),
            (Composite::Normalize(norm), Part::Value, _) if norm.axes[..] == [0, 1, 2] => {
                let Some([image, kernel]) = widening_convolution(function, &readers, node.operands[0]) else {
                    return copies.unchanged(node);
                };
                let [image, kernel, scale, shift] =
                    [image, kernel, node.operands[1], node.operands[2]].map(|old| copies.of(old));
                // One widening serves both readers. The moments' share of its cotangent is small, and
                // would be lost if the other share were rounded before the two are added.
                let (rows, weight) = (image.rows().after(scale).widened(), kernel.reshape(&kernel.shape()[..2]));
                let Moments { mean, variance } = moments_of_product(rows, weight);
                moments_of.insert(value, [mean.value(), variance.value()]);
                let factor = scale * (variance + norm.eps.get()).rsqrt();
                let product = rows.einsum("ri,oi->ro", weight * factor.broadcast(&weight.shape(), &[0]));
                let product = rounded(product).reshape(&node.ty.shape);
                product + (shift - mean * factor).per_channel(product)
            }
            _ => copies.unchanged(node),
        }
    })
}

fn rounded(x: Tensor<'_>) -> Tensor<'_> {
    x.convert(DType::BF16).widened()
}

/// The bf16 image and the kernel that `value` is the result of, if it pays to fold a norm into it. In
/// any finer type, the cancellation in the covariance would show.
fn widening_convolution(function: &Function, readers: &Readers, value: Value) -> Option<[Value; 2]> {
    let held = |widened: Value| {
        let node = function.node(widened);
        (*node.op == Op::Convert(DType::F32))
            .then(|| node.operands[0])
            .filter(|&held| function.node(held).ty.dtype == DType::BF16)
    };
    let result = held(value).filter(|&result| readers.count(result) == 1)?;
    let conv = function.node(*function.node(result).operands.first()?);
    let Op::Conv(spec) = &*conv.op else { return None };
    let operands = [held(conv.operands[0])?, conv.operands[1]];
    let image = &function.node(operands[0]).ty;
    let (inputs, outputs) = (image.shape[3], conv.ty.shape[3]);
    let pays = outputs >= SMALLEST_GROWTH * inputs && image.elements() >= FEWEST_PIXELS_PER_CHANNEL * inputs * inputs;
    (pays && spec.groups == 1 && spec.window == Window::new([1, 1], [1, 1])).then_some(operands)
}

/// Of each column of `rows Wᵀ`.
fn moments_of_product<'g>(rows: Tensor<'g>, weight: Tensor<'g>) -> Moments<'g> {
    // The cotangent of this matrix is symmetric, so one side's gradient, doubled, is that of both.
    let one_sided = rounded(rows).einsum("ri,rj->ij", rows.stop_gradient());
    let products = (one_sided * 2.0 - one_sided.stop_gradient()) / rows.length(0) as f64;
    let centre = rows.mean(&[0]);
    let covariance = products - centre.broadcast(&products.shape(), &[0]) * centre.per_channel(products);
    let variance = (weight.einsum_at(Precision::Highest, "oi,ij->oj", covariance) * weight).sum(&[1]);
    Moments { mean: (weight * centre.per_channel(weight)).sum(&[1]), variance: variance.maximum(0.0) }
}
