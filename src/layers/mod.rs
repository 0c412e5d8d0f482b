//! Everything that can stand in a model file's `layers`: one file per block or network.

mod axes;
mod basic;
mod containers;
mod conv_norm;
mod convnext;
mod convnext_block;
mod definitions;
mod efficientnet;
mod function;
mod mbconv;
mod mobile_network;
mod mobile_stages;
mod mobilenet;
mod named_block;
mod parallel;
mod resnet;
mod spatial;
mod transformer_block;
mod vit;

pub use definitions::{Definitions, Net};
pub use function::Function;
pub use named_block::Block;

use crate::config::{At, Count, ensure_key};
use crate::ir::Tensor;
use anyhow::{Result, ensure};
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Deserialize;

const MAX_NAME_BYTES: usize = 128;
/// The most axes of one example, or of a value in a function.
const MAX_RANK: usize = 8;
/// The most branches of one join, or operands of one step.
const MOST_OPERANDS: usize = 256;

/// A layer's configuration, which checks its input and builds its forward.
trait Forward {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>>;

    /// The `num_classes` of a whole network. Other layers have none.
    fn network_classes(&self) -> Option<Count> {
        None
    }
}

macro_rules! layers {
    ($($variant:ident($config:ty)),* $(,)?) => {
        #[derive(Clone, Debug, Deserialize, JsonSchema, strum::IntoStaticStr)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        enum Layer {
            $($variant($config)),*
        }

        impl Layer {
            fn config(&self) -> &dyn Forward {
                match self {
                    $(Self::$variant(config) => config),*
                }
            }
        }
    };
}

layers! {
    Linear(basic::Linear),
    Conv(spatial::Conv),
    LayerNorm(basic::LayerNorm),
    BatchNorm(basic::BatchNorm),
    LayerScale(basic::LayerScale),
    Activation(basic::Activate),
    Dropout(basic::Dropout),
    Flatten(basic::Flatten),
    Identity(basic::Identity),
    Reshape(axes::Reshape),
    Transpose(function::Transpose),
    Reduce(function::Reduce),
    MaxPool(spatial::MaxPool),
    MinPool(spatial::MinPool),
    AvgPool(spatial::AvgPool),
    GlobalPool(spatial::GlobalPool),
    Sequence(containers::Sequence),
    Residual(containers::Residual),
    Repeat(containers::Repeat),
    Parallel(parallel::Parallel),
    Block(named_block::UseBlock),
    Call(function::Call),
    ConvnextBlock(convnext_block::ConvNextBlock),
    ConvnextStage(convnext::Stage),
    TransformerBlock(transformer_block::TransformerBlock),
    Mbconv(mbconv::MbConv),
    FusedMbconv(mbconv::FusedMbConv),
    ResnetBlock(resnet::ResNetBlock),
    Convnext(convnext::ConvNext),
    Vit(vit::Vit),
    Efficientnet(efficientnet::EfficientNet),
    Efficientnetv2(efficientnet::EfficientNetV2),
    Mobilenetv2(mobilenet::MobileNetV2),
    Mobilenetv3(mobilenet::MobileNetV3),
    Resnet(resnet::ResNet),
}

impl Layer {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        net.describe(self.into());
        let y = self.config().forward(net, x)?;
        net.graph.check().map(|()| y)
    }
}

/// A layer with the keys that all layers take.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Entry {
    /// Prefixes the layer's parameters. Default: its index in the list.
    name: Option<String>,
    /// The full path of an earlier layer whose parameters this one uses.
    share: Option<String>,
    #[serde(rename = "*")]
    layer: Layer,
}

impl Entry {
    /// Whether this is a whole network that returns its pooled features.
    pub fn is_headless(&self) -> bool {
        self.layer.config().network_classes() == Some(Count(0))
    }

    fn forward<'g>(
        &self,
        net: &mut Net<'g>,
        x: Tensor<'g>,
        default_name: &dyn ToString,
        taken: &mut FxHashSet<String>,
    ) -> Result<Tensor<'g>> {
        let build = |net: &mut Net<'g>| match &self.share {
            Some(owner) => {
                ensure_key!("share", net.has_earlier_layer(owner), "no earlier layer has the path {owner:?}");
                net.sharing(owner, |net| self.layer.forward(net, x))
            }
            None => self.layer.forward(net, x),
        };
        // A whole network with no name adds no prefix, so that its parameters have timm's names.
        if self.name.is_none() && self.layer.config().network_classes().is_some() {
            return net.scoped("", build);
        }
        let name = self.name.clone().unwrap_or_else(|| default_name.to_string());
        ensure_key!("name", (1..=MAX_NAME_BYTES).contains(&name.len()), "a name must have 1 to {MAX_NAME_BYTES} bytes");
        ensure_key!("name", taken.insert(name.clone()), "another layer in this list is called {name:?}");
        net.check_nesting()?;
        net.scoped(&name, build)
    }
}

/// Applies the list under a `layers` key in order.
pub fn forward_all<'g>(entries: &[Entry], net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
    ensure_key!("layers", !entries.is_empty(), "the list is empty");
    let mut taken = FxHashSet::default();
    entries
        .iter()
        .enumerate()
        .try_fold(x, |x, (index, entry)| entry.forward(net, x, &index, &mut taken).at(index))
        .at("layers")
}

/// Builds `count` layers named `<prefix><index>`, each fed by the one before.
fn chain<'g>(
    net: &mut Net<'g>,
    prefix: &str,
    count: usize,
    x: Tensor<'g>,
    mut build: impl FnMut(&mut Net<'g>, usize, Tensor<'g>) -> Result<Tensor<'g>>,
) -> Result<Tensor<'g>> {
    (0..count).try_fold(x, |x, index| net.scoped(&format!("{prefix}{index}"), |net| build(net, index, x)))
}

/// Checks the result of a layer whose shape and last op are up to the user.
///
/// That op may be a product behind a transpose, and must be rounded alike with or without a mask after it.
fn finish_open_layer(y: Tensor<'_>) -> Result<Tensor<'_>> {
    y.graph().check()?;
    ensure!(y.rank() > 1, "the result {:?} has no axis beside the batch; keep one, even of length 1", y.shape());
    ensure!(y.last_axis() <= MAX_RANK, "the result {:?} has over {MAX_RANK} axes beside the batch", y.shape());
    ensure!(y.ty().elements() > 0, "the result {:?} is empty", y.shape());
    Ok(y.opaque())
}

fn yes() -> bool {
    true
}
