//! The reduction family, as a step of a function and as a layer.

use super::operation::{aligned, exactly};
use crate::config::{At, Axis};
use crate::ir::{DType, Tensor};
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

/// Combines the elements along some axes of each example.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Reduce {
    kind: Statistic,
    /// Default: all.
    axes: Option<Vec<Axis>>,
    /// Leaves the reduced axes in place, with length 1.
    #[serde(default)]
    keep: bool,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Statistic {
    Sum,
    Mean,
    /// The population variance.
    Variance,
    Max,
    Min,
    /// The index of the first of the largest elements.
    Argmax,
    /// 1 if no element is 0, else 0.
    All,
    LargestMagnitude,
    /// Of two operands.
    Dot,
    /// Of two operands.
    MeanSquaredError,
}

impl Reduce {
    pub fn apply<'g>(&self, operands: &[Tensor<'g>]) -> Result<Tensor<'g>> {
        let [x, y] = match self.kind {
            Statistic::Dot | Statistic::MeanSquaredError => aligned(operands)?,
            _ => exactly(operands).map(|[x]| [x, x])?,
        };
        let mut axes = self.axes.as_ref().map_or(Ok(x.all_axes()), |axes| Axis::all_of(axes, &x.shape())).at("axes")?;
        axes.sort_unstable();
        let reduced = match self.kind {
            Statistic::Sum => x.sum(&axes),
            Statistic::Mean => x.mean(&axes),
            Statistic::Variance => x.variance(&axes),
            Statistic::Max => x.max(&axes),
            Statistic::Min => x.min(&axes),
            Statistic::Argmax => x.pinned().argmax(&axes).convert(DType::F32),
            Statistic::All => x.all(&axes).convert(DType::F32),
            Statistic::LargestMagnitude => x.largest_magnitude(&axes),
            Statistic::Dot => x.dot(y, &axes),
            Statistic::MeanSquaredError => x.mean_squared_error(y, &axes),
        };
        Ok(if self.keep { reduced.kept(x, &axes) } else { reduced })
    }
}
