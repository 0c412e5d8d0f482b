//! A convolution with its BatchNorm, the unit of ResNets, EfficientNets and MobileNets.

use super::Net;
use super::basic::batch_norm_settings;
use super::spatial::PadType;
use crate::config::{Fraction, NonNegative};
use crate::ir::{Activation, Tensor};
use crate::nn::BatchNormSettings;
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

/// The keys that every convolution and norm of a network share.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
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
    /// The norm's weight starts at 0.
    pub starts_silent: bool,
}

impl ConvNorm {
    pub fn dense(out: usize, kernel: usize, stride: usize, activation: Option<Activation>) -> Self {
        Self { out, kernel, stride, groups: 1, activation, starts_silent: false }
    }

    pub fn pointwise(out: usize, activation: Option<Activation>) -> Self {
        Self::dense(out, 1, 1, activation)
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
            let weight = if self.starts_silent { 0.0 } else { 1.0 };
            let settings = BatchNormSettings { weight, ..batch_norm_settings(style.bn_eps, style.bn_momentum) };
            let y = net.batch_norm(y, settings)?;
            Ok(self.activation.map_or(y, |activation| y.activate(activation)))
        })
    }
}
