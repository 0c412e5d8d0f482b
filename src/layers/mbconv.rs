//! The inverted residual blocks of the EfficientNets and MobileNets.

use super::conv_norm::{ConvNorm, ConvStyle};
use super::{Forward, Net};
use crate::config::{Fraction, Ratio, Size};
use crate::ir::{Activation, Tensor};
use crate::nn::WeightInit;
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

/// Expands, filters each channel, squeezes and excites, and projects. Adds its input if the shape is kept.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct MbConv {
    /// Sizes the squeeze-excite; 0 for none.
    pub se_ratio: Fraction,
    pub se_style: SqueezeStyle,
    #[serde(rename = "*")]
    pub shape: FusedMbConv,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum SqueezeStyle {
    /// A share of the input's channels, the block's activation and a sigmoid.
    Efficientnet,
    /// A share of the expanded channels, rounded to 8; ReLU and a hard sigmoid.
    Mobilenetv3,
}

/// Expands and filters in one convolution, then projects. Adds its input if the shape is kept.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct FusedMbConv {
    /// Default: the input's channels.
    pub out: Option<Size>,
    pub kernel: Size,
    pub stride: Size,
    /// At 1 the block has one convolution fewer.
    pub expansion: Ratio,
    pub act_layer: Activation,
    #[serde(rename = "*")]
    pub style: ConvStyle,
}

impl Default for MbConv {
    fn default() -> Self {
        Self { se_ratio: Fraction(0.25), se_style: SqueezeStyle::Efficientnet, shape: FusedMbConv::default() }
    }
}

impl Default for FusedMbConv {
    fn default() -> Self {
        Self {
            out: None,
            kernel: Size(3),
            stride: Size(1),
            expansion: Ratio(6.0),
            act_layer: Activation::Silu,
            style: ConvStyle::default(),
        }
    }
}

/// The nearest positive multiple of 8.
pub fn nearest_channels(channels: f64) -> usize {
    ((channels + 4.0) as usize / 8 * 8).max(8)
}

/// Rounds a channel count to a multiple of 8, but never down by more than a tenth.
pub fn round_channels(channels: f64) -> usize {
    let nearest = nearest_channels(channels);
    if (nearest as f64) < 0.9 * channels { nearest + 8 } else { nearest }
}

impl FusedMbConv {
    fn expanded(&self, x: Tensor) -> Option<usize> {
        (self.expansion.0 != 1.0).then(|| round_channels(x.channels() as f64 * self.expansion.0))
    }

    fn filter(&self, out: usize) -> ConvNorm {
        ConvNorm::dense(out, self.kernel.0, self.stride.0, Some(self.act_layer))
    }

    /// Builds the block around `branch`, which is given the output's channels.
    fn around<'g>(
        &self,
        net: &mut Net<'g>,
        x: Tensor<'g>,
        branch: impl FnOnce(&mut Net<'g>, usize) -> Result<Tensor<'g>>,
    ) -> Result<Tensor<'g>> {
        let out = self.out.map_or(x.channels(), |out| out.0);
        net.block(|net| {
            let y = net.initialized(WeightInit::FanOut, |net| branch(net, out))?;
            if self.stride.0 == 1 && out == x.channels() { net.residual("drop_path", x, y) } else { Ok(y) }
        })
    }
}

impl Forward for FusedMbConv {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        self.around(net, x, |net, out| {
            let Some(expanded) = self.expanded(x) else {
                return self.filter(out).build(net, ["conv", "bn1"], self.style, x);
            };
            let y = self.filter(expanded).build(net, ["conv_exp", "bn1"], self.style, x)?;
            ConvNorm::pointwise(out, None).build(net, ["conv_pwl", "bn2"], self.style, y)
        })
    }
}

impl MbConv {
    fn branch<'g>(&self, net: &mut Net<'g>, mut x: Tensor<'g>, out: usize) -> Result<Tensor<'g>> {
        let (shape, style) = (&self.shape, self.shape.style);
        let mut names = [["conv_dw", "bn1"], ["conv_pw", "bn2"]];
        if let Some(expanded) = shape.expanded(x) {
            x = ConvNorm::pointwise(expanded, Some(shape.act_layer)).build(net, ["conv_pw", "bn1"], style, x)?;
            names = [["conv_dw", "bn2"], ["conv_pwl", "bn3"]];
        }
        x = ConvNorm { groups: x.channels(), ..shape.filter(x.channels()) }.build(net, names[0], style, x)?;
        if self.se_ratio.0 > 0.0 {
            x = net.scoped("se", |net| self.squeeze_excite(net, x))?;
        }
        ConvNorm::pointwise(out, None).build(net, names[1], style, x)
    }

    fn squeeze_excite<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let (channels, ratio) = (x.channels() as f64, self.se_ratio.0);
        let (squeezed, activation, gate) = match self.se_style {
            SqueezeStyle::Efficientnet => {
                let squeezed = (channels * (ratio / self.shape.expansion.0)).round_ties_even().max(1.0);
                (squeezed as usize, self.shape.act_layer, Activation::Sigmoid)
            }
            SqueezeStyle::Mobilenetv3 => (round_channels(channels * ratio), Activation::Relu, Activation::HardSigmoid),
        };
        let summary = x.mean(&[1, 2]);
        let hidden =
            net.scoped("conv_reduce", |net| Ok(net.pointwise(summary, squeezed, true)?.activate(activation)))?;
        let gate = net.scoped("conv_expand", |net| Ok(net.pointwise(hidden, x.channels(), true)?.activate(gate)))?;
        Ok(x * gate.restored(x, &[1, 2]))
    }
}

impl Forward for MbConv {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        self.shape.around(net, x, |net, out| self.branch(net, x, out))
    }
}
