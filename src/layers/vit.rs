//! The vision transformer.

use super::transformer_block::TransformerBlock;
use super::{Forward, Net, chain};
use crate::config::{At, Count, Rate, Size, ensure_key};
use crate::ir::{Tensor, Window};
use crate::nn::WeightInit;
use crate::signature::{Init, ParameterKind};
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

/// timm's VisionTransformer. The defaults are ViT-B/16.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Vit {
    patch_size: Size,
    embed_dim: Size,
    depth: Size,
    class_token: bool,
    /// Gives the class token no position embedding, as in DeiT III.
    no_embed_class: bool,
    global_pool: Pool,
    /// Normalizes after pooling instead of before. Default: with "avg" pooling.
    fc_norm: Option<bool>,
    /// Dropout before the classifier.
    drop_rate: Rate,
    /// 0 returns the pooled features.
    num_classes: Count,
    #[serde(rename = "*")]
    block: TransformerBlock,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Pool {
    /// The class token.
    Token,
    /// The mean of the patch tokens.
    Avg,
}

impl Default for Vit {
    fn default() -> Self {
        Self {
            patch_size: Size(16),
            embed_dim: Size(768),
            depth: Size(12),
            class_token: true,
            no_embed_class: false,
            global_pool: Pool::Token,
            fc_norm: None,
            drop_rate: Rate(0.0),
            num_classes: Count(1000),
            block: TransformerBlock::default(),
        }
    }
}

impl Vit {
    fn embed<'g>(&self, net: &mut Net<'g>, image: Tensor<'g>) -> Result<Tensor<'g>> {
        let (batch, width, patch) = (image.length(0), self.embed_dim.0, [self.patch_size.0; 2]);
        net.check_window(image, Window::new(patch, patch)).at("patch_size")?;
        let grid = net.scoped("patch_embed.proj", |net| net.conv(image, width, Window::new(patch, patch), 1, true))?;
        let patches = grid.reshape(&[batch, grid.count(&[1, 2]), width]);
        let class_token = self
            .class_token
            .then(|| net.parameter("cls_token", ParameterKind::Other, &[1, 1, width], Init::Normal(1e-6)))
            .transpose()?;
        let with_class = |tokens: Tensor<'g>| match class_token {
            Some(token) => tokens.graph().concatenate(&[token.broadcast(&[batch, 1, width], &[0, 1, 2]), tokens], 1),
            None => tokens,
        };
        let tokens = if self.no_embed_class { patches } else { with_class(patches) };
        let positions =
            net.parameter("pos_embed", ParameterKind::Other, &[1, tokens.length(1), width], Init::Normal(0.02))?;
        let placed = tokens + positions.broadcast(&tokens.shape(), &[0, 1, 2]);
        Ok(if self.no_embed_class { with_class(placed) } else { placed })
    }
}

impl Forward for Vit {
    fn forward<'g>(&self, net: &mut Net<'g>, image: Tensor<'g>) -> Result<Tensor<'g>> {
        let by_token = self.global_pool == Pool::Token;
        ensure_key!(
            "global_pool",
            self.class_token || !by_token,
            "\"token\" needs class_token; use \"avg\" without one"
        );
        let x = self.embed(net, image)?;
        let mut x = chain(net, "blocks.", self.depth.0, x, |net, _, x| self.block.forward(net, x))?;
        let (eps, fc_norm) = (self.block.norm_eps.0, self.fc_norm.unwrap_or(!by_token));
        if !fc_norm {
            x = net.with_last_block(|net| net.scoped("norm", |net| net.layer_norm(x, eps)))?;
        }
        let first_patch = usize::from(self.class_token);
        x = net.scoped("pool", |_| {
            Ok(if by_token { x.at(1, 0) } else { x.narrow(1, first_patch, x.length(1) - first_patch).mean(&[1]) })
        })?;
        if fc_norm {
            x = net.scoped("fc_norm", |net| net.layer_norm(x, eps))?;
        }
        net.initialized(WeightInit::Small, |net| {
            net.classifier(["head_drop", "head"], x, self.drop_rate.0, self.num_classes.0)
        })
    }

    fn network_classes(&self) -> Option<Count> {
        Some(self.num_classes)
    }
}
