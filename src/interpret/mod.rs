//! Plain f64 evaluation of a function: the reference for gradient rules and lowerings.

mod array;
mod contract;
mod movement;

pub use array::Array;

use crate::ir::{Binary, Comparison, DType, Function, Op, Type, Unary, is_symbolic, other_axes};
use anyhow::{Result, ensure};

/// Evaluates `function` on one array per argument.
///
/// f32 is computed in f64; the other types are rounded after each op.
pub fn evaluate(function: &Function, arguments: &[Array]) -> Result<Vec<Array>> {
    let nodes = function.nodes();
    ensure!(
        arguments.len() == function.arguments().len(),
        "the function takes {} arguments, not {}",
        function.arguments().len(),
        arguments.len()
    );
    ensure!(!nodes.iter().any(|node| is_symbolic(&node.ty.shape)), "the interpreter needs a batch of known length");
    let mut values = vec![Array::default(); nodes.len()];
    for (position, (value, array)) in function.arguments().iter().zip(arguments).enumerate() {
        let ty = &nodes[value.index()].ty;
        ensure!(
            array.shape == ty.shape && array.data.len() == ty.elements(),
            "argument {position} must be {ty}, not {} values of shape {:?}",
            array.data.len(),
            array.shape
        );
        values[value.index()] = array.clone();
    }
    let order = function.schedule().concat();
    let mut uses = vec![0usize; nodes.len()];
    for used in order.iter().flat_map(|value| &nodes[value.index()].operands).chain(function.results()) {
        uses[used.index()] += 1;
    }
    for value in order {
        let node = &nodes[value.index()];
        let operands: Vec<&Array> = node.operands.iter().map(|operand| &values[operand.index()]).collect();
        values[value.index()] = match &*node.op {
            Op::Composite(composite, part) => call(&composite.body(*part, function.operand_types(node))?, &operands)?,
            Op::Call(callee) => call(&callee.body, &operands)?,
            op if op.is_product() && op.precision().is_some_and(|precision| precision.factor_type().is_half()) => {
                let dtype = op.precision().unwrap_or_default().factor_type();
                apply(op, &[&rounded(operands[0].clone(), dtype), &rounded(operands[1].clone(), dtype)], &node.ty)
            }
            op => apply(op, &operands, &node.ty),
        };
        for operand in &node.operands {
            uses[operand.index()] -= 1;
            if uses[operand.index()] == 0 {
                values[operand.index()] = Array::default();
            }
        }
    }
    Ok(function.results().iter().map(|result| values[result.index()].clone()).collect())
}

fn call(body: &Function, arguments: &[&Array]) -> Result<Array> {
    Ok(evaluate(body, &arguments.iter().copied().cloned().collect::<Vec<_>>())?.remove(0))
}

fn rounded(mut array: Array, dtype: DType) -> Array {
    array.data.iter_mut().for_each(|x| *x = convert(*x, dtype));
    array
}

fn apply(op: &Op, operands: &[&Array], ty: &Type) -> Array {
    let shape = &ty.shape[..];
    let each = |element: &dyn Fn(usize) -> f64| Array::new(shape, (0..ty.elements()).map(element).collect());
    let at = |operand: usize, index: usize| operands[operand].data[index];
    match op {
        Op::Operand(_) | Op::Composite(..) | Op::Call(_) | Op::Length(_) | Op::Dynamic(_) | Op::TensorReshape(_) => {
            unreachable!("`evaluate` sees to these")
        }
        Op::Ready => Array::filled(shape, 0.0),
        Op::Constant(value, _) => Array::filled(shape, convert(value.get(), ty.dtype)),
        Op::Dense(values, _) => each(&|i| values[i].get()),
        Op::Iota(axis, _) => Array::from_fn(shape, |index| index[*axis] as f64),
        Op::Unary(kind) => each(&|i| convert(unary(*kind, at(0, i)), ty.dtype)),
        Op::Binary(kind) => each(&|i| convert(binary(*kind, at(0, i), at(1, i)), ty.dtype)),
        Op::Masked => each(&|i| convert(at(0, i) * at(1, i), ty.dtype)),
        Op::Compare(comparison) => each(&|i| f64::from(compare(*comparison, at(0, i), at(1, i)))),
        Op::Select => each(&|i| if at(0, i) != 0.0 { at(1, i) } else { at(2, i) }),
        Op::Convert(dtype) | Op::ReducePrecision(dtype) => rounded(operands[0].clone(), *dtype),
        Op::Reshape(_)
        | Op::Rounded
        | Op::Opaque
        | Op::Pinned
        | Op::Retained
        | Op::After
        | Op::StopGradient
        | Op::CustomGradient(_)
        | Op::Replicated
        | Op::Barrier => Array::new(shape, operands[0].data.clone()),
        Op::Broadcast { axes, .. } => movement::broadcast(operands[0], shape, axes),
        Op::Transpose(permutation) => movement::transpose(operands[0], permutation),
        Op::Reverse(axes) => movement::reverse(operands[0], axes),
        Op::Slice(spans) => movement::slice(operands[0], spans, shape),
        Op::Pad(padding) => movement::pad(operands[0], padding, at(1, 0)),
        Op::Concatenate(axis) => movement::concatenate(operands, *axis, shape),
        Op::Reduce(kind, axes) => {
            let order = [&other_axes(operands[0].shape.len(), axes)[..], axes].concat();
            let rows = movement::transpose(operands[0], &order).data;
            let length = rows.len() / ty.elements().max(1);
            each(&|i| rows[i * length..][..length].iter().fold(at(1, 0), |x, &y| binary(kind.combiner(), x, y)))
        }
        Op::ReduceWindow(kind, window) => Array::from_fn(shape, |index| {
            let pixels = contract::window_pixels(window, &operands[0].shape[1..3], [index[1], index[2]]);
            let values = pixels.map(|(_, [row, column])| operands[0].get(&[index[0], row, column, index[3]]));
            values.fold(at(1, 0), |x, y| binary(kind.combiner(), x, y))
        }),
        Op::Gather => {
            let row = operands[0].data.len() / operands[0].shape[0];
            each(&|i| at(0, at(1, i / row) as usize * row + i % row))
        }
        Op::ScatterAdd => {
            let (mut sum, row) = (operands[0].clone(), operands[0].data.len() / shape[0]);
            for (i, update) in operands[2].data.iter().enumerate() {
                let element = &mut sum.data[at(1, i / row) as usize * row + i % row];
                *element = convert(*element + update, ty.dtype);
            }
            sum
        }
        Op::Dot(spec) => rounded(contract::dot(spec, operands[0], operands[1]), ty.dtype),
        Op::Einsum(spec) => {
            let (dot, order) = spec.as_dot();
            movement::transpose(&contract::dot(&dot, operands[0], operands[1]), &order)
        }
        Op::Convolution(spec) => rounded(contract::convolution(spec, operands[0], operands[1], shape), ty.dtype),
        Op::Conv(spec) => contract::conv(spec, [Some(operands[0]), Some(operands[1]), None], shape),
        Op::ConvInputGradient(spec) => contract::conv(spec, [None, Some(operands[1]), Some(operands[0])], shape),
        Op::ConvKernelGradient(spec) => contract::conv(spec, [Some(operands[0]), None, Some(operands[1])], shape),
    }
}

fn convert(x: f64, dtype: DType) -> f64 {
    if dtype == DType::F32 { x } else { dtype.round(x) }
}

fn unary(kind: Unary, x: f64) -> f64 {
    match kind {
        Unary::Negate => -x,
        Unary::Abs => x.abs(),
        Unary::Sign if x == 0.0 => x,
        Unary::Sign => x.signum(),
        Unary::Floor => x.floor(),
        Unary::RoundNearestEven => x.round_ties_even(),
        Unary::Exponential => x.exp(),
        Unary::ExponentialMinusOne => x.exp_m1(),
        Unary::Log => x.ln(),
        Unary::LogPlusOne => x.ln_1p(),
        Unary::Sqrt => x.sqrt(),
        Unary::Rsqrt => x.sqrt().recip(),
        Unary::Tanh => x.tanh(),
        Unary::Logistic => 1.0 / (1.0 + (-x).exp()),
        Unary::Erf => libm::erf(x),
    }
}

fn binary(kind: Binary, x: f64, y: f64) -> f64 {
    match kind {
        Binary::Add => x + y,
        Binary::Subtract => x - y,
        Binary::Multiply => x * y,
        Binary::Divide => x / y,
        Binary::Maximum | Binary::Minimum if x.is_nan() || y.is_nan() => f64::NAN,
        Binary::Maximum => x.max(y),
        Binary::Minimum => x.min(y),
    }
}

fn compare(comparison: Comparison, x: f64, y: f64) -> bool {
    match comparison {
        Comparison::Eq => x == y,
        Comparison::Ne => x != y,
        Comparison::Lt => x < y,
        Comparison::Le => x <= y,
        Comparison::Gt => x > y,
        Comparison::Ge => x >= y,
    }
}
