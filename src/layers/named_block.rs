//! Blocks that a model file defines once and uses by name.

use super::{Forward, Layer, Net, chain};
use crate::config::{At, Size, look_up};
use crate::ir::Tensor;
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

/// Any layer, usually a container.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Block {
    /// Takes one place on the drop-path ramp, however many residuals it holds.
    #[serde(default)]
    one_keep: bool,
    #[serde(rename = "*")]
    layer: Layer,
}

/// Applies one of the file's `blocks`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct UseBlock {
    block: String,
    /// Makes this many copies, named 0, 1, ..., each with its own parameters.
    count: Option<Size>,
}

impl UseBlock {
    fn once<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let (name, block) = (&self.block, look_up("block", net.front_end.blocks, &self.block).at("block")?);
        net.spend_steps(1)?;
        net.inside_named_block(name, x.channels(), |net| {
            let build = |net: &mut Net<'g>| block.layer.forward(net, x);
            let built = if block.one_keep { net.undivided_block(build) } else { build(net) };
            built.in_definition(["blocks", name], &net.path_of(""))
        })
    }
}

impl Forward for UseBlock {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        match self.count {
            Some(count) => chain(net, "", count.0, x, |net, _, x| self.once(net, x)),
            None => self.once(net, x),
        }
    }
}
