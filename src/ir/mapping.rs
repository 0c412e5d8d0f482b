//! Copies a function into a graph with leading axes added, one whole-tensor op for each of its own.

use super::primitive::Gradient;
use super::{
    Axes, Composite, Conv, Function, Graph, Op, Padding, Part, Shape, Span, Tensor, Type, Value, pick, schedule,
};
use anyhow::{Context, Result, bail};

/// A tensor whose leading axes are those of the frame that it varies `along`, in order.
#[derive(Clone)]
pub(super) struct Mapped<'g> {
    pub tensor: Tensor<'g>,
    pub along: Axes,
}

impl<'g> Mapped<'g> {
    pub fn fixed(tensor: Tensor<'g>) -> Self {
        Self { tensor, along: Axes::new() }
    }

    /// Its type as the mapped function sees it.
    pub fn base_type(&self) -> Type {
        Type::new(self.tensor.dtype(), &self.tensor.shape()[self.along.len()..])
    }
}

impl Function {
    /// Appends the ops of one result to the graph of `arguments`, of which there is at least one.
    pub(crate) fn inline<'g>(&self, result: usize, arguments: &[Tensor<'g>]) -> Result<Tensor<'g>> {
        let fixed: Vec<Mapped> = arguments.iter().copied().map(Mapped::fixed).collect();
        Ok(Frame::default().map(arguments[0].graph(), self, self.results()[result], &fixed)?.tensor)
    }
}

/// The lengths of the axes that a function is mapped over.
#[derive(Default)]
pub(super) struct Frame(pub Shape);

impl Frame {
    /// One of the function's values, computed in `graph` from `arguments`.
    pub fn map<'g>(
        &self,
        graph: &'g Graph,
        function: &Function,
        wanted: Value,
        arguments: &[Mapped<'g>],
    ) -> Result<Mapped<'g>> {
        let nodes = function.nodes();
        let mut copies: Vec<Option<Mapped>> = vec![None; nodes.len()];
        let copy_of = |copies: &[Option<Mapped<'g>>], value: &Value| {
            copies[value.index()].clone().context("an extended function may not declare operands of its own")
        };
        for (value, argument) in function.arguments().iter().zip(arguments) {
            copies[value.index()] = Some(argument.clone());
        }
        for value in schedule(nodes, &[wanted], &mut vec![false; nodes.len()]) {
            let node = &nodes[value.index()];
            if !matches!(*node.op, Op::Operand(..)) {
                let operands: Result<Vec<_>> = node.operands.iter().map(|operand| copy_of(&copies, operand)).collect();
                copies[value.index()] = Some(self.op(graph, &node.op, &operands?, &node.ty)?);
                graph.check()?;
            }
        }
        copy_of(&copies, &wanted)
    }

    /// `x`, repeated over those of the frame's axes `along` that it lacks.
    pub fn widened<'g>(&self, x: &Mapped<'g>, along: &[usize]) -> Tensor<'g> {
        let shape = [&pick(&self.0, along), &x.tensor.shape()[x.along.len()..]].concat();
        if let Op::Constant(value, ty) = &*x.tensor.node().op {
            return x.tensor.graph().constant(value.get(), Type::new(ty.dtype, &shape));
        }
        let axes: Axes = (0..shape.len()).filter(|&axis| along.get(axis).is_none_or(|a| x.along.contains(a))).collect();
        x.tensor.broadcast(&shape, &axes)
    }

    fn op<'g>(&self, graph: &'g Graph, op: &Op, operands: &[Mapped<'g>], base: &Type) -> Result<Mapped<'g>> {
        let along: Axes = (0..self.0.len()).filter(|axis| operands.iter().any(|x| x.along.contains(axis))).collect();
        let plain: Vec<Tensor> = operands.iter().map(|operand| operand.tensor).collect();
        if along.is_empty() {
            return Ok(Mapped::fixed(graph.push(op.clone(), &plain)));
        }
        let (lengths, added, x) = (pick(&self.0, &along), along.len(), plain[0]);
        let shape = [&lengths[..], &base.shape].concat();
        let shifted = |axes: &[usize]| -> Axes { axes.iter().map(|axis| axis + added).collect() };
        let after_frame = |axes: &[usize]| -> Axes { (0..added).chain(shifted(axes)).collect() };
        let wide = || -> Vec<Tensor> { operands.iter().map(|operand| self.widened(operand, &along)).collect() };
        let tensor = match op {
            Op::Broadcast { axes, .. } => x.broadcast(&shape, &after_frame(axes)),
            Op::Reshape(_) => x.reshape(&shape),
            Op::Transpose(permutation) => x.transpose(&after_frame(permutation)),
            Op::Reverse(axes) => x.reverse(&shifted(axes)),
            Op::Slice(spans) => x.slice(&(added..).zip(spans.iter().copied()).collect::<Vec<(usize, Span)>>()),
            Op::Pad(edges) => {
                graph.push(Op::Pad([&vec![Padding::default(); added][..], edges].concat().into()), &plain)
            }
            Op::Concatenate(axis) => graph.concatenate(&wide(), axis + added),
            Op::Reduce(kind, axes) => graph.push(Op::Reduce(*kind, shifted(axes)), &plain),
            Op::ReduceWindow(kind, window) => merge_leading(x, added + 1).pool(*kind, **window).reshape(&shape),
            Op::Conv(spec) if operands[1].along.is_empty() => {
                merge_leading(x, added + 1).conv(plain[1], spec.window, spec.groups).reshape(&shape)
            }
            Op::Conv(spec) => conv_with_own_kernels(spec, &wide(), added, &base.shape).reshape(&shape),
            Op::Gather if operands[0].along.is_empty() => graph.push(Op::Gather, &plain),
            Op::Gather | Op::ScatterAdd => match wide()[..] {
                [table, indices, rows] => table.scatter_add(added, indices, rows, added),
                ref both => both[0].gather(added, both[1], added),
            },
            Op::Einsum(spec) => {
                let mut spec = (**spec).clone();
                let used = spec.operands.concat();
                let mut unused = (b'A'..=u8::MAX).filter(|letter| !used.contains(letter));
                for axis in along.iter().rev() {
                    let letter = unused.next().context("a contraction has too many axes")?;
                    let varying = spec.operands.iter_mut().zip(operands).filter(|(_, x)| x.along.contains(axis));
                    varying.map(|(term, _)| term).chain([&mut spec.result]).for_each(|term| term.insert(0, letter));
                }
                x.contract(spec, plain[1])
            }
            Op::Composite(composite, part) => match (&**composite, part) {
                (Composite::Activation(_) | Composite::Softmax(_) | Composite::LogSoftmax(_), _) => {
                    composite.apply(*part, &wide())
                }
                (Composite::Normalize(norm), Part::Value | Part::Saved(_))
                    if operands[1..3].iter().all(|affine| affine.along.is_empty()) =>
                {
                    let mut norm = norm.clone();
                    norm.axes = shifted(&norm.axes);
                    Composite::Normalize(norm).apply(*part, &plain)
                }
                // The others have no form with more axes, so their decomposition is mapped.
                _ => {
                    let body = composite.body(*part, &operands.iter().map(Mapped::base_type).collect::<Vec<_>>())?;
                    return self.map(graph, &body, body.results()[0], operands);
                }
            },
            Op::CustomGradient(gradient) => {
                let value = self.widened(&operands[0], &along);
                let gradient =
                    self.gradient(gradient, &operands[1..], Mapped { tensor: value, along: along.clone() })?;
                value.with_custom_gradient(gradient, &plain[1..])
            }
            Op::Unary(_) | Op::Binary(_) | Op::Compare(_) | Op::Select | Op::Convert(_) | Op::Masked | Op::Pinned => {
                graph.push(op.clone(), &wide())
            }
            _ if op.is_annotation() => graph.push(op.clone(), &wide()),
            _ => bail!("lowered ops and a convolution's gradients cannot be extended"),
        };
        Ok(Mapped { tensor, along })
    }

    /// The gradient of a mapped primitive. An input that is used many times gets the sum of its shares.
    fn gradient(&self, base: &Gradient, inputs: &[Mapped], result: Mapped) -> Result<Gradient> {
        let outer = [inputs, std::slice::from_ref(&result)].concat();
        let types = outer.iter().map(|x| (*x.tensor.ty()).clone());
        let function = Function::trace(types, |inner| {
            let stand_in = |(&tensor, x): (_, &Mapped)| Mapped { tensor, along: x.along.clone() };
            let arguments: Vec<Mapped> = inner.iter().zip(&outer).map(stand_in).collect();
            let share = |(&value, input): (&Value, &Mapped)| {
                let shares = self.map(inner[0].graph(), &base.0, value, &arguments)?;
                let lacking = (0..result.along.len()).filter(|&axis| !input.along.contains(&result.along[axis]));
                Ok(self.widened(&shares, &result.along).sum(&lacking.collect::<Axes>()))
            };
            base.0.results().iter().zip(inputs).map(share).collect()
        })?;
        Ok(Gradient(function.into()))
    }
}

/// `x` with its first `count` axes as one.
fn merge_leading(x: Tensor<'_>, count: usize) -> Tensor<'_> {
    x.reshape(&[&[x.count(&x.all_axes()[..count])], &x.shape()[count..]].concat())
}

/// Convolves each image with its own kernel, as groups of one convolution.
fn conv_with_own_kernels<'g>(spec: &Conv, operands: &[Tensor<'g>], added: usize, output: &[usize]) -> Tensor<'g> {
    let images = merge_leading(operands[0], added);
    let (copies, beside) = (images.length(0), images.transpose(&[1, 2, 3, 0, 4]));
    let image = beside.reshape(&[&beside.shape()[..3], &[beside.count(&[3, 4])]].concat());
    let mixed = image.conv(merge_leading(operands[1], added + 1), spec.window, spec.groups * copies);
    mixed.reshape(&[&output[..3], &[copies, output[3]]].concat()).transpose(&[3, 0, 1, 2, 4])
}
