//! The inverted residual block of EfficientNet and MobileNet.

use super::basic::batch_norm_settings;
use super::{Forward, spatial::PadType};
use crate::ir::{Activation, Tensor};
use crate::model::{Fraction, NonNegative, Ratio, Size};
use crate::nn::{Net, WeightInit};
use anyhow::Result;
use serde::Deserialize;

/// Expands, filters each channel, squeezes and excites, and projects. Adds its input if the shape is kept.
#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub struct MbConv {
    /// Default: the input's channels.
    pub out: Option<Size>,
    pub kernel: Size,
    pub stride: Size,
    /// At 1 there is no expanding convolution.
    pub expansion: Ratio,
    /// The squeezed channels as a share of the input's; 0 for no squeeze-excite.
    pub se_ratio: Fraction,
    pub act_layer: Activation,
    #[serde(rename = "*")]
    pub style: ConvStyle,
}

impl Default for MbConv {
    fn default() -> Self {
        Self {
            out: None,
            kernel: Size(3),
            stride: Size(1),
            expansion: Ratio(6.0),
            se_ratio: Fraction(0.25),
            act_layer: Activation::Silu,
            style: ConvStyle::default(),
        }
    }
}

/// The keys that every convolution and norm of a network share.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct ConvStyle {
    pad_type: PadType,
    /// Default 1e-5.
    bn_eps: Option<NonNegative>,
    /// Default 0.1.
    bn_momentum: Option<Fraction>,
}

/// A convolution with no bias, a BatchNorm and perhaps an activation.
#[derive(Clone, Copy)]
pub struct ConvNorm {
    pub out: usize,
    pub kernel: usize,
    pub stride: usize,
    pub groups: usize,
    pub activation: Option<Activation>,
}

impl ConvNorm {
    pub fn pointwise(out: usize, activation: Option<Activation>) -> Self {
        Self { out, kernel: 1, stride: 1, groups: 1, activation }
    }

    pub fn build<'g>(
        self,
        net: &mut Net<'g>,
        [conv, norm]: [&str; 2],
        style: ConvStyle,
        x: Tensor<'g>,
    ) -> Result<Tensor<'g>> {
        let window = style.pad_type.window(x, self.kernel, self.stride, 1);
        let y = net.scoped(conv, |net| net.conv(x, self.out, window, self.groups, false))?;
        net.scoped(norm, |net| {
            let y = net.batch_norm(y, batch_norm_settings(style.bn_eps, style.bn_momentum))?;
            Ok(self.activation.map_or(y, |activation| y.activate(activation)))
        })
    }
}

/// Rounds a channel count to a multiple of 8, but never down by more than a tenth.
pub fn round_channels(channels: f64) -> usize {
    let nearest = ((channels + 4.0) as usize / 8 * 8).max(8);
    if (nearest as f64) < 0.9 * channels { nearest + 8 } else { nearest }
}

impl MbConv {
    fn branch<'g>(&self, net: &mut Net<'g>, mut x: Tensor<'g>) -> Result<Tensor<'g>> {
        let (out, activation) = (self.out.map_or(x.channels(), |out| out.0), Some(self.act_layer));
        let mut names = [["conv_dw", "bn1"], ["conv_pw", "bn2"]];
        if self.expansion.0 != 1.0 {
            let expanded = round_channels(x.channels() as f64 * self.expansion.0);
            x = ConvNorm::pointwise(expanded, activation).build(net, ["conv_pw", "bn1"], self.style, x)?;
            names = [["conv_dw", "bn2"], ["conv_pwl", "bn3"]];
        }
        let channels = x.channels();
        let depthwise =
            ConvNorm { out: channels, kernel: self.kernel.0, stride: self.stride.0, groups: channels, activation };
        x = depthwise.build(net, names[0], self.style, x)?;
        if self.se_ratio.0 > 0.0 {
            x = net.scoped("se", |net| self.squeeze_excite(net, x))?;
        }
        ConvNorm::pointwise(out, None).build(net, names[1], self.style, x)
    }

    fn squeeze_excite<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let squeezed = (x.channels() as f64 * (self.se_ratio.0 / self.expansion.0)).round_ties_even().max(1.0) as usize;
        let summary = x.mean(&[1, 2]);
        let hidden =
            net.scoped("conv_reduce", |net| Ok(net.pointwise(summary, squeezed, true)?.activate(self.act_layer)))?;
        let gate = net.scoped("conv_expand", |net| {
            Ok(net.pointwise(hidden, x.channels(), true)?.activate(Activation::Sigmoid))
        })?;
        Ok(x * gate.restored(x, &[1, 2]))
    }
}

impl Forward for MbConv {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        net.block(|net| {
            let y = net.initialized(WeightInit::FanOut, |net| self.branch(net, x))?;
            if self.stride.0 == 1 && y.channels() == x.channels() { net.residual("drop_path", x, y) } else { Ok(y) }
        })
    }
}
