//! Ops in MLIR's generic form, which a parser reads without knowing the dialect.

use super::ops::convolution_layout;
use super::{
    composites,
    literal::{literal, table},
    writer::{Writer, tensor_type},
};
use crate::ir::{Binary, Convolution, DType, Node, Op, Precision, Type, Unary, Value};

/// Writes what follows `%name = `.
pub fn write(out: &mut Writer, name: &str, value: Value, node: &Node) {
    let (op, operands) = (&*node.op, &node.operands[..]);
    let dialect = match op {
        Op::Unary(Unary::Erf) => "chlo",
        Op::TensorReshape(_) => "tensor",
        Op::Replicated => "sdy",
        _ => "stablehlo",
    };
    out.text("\"").text(dialect).text(".").text(name).text("\"(").names(operands).text(")");
    if has_properties(op) {
        properties(out.text(" <{"), op, value, node);
        out.text("}>");
    }
    match op {
        Op::Reduce(kind, _) | Op::ReduceWindow(kind, _) => combiner(out, kind.combiner(), node.ty.dtype),
        Op::ScatterAdd => combiner(out, Binary::Add, node.ty.dtype),
        _ => {}
    }
    if *op == Op::Barrier && operands.len() > 1 {
        out.text(" : (").types(operands).text(") -> (").types(operands).text(")");
    } else {
        out.function_type(operands, value);
    }
}

fn has_properties(op: &Op) -> bool {
    match op {
        Op::Unary(_) | Op::Binary(_) | Op::Select | Op::Convert(_) | Op::Barrier => false,
        Op::Reshape(_) | Op::TensorReshape(_) => false,
        Op::Dynamic(op) => matches!(**op, Op::Iota(..) | Op::Broadcast { .. }),
        _ => true,
    }
}

/// The region that combines two elements. No op is called `item`, so these names are free.
fn combiner(out: &mut Writer, kind: Binary, dtype: DType) {
    let (name, ty) = (<&str>::from(kind), tensor_type(&Type::new(dtype, &[])));
    out.text(&format!(
        " ({{ ^bb0(%item_0: {ty}, %item_1: {ty}): %item_2 = \"stablehlo.{name}\"(%item_0, %item_1) : ({ty}, {ty}) -> {ty} \
         \"stablehlo.return\"(%item_2) : ({ty}) -> () }})"
    ));
}

fn array<'w, 'a, N: itoa::Integer>(
    out: &'w mut Writer<'a>,
    name: &str,
    numbers: impl IntoIterator<Item = N>,
) -> &'w mut Writer<'a> {
    let mut numbers = numbers.into_iter().peekable();
    out.text(name)
        .text(if numbers.peek().is_some() { " = array<i64: " } else { " = array<i64" })
        .numbers(numbers)
        .text(">")
}

fn padding<'w, 'a>(out: &'w mut Writer<'a>, edges: &[[i64; 2]]) -> &'w mut Writer<'a> {
    out.text("padding = dense<[").separated(edges, ", ", |out, &edge| {
        out.list(edge);
    });
    out.text("]> : tensor<").number(edges.len()).text("x2xi64>")
}

/// Says which of its operand's axes a dynamic broadcast repeats, as a compiler cannot tell from a `?`.
pub fn expanded_axes<'w, 'a>(out: &'w mut Writer<'a>, node: &Node, axes: &[usize]) -> &'w mut Writer<'a> {
    let given = &out.ty(node.operands[0]).shape;
    let (kept, repeated): (Vec<_>, Vec<_>) = (0..axes.len()).partition(|&own| given[own] == node.ty.shape[axes[own]]);
    array(array(out, "known_expanding_dimensions", repeated), ", known_nonexpanding_dimensions", kept)
}

pub fn groups(out: &mut Writer, spec: &Convolution) {
    out.text("batch_group_count = ").number(spec.batch_groups);
    out.text(" : i64, feature_group_count = ").number(spec.feature_groups).text(" : i64");
}

pub fn precision<'w, 'a>(out: &'w mut Writer<'a>, precision: Precision) -> &'w mut Writer<'a> {
    let highest = ", precision_config = [#stablehlo<precision HIGHEST>, #stablehlo<precision HIGHEST>]";
    out.text(if precision == Precision::Highest { highest } else { "" })
}

/// How a tensor lies on the devices: divided along one axis, or whole on each.
pub fn sharding(rank: usize, split: Option<usize>) -> String {
    let axes: Vec<_> = (0..rank).map(|axis| if Some(axis) == split { "{\"data\"}" } else { "{}" }).collect();
    format!("<@mesh, [{}]>", axes.join(", "))
}

/// How many bits of a 16-bit float are its exponent, and how many its mantissa.
pub fn float_format(dtype: DType) -> [u8; 2] {
    if dtype == DType::F16 { [5, 10] } else { [8, 7] }
}

fn properties(out: &mut Writer, op: &Op, value: Value, node: &Node) {
    match op {
        Op::Constant(number, ty) => {
            out.text("value = dense<").text(&literal(number.get(), ty.dtype)).text("> : ").type_of(value)
        }
        Op::Call(callee) => composites::name(composites::attributes(out, callee).text(", name = "), callee),
        Op::Dense(values, ty) => out.text("value = dense<").text(&table(values, ty)).text("> : ").type_of(value),
        Op::Gather | Op::ScatterAdd => {
            let [table, indices] = [0, 1].map(|position| out.ty(node.operands[position]));
            let (rank, row) = (indices.rank(), &table.shape[1..]);
            let [start, first, map] = match op {
                Op::Gather => {
                    ["dimension_numbers = #stablehlo.gather<offset_dims", "collapsed_slice_dims", "start_index_map"]
                }
                _ => [
                    "scatter_dimension_numbers = #stablehlo.scatter<update_window_dims",
                    "inserted_window_dims",
                    "scatter_dims_to_operand_dims",
                ],
            };
            out.text(start).text(" = ").list(rank..rank + row.len());
            out.text(&format!(", {first} = [0], {map} = [0], index_vector_dim = {rank}>"));
            if *op == Op::Gather { array(out, ", slice_sizes", [&[1], row].concat()) } else { out }
        }
        Op::Replicated => out.text("sharding = #sdy.sharding").text(&sharding(node.ty.rank(), None)),
        Op::Iota(axis, _) => out.text("iota_dimension = ").number(*axis).text(" : i64"),
        Op::Dynamic(op) => {
            properties(out, op, value, node);
            match &**op {
                Op::Broadcast { axes, .. } => expanded_axes(out.text(", "), node, axes),
                _ => out,
            }
        }
        Op::Concatenate(axis) | Op::Length(axis) => out.text("dimension = ").number(*axis).text(" : i64"),
        Op::ReducePrecision(dtype) => {
            let [exponent, mantissa] = float_format(*dtype);
            out.text("exponent_bits = ")
                .number(exponent)
                .text(" : i32, mantissa_bits = ")
                .number(mantissa)
                .text(" : i32")
        }
        Op::Compare(comparison) => {
            out.text("comparison_direction = #stablehlo<comparison_direction ").text(comparison.into()).text(">")
        }
        Op::Broadcast { axes, .. } => array(out, "broadcast_dimensions", axes.clone()),
        Op::Transpose(axes) => array(out, "permutation", axes.clone()),
        Op::Reverse(axes) | Op::Reduce(_, axes) => array(out, "dimensions", axes.clone()),
        Op::Slice(spans) => {
            array(out, "start_indices", spans.iter().map(|span| span.start));
            array(out, ", limit_indices", spans.iter().map(|span| span.limit));
            array(out, ", strides", spans.iter().map(|span| span.stride))
        }
        Op::Pad(edges) => {
            array(out, "edge_padding_low", edges.iter().map(|edge| edge.low));
            array(out, ", edge_padding_high", edges.iter().map(|edge| edge.high));
            array(out, ", interior_padding", edges.iter().map(|edge| edge.interior))
        }
        Op::ReduceWindow(_, window) => {
            let [rows, columns] = window.padding.map(|edge| edge.map(|pixels| pixels as i64));
            let sizes = [
                (", window_dilations", window.dilation),
                (", window_dimensions", window.kernel),
                (", window_strides", window.stride),
            ];
            let out = padding(out, &[[0, 0], rows, columns, [0, 0]]);
            sizes.into_iter().fold(out, |out, (name, [rows, columns])| array(out, name, [1, rows, columns, 1]))
        }
        Op::Dot(spec) => {
            out.text("dot_dimension_numbers = #stablehlo.dot<");
            let kinds = [("batching", &spec.batch), ("contracting", &spec.contracting)];
            out.separated(
                kinds.into_iter().filter(|(_, axes)| !axes[0].is_empty()),
                ", ",
                |out, (kind, [left, right])| {
                    out.text("lhs_").text(kind).text("_dimensions = ").list(left.clone());
                    out.text(", rhs_").text(kind).text("_dimensions = ").list(right.clone());
                },
            );
            precision(out.text(">"), spec.precision)
        }
        Op::Convolution(spec) => {
            groups(out, spec);
            out.text(", dimension_numbers = #stablehlo.conv<").text(&convolution_layout(spec)).text(">, ");
            padding(out, &spec.padding.map(|edge| [edge.low, edge.high]));
            array(out, ", lhs_dilation", spec.padding.map(|edge| edge.interior + 1));
            array(out, ", rhs_dilation", spec.kernel_dilation);
            precision(array(out, ", window_strides", spec.stride), spec.precision)
        }
        _ => out,
    };
}
