//! Layers that act on the last axis or on each element.

use super::{Forward, Net, yes};
use crate::config::{Fraction, NonNegative, Rate, Real, Width};
use crate::ir::{Activation, Tensor};
use crate::nn::BatchNormSettings;
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

/// timm's, where PyTorch has 1e-5.
pub const LAYER_NORM_EPS: NonNegative = NonNegative(1e-6);

/// A dense layer on the last axis. `weight` is `[out, in]`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Linear {
    out: Width,
    #[serde(default = "yes")]
    bias: bool,
}

impl Forward for Linear {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        net.linear(x, net.width(self.out, x), self.bias)
    }
}

/// Normalizes the last axis, then scales and shifts it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct LayerNorm {
    /// Default 1e-6.
    eps: Option<NonNegative>,
}

impl Forward for LayerNorm {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        net.layer_norm(x, self.eps.unwrap_or(LAYER_NORM_EPS).0)
    }
}

/// Normalizes each channel over all other axes, and keeps running statistics for inference.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct BatchNorm {
    /// Default 1e-5.
    eps: Option<NonNegative>,
    /// The batch's share in the next running statistics. Default 0.1.
    momentum: Option<Fraction>,
}

pub fn batch_norm_settings(eps: Option<NonNegative>, momentum: Option<Fraction>) -> BatchNormSettings {
    let default = BatchNormSettings::PYTORCH;
    BatchNormSettings {
        eps: eps.map_or(default.eps, |eps| eps.0),
        momentum: momentum.map_or(default.momentum, |momentum| momentum.0),
        ..default
    }
}

impl Forward for BatchNorm {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        net.batch_norm(x, batch_norm_settings(self.eps, self.momentum))
    }
}

/// Multiplies each channel by a learned `gamma`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct LayerScale {
    /// Default 1e-5.
    init: Option<Real>,
}

impl Forward for LayerScale {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        net.layer_scale(x, self.init.map_or(1e-5, |init| init.0))
    }
}

/// An activation function.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Activate {
    kind: Activation,
}

impl Forward for Activate {
    fn forward<'g>(&self, _: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        Ok(x.activate(self.kind))
    }
}

/// Multiplies each element by a mask that the host supplies.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Dropout {
    rate: Rate,
}

impl Forward for Dropout {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        Ok(net.dropout(x, self.rate.0))
    }
}

/// Makes each example one row, in channels-last order.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Flatten {}

impl Forward for Flatten {
    fn forward<'g>(&self, _: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        Ok(x.reshape(&[x.length(0), x.count(&x.all_axes()[1..])]))
    }
}

/// The input itself, as a branch.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Identity {}

impl Forward for Identity {
    fn forward<'g>(&self, _: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        Ok(x)
    }
}
