//! Gives each op whose attributes hold the symbolic batch the StableHLO form that takes them as operands.

use super::Target;
use crate::ir::{DType, Function, Graph, Op, Span, Tensor, Type, is_symbolic, per_example};
use anyhow::{Context, Result};

pub fn dynamic_shapes(function: &Function, target: Target) -> Result<Function> {
    if !function.ops().any(|(_, node)| is_symbolic(&node.ty.shape)) {
        return Ok(function.clone());
    }
    let symbolic_axes = function.arguments().iter().flat_map(|&argument| {
        let lengths = function.node(argument).ty.shape.iter().enumerate();
        lengths.filter_map(move |(axis, &length)| Some((argument, axis, per_example(length)?)))
    });
    let (argument, axis, rows) =
        symbolic_axes.min_by_key(|found| found.2).context("no argument has the symbolic batch")?;
    function.rewrite(|copies, _, node| {
        let (graph, operands) = (copies.graph, copies.operands(node));
        let batch = || {
            let length = copies.of(argument).apply(Op::Length(axis));
            if rows == 1 { length } else { length / rows as f64 }
        };
        let vector = |lengths: &[usize]| vector(graph, lengths, &batch);
        let dynamic = |op: &Op, operands: &[Tensor<'_>]| graph.push(Op::Dynamic(Box::new(op.clone())), operands);
        let (op, shape) = (&*node.op, &node.ty.shape);
        match op {
            _ if !is_symbolic(shape) => copies.unchanged(node),
            Op::Constant(value, ty) => {
                let scalar = graph.constant(value.get(), Type::new(ty.dtype, &[]));
                dynamic(&Op::Broadcast { shape: shape.clone(), axes: Default::default() }, &[scalar, vector(shape)])
            }
            Op::Iota(..) => dynamic(op, &[vector(shape)]),
            // IREE does not take `dynamic_reshape`.
            Op::Reshape(_) if target == Target::IreeCpu => {
                graph.push(Op::TensorReshape(shape.clone()), &[operands[0], vector(shape)])
            }
            Op::Broadcast { .. } | Op::Reshape(_) => dynamic(op, &[operands[0], vector(shape)]),
            Op::Slice(spans) => {
                let of_spans = |field: fn(&Span) -> usize| vector(&spans.iter().map(field).collect::<Vec<_>>());
                dynamic(
                    op,
                    &[
                        operands[0],
                        of_spans(|span| span.start),
                        of_spans(|span| span.limit),
                        of_spans(|span| span.stride),
                    ],
                )
            }
            _ => copies.unchanged(node),
        }
    })
}

/// `lengths` as an i32 vector.
fn vector<'g>(graph: &'g Graph, lengths: &[usize], batch: &impl Fn() -> Tensor<'g>) -> Tensor<'g> {
    let part = |run: &[usize]| match per_example(run[0]) {
        Some(1) => batch().reshape(&[1]),
        Some(rows) => (batch() * rows as f64).reshape(&[1]),
        None => {
            if run.iter().any(|&length| i32::try_from(length).is_err()) {
                graph.fail("beside a symbolic batch, every length must be under 2^31");
            }
            graph.dense(
                &run.iter().map(|&length| length as f64).collect::<Vec<_>>(),
                Type::new(DType::I32, &[run.len()]),
            )
        }
    };
    let parts: Vec<Tensor> = lengths.chunk_by(|&one, &next| !is_symbolic(&[one, next])).map(part).collect();
    graph.concatenate(&parts, 0)
}
