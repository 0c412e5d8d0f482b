//! Which part of each operand an op reads for a part of its result.

use crate::ir::{Composite, Function, Node, Op, Part, Type, inverse_permutation};
use smallvec::SmallVec;
use std::ops::Range;

/// A range of indices along each axis.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Region(pub SmallVec<[Range<usize>; 4]>);

impl Region {
    pub fn whole(ty: &Type) -> Self {
        Self(ty.shape.iter().map(|&length| 0..length).collect())
    }

    pub fn share_of(&self, ty: &Type) -> f64 {
        self.0.iter().zip(&ty.shape).map(|(range, &length)| range.len() as f64 / length as f64).product()
    }

    fn picked(&self, axes: &[usize]) -> Self {
        Self(axes.iter().map(|&axis| self.0[axis].clone()).collect())
    }
}

/// `None` where the op cannot be applied to parts.
pub fn regions_read(function: &Function, node: &Node, region: &Region) -> Option<Vec<Region>> {
    let types: Vec<&Type> = function.operand_types(node).collect();
    let alike = || Some(vec![region.clone(); types.len()]);
    let keeps = |axes: &[usize]| axes.iter().all(|&axis| region.0[axis].len() == node.ty.shape[axis]);
    // The same region of the first operand and all of the others.
    let first_alike = || [region.clone()].into_iter().chain(types[1..].iter().map(|ty| Region::whole(ty))).collect();
    let channels = node.ty.rank().checked_sub(1)?;
    match &*node.op {
        _ if region.0.iter().any(Range::is_empty) => None,
        Op::Constant(..) | Op::Unary(_) | Op::Binary(_) | Op::Compare(_) | Op::Select | Op::Convert(_) => alike(),
        Op::Masked | Op::Rounded | Op::Opaque | Op::StopGradient => alike(),
        Op::Transpose(permutation) => Some(vec![region.picked(&inverse_permutation(permutation))]),
        Op::Broadcast { axes, .. } => {
            let read = |(&axis, &length): (&usize, &usize)| if length == 1 { 0..1 } else { region.0[axis].clone() };
            Some(vec![Region(axes.iter().zip(&types[0].shape).map(read).collect())])
        }
        Op::Slice(spans) if spans.iter().all(|span| span.stride == 1) => {
            let moved =
                region.0.iter().zip(spans).map(|(range, span)| span.start + range.start..span.start + range.end);
            Some(vec![Region(moved.collect())])
        }
        Op::Reshape(shape) => Some(vec![reshaped(region, shape, &types[0].shape)?]),
        Op::Einsum(spec) => {
            let read = |(letter, &length): (&u8, &usize)| match spec.result.iter().position(|other| other == letter) {
                Some(axis) => region.0[axis].clone(),
                None => 0..length,
            };
            let of_side = |side: usize| Region(spec.operands[side].iter().zip(&types[side].shape).map(read).collect());
            Some(vec![of_side(0), of_side(1)])
        }
        Op::Composite(composite, Part::Value) => match &**composite {
            Composite::Activation(_) => alike(),
            Composite::Softmax(_) | Composite::LogSoftmax(_) if keeps(&[channels]) => alike(),
            Composite::Normalize(norm) if keeps(&norm.axes) && keeps(&[channels]) => Some(first_alike()),
            Composite::Attention(attention) if attention.is_plain() && keeps(&[0, 2, 3]) => {
                let mut read: Vec<Region> = first_alike();
                read[0].0[3] = 0..types[0].shape[3];
                Some(read)
            }
            _ => None,
        },
        _ => None,
    }
}

/// The same elements in another shape, if they make a region there too.
fn reshaped(region: &Region, from: &[usize], to: &[usize]) -> Option<Region> {
    let mut ranges: SmallVec<[Range<usize>; 4]> = to.iter().map(|&length| 0..length).collect();
    for (old, new) in matching_groups(from, to) {
        let (given, lengths) = (&region.0[old.clone()], &from[old]);
        let flat = |corner: fn(&Range<usize>) -> usize| {
            given.iter().zip(lengths).fold(0, |offset, (range, length)| offset * length + corner(range))
        };
        let (mut first, mut last) = (flat(|range| range.start), flat(|range| range.end - 1));
        let run = last + 1 - first;
        for axis in new.clone().rev() {
            ranges[axis] = first % to[axis]..last % to[axis] + 1;
            (first, last) = (first / to[axis], last / to[axis]);
        }
        // Each must hold one unbroken run of elements.
        let count = |ranges: &[Range<usize>]| ranges.iter().map(ExactSizeIterator::len).product::<usize>();
        if count(given) != run || count(&ranges[new]) != run {
            return None;
        }
    }
    Some(Region(ranges))
}

/// The shortest runs of axes that hold as many elements in one shape as in the other: for `[2, 6]` and
/// `[2, 2, 3]`, the first axis with the first, and the second with the last two.
fn matching_groups(from: &[usize], to: &[usize]) -> Vec<(Range<usize>, Range<usize>)> {
    let (mut groups, mut old, mut new) = (Vec::new(), 0..0, 0..0);
    while old.end < from.len() && new.end < to.len() {
        (old, new) = (old.end..old.end + 1, new.end..new.end + 1);
        loop {
            match from[old.clone()].iter().product::<usize>().cmp(&to[new.clone()].iter().product()) {
                std::cmp::Ordering::Less => old.end += 1,
                std::cmp::Ordering::Greater => new.end += 1,
                std::cmp::Ordering::Equal => break,
            }
        }
        groups.push((old.clone(), new.clone()));
    }
    groups
}
