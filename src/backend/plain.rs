//! Lowering for `plain`: each op as a textbook has it, and each composite as a `stablehlo.composite`.

use super::lowerings::{self, erf};
use super::readers::Readers;
use super::workarounds::{contraction, xla};
use super::{HeavyOp, Plan};
use crate::ir::{Callee, Function, Graph, Node, Op, Part, Tensor, Tensors, Type, Unary, Value, is_symbolic};
use anyhow::Result;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

/// A callee, and the positions of the operands that it takes.
type Outlined = (Arc<Callee>, Vec<usize>);

/// Whether the node is printed as a `stablehlo.composite`. XLA cannot refine the shapes of one.
pub fn is_outlined(node: &Node) -> bool {
    let is_composite =
        matches!(*node.op, Op::Composite(_, Part::Value | Part::Gradient(_)) | Op::Unary(Unary::Erf) | Op::Pinned);
    is_composite && !is_symbolic(&node.ty.shape)
}

pub fn lower(function: &Function, plan: &Plan) -> Result<Function> {
    let mut known: FxHashMap<(Arc<Op>, Vec<Type>), Outlined> = FxHashMap::default();
    let mut call = |node: &Node| -> Result<Outlined> {
        let key = (node.op.clone(), function.operand_types(node).cloned().collect());
        if !known.contains_key(&key) {
            known.insert(key.clone(), outline(&key.0, &key.1, plan)?);
        }
        Ok(known[&key].clone())
    };
    let readers = Readers::of(function);
    function.rewrite(|copies, value, node| {
        let (graph, operands) = (copies.graph, copies.operands(node));
        if let Some(heavy) = HeavyOp::of(function, node) {
            return lowerings::by_plan(plan, &heavy, &operands, readers.dtype(value));
        }
        match (&*node.op, &operands[..]) {
            (_, &[x, ..]) if is_outlined(node) => x.unless_failed(call(node).map(|(callee, taken)| {
                graph.push(Op::Call(callee), &taken.iter().map(|&position| operands[position]).collect::<Tensors>())
            })),
            (Op::Unary(Unary::Erf), &[x]) => erf::rational(x),
            // Only the order of the factors is chosen here, which costs no op.
            (Op::Masked, &[x, factors]) => contraction::multiply(x, factors),
            (op, &[x, ..]) if op.is_annotation() => x,
            (Op::After, _) => graph.push(Op::Barrier, &operands),
            (Op::Ready, &[anchor]) => graph.push(Op::Barrier, &[graph.constant(0.0, Type::f32(&[])), anchor]),
            (Op::Reshape(shape), &[x]) => x.reshape(shape),
            (&Op::Convert(dtype), &[x]) => x.narrowed(dtype),
            _ => graph.copy(node, &operands),
        }
    })
}

/// An op that is outlined, as a function of the operands that it reads.
fn outline(op: &Op, types: &[Type], plan: &Plan) -> Result<Outlined> {
    let (name, attributes, operand_names, body) = match op {
        Op::Composite(composite, part) => {
            let definition = composite.definition();
            let names = [definition.operand_names(), vec!["result", "cotangent"]].concat();
            (composite.name_of(*part), definition.attributes(), names, composite.body(*part, types)?)
        }
        _ => {
            // Without the division, XLA computes a wrong gradient for a max pool. Another compiler may take it for the identity.
            let build = if *op == Op::Pinned { xla::pinned } else { erf::rational };
            let body = Function::trace(types.iter().cloned(), |x| Ok(vec![build(x[0])]))?;
            (op.to_string(), Vec::new(), vec!["input"], body)
        }
    };
    let read: FxHashSet<&Value> = body.ops().flat_map(|(_, node)| &node.operands).chain(body.results()).collect();
    let taken: Vec<usize> = (0..types.len()).filter(|&position| read.contains(&body.arguments()[position])).collect();
    let graph = Graph::new();
    let stand_in = |(position, ty): (usize, &Type)| match taken.contains(&position) {
        true => graph.operand(operand_names[position], ty.clone()),
        false => graph.constant(0.0, ty.clone()),
    };
    let result = body.inline(0, &types.iter().enumerate().map(stand_in).collect::<Vec<Tensor>>())?.value();
    let body = lower(&Function::new(graph, vec![result])?, plan)?;
    Ok((Callee { source: op.clone(), name, attributes, body }.into(), taken))
}
