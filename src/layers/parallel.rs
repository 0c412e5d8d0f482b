//! Branches that read one input, and their join.

use super::function::Call;
use super::{Entry, Forward, MOST_OPERANDS, Net, finish_open_layer};
use crate::config::{At, Axis, ensure_key};
use crate::ir::Tensor;
use anyhow::{Result, ensure};
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Deserialize;

/// Applies each branch to the input and joins the results.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Parallel {
    branches: Vec<Entry>,
    join: Join,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Join {
    Add,
    Multiply,
    Concatenate {
        /// An axis of one example. Default: the last.
        axis: Option<Axis>,
    },
    /// A function of two branches.
    Call(Call),
}

impl Forward for Parallel {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let count = self.branches.len();
        ensure_key!("branches", (2..=MOST_OPERANDS).contains(&count), "expected 2 to {MOST_OPERANDS}, found {count}");
        let mut taken = FxHashSet::default();
        let branch = |(index, entry): (usize, &Entry)| entry.forward(net, x, &index, &mut taken).at(index);
        let results = self.branches.iter().enumerate().map(branch).collect::<Result<Vec<_>>>().at("branches")?;
        self.join.apply(net, &results).at("join")
    }
}

impl Join {
    fn apply<'g>(&self, net: &mut Net<'g>, parts: &[Tensor<'g>]) -> Result<Tensor<'g>> {
        let fold = |combine: fn(Tensor<'g>, Tensor<'g>) -> Tensor<'g>| {
            parts[1..].iter().try_fold(parts[0], |x, &y| stretched_pair(x, y).map(|[x, y]| combine(x, y)))
        };
        let joined = match self {
            Self::Add => fold(|x, y| x.rounded() + y.rounded())?,
            Self::Multiply => fold(|x, y| x * y)?,
            Self::Concatenate { axis } => {
                let axis = axis.unwrap_or(Axis(-1)).of(&parts[0].shape()[1..]).at("axis")?;
                net.graph.concatenate(parts, axis + 1)
            }
            Self::Call(call) => {
                ensure!(parts.len() == 2, "a function joins 2 branches, not {}", parts.len());
                return call.apply(net, parts);
            }
        };
        finish_open_layer(joined)
    }
}

/// Both in one shape, with axes of length 1 repeated.
fn stretched_pair<'g>(x: Tensor<'g>, y: Tensor<'g>) -> Result<[Tensor<'g>; 2]> {
    let lengths = || x.shape().into_iter().zip(y.shape());
    ensure!(
        x.rank() == y.rank() && lengths().all(|(a, b)| a == b || a.min(b) == 1),
        "cannot join {:?} and {:?}: the ranks must be equal, and the lengths equal or 1",
        x.shape(),
        y.shape()
    );
    let shape: Vec<usize> = lengths().map(|(a, b)| a.max(b)).collect();
    Ok([x, y]
        .map(|part| if part.shape()[..] == shape { part } else { part.rounded() }.broadcast(&shape, &x.all_axes())))
}
