//! Which values a GPU keeps in memory, and which each kernel works out for itself.

use crate::backend::chains::is_elementwise;
use crate::ir::{Binary, DType, Function, Node, Op, Phase, Value};
use smallvec::SmallVec;

/// A formula of more ops than this is not repeated for several readers.
const LONGEST_REPEATED: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// A constant, a broadcast, or what follows from parameters and statistics alone.
    Small,
    /// In memory in any case, such as a product's result.
    Source,
    /// An elementwise value that is cheaper to store than to repeat, such as the residual stream.
    Stored,
    /// As `Stored`, from a kernel that reduces rows and can have no second result.
    StoredAlone,
    /// An elementwise value that each kernel computes from the above.
    Fused,
}

#[derive(Clone)]
pub struct Storage {
    pub place: Place,
    /// The latest product or sum that the value needs. Values with the same one can share a kernel.
    pub ready_at: Option<Value>,
    /// Up to two of the tensors of its own phase that it is computed from.
    sources: SmallVec<[Value; 2]>,
    /// How many ops lie between it and the furthest of them.
    depth: usize,
    follows_row_sum: bool,
    /// Repeating it would take a kernel of its own, as for a LayerNorm or a slice. An activation function shares its gradient's.
    pub is_kept: bool,
}

pub fn plan(function: &Function) -> Vec<Storage> {
    let nothing = Storage {
        place: Place::Small,
        ready_at: None,
        sources: SmallVec::new(),
        depth: 0,
        follows_row_sum: false,
        is_kept: false,
    };
    let (mut all, fan_out) = (vec![nothing.clone(); function.nodes().len()], fan_out(function));
    for (value, node) in function.ops() {
        let read = if *node.op == Op::Masked { &node.operands[..1] } else { node.computed_from() };
        let operands = || read.iter().map(|operand| &all[operand.index()]);
        let ready_at = node.operands.iter().filter_map(|operand| all[operand.index()].ready_at).max();
        let follows_row_sum = operands().any(|operand| operand.follows_row_sum && operand.ready_at == ready_at);
        let source =
            |ready_at| Storage { place: Place::Source, ready_at, sources: [value][..].into(), ..nothing.clone() };
        let small = |ready_at, follows_row_sum| Storage { ready_at, follows_row_sum, ..nothing.clone() };
        let is_small = operands().all(|operand| operand.place == Place::Small);
        let is_formula = is_elementwise(&node.op) || (*node.op == Op::After && node.phase == Phase::Forward);
        all[value.index()] = match &*node.op {
            Op::Reduce(_, axes) if axes[..] == [node.ty.rank()] => small(ready_at, true),
            Op::Reduce(..) => small(Some(value), false),
            Op::Retained if is_small => small(Some(value), false),
            op if op.is_product() || matches!(op, Op::ReduceWindow(..) | Op::Retained) => source(Some(value)),
            Op::Convert(dtype) if dtype.is_half() && is_product(function, read[0]) => source(ready_at),
            Op::Broadcast { shape, axes } => {
                let is_per_row = axes.iter().copied().eq(0..shape.len().saturating_sub(1)) && axes.len() > 1;
                Storage { is_kept: is_per_row, ..small(ready_at, follows_row_sum) }
            }
            _ if is_small => small(ready_at, follows_row_sum),
            Op::Pinned => source(Some(value)),
            op if !is_formula && !matches!(op, Op::Pad(_) | Op::Transpose(_) | Op::Concatenate(_)) => source(ready_at),
            _ => {
                let mut sources: SmallVec<[Value; 2]> = SmallVec::new();
                for &each in operands().flat_map(|operand| &operand.sources) {
                    if sources.len() < 2 && !sources.contains(&each) && function.node(each).phase == node.phase {
                        sources.push(each);
                    }
                }
                let is_kept =
                    !is_formula || matches!(*node.op, Op::Slice(_)) || operands().any(|operand| operand.is_kept);
                let depth = 1 + operands().map(|operand| operand.depth).max().unwrap_or(0);
                let can_be_stored = fan_out[value.index()] > 1 && !is_free(function, node) && node.ty.dtype.is_float();
                match () {
                    () if can_be_stored && follows_row_sum && node.phase == Phase::Backward => {
                        Storage { place: Place::StoredAlone, ..source(Some(value)) }
                    }
                    () if can_be_stored && (sources.len() > 1 || depth > LONGEST_REPEATED) => {
                        Storage { place: Place::Stored, ..source(ready_at) }
                    }
                    () => Storage { place: Place::Fused, ready_at, sources, depth, follows_row_sum, is_kept },
                }
            }
        };
    }
    all
}

/// Whether `value` is the result of a product, or that plus other terms.
fn is_product(function: &Function, value: Value) -> bool {
    let mut node = function.node(value);
    while node.op.is_view() || *node.op == Op::Binary(Binary::Add) {
        node = function.node(node.operands[0]);
    }
    node.op.is_product()
}

/// Whether the op is a view or a widening, which any reader does for nothing.
pub fn is_free(function: &Function, node: &Node) -> bool {
    node.op.is_view() || (*node.op == Op::Convert(DType::F32) && function.node(node.operands[0]).ty.dtype.is_half())
}

/// How many ops read each value, through free ones. Only the forward counts for the forward's values.
fn fan_out(function: &Function) -> Vec<usize> {
    let (mut counts, mut so_far) = (vec![0; function.nodes().len()], vec![0usize; function.nodes().len()]);
    for value in function.schedule().iter().flat_map(|part| part.iter().rev()) {
        let (node, count) = (function.node(*value), so_far[value.index()]);
        counts[value.index()] = count;
        for operand in node.computed_from() {
            so_far[operand.index()] += if is_free(function, node) { count } else { 1 };
        }
    }
    counts
}
