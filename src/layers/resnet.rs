//! ResNet and its blocks.

use super::conv_norm::{ConvNorm, ConvStyle};
use super::spatial::PadType;
use super::{Forward, Net, chain, yes};
use crate::config::{Count, Rate, Size, ensure_key};
use crate::ir::{Activation, Reduction, Tensor};
use crate::nn::WeightInit;
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

const STEM_CHANNELS: usize = 64;
const BASE_WIDTH: usize = 64;
const BOTTLENECK_EXPANSION: usize = 4;
const RELU: Option<Activation> = Some(Activation::Relu);

/// Two or three convolutions, added to the input, or to its projection where the shape changes.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct ResNetBlock {
    /// The output's channels, or a quarter of them in a bottleneck.
    planes: Size,
    /// Default 1.
    stride: Option<Size>,
    #[serde(rename = "*")]
    options: BlockOptions,
}

/// The keys that a ResNet passes to each of its blocks.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
struct BlockOptions {
    #[serde(default)]
    block: Kind,
    /// The groups of a bottleneck's 3x3 convolution. Default 1.
    cardinality: Option<Size>,
    /// A bottleneck's channels per group when `planes` is 64. Default 64.
    base_width: Option<Size>,
    /// Starts the last norm's weight at 0.
    #[serde(default = "yes")]
    zero_init_last: bool,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Basic,
    #[default]
    Bottleneck,
}

impl ResNetBlock {
    fn convolutions(&self, stride: usize) -> Result<Vec<ConvNorm>> {
        let (planes, options) = (self.planes.0, self.options);
        let groups = options.cardinality.map_or(1, |groups| groups.0);
        let base_width = options.base_width.map_or(BASE_WIDTH, |width| width.0);
        let last = |conv| ConvNorm { starts_silent: options.zero_init_last, ..conv };
        Ok(match options.block {
            Kind::Basic => {
                let is_plain = (groups, base_width) == (1, BASE_WIDTH);
                ensure_key!("block", is_plain, "only \"bottleneck\" takes a cardinality or a base_width");
                vec![ConvNorm::dense(planes, 3, stride, RELU), last(ConvNorm::dense(planes, 3, 1, None))]
            }
            Kind::Bottleneck => {
                let width = (planes * base_width / BASE_WIDTH).saturating_mul(groups);
                ensure_key!("base_width", width > 0, "{base_width} leaves no channels of {planes} planes");
                vec![
                    ConvNorm::pointwise(width, RELU),
                    ConvNorm { groups, ..ConvNorm::dense(width, 3, stride, RELU) },
                    last(ConvNorm::pointwise(planes * BOTTLENECK_EXPANSION, None)),
                ]
            }
        })
    }
}

impl Forward for ResNetBlock {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let (stride, style) = (self.stride.map_or(1, |stride| stride.0), ConvStyle::default());
        net.block(|net| {
            net.initialized(WeightInit::Kaiming, |net| {
                let branch = (1..).zip(self.convolutions(stride)?).try_fold(x, |y, (number, conv)| {
                    conv.build(net, [&format!("conv{number}"), &format!("bn{number}")], style, y)
                })?;
                let projection = ConvNorm::dense(branch.channels(), 1, stride, None);
                let skip = match (stride, branch.channels() == x.channels()) {
                    (1, true) => x,
                    _ => projection.build(net, ["downsample.0", "downsample.1"], style, x)?,
                };
                Ok(net.residual("drop_path", skip, branch)?.activate(Activation::Relu))
            })
        })
    }
}

/// timm's ResNet. The defaults are ResNet-50.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ResNet {
    /// Blocks in each stage.
    layers: Vec<Size>,
    /// The `planes` of each stage.
    channels: Vec<Size>,
    /// Dropout before the classifier.
    drop_rate: Rate,
    /// 0 returns the pooled features.
    num_classes: Count,
    #[serde(rename = "*")]
    options: BlockOptions,
}

impl Default for ResNet {
    fn default() -> Self {
        Self {
            layers: [3, 4, 6, 3].map(Size).into(),
            channels: [64, 128, 256, 512].map(Size).into(),
            drop_rate: Rate(0.0),
            num_classes: Count(1000),
            options: BlockOptions::default(),
        }
    }
}

impl Forward for ResNet {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let (stages, widths) = (self.layers.len(), self.channels.len());
        ensure_key!("layers", stages > 0 && stages == widths, "has {stages} entries, but channels has {widths}");
        let stem = ConvNorm::dense(STEM_CHANNELS, 7, 2, RELU);
        let x =
            net.initialized(WeightInit::Kaiming, |net| stem.build(net, ["conv1", "bn1"], ConvStyle::default(), x))?;
        let mut x = net.scoped("maxpool", |_| Ok(x.pool(Reduction::Max, PadType::Symmetric.window(x, 3, 2, 1))))?;
        for (stage, (depth, &planes)) in self.layers.iter().zip(&self.channels).enumerate() {
            x = net.scoped(&format!("layer{}", stage + 1), |net| {
                chain(net, "", depth.0, x, |net, index, x| {
                    let stride = (stage > 0 && index == 0).then_some(Size(2));
                    ResNetBlock { planes, stride, options: self.options }.forward(net, x)
                })
            })?;
        }
        let x = net.scoped("global_pool", |_| Ok(x.mean(&[1, 2])))?;
        net.classifier(["fc_drop", "fc"], x, self.drop_rate.0, self.num_classes.0)
    }

    fn network_classes(&self) -> Option<Count> {
        Some(self.num_classes)
    }
}
