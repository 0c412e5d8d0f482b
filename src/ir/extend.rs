//! Functions that are written for a base rank and apply to any higher one.

use super::mapping::{Frame, Mapped};
use super::{Axes, Function, Tensor};
use anyhow::{Result, bail, ensure};
use std::cmp::Ordering;

/// Extends `base`, a function of an operand of `rank` axes, by mapping it over any further leading axes.
///
/// ```
/// use shlo_render::ir::{Graph, Type, ext1};
///
/// let centre = ext1(1, |row| row - row.mean(&[0]));
/// let graph = Graph::new();
/// assert_eq!(centre(graph.operand("x", Type::f32(&[8, 5, 3]))).shape()[..], [8, 5, 3]);
/// graph.check()?;
/// # anyhow::Ok(())
/// ```
pub fn ext1(rank: usize, base: impl Fn(Tensor<'_>) -> Tensor<'_>) -> impl Fn(Tensor<'_>) -> Tensor<'_> {
    move |x| x.unless_failed(extend(&[(x, rank)], &[], |x| Ok(base(x[0]))))
}

/// Extends `base`, a function of two operands of these `ranks`. The first rule that matches is taken, until
/// both are at base rank: with one at base rank, map over the other; with equal leading lengths, map over
/// both in step; map over the one of higher rank. If none does, [`Graph::check`](super::Graph::check) fails.
pub fn ext2(
    ranks: [usize; 2],
    base: impl for<'g> Fn(Tensor<'g>, Tensor<'g>) -> Tensor<'g>,
) -> impl for<'g> Fn(Tensor<'g>, Tensor<'g>) -> Tensor<'g> {
    move |x, y| x.unless_failed(extend(&[(x, ranks[0]), (y, ranks[1])], &[], |x| Ok(base(x[0], x[1]))))
}

/// Applies `base` to one or two operands, each with its base rank, and then to `fixed` ones that are never mapped.
pub(crate) fn extend<'g>(
    operands: &[(Tensor<'g>, usize)],
    fixed: &[Tensor<'g>],
    base: impl for<'b> FnOnce(&[Tensor<'b>]) -> Result<Tensor<'b>>,
) -> Result<Tensor<'g>> {
    let graph = operands[0].0.graph();
    graph.check()?;
    let (frame, mut arguments) = frame_of(operands)?;
    arguments.extend(fixed.iter().copied().map(Mapped::fixed));
    let types = arguments.iter().map(Mapped::base_type);
    let function = Function::trace(types, |inner| Ok(vec![base(inner)?]))?;
    let result = frame.map(graph, &function, function.results()[0], &arguments)?;
    Ok(frame.widened(&result, &(0..frame.0.len()).collect::<Axes>()))
}

fn frame_of<'g>(operands: &[(Tensor<'g>, usize)]) -> Result<(Frame, Vec<Mapped<'g>>)> {
    let shapes: Vec<_> = operands.iter().map(|(x, _)| x.shape()).collect();
    let problem = || {
        let each = shapes.iter().zip(operands).map(|(shape, (_, rank))| format!("{shape:?} at base rank {rank}"));
        format!("cannot extend over {}", each.collect::<Vec<_>>().join(" and "))
    };
    ensure!(operands.iter().all(|(x, rank)| x.rank() >= *rank), "{}: an operand is below its base rank", problem());
    let mut frame = Frame::default();
    let mut mapped: Vec<Mapped> = operands.iter().map(|&(x, _)| Mapped::fixed(x)).collect();
    loop {
        let rest: Vec<&[usize]> = shapes.iter().zip(&mapped).map(|(shape, x)| &shape[x.along.len()..]).collect();
        let mut sides: Axes = (0..operands.len()).filter(|&side| rest[side].len() > operands[side].1).collect();
        if sides.len() == 2 && rest[0][0] != rest[1][0] {
            sides.remove(match rest[0].len().cmp(&rest[1].len()) {
                Ordering::Greater => 1,
                Ordering::Less => 0,
                Ordering::Equal => bail!(
                    "{}: {:?} and {:?} have different leading lengths, and neither has the higher rank",
                    problem(),
                    rest[0],
                    rest[1]
                ),
            });
        }
        let Some(&first) = sides.first() else { return Ok((frame, mapped)) };
        for side in sides {
            mapped[side].along.push(frame.0.len());
        }
        frame.0.push(rest[first][0]);
    }
}
