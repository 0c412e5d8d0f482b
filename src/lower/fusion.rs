//! Steers loop fusion on a CPU. XLA copies cheap ops into every consumer, however many, and both
//! compilers fold transposes into products.

use super::{Fusion, Lowering};
use crate::autodiff::Policy;
use crate::ir::{Axes, Binary, Function, Node, Op, Phase, Scope, Tensor, Unary, Value};
use rustc_hash::FxHashSet;

/// Smaller tensors stay in the first cache level, where repeating work costs less than a loop of its own.
const SMALLEST_FENCED: usize = 4096;
/// In multiply-adds per element, about what the first touch of a page costs.
const DEEPEST_REPEATED: usize = 64;
/// From this many copies of each element, a broadcast's operand is worth a loop of its own.
const FEWEST_COPIES: usize = 16;
const COSTLY_DEPTH: usize = 2;

impl Lowering<'_> {
    /// `x`, stored once if several loops read it. XLA never copies a division, and the barrier keeps
    /// this exact one from being simplified away until fusion is over.
    pub(super) fn stored<'g>(&self, x: Tensor<'g>) -> Tensor<'g> {
        if self.strategies.fusion == Fusion::Xla { x / x.filled(1.0).apply(Op::Barrier) } else { x }
    }

    /// The transposed `x`, which is not to be folded into the product that reads it. IREE would
    /// also end a stretch of execution at a barrier, and give the next one new memory.
    pub(super) fn laid_out<'g>(&self, x: Tensor<'g>) -> Tensor<'g> {
        match self.strategies.fusion {
            Fusion::Unsteered => x,
            Fusion::Xla => x.apply(Op::Barrier),
            Fusion::Iree => selected(x),
        }
    }

    /// `x`, which is about to be broadcast to `shape`. IREE would take a channel's root or exponential
    /// again at every pixel, but it gives a reduction a loop of its own.
    pub(super) fn computed_once<'g>(&self, x: Tensor<'g>, shape: &[usize], axes: &[usize]) -> Tensor<'g> {
        let elements: usize = shape.iter().product();
        let is_per_channel = axes.last().is_some_and(|&axis| axis + 1 == shape.len()) && x.channels() > 1;
        let is_spread = is_per_channel && elements >= SMALLEST_FENCED && elements >= FEWEST_COPIES * x.ty().elements();
        if self.strategies.fusion != Fusion::Iree || !is_spread || !is_costly(x, COSTLY_DEPTH) {
            return x;
        }
        let twice = [&[2], &x.shape()[..]].concat();
        x.broadcast(&twice, &(1..twice.len()).collect::<Axes>()).max(&[0])
    }
}

/// Whether a division or a transcendental function is among the last elementwise ops that give `x`.
fn is_costly(x: Tensor<'_>, depth: usize) -> bool {
    let node = x.node();
    match *node.op {
        Op::Unary(Unary::Rsqrt | Unary::Sqrt | Unary::Logistic | Unary::Tanh | Unary::Exponential)
        | Op::Binary(Binary::Divide) => true,
        Op::Binary(_) | Op::Reshape(_) if depth > 0 => {
            node.operands.iter().any(|&operand| is_costly(x.graph().tensor(operand), depth - 1))
        }
        _ => false,
    }
}

/// `x`, through a selection, which ends every pattern that either compiler looks for. A reduction
/// would otherwise pull it into XLA's kernel library, which copies out every slice.
pub(super) fn selected(x: Tensor<'_>) -> Tensor<'_> {
    x.nan_where(x)
}

/// For each value, the one full-size value that it is an elementwise function of: itself if there
/// are several or it is no such function, and none for constants and broadcasts.
pub struct Chains(Vec<Option<Value>>);

fn is_elementwise(op: &Op) -> bool {
    match op {
        Op::Retained => false,
        Op::Unary(_) | Op::Binary(_) | Op::Compare(_) | Op::Select | Op::Convert(_) => true,
        _ => op.is_view() || matches!(op, Op::Masked | Op::Slice(_)),
    }
}

/// How many ops read each value, through any views. Only the forward counts for the forward's values.
pub fn reader_counts(function: &Function) -> Vec<usize> {
    let nodes = function.nodes();
    let (mut counts, mut so_far) = (vec![0; nodes.len()], vec![0usize; nodes.len()]);
    for value in function.schedule().iter().flat_map(|part| part.iter().rev()) {
        let (node, count) = (&nodes[value.index()], so_far[value.index()]);
        counts[value.index()] = count;
        for operand in node.computed_from() {
            so_far[operand.index()] += if node.op.is_view() { count } else { 1 };
        }
    }
    counts
}

impl Chains {
    pub fn of(function: &Function) -> Self {
        let mut sources: Vec<Option<Value>> = Vec::new();
        for (value, node) in (0..).map(Value::at).zip(function.nodes()) {
            let mut read = node.computed_from().iter().filter_map(|operand| sources[operand.index()]);
            let first = read.next();
            let source = match *node.op {
                Op::Constant(..) | Op::Broadcast { .. } => None,
                Op::After => sources[node.operands[0].index()],
                _ if is_elementwise(&node.op) && read.all(|other| Some(other) == first) => first,
                _ => Some(value),
            };
            sources.push(source);
        }
        Self(sources)
    }

    fn is_source(&self, value: Value) -> bool {
        self.0[value.index()] == Some(value)
    }

    /// Whether `value` is elementwise and combines several sources, as a residual stream or the total over all
    /// gradients does. Copying such a value into each of its readers takes quadratic time in the depth.
    pub fn is_join(&self, value: Value, node: &Node) -> bool {
        let is_long = match node.phase {
            Phase::Update => node.ty.rank() == 0 && *node.op == Op::Binary(Binary::Add),
            _ => node.ty.elements() >= SMALLEST_FENCED,
        };
        is_long && !node.op.is_view() && is_elementwise(&node.op) && self.is_source(value) && node.ty.dtype.is_float()
    }
}

/// Fresh memory costs XLA more than an elementwise pass does, so only the sources are kept.
impl Policy for Chains {
    fn group(&self, backward: &Node) -> Option<Scope> {
        Some(backward.scope)
    }

    fn repeats(&self, _: Scope, nodes: &[Node], forward: Value) -> bool {
        let is_statistic = |source: Value| matches!(*nodes[source.index()].op, Op::Reduce(..));
        let is_chained = !self.is_source(forward) && !self.0[forward.index()].is_some_and(is_statistic);
        is_chained || is_cheap_expansion(nodes, &nodes[forward.index()])
    }

    fn shares(&self, forward: &Node) -> bool {
        matches!(*forward.op, Op::Conv(_))
    }
}

/// Whether `node` is a convolution that takes less time than new memory for its result does.
fn is_cheap_expansion(nodes: &[Node], node: &Node) -> bool {
    let Op::Conv(spec) = &*node.op else { return false };
    let [image, kernel] = [0, 1].map(|side| &nodes[node.operands[side].index()].ty);
    spec.window.kernel == [1, 1] && kernel.shape[1] <= DEEPEST_REPEATED && node.ty.elements() >= 4 * image.elements()
}

/// The backward's values that a batch of products reads. They are in memory in any case.
pub fn batched_factors(function: &Function) -> FxHashSet<Value> {
    let nodes = function.nodes();
    let is_batched = |node: &&Node| matches!(&*node.op, Op::Einsum(spec) if !spec.as_dot().0.batch[0].is_empty());
    let factors = nodes.iter().filter(is_batched).flat_map(|node| node.operands.iter().copied());
    factors.filter(|factor| nodes[factor.index()].phase == Phase::Backward).collect()
}
