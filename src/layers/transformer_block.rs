//! The pre-norm transformer block of ViT.

use super::basic::LAYER_NORM_EPS;
use super::{Forward, Net};
use crate::config::{NonNegative, Ratio, Real, Size, ensure_key};
use crate::ir::{Activation, AttentionOptions, Tensor};
use crate::nn::WeightInit;
use anyhow::{Result, ensure};
use schemars::JsonSchema;
use serde::Deserialize;

/// Self-attention and an MLP, each added to its input. The pixels of an image count as tokens.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct TransformerBlock {
    num_heads: Size,
    mlp_ratio: Ratio,
    qkv_bias: bool,
    /// LayerScale's starting value; null or 0 for no LayerScale.
    init_values: Option<Real>,
    act_layer: Activation,
    pub norm_eps: NonNegative,
}

impl Default for TransformerBlock {
    fn default() -> Self {
        Self {
            num_heads: Size(12),
            mlp_ratio: Ratio(4.0),
            qkv_bias: true,
            init_values: None,
            act_layer: Activation::Gelu,
            norm_eps: LAYER_NORM_EPS,
        }
    }
}

impl TransformerBlock {
    /// The block on `[batch, tokens, width]`.
    fn on_tokens<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let (width, heads) = (x.channels(), self.num_heads.0);
        ensure_key!(
            "num_heads",
            width % heads == 0,
            "{heads} does not divide the width {width} of the tokens {:?}",
            x.shape()
        );
        net.block(|net| {
            net.initialized(WeightInit::Small, |net| {
                let y = net.scoped("norm1", |net| net.layer_norm(x, self.norm_eps.0))?;
                let y = net.scoped("attn", |net| self.attention(net, y))?;
                let y = self.scaled(net, "ls1", y)?;
                let x = net.residual("drop_path1", x, y)?;

                let y = net.scoped("norm2", |net| net.layer_norm(x, self.norm_eps.0))?;
                let y = net.scoped("mlp.fc1", |net| net.linear(y, self.mlp_ratio.of(width), true))?;
                let y = net.scoped("mlp.act", |_| Ok(y.activate(self.act_layer)))?;
                let y = net.scoped("mlp.fc2", |net| net.linear(y, width, true))?;
                let y = self.scaled(net, "ls2", y)?;
                net.residual("drop_path2", x, y)
            })
        })
    }

    fn scaled<'g>(&self, net: &mut Net<'g>, name: &str, x: Tensor<'g>) -> Result<Tensor<'g>> {
        match self.init_values {
            Some(Real(init)) if init != 0.0 => net.scoped(name, |net| net.layer_scale(x, init)),
            _ => Ok(x),
        }
    }

    fn attention<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let (width, heads) = (x.channels(), self.num_heads.0);
        let projected = net.scoped("qkv", |net| net.linear(x, 3 * width, self.qkv_bias))?;
        let parts = projected.reshape(&[x.length(0), x.length(1), 3, heads, width / heads]);
        let [query, key, value] = [0, 1, 2].map(|part| parts.at(2, part));
        let mixed = query.attention(key, value, AttentionOptions::default()).reshape(&x.shape());
        net.scoped("proj", |net| net.linear(mixed, width, true))
    }
}

impl Forward for TransformerBlock {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        ensure!(x.rank() > 2, "needs an input of [batch, tokens, width] or an image, not {:?}", x.shape());
        let tokens = x.count(&x.all_axes()[1..x.last_axis()]);
        Ok(self.on_tokens(net, x.reshape(&[x.length(0), tokens, x.channels()]))?.reshape(&x.shape()))
    }
}
