//! One rule per op.

use super::{pullback, ties};
use crate::ir::{
    Axes, Binary, Comparison, Composite, Einsum, Function, Op, Padding, Part, Reduction, Site, Span, Tensor, Unary,
    inverse_permutation, other_axes,
};
use anyhow::Result;
use std::f64::consts::FRAC_2_SQRT_PI;

/// The share of the result's cotangent that goes to one operand; `None` stands for zero.
pub fn cotangent_of<'g>(op: &Op, position: usize, site: &Site<'_, 'g>) -> Option<Tensor<'g>> {
    let &Site { operands, cotangent, .. } = site;
    let (graph, operand) = (cotangent.graph(), operands[position]);
    Some(match op {
        Op::Operand(..)
        | Op::Constant(..)
        | Op::Dense(..)
        | Op::Iota(..)
        | Op::Compare(_)
        | Op::StopGradient
        | Op::Ready => {
            return None;
        }
        Op::Unary(kind) => return unary(*kind, site),
        Op::Binary(kind) => binary(*kind, position, site),
        Op::Masked => cotangent * operands[1 - position],
        Op::Rounded | Op::Opaque | Op::Pinned | Op::Retained => cotangent,
        Op::After => return (position == 0).then_some(cotangent),
        Op::Select if position == 1 => cotangent.when(operands[0], 0.0),
        Op::Select => cotangent.filled(0.0).when(operands[0], cotangent),
        Op::Convert(_) => cotangent.convert(operand.dtype()),
        Op::Broadcast { axes, .. } => unbroadcast(cotangent, operand, axes),
        Op::Reshape(_) => cotangent.reshape(&operand.shape()),
        Op::Transpose(permutation) => cotangent.transpose(&inverse_permutation(permutation)),
        Op::Reverse(axes) => cotangent.reverse(axes),
        Op::Slice(spans) => {
            let undo = |(axis, &span)| (axis, Padding::undoing(span, operand.length(axis)));
            cotangent.pad(&spans.iter().enumerate().map(undo).collect::<Vec<_>>(), 0.0)
        }
        Op::Pad(padding) => unpad(cotangent, operand, padding),
        Op::Concatenate(axis) => {
            let start = operands[..position].iter().map(|part| part.length(*axis)).sum();
            cotangent.narrow(*axis, start, operand.length(*axis))
        }
        Op::Reduce(Reduction::Sum, axes) => cotangent.restored(operand, axes),
        Op::Reduce(kind, axes) => ties::extreme(*kind, axes, site),
        Op::ReduceWindow(kind, window) => ties::pool(*kind, window, site),
        Op::Gather => graph.push(Op::ScatterAdd, &[operand.filled(0.0), operands[1], cotangent]),
        Op::ScatterAdd if position == 0 => cotangent,
        Op::ScatterAdd => graph.push(Op::Gather, &[cotangent, operands[1]]),
        Op::Einsum(spec) => {
            let mut terms = spec.operands.clone();
            let result = std::mem::replace(&mut terms[position], spec.result.clone());
            let mut factors = [operands[0], operands[1]];
            factors[position] = cotangent;
            factors[0].contract(Einsum { operands: terms, result, precision: spec.precision }, factors[1])
        }
        Op::Conv(spec) if position == 0 => graph.push(Op::ConvInputGradient(spec.clone()), &[cotangent, operands[1]]),
        Op::Conv(spec) => graph.push(Op::ConvKernelGradient(spec.clone()), &[operands[0], cotangent]),
        Op::CustomGradient(gradient) => gradient.share(position.checked_sub(1)?, &operands[1..], cotangent),
        Op::Composite(composite, Part::Value) => {
            composite.apply(Part::Gradient(position), &[operands, &[site.result, cotangent]].concat())
        }
        Op::Composite(composite, part) => operand.unless_failed(through_body(composite, *part, position, site)),
        Op::ConvInputGradient(_)
        | Op::ConvKernelGradient(_)
        | Op::Dot(_)
        | Op::Convolution(_)
        | Op::Barrier
        | Op::Replicated
        | Op::Call(_)
        | Op::Length(_)
        | Op::Dynamic(_)
        | Op::TensorReshape(_)
        | Op::ReducePrecision(_) => {
            graph.fail("lowered ops and a convolution's gradients cannot be differentiated");
            return None;
        }
    })
}

/// Only a composite's value has a closed-form gradient. Its other parts are differentiated op by op.
fn through_body<'g>(composite: &Composite, part: Part, position: usize, site: &Site<'_, 'g>) -> Result<Tensor<'g>> {
    let (count, arguments) = (site.operands.len(), [site.operands, &[site.cotangent]].concat());
    let types: Vec<_> = arguments.iter().map(|argument| (*argument.ty()).clone()).collect();
    let body = composite.body(part, &types[..count])?;
    let share = Function::trace(types, |x| Ok(pullback(body.inline(0, &x[..count])?, x[count], &[x[position]])))?;
    share.inline(0, &arguments)
}

fn unary<'g>(kind: Unary, &Site { operands, result, cotangent, .. }: &Site<'_, 'g>) -> Option<Tensor<'g>> {
    let x = operands[0];
    Some(match kind {
        Unary::Sign | Unary::Floor | Unary::RoundNearestEven => return None,
        Unary::Negate => -cotangent,
        Unary::Abs => cotangent * x.unary(Unary::Sign),
        Unary::Exponential => cotangent * result,
        Unary::ExponentialMinusOne => cotangent * (result + 1.0),
        Unary::Log => cotangent / x,
        Unary::LogPlusOne => cotangent / (x + 1.0),
        Unary::Sqrt => cotangent * 0.5 / result,
        Unary::Rsqrt => cotangent * -0.5 * (result / x),
        Unary::Tanh => cotangent * (1.0 - result * result),
        Unary::Logistic => cotangent * (result * (1.0 - result)),
        Unary::Erf => cotangent * ((-(x * x)).exp() * FRAC_2_SQRT_PI),
    })
}

fn binary<'g>(kind: Binary, position: usize, &Site { operands, result, cotangent, .. }: &Site<'_, 'g>) -> Tensor<'g> {
    let (own, other) = (operands[position], operands[1 - position]);
    match (kind, position) {
        (Binary::Add, _) | (Binary::Subtract, 0) => cotangent,
        (Binary::Subtract, _) => -cotangent,
        (Binary::Multiply, _) => cotangent * other,
        (Binary::Divide, 0) => cotangent / other,
        (Binary::Divide, _) => -cotangent * (result / own),
        (Binary::Maximum | Binary::Minimum, _) => {
            let shared = (cotangent * 0.5).when(own.compare(Comparison::Eq, other), cotangent);
            shared.when(own.compare(if kind == Binary::Maximum { Comparison::Ge } else { Comparison::Le }, other), 0.0)
        }
    }
}

/// Sums the axes that a broadcast added or stretched.
fn unbroadcast<'g>(cotangent: Tensor<'g>, operand: Tensor<'g>, axes: &[usize]) -> Tensor<'g> {
    let unchanged = |&(own, &axis): &(usize, &usize)| operand.length(own) == cotangent.length(axis);
    let kept: Axes = axes.iter().enumerate().filter(unchanged).map(|(_, &axis)| axis).collect();
    let order: Axes = kept.iter().map(|axis| kept.iter().filter(|&other| other < axis).count()).collect();
    cotangent
        .sum(&other_axes(cotangent.rank(), &kept))
        .transpose(&order)
        .reshape(&operand.shape())
        .convert(operand.dtype())
}

fn unpad<'g>(cotangent: Tensor<'g>, operand: Tensor<'g>, padding: &[Padding]) -> Tensor<'g> {
    let cropped = |(axis, edge): (usize, &Padding)| {
        (axis, Padding { low: (-edge.low).max(0), high: (-edge.high).max(0), interior: 0 })
    };
    let original = |(axis, edge): (usize, &Padding)| {
        (axis, Span::counted(edge.low.max(0) as usize, operand.length(axis), edge.interior + 1))
    };
    let whole = cotangent.pad(&padding.iter().enumerate().map(cropped).collect::<Vec<_>>(), 0.0);
    whole.slice(&padding.iter().enumerate().map(original).collect::<Vec<_>>())
}
