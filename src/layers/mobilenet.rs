//! MobileNetV2 and MobileNetV3.

use super::mobile_network::{Design, HEAD_CHANNELS, Scaling};
use super::mobile_stages as stages;
use super::{Forward, Net};
use crate::config::Count;
use crate::ir::{Activation, Tensor};
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

/// timm's MobileNetV2.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct MobileNetV2 {
    /// The multipliers spare the stem's and the head's channels, and the first and last stages' depth.
    #[serde(default)]
    fix_stem_head: bool,
    #[serde(rename = "*")]
    scaling: Scaling,
}

impl Forward for MobileNetV2 {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let [stem, head] = [32, HEAD_CHANNELS].map(|n| if self.fix_stem_head { n } else { self.scaling.scaled(n) });
        let design = Design::new(stages::MOBILENET_V2, [stem, head.max(HEAD_CHANNELS)], Activation::Relu6);
        self.scaling.network(net, x, &Design { fixed_end_stages: self.fix_stem_head, ..design })
    }

    fn network_classes(&self) -> Option<Count> {
        Some(self.scaling.num_classes)
    }
}

/// timm's MobileNetV3. The default is the large one.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct MobileNetV3 {
    #[serde(default)]
    variant: Variant,
    #[serde(rename = "*")]
    scaling: Scaling,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Variant {
    Small,
    #[default]
    Large,
}

impl Forward for MobileNetV3 {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let stem = if self.scaling.channel_multiplier.0 < 0.75 { 16 } else { self.scaling.scaled(16) };
        let (stages, head) = match self.variant {
            Variant::Small => (stages::MOBILENET_V3_SMALL, 1024),
            Variant::Large => (stages::MOBILENET_V3_LARGE, HEAD_CHANNELS),
        };
        self.scaling.network(
            net,
            x,
            &Design { is_v3: true, ..Design::new(stages, [stem, head], Activation::HardSwish) },
        )
    }

    fn network_classes(&self) -> Option<Count> {
        Some(self.scaling.num_classes)
    }
}
