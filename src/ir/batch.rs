//! A batch whose length is not known until run time.

use super::{Op, Type};
use anyhow::{Result, ensure};

/// The length of an axis that holds the batch, where that is to stay symbolic.
///
/// It is a prime beyond the length of any real axis. So shapes are multiplied as ever, and a length of
/// `196 * BATCH` can only mean 196 rows for each example.
pub const BATCH: usize = (1 << 40) + 15;

/// The most rows of one example, such that their product with [`BATCH`] fits 63 bits.
const MOST_ROWS: usize = (1 << 23) - 1;

/// How many entries a symbolic axis has for each example. `None` for a length that is known.
pub fn per_example(length: usize) -> Option<usize> {
    (length >= BATCH && length.is_multiple_of(BATCH)).then_some(length / BATCH)
}

pub fn is_symbolic(shape: &[usize]) -> bool {
    shape.iter().any(|&length| per_example(length).is_some())
}

/// Fails for an op that would need to know how long the batch is, or that its operands and result disagree on.
pub(super) fn check(op: &Op, operands: &[&Type], result: &Type) -> Result<()> {
    let on_batch = |ty: &Type| ty.shape.iter().position(|&length| per_example(length).is_some());
    let Some(axis) = operands.first().and_then(|first| on_batch(first)) else {
        let makes_batch = is_symbolic(&result.shape) && matches!(op, Op::Dense(..) | Op::Reshape(_));
        ensure!(!makes_batch, "{op} cannot make a {result}, whose batch is symbolic");
        return check_size(result);
    };
    let is_sound = match op {
        Op::Reduce(_, axes) => !axes.contains(&axis),
        Op::Slice(_) | Op::Pad(_) => result.shape[axis] == operands[0].shape[axis],
        Op::Reshape(shape) => is_symbolic(shape),
        Op::Gather | Op::ScatterAdd => axis == 0,
        _ => true,
    };
    ensure!(is_sound, "{op} cannot act on the symbolic batch of {}", operands[0]);
    check_size(result)
}

fn check_size(ty: &Type) -> Result<()> {
    let symbolic = ty.shape.iter().filter(|&&length| per_example(length).is_some()).count();
    ensure!(symbolic <= 1, "{ty} has the symbolic batch on two axes");
    let rows = || super::elements(&ty.shape[..ty.rank() - 1]);
    ensure!(
        symbolic == 0 || rows() <= MOST_ROWS,
        "{ty} is over the limit of 2^23 rows to an example of a symbolic batch"
    );
    Ok(())
}
