//! EfficientNet.

use super::mbconv::{ConvNorm, ConvStyle, MbConv, round_channels};
use super::{Forward, chain};
use crate::ir::{Activation, Tensor};
use crate::model::{Count, Rate, Ratio, Size};
use crate::nn::{Net, WeightInit};
use anyhow::Result;
use serde::Deserialize;

/// B0's stages: blocks, kernel, first stride, expansion and channels.
const STAGES: [[usize; 5]; 7] = [
    [1, 3, 1, 1, 16],
    [2, 3, 2, 6, 24],
    [2, 5, 2, 6, 40],
    [3, 3, 2, 6, 80],
    [3, 5, 1, 6, 112],
    [4, 5, 2, 6, 192],
    [1, 3, 1, 6, 320],
];
const STEM_CHANNELS: usize = 32;
const HEAD_CHANNELS: usize = 1280;

/// timm's EfficientNet. The defaults are B0.
#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub struct EfficientNet {
    channel_multiplier: Ratio,
    depth_multiplier: Ratio,
    /// Dropout before the classifier.
    drop_rate: Rate,
    /// 0 returns the pooled features.
    num_classes: Count,
    #[serde(rename = "*")]
    style: ConvStyle,
}

impl Default for EfficientNet {
    fn default() -> Self {
        Self {
            channel_multiplier: Ratio(1.0),
            depth_multiplier: Ratio(1.0),
            drop_rate: Rate(0.0),
            num_classes: Count(1000),
            style: ConvStyle::default(),
        }
    }
}

impl Forward for EfficientNet {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let scaled = |channels: usize| round_channels(channels as f64 * self.channel_multiplier.0);
        let silu = Some(Activation::Silu);
        net.initialized(WeightInit::FanOut, |net| {
            let stem = ConvNorm { out: scaled(STEM_CHANNELS), kernel: 3, stride: 2, groups: 1, activation: silu };
            let x = stem.build(net, ["conv_stem", "bn1"], self.style, x)?;
            let x = chain(net, "blocks.", STAGES.len(), x, |net, stage, x| {
                let [blocks, kernel, stride, expansion, channels] = STAGES[stage];
                chain(net, "", (blocks as f64 * self.depth_multiplier.0).ceil() as usize, x, |net, index, x| {
                    let block = MbConv {
                        out: Some(Size(scaled(channels))),
                        kernel: Size(kernel),
                        stride: Size(if index == 0 { stride } else { 1 }),
                        expansion: Ratio(expansion as f64),
                        style: self.style,
                        ..MbConv::default()
                    };
                    block.forward(net, x)
                })
            })?;
            let head = ConvNorm::pointwise(scaled(HEAD_CHANNELS), silu);
            let x = net.with_last_block(|net| head.build(net, ["conv_head", "bn2"], self.style, x))?;
            let x = net.scoped("global_pool", |_| Ok(x.mean(&[1, 2])))?;
            net.classifier(["classifier_drop", "classifier"], x, self.drop_rate.0, self.num_classes.0)
        })
    }

    fn is_network(&self) -> bool {
        true
    }
}
