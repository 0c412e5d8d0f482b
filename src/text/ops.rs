//! Each op's syntax.

use super::{
    Style, composites, generic,
    literal::{literal, table},
    writer::Writer,
};
use crate::ir::{Convolution, DType, Dot, Node, Op, Precision, Unary, Value};
use anyhow::{Result, bail};

/// The op's name within its dialect.
pub fn name(op: &Op) -> Option<&'static str> {
    Some(match op {
        Op::Constant(..) | Op::Dense(..) => "constant",
        Op::Iota(..) => "iota",
        Op::Unary(kind) => kind.into(),
        Op::Binary(kind) => kind.into(),
        Op::Compare(_) => "compare",
        Op::Select => "select",
        Op::Convert(_) => "convert",
        Op::ReducePrecision(_) => "reduce_precision",
        Op::Broadcast { .. } => "broadcast_in_dim",
        Op::Reshape(_) | Op::TensorReshape(_) => "reshape",
        Op::Transpose(_) => "transpose",
        Op::Reverse(_) => "reverse",
        Op::Slice(_) => "slice",
        Op::Pad(_) => "pad",
        Op::Concatenate(_) => "concatenate",
        Op::Reduce(..) => "reduce",
        Op::ReduceWindow(..) => "reduce_window",
        Op::Gather => "gather",
        Op::ScatterAdd => "scatter",
        Op::Dot(_) => "dot_general",
        Op::Convolution(_) => "convolution",
        Op::Barrier => "optimization_barrier",
        Op::Replicated => "sharding_constraint",
        Op::Call(_) => "composite",
        Op::Length(_) => "get_dimension_size",
        Op::Dynamic(op) => match **op {
            Op::Iota(..) => "dynamic_iota",
            Op::Broadcast { .. } => "dynamic_broadcast_in_dim",
            Op::Reshape(_) => "dynamic_reshape",
            _ => "real_dynamic_slice",
        },
        _ => return None,
    })
}

/// A short form of the op's name, for naming its result.
pub fn mnemonic(op: &Op) -> &'static str {
    match op {
        Op::Call(callee) => return mnemonic(&callee.source),
        Op::Dynamic(op) => return mnemonic(op),
        Op::ReducePrecision(dtype) => return if *dtype == DType::F16 { "f16" } else { "bf16" },
        _ => {}
    }
    let unlowered = || match op {
        Op::Composite(composite, _) => composite.definition().name(),
        other => other.into(),
    };
    match name(op).unwrap_or_else(unlowered) {
        "constant" => "const",
        "broadcast_in_dim" => "bcast",
        "multiply" => "mul",
        "subtract" => "sub",
        "divide" => "div",
        "exponential" => "exp",
        "get_dimension_size" => "batch",
        "dot_general" => "dot",
        "convolution" => "conv",
        "optimization_barrier" => "barrier",
        "sharding_constraint" => "whole",
        other => other,
    }
}

/// Writes the op's line, from the name that it defines.
pub fn write(out: &mut Writer, value: Value, node: &Node, style: Style) -> Result<()> {
    let (op, operands) = (&*node.op, &node.operands[..]);
    let Some(name) = name(op) else { bail!("{op} must be lowered before it is printed") };
    out.name(value);
    // A barrier has a result for each operand. Nothing reads the others, and no other name holds a dash.
    for other in 1..if *op == Op::Barrier { operands.len() } else { 0 } {
        out.text(", ").name(value).text("-").number(other);
    }
    out.text(" = ");
    match op {
        // These have no custom syntax, or are of another dialect.
        _ if style.generic
            || matches!(op, Op::ReduceWindow(..) | Op::Gather | Op::ScatterAdd | Op::TensorReshape(_)) =>
        {
            generic::write(out, name, value, node)
        }
        Op::Replicated => {
            out.text("sdy.").text(name).text(" ").names(operands).text(" ");
            out.text(&generic::sharding(node.ty.rank(), None)).text(" : ").type_of(value);
        }
        Op::Unary(Unary::Erf) => {
            out.text("chlo.erf ").names(operands).text(" : ").type_of(value).text(" -> ").type_of(value);
        }
        _ => {
            out.text("stablehlo.").text(name);
            arguments(out, node);
            match op {
                Op::Constant(..)
                | Op::Dense(..)
                | Op::Iota(..)
                | Op::Unary(_)
                | Op::Binary(_)
                | Op::Reverse(_)
                | Op::ReducePrecision(_) => out.text(" : ").type_of(value),
                Op::Barrier => out.text(" : ").types(operands),
                Op::Select => out.text(" : ").type_of(operands[0]).text(", ").type_of(value),
                _ => out.function_type(operands, value),
            };
        }
    }
    Ok(())
}

/// The operands and attributes of an op in its custom syntax.
fn arguments(out: &mut Writer, node: &Node) {
    let operands = &node.operands[..];
    match &*node.op {
        Op::Constant(value, ty) => out.text(" dense<").text(&literal(value.get(), ty.dtype)).text(">"),
        Op::Dense(values, ty) => out.text(" dense<").text(&table(values, ty)).text(">"),
        Op::Iota(axis, _) => out.text(" dim = ").number(*axis),
        Op::ReducePrecision(dtype) => {
            let [exponent, mantissa] = generic::float_format(*dtype);
            out.text(" ").names(operands).text(", format = e").number(exponent).text("m").number(mantissa)
        }
        Op::Compare(comparison) => out.text(" ").text(comparison.into()).text(", ").names(operands),
        Op::Broadcast { axes, .. } | Op::Transpose(axes) | Op::Reverse(axes) => {
            out.text(" ").names(operands).text(", dims = ").list(axes.iter().copied())
        }
        Op::Slice(spans) => {
            out.text(" ").names(operands).text(" [").separated(spans, ", ", |out, span| {
                out.number(span.start).text(":").number(span.limit);
                if span.stride != 1 {
                    out.text(":").number(span.stride);
                }
            });
            out.text("]")
        }
        Op::Pad(padding) => {
            out.text(" ").names(operands).text(", low = ").list(padding.iter().map(|edge| edge.low));
            out.text(", high = ").list(padding.iter().map(|edge| edge.high));
            out.text(", interior = ").list(padding.iter().map(|edge| edge.interior))
        }
        Op::Dynamic(op) => match &**op {
            Op::Iota(axis, _) => out.text(" ").names(operands).text(", dim = ").number(*axis),
            Op::Broadcast { axes, .. } => {
                out.text(" ").names(operands).text(", dims = ").list(axes.iter().copied());
                generic::expanded_axes(out.text(" {"), node, axes).text("}")
            }
            _ => out.text(" ").names(operands),
        },
        Op::Concatenate(axis) | Op::Length(axis) => out.text(" ").names(operands).text(", dim = ").number(*axis),
        Op::Reduce(kind, axes) => {
            out.text("(").name(operands[0]).text(" init: ").name(operands[1]).text(") applies stablehlo.");
            out.text(kind.combiner().into()).text(" across dimensions = ").list(axes.iter().copied())
        }
        Op::Call(callee) => {
            composites::name(out.text(" "), callee).text(" ").names(operands);
            composites::attributes(out.text(" {"), callee).text("}")
        }
        Op::Dot(spec) => dot(out.text(" ").names(operands), spec),
        Op::Convolution(spec) => convolution(out.text("(").names(operands).text(")"), spec),
        _ => out.text(" ").names(operands),
    };
}

fn dot<'w, 'a>(out: &'w mut Writer<'a>, spec: &Dot) -> &'w mut Writer<'a> {
    if !spec.batch[0].is_empty() {
        out.text(", batching_dims = ").list(spec.batch[0].clone()).text(" x ").list(spec.batch[1].clone());
    }
    out.text(", contracting_dims = ").list(spec.contracting[0].clone()).text(" x ").list(spec.contracting[1].clone());
    out.text(if spec.precision == Precision::Highest { ", precision = [HIGHEST, HIGHEST]" } else { "" })
}

/// `[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]`
pub fn convolution_layout(spec: &Convolution) -> String {
    let layout = |axes: [usize; 4], letters: [&'static str; 4]| {
        let mut placed = letters;
        for (axis, letter) in axes.into_iter().zip(letters) {
            placed[axis] = letter;
        }
        placed.join(", ")
    };
    let image = ["b", "f", "0", "1"];
    format!(
        "[{}]x[{}]->[{}]",
        layout(spec.input_axes, image),
        layout(spec.kernel_axes, ["o", "i", "0", "1"]),
        layout(spec.output_axes, image)
    )
}

fn convolution<'w, 'a>(out: &'w mut Writer<'a>, spec: &Convolution) -> &'w mut Writer<'a> {
    out.text(" dim_numbers = ").text(&convolution_layout(spec));
    out.text(", window = {stride = ").list(spec.stride).text(", pad = [");
    out.separated(spec.padding, ", ", |out, edge| {
        out.list([edge.low, edge.high]);
    });
    out.text("], lhs_dilate = ").list(spec.padding.map(|edge| edge.interior + 1));
    out.text(", rhs_dilate = ").list(spec.kernel_dilation);
    generic::groups(out.text("} {"), spec);
    generic::precision(out, spec.precision).text("}")
}
