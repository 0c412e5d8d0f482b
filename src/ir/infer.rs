//! Shape inference: the type of an op's result, or why it has none.

use super::{
    Conv, Convolution, DType, Dot, Einsum, Op, Padding, Reduction, Shape, Span, Type, Unary, Window, batch, other_axes,
    pick,
};
use anyhow::{Context, Result, bail, ensure};

pub fn infer(op: &Op, operands: &[&Type]) -> Result<Type> {
    let result = result_type(op, operands);
    if let Ok(ty) = &result {
        batch::check(op, operands, ty)?;
    }
    result
}

fn result_type(op: &Op, operands: &[&Type]) -> Result<Type> {
    let shaped = |like: &Type, shape: Shape| Type { dtype: like.dtype, shape };
    Ok(match (op, operands) {
        (Op::Operand(ty) | Op::Constant(_, ty), []) => ty.clone(),
        (Op::Dense(values, ty), []) => {
            ensure!(values.len() == ty.elements(), "{} values do not make a {ty}", values.len());
            ty.clone()
        }
        (Op::Iota(axis, ty), []) => {
            check_axes(&[*axis], ty)?;
            ty.clone()
        }
        (Op::Unary(kind), &[x]) => {
            let exact = matches!(kind, Unary::Negate | Unary::Abs | Unary::Sign);
            ensure!(
                x.dtype.is_float() || (exact && x.dtype.is_integer() && x.dtype != DType::U8),
                "{kind:?} is not defined on {x}"
            );
            x.clone()
        }
        (Op::Binary(_) | Op::Masked, &[x, y]) => same(x, y)?.clone(),
        (Op::Compare(_), &[x, y]) => Type::new(DType::Bool, &same(x, y)?.shape),
        (Op::Select, &[condition, x, y]) => {
            same(condition, &Type::new(DType::Bool, &x.shape))?;
            same(x, y)?.clone()
        }
        (Op::Convert(dtype), &[x]) => Type::new(*dtype, &x.shape),
        (Op::ReducePrecision(_), &[x]) => same(x, &Type::f32(&x.shape))?.clone(),
        (Op::Broadcast { shape, axes }, &[x]) => {
            let result = shaped(x, shape.clone());
            check_axes(axes, &result)?;
            let fits = |(&axis, &length): (&usize, &usize)| length == 1 || length == shape[axis];
            ensure!(
                axes.len() == x.rank() && axes.iter().zip(&x.shape).all(fits),
                "cannot broadcast {x} to {shape:?} along axes {axes:?}"
            );
            result
        }
        (Op::Reshape(shape), &[x]) => {
            let result = shaped(x, shape.clone());
            ensure!(result.elements() == x.elements(), "cannot reshape {x} to {shape:?}");
            result
        }
        (Op::Transpose(permutation), &[x]) => {
            check_axes(permutation, x)?;
            ensure!(permutation.len() == x.rank(), "{permutation:?} is not a permutation of the axes of {x}");
            shaped(x, pick(&x.shape, permutation))
        }
        (Op::Reverse(axes), &[x]) => {
            check_axes(axes, x)?;
            x.clone()
        }
        (Op::Slice(spans), &[x]) => shaped(x, slice(spans, x)?),
        (Op::Pad(padding), &[x, fill]) => {
            same(fill, &Type::new(x.dtype, &[]))?;
            shaped(x, pad(padding, x)?)
        }
        (Op::Concatenate(axis), &[first, ..]) => shaped(first, concatenate(*axis, operands)?),
        (Op::Reduce(kind, axes), &[x, identity]) => {
            same(identity, &Type::new(x.dtype, &[]))?;
            check_axes(axes, x)?;
            ensure!(
                *kind == Reduction::Sum || axes.iter().all(|&axis| x.shape[axis] > 0),
                "an empty axis has no largest or smallest element: axes {axes:?} of {x}"
            );
            shaped(x, pick(&x.shape, &other_axes(x.rank(), axes)))
        }
        (Op::ReduceWindow(_, window), &[x, _]) => shaped(x, slide(window, x)?.into()),
        (Op::Gather, &[table, indices]) => gathered(table, indices)?,
        (Op::ScatterAdd, &[table, indices, rows]) => same(rows, &gathered(table, indices)?).map(|_| table.clone())?,
        (Op::Dot(spec), &[x, y]) => Type::new(spec.result, &dot(spec, x, y)?),
        (Op::Convolution(spec), &[x, kernel]) => Type::new(spec.result, &convolution(spec, x, kernel)?),
        (Op::Einsum(spec), &[x, y]) => Type::f32(&einsum(spec, [x, y])?),
        (Op::Conv(spec), &[x, kernel]) => Type::f32(&conv(spec, x, kernel)?),
        (Op::ConvInputGradient(spec), &[cotangent, kernel]) => {
            let [height, width] = spec.input;
            let channels = rank_four(kernel)?[1] * spec.groups;
            let image = Type::f32(&[rank_four(cotangent)?[0], height, width, channels]);
            same(cotangent, &Type::f32(&conv(spec, &image, kernel)?))?;
            image
        }
        (Op::ConvKernelGradient(spec), &[x, cotangent]) => {
            let [height, width] = spec.window.kernel;
            let per_group = rank_four(x)?[3] / spec.groups.max(1);
            let kernel = Type::f32(&[rank_four(cotangent)?[3], per_group, height, width]);
            same(cotangent, &Type::f32(&conv(spec, x, &kernel)?))?;
            kernel
        }
        (Op::Rounded | Op::Opaque | Op::Pinned | Op::Retained | Op::StopGradient, &[x]) => x.clone(),
        (Op::CustomGradient(_) | Op::Barrier | Op::Replicated, &[x, ..]) => x.clone(),
        (Op::Length(axis), &[x]) => check_axes(&[*axis], x).map(|()| Type::new(DType::I32, &[]))?,
        (Op::Dynamic(op), [x, ..]) => infer(op, &[*x][..usize::from(!matches!(**op, Op::Iota(..)))])?,
        (Op::TensorReshape(shape), &[x, _]) => infer(&Op::Reshape(shape.clone()), &[x])?,
        (Op::Call(callee), _) => {
            ensure!(callee.argument_types().eq(operands.iter().copied()), "the operands do not fit {}", callee.name);
            callee.result_type().clone()
        }
        (Op::Ready, &[_]) => Type::f32(&[]),
        (Op::After, &[x, _]) => x.clone(),
        (Op::Composite(composite, part), _) => composite.infer(*part, operands)?,
        _ => bail!("{op} does not take {} operands", operands.len()),
    })
}

fn same<'t>(x: &'t Type, y: &Type) -> Result<&'t Type> {
    ensure!(x == y, "the operands must have one type, but are {x} and {y}");
    Ok(x)
}

pub fn check_axes(axes: &[usize], ty: &Type) -> Result<()> {
    for (position, axis) in axes.iter().enumerate() {
        ensure!(*axis < ty.rank(), "axis {axis} is out of range for {ty}");
        ensure!(!axes[..position].contains(axis), "axis {axis} is given twice");
    }
    Ok(())
}

fn rank_four(ty: &Type) -> Result<[usize; 4]> {
    ty.shape[..].try_into().ok().with_context(|| format!("expected four axes, found {ty}"))
}

fn slice(spans: &[Span], x: &Type) -> Result<Shape> {
    let fits = |(span, &length): (&Span, &usize)| span.start <= span.limit && span.limit <= length && span.stride > 0;
    ensure!(spans.len() == x.rank() && spans.iter().zip(&x.shape).all(fits), "the slice {spans:?} does not fit {x}");
    Ok(spans.iter().map(|span| span.count()).collect())
}

fn pad(padding: &[Padding], x: &Type) -> Result<Shape> {
    let lengths = padding.iter().zip(&x.shape).map(|(edge, &length)| usize::try_from(edge.padded_length(length)).ok());
    let shape = lengths.collect::<Option<Shape>>().filter(|_| padding.len() == x.rank());
    shape.with_context(|| format!("the padding {padding:?} does not fit {x}"))
}

fn concatenate(axis: usize, parts: &[&Type]) -> Result<Shape> {
    let first = parts[0];
    check_axes(&[axis], first)?;
    let others = other_axes(first.rank(), &[axis]);
    let mut shape = first.shape.clone();
    for part in &parts[1..] {
        ensure!(
            part.dtype == first.dtype
                && part.rank() == first.rank()
                && pick(&part.shape, &others) == pick(&first.shape, &others),
            "cannot concatenate {first} and {part} along axis {axis}"
        );
        shape[axis] = shape[axis].saturating_add(part.shape[axis]);
    }
    Ok(shape)
}

fn gathered(table: &Type, indices: &Type) -> Result<Type> {
    ensure!(indices.dtype.is_integer(), "indices must be integers, not {indices}");
    ensure!(table.shape.first().is_some_and(|&rows| rows > 0), "{table} has no rows to index");
    Ok(Type::new(table.dtype, &[&indices.shape, &table.shape[1..]].concat()))
}

fn slide(window: &Window, x: &Type) -> Result<[usize; 4]> {
    let [batch, height, width, channels] = rank_four(x)?;
    let [height, width] = window.output([height, width])?;
    Ok([batch, height, width, channels])
}

fn dot(spec: &Dot, x: &Type, y: &Type) -> Result<Shape> {
    let bound = [0, 1].map(|side| [&spec.batch[side][..], &spec.contracting[side]].concat());
    check_axes(&bound[0], x)?;
    check_axes(&bound[1], y)?;
    ensure!(
        x.dtype == y.dtype && pick(&x.shape, &bound[0]) == pick(&y.shape, &bound[1]),
        "axes {:?} of {x} do not match axes {:?} of {y}",
        bound[0],
        bound[1]
    );
    let mut shape = pick(&x.shape, &spec.batch[0]);
    shape.extend(pick(&x.shape, &other_axes(x.rank(), &bound[0])));
    shape.extend(pick(&y.shape, &other_axes(y.rank(), &bound[1])));
    Ok(shape)
}

fn einsum(spec: &Einsum, operands: [&Type; 2]) -> Result<Shape> {
    let mismatch = || format!("`{spec}` does not fit {} and {}", operands[0], operands[1]);
    let terms = [&spec.operands[0], &spec.operands[1], &spec.result];
    for term in terms {
        for (position, letter) in term.iter().enumerate() {
            ensure!(
                !term[..position].contains(letter) && terms.iter().filter(|other| other.contains(letter)).count() > 1,
                "in `{spec}`, `{}` must stand once in each of two or three terms",
                char::from(*letter)
            );
        }
    }
    let mut lengths = [None; 256];
    for (term, ty) in spec.operands.iter().zip(operands) {
        ensure!(term.len() == ty.rank() && ty.dtype == DType::F32, mismatch());
        for (&letter, &length) in term.iter().zip(&ty.shape) {
            ensure!(*lengths[usize::from(letter)].get_or_insert(length) == length, mismatch());
        }
    }
    Ok(spec.result.iter().filter_map(|&letter| lengths[usize::from(letter)]).collect())
}

fn conv(spec: &Conv, x: &Type, kernel: &Type) -> Result<[usize; 4]> {
    let [batch, height, width, channels] = slide(&spec.window, x)?;
    let [out, per_group, rows, columns] = rank_four(kernel)?;
    ensure!(
        spec.groups > 0
            && [x.dtype, kernel.dtype] == [DType::F32; 2]
            && per_group * spec.groups == channels
            && out % spec.groups == 0
            && [rows, columns] == spec.window.kernel
            && x.shape[1..3] == spec.input,
        "the kernel {kernel} in {} groups does not fit the image {x}",
        spec.groups
    );
    Ok([batch, height, width, out])
}

fn convolution(spec: &Convolution, x: &Type, kernel: &Type) -> Result<[usize; 4]> {
    let (x_shape, kernel_shape) = (rank_four(x)?, rank_four(kernel)?);
    let [batch, features, height, width] = spec.input_axes.map(|axis| x_shape[axis]);
    let [out, per_group, rows, columns] = spec.kernel_axes.map(|axis| kernel_shape[axis]);
    ensure!(
        x.dtype == kernel.dtype && features == per_group * spec.feature_groups,
        "the kernel {kernel} does not fit the input {x}"
    );
    let padded = pad(&spec.padding, &Type::f32(&[height, width]))?;
    let window = Window { dilation: spec.kernel_dilation, ..Window::new([rows, columns], spec.stride) };
    let [height, width] = window.output([padded[0], padded[1]])?;
    let mut shape = [0; 4];
    for (axis, length) in spec.output_axes.into_iter().zip([batch / spec.batch_groups, out, height, width]) {
        shape[axis] = length;
    }
    Ok(shape)
}
