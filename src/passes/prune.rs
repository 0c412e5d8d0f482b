//! Computes only those parts of a tensor that a slice further on keeps.
//!
//! A ViT's head reads the class token alone, so its last block needs one query, and its MLP one row.

use super::regions_read::{Region, regions_read};
use crate::ir::{Binary, Composite, Copies, Function, Node, Op, Shape, Span, Tensor, Tensors, Type, Value};
use anyhow::Result;
use rustc_hash::FxHashMap;

/// A value is computed whole if it is read in more parts than this.
const MOST_PARTS: usize = 4;
/// Or if the parts hold more than this share of it.
const LARGEST_SHARE: f64 = 0.75;

/// A part of a value, with the part of each operand that it is computed from.
struct Part {
    region: Region,
    read: Vec<Region>,
}

pub fn prune(function: &Function) -> Result<Function> {
    let parts = parts_to_compute(function);
    if parts.is_empty() {
        return Ok(function.clone());
    }
    let mut computed: FxHashMap<(Value, Region), Value> = FxHashMap::default();
    function.rewrite(|copies, value, node| {
        let Some(parts) = parts.get(&value) else { return copies.unchanged(node) };
        let mut last = None;
        for (number, Part { region, read }) in parts.iter().enumerate() {
            let operand = |(&source, region): (&Value, &Region)| match computed.get(&(source, region.clone())) {
                Some(&part) => copies.graph.tensor(part),
                None => cut_from_whole(copies, function, node, source, region),
            };
            let part = narrowed(copies, node, region, &node.operands.iter().zip(read).map(operand).collect());
            if let (Some(label), 2..) = (&node.label, parts.len()) {
                part.labelled(&format!("{}_part{number}", label.name));
            }
            computed.insert((value, region.clone()), part.value());
            last = Some(part);
        }
        last.expect("a value that is listed has a part")
    })
}

/// The values that are not computed as they stand. It is empty if there is nothing to gain.
fn parts_to_compute(function: &Function) -> FxHashMap<Value, Vec<Part>> {
    if !function.ops().any(|(_, node)| matches!(*node.op, Op::Slice(_))) {
        return FxHashMap::default();
    }
    let mut wanted: FxHashMap<Value, Vec<Region>> = FxHashMap::default();
    let mut is_whole = vec![false; function.nodes().len()];
    function.results().iter().for_each(|result| is_whole[result.index()] = true);
    let mut parts = FxHashMap::default();
    for (value, node) in function.ops().rev() {
        let asked = wanted.remove(&value).filter(|regions| !is_whole[value.index()] && are_few(regions, &node.ty));
        let regions = asked.or_else(|| matches!(*node.op, Op::Slice(_)).then(|| vec![Region::whole(&node.ty)]));
        let part = |region: Region| Some(Part { read: regions_read(function, node, &region)?, region });
        let Some(own) = regions.and_then(|regions| regions.into_iter().rev().map(part).collect::<Option<Vec<_>>>())
        else {
            node.operands.iter().for_each(|operand| is_whole[operand.index()] = true);
            continue;
        };
        for (&operand, region) in own.iter().rev().flat_map(|part| node.operands.iter().zip(&part.read)) {
            let regions = wanted.entry(operand).or_default();
            if regions.len() <= MOST_PARTS && !regions.contains(region) {
                regions.push(region.clone());
            }
        }
        parts.insert(value, own);
    }
    if parts.keys().all(|&value| matches!(*function.node(value).op, Op::Slice(_))) {
        parts.clear();
    }
    parts
}

fn are_few(regions: &[Region], ty: &Type) -> bool {
    let covered: f64 = regions.iter().map(|region| region.share_of(ty)).sum();
    regions.len() <= MOST_PARTS && covered <= LARGEST_SHARE
}

/// A region of `source`, which has been computed whole, for `reader`.
fn cut_from_whole<'g>(
    copies: &Copies<'g>,
    function: &Function,
    reader: &Node,
    source: Value,
    region: &Region,
) -> Tensor<'g> {
    let whole = copies.of(source);
    let spans = region.0.iter().map(|range| Span::counted(range.start, range.len(), 1));
    let part = whole.slice(&spans.enumerate().collect::<Vec<_>>());
    // A new slice would hide a product from the ops that keep masks of ones exact.
    let is_no_product = match &*function.node(source).op {
        Op::Composite(composite, _) => matches!(**composite, Composite::Normalize(_) | Composite::NormalizeWith(_)),
        op => matches!(op, Op::Operand(_) | Op::Binary(Binary::Add) | Op::Concatenate(_) | Op::Opaque),
    };
    let is_as_before = part.value() == whole.value() || matches!(*reader.op, Op::Slice(_));
    if is_no_product || is_as_before || !part.dtype().is_float() { part } else { part.opaque() }
}

/// The op on operands that have been cut down to what `region` needs.
fn narrowed<'g>(copies: &Copies<'g>, node: &Node, region: &Region, operands: &Tensors<'g>) -> Tensor<'g> {
    let shape: Shape = region.0.iter().map(ExactSizeIterator::len).collect();
    match &*node.op {
        Op::Slice(_) => operands[0],
        Op::Constant(value, ty) => copies.graph.constant(value.get(), Type::new(ty.dtype, &shape)),
        Op::Broadcast { axes, .. } => operands[0].broadcast(&shape, axes),
        Op::Reshape(_) => operands[0].reshape(&shape),
        op => copies.graph.push(op.clone(), operands),
    }
}
