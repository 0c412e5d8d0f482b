//! Replaces each semantic op by StableHLO ops, with the workarounds that the target's compilers need.

use super::lowerings::{self, erf};
use super::readers::Readers;
use super::workarounds::iree::padding;
use super::workarounds::xla::{Joins, LibraryReductions, Releases};
use super::workarounds::{contraction, iree, selected, xla};
use super::{HeavyOp, Plan, Target};
use crate::ir::{Copies, DType, Function, Node, Op, Tensor, Unary, Value};
use anyhow::Result;

pub fn lower(function: &Function, plan: &Plan) -> Result<Function> {
    let xla_cpu = (plan.target == Target::XlaCpu).then(|| XlaCpu {
        joins: Joins::of(function),
        releases: Releases::of(function),
        reductions: LibraryReductions::default(),
    });
    let lowerer = Lowerer { function, plan, readers: Readers::of(function), xla_cpu };
    function.rewrite(|copies, value, node| lowerer.guarded(copies, value, node))
}

struct Lowerer<'a> {
    function: &'a Function,
    plan: &'a Plan,
    readers: Readers,
    xla_cpu: Option<XlaCpu>,
}

/// What steering XLA's fusion on a CPU needs to know of the whole function.
struct XlaCpu {
    joins: Joins,
    releases: Releases,
    reductions: LibraryReductions,
}

impl Lowerer<'_> {
    /// The op's lowering, with the workarounds that go before and after it.
    fn guarded<'g>(&self, copies: &Copies<'g>, value: Value, node: &Node) -> Tensor<'g> {
        let mut operands = copies.operands(node);
        if padding::may_pad(&node.op) {
            operands.iter_mut().for_each(|operand| *operand = padding::separated(*operand));
        }
        let lowered = self.op(copies, value, node, &operands);
        let awaited = self.xla_cpu.as_ref().and_then(|xla| xla.releases.awaited_by(node));
        let lowered = awaited.map_or(lowered, |zero| lowered - copies.of(zero));
        match (self.readers.count(value), &self.xla_cpu) {
            (1, _) if !self.readers.dtype(value).is_half() && contraction::is_shallow_product(node, &operands) => {
                selected(lowered)
            }
            _ if self.readers.dtype(value).is_half() && contraction::is_small_residual_sum(self.function, node) => {
                xla::pinned(lowered)
            }
            (2.., Some(xla)) if xla.joins.needs_storage(value, node) => xla::stored(lowered),
            _ => lowered,
        }
    }

    fn op<'g>(&self, copies: &Copies<'g>, value: Value, node: &Node, operands: &[Tensor<'g>]) -> Tensor<'g> {
        let target = self.plan.target;
        if let Some(heavy) = HeavyOp::of(self.function, node) {
            return lowerings::by_plan(self.plan, &heavy, operands, self.readers.dtype(value));
        }
        if target == Target::XlaGpu
            && let Some(lowered) = xla::gpu::lower(copies.graph, node, operands)
        {
            return lowered;
        }
        match (&*node.op, operands, &self.xla_cpu) {
            (Op::Masked, &[x, factors], _) => contraction::multiply(x, factors),
            (Op::Rounded, &[x], _) => contraction::rounded(x),
            (Op::Opaque, &[x], _) => selected(x),
            (op, &[x, ..], _) if op.is_annotation() => x,
            (Op::Ready, &[anchor], _) => xla::zero_once_ready(anchor),
            (Op::After, &[x, zero], _) => x + zero.convert(x.dtype()),
            (Op::Convert(DType::F32), &[x], _) if target == Target::Portable => iree::widened(x),
            (&Op::Convert(dtype), &[x], _) => x.narrowed(dtype),
            (Op::Reshape(shape), &[x], _) => x.reshape(shape),
            (Op::Unary(Unary::Erf), &[x], _) if !target.has_erf() => erf::rational(x),
            (Op::Unary(Unary::Sign), &[x], _) if target.is_for_iree() => iree::sign(x),
            (Op::Reduce(kind, axes), &[x, _], Some(xla)) => xla.reductions.reduce(*kind, axes, x),
            (Op::Reduce(kind, axes), &[x, _], _) if target == Target::IreeCpu => iree::reduce(*kind, axes, x),
            (Op::Broadcast { shape, axes }, &[x], _) if target == Target::IreeCpu => {
                copies.graph.copy(node, &[iree::computed_once(x, shape, axes)])
            }
            _ => copies.graph.copy(node, operands),
        }
    }
}
