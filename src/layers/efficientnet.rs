//! EfficientNet and EfficientNetV2.

use super::mbconv::nearest_channels;
use super::mobile_network::{Design, HEAD_CHANNELS, Scaling};
use super::mobile_stages as stages;
use super::{Forward, Net};
use crate::config::Count;
use crate::ir::{Activation, Tensor};
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

/// timm's EfficientNet. The defaults are B0.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct EfficientNet(Scaling);

impl Forward for EfficientNet {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let ends = [32, HEAD_CHANNELS].map(|channels| self.0.scaled(channels));
        self.0.network(net, x, &Design::new(stages::EFFICIENTNET, ends, Activation::Silu))
    }

    fn network_classes(&self) -> Option<Count> {
        Some(self.0.num_classes)
    }
}

/// timm's EfficientNetV2. The defaults are V2-S.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct EfficientNetV2 {
    #[serde(default)]
    variant: Variant,
    #[serde(rename = "*")]
    scaling: Scaling,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Variant {
    /// B0, which the multipliers scale to B1, B2 and B3.
    Base,
    #[default]
    S,
    M,
    L,
}

impl Forward for EfficientNetV2 {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let scaling = &self.scaling;
        let design = |stages, stem, head| Design::new(stages, [scaling.scaled(stem), head], Activation::Silu);
        let design = match self.variant {
            Variant::Base => {
                let ends = [32, HEAD_CHANNELS].map(|n| nearest_channels(n as f64 * scaling.channel_multiplier.0));
                Design { round: nearest_channels, ..Design::new(stages::EFFICIENTNET_V2_BASE, ends, Activation::Silu) }
            }
            Variant::S => design(stages::EFFICIENTNET_V2_S, 24, scaling.scaled(HEAD_CHANNELS)),
            Variant::M => design(stages::EFFICIENTNET_V2_M, 24, HEAD_CHANNELS),
            Variant::L => design(stages::EFFICIENTNET_V2_L, 32, HEAD_CHANNELS),
        };
        scaling.network(net, x, &design)
    }

    fn network_classes(&self) -> Option<Count> {
        Some(self.scaling.num_classes)
    }
}
