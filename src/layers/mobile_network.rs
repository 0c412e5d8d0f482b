//! What the EfficientNets and MobileNets share: a stem, scaled stages and a head.

use super::conv_norm::{ConvNorm, ConvStyle};
use super::mbconv::{FusedMbConv, MbConv, SqueezeStyle, round_channels};
use super::mobile_stages::{Kind, Run, Stages};
use super::{Forward, Net, chain};
use crate::config::{Count, Fraction, Rate, Ratio, Size};
use crate::ir::{Activation, Tensor};
use crate::nn::WeightInit;
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

pub const HEAD_CHANNELS: usize = 1280;

/// The keys that all of these networks take.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Scaling {
    pub channel_multiplier: Ratio,
    depth_multiplier: Ratio,
    /// Dropout before the classifier.
    drop_rate: Rate,
    /// 0 returns the pooled features.
    pub num_classes: Count,
    #[serde(rename = "*")]
    style: ConvStyle,
}

impl Default for Scaling {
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

/// What sets one network apart.
pub struct Design {
    pub stages: Stages,
    /// The stem's and the head's channels, after any scaling.
    pub ends: [usize; 2],
    pub activation: Activation,
    /// Scales a stage's channels by the multiplier.
    pub round: fn(f64) -> usize,
    /// The first and last stages keep their depth.
    pub fixed_end_stages: bool,
    /// MobileNetV3's squeeze-excite, and its head after the pooling.
    pub is_v3: bool,
}

impl Design {
    pub fn new(stages: Stages, ends: [usize; 2], activation: Activation) -> Self {
        Self { stages, ends, activation, round: round_channels, fixed_end_stages: false, is_v3: false }
    }
}

/// The run of each block of a stage. Later runs get their share of the scaled depth first.
fn deepened(stage: &[Run], multiplier: f64) -> Vec<Run> {
    let mut unscaled: f64 = stage.iter().map(|run| run.blocks as f64).sum();
    let mut left = (unscaled * multiplier).ceil();
    let mut blocks = Vec::new();
    for run in stage.iter().rev() {
        let count = (run.blocks as f64 / unscaled * left).round_ties_even().max(1.0);
        (unscaled, left) = (unscaled - run.blocks as f64, left - count);
        blocks.extend(std::iter::repeat_n(*run, count as usize));
    }
    blocks.reverse();
    blocks
}

impl Scaling {
    pub fn scaled(&self, channels: usize) -> usize {
        round_channels(channels as f64 * self.channel_multiplier.0)
    }

    pub fn network<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>, design: &Design) -> Result<Tensor<'g>> {
        let ([stem, head], activation) = (design.ends, Some(design.activation));
        net.initialized(WeightInit::FanOut, |net| {
            let x = ConvNorm::dense(stem, 3, 2, activation).build(net, ["conv_stem", "bn1"], self.style, x)?;
            let mut x = chain(net, "blocks.", design.stages.len(), x, |net, stage, x| {
                let is_fixed = design.fixed_end_stages && (stage == 0 || stage + 1 == design.stages.len());
                let runs = deepened(design.stages[stage], if is_fixed { 1.0 } else { self.depth_multiplier.0 });
                chain(net, "", runs.len(), x, |net, index, x| {
                    let stride = if index == 0 { runs[0].stride } else { 1 };
                    self.block(net, x, Run { stride, ..runs[index] }, design)
                })
            })?;
            if !design.is_v3 {
                let head = ConvNorm::pointwise(head, activation);
                x = net.with_last_block(|net| head.build(net, ["conv_head", "bn2"], self.style, x))?;
            }
            x = net.scoped("global_pool", |_| Ok(x.mean(&[1, 2])))?;
            if design.is_v3 {
                x = net.scoped("conv_head", |net| Ok(net.pointwise(x, head, true)?.activate(design.activation)))?;
            }
            net.classifier(["classifier_drop", "classifier"], x, self.drop_rate.0, self.num_classes.0)
        })
    }

    fn block<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>, run: Run, design: &Design) -> Result<Tensor<'g>> {
        let out = (design.round)(run.channels as f64 * self.channel_multiplier.0);
        let act_layer = if run.relu { Activation::Relu } else { design.activation };
        let block = FusedMbConv {
            out: Some(Size(out)),
            kernel: Size(run.kernel),
            stride: Size(run.stride),
            expansion: Ratio(run.expansion),
            act_layer,
            style: self.style,
        };
        match run.kind {
            Kind::Fused => block.forward(net, x),
            Kind::Inverted => {
                let se_ratio = Fraction(if run.squeezes { 0.25 } else { 0.0 });
                let se_style = if design.is_v3 { SqueezeStyle::Mobilenetv3 } else { SqueezeStyle::Efficientnet };
                MbConv { se_ratio, se_style, shape: block }.forward(net, x)
            }
            Kind::Plain => {
                net.block(|net| ConvNorm::pointwise(out, Some(act_layer)).build(net, ["conv", "bn1"], self.style, x))
            }
        }
    }
}
