//! Softmax and its logarithm, over the last axis.

use super::{Composite, Decomposition, Definition, Part, Site, f32_operands};
use crate::ir::{Op, Tensor, Type};
use anyhow::{Result, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Softmax;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LogSoftmax;

fn of_rows(operands: &[&Type]) -> Result<Vec<Type>> {
    let [x] = f32_operands(operands)?;
    ensure!(x.shape.last().is_some_and(|&length| length > 0), "{x} has no last axis, or an empty one");
    Ok(vec![x.clone()])
}

fn less_row_maximum(x: Tensor<'_>) -> Tensor<'_> {
    let row = [x.last_axis()];
    x - x.max(&row).restored(x, &row)
}

pub(super) fn probabilities(x: Tensor<'_>) -> Tensor<'_> {
    let row = [x.last_axis()];
    let weights = less_row_maximum(x).exp();
    weights * (1.0 / weights.sum(&row)).restored(x, &row)
}

pub(super) fn pull_back<'g>(probabilities: Tensor<'g>, cotangent: Tensor<'g>) -> Tensor<'g> {
    let row = [cotangent.last_axis()];
    probabilities * (cotangent - (cotangent * probabilities).sum(&row).restored(cotangent, &row))
}

impl Definition for Softmax {
    fn name(&self) -> &'static str {
        "softmax"
    }

    fn types(&self, operands: &[&Type]) -> Result<Vec<Type>> {
        of_rows(operands)
    }

    fn decompose<'g>(&self, operands: &[Tensor<'g>]) -> Decomposition<'g> {
        // The gradient reads the result alone, so while that is kept, the input need not be.
        probabilities(operands[0]).apply(Op::Retained).into()
    }

    fn gradient<'g>(&self, _: usize, site: &Site<'_, 'g>) -> Tensor<'g> {
        pull_back(site.result, site.cotangent)
    }
}

impl Definition for LogSoftmax {
    fn name(&self) -> &'static str {
        "log_softmax"
    }

    fn types(&self, operands: &[&Type]) -> Result<Vec<Type>> {
        of_rows(operands)
    }

    fn decompose<'g>(&self, operands: &[Tensor<'g>]) -> Decomposition<'g> {
        let (row, shifted) = ([operands[0].last_axis()], less_row_maximum(operands[0]));
        (shifted - shifted.exp().sum(&row).log().restored(shifted, &row)).into()
    }

    fn gradient<'g>(&self, _: usize, &Site { result, cotangent, .. }: &Site<'_, 'g>) -> Tensor<'g> {
        let row = [result.last_axis()];
        cotangent - result.exp() * cotangent.sum(&row).restored(result, &row)
    }
}

impl Tensor<'_> {
    /// Over the last axis.
    pub fn softmax(self) -> Self {
        Composite::Softmax(Softmax).apply(Part::Value, &[self.widened()]).convert(self.dtype())
    }

    /// Over the last axis.
    pub fn log_softmax(self) -> Self {
        Composite::LogSoftmax(LogSoftmax).apply(Part::Value, &[self.widened()]).convert(self.dtype())
    }
}
