//! Layers that hold other layers.

use super::{Entry, Forward, Net, chain, forward_all};
use crate::config::{At, Size};
use crate::ir::Tensor;
use anyhow::Result;
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Deserialize;

/// Layers applied in order, under one name.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Sequence {
    layers: Vec<Entry>,
}

impl Forward for Sequence {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        forward_all(&self.layers, net, x)
    }
}

/// The input plus a branch of layers: one block on the drop-path ramp.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Residual {
    layers: Vec<Entry>,
    /// A layer on the skip connection, by default named `shortcut`.
    shortcut: Option<Box<Entry>>,
}

impl Forward for Residual {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        net.block(|net| {
            let branch = forward_all(&self.layers, net, x)?;
            let project = |entry: &Entry| entry.forward(net, x, &"shortcut", &mut FxHashSet::default());
            let skip = self.shortcut.as_deref().map_or(Ok(x), project).at("shortcut")?;
            net.residual("drop_path", skip, branch)
        })
    }
}

/// Copies of a list of layers, named 0, 1, ..., each with its own parameters.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Repeat {
    count: Size,
    layers: Vec<Entry>,
}

impl Forward for Repeat {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        chain(net, "", self.count.0, x, |net, _, x| forward_all(&self.layers, net, x))
    }
}
