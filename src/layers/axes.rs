//! Layers that reduce or rearrange the axes of each example. Axis 0 is the first after the batch.

use super::function::{Reduce, Transpose};
use super::{Forward, Net, finish_open_layer};
use crate::config::Size;
use crate::ir::{Tensor, extend};
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

fn per_example<'g>(x: Tensor<'g>, apply: impl Fn(Tensor<'_>) -> Result<Tensor<'_>>) -> Result<Tensor<'g>> {
    finish_open_layer(extend(&[(x, x.last_axis())], &[], |example| apply(example[0]))?)
}

impl Forward for Reduce {
    fn forward<'g>(&self, _: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        per_example(x, |example| self.apply(&[example]))
    }
}

impl Forward for Transpose {
    fn forward<'g>(&self, _: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        per_example(x, |example| self.apply(example))
    }
}

/// Gives each example another shape with as many elements.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Reshape {
    shape: Vec<Size>,
}

impl Forward for Reshape {
    fn forward<'g>(&self, _: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let shape: Vec<usize> = self.shape.iter().map(|size| size.0).collect();
        per_example(x, |example| Ok(example.reshape(&shape)))
    }
}
