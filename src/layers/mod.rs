//! Everything that can stand in a model file's `layers`: one file per block or network.

mod basic;
mod containers;
mod convnext;
mod convnext_block;
mod efficientnet;
mod mbconv;
mod spatial;
mod transformer_block;
mod vit;

use crate::ir::Tensor;
use crate::model::{At, ensure_key};
use crate::nn::Net;
use anyhow::Result;
use rustc_hash::FxHashSet;
use serde::Deserialize;

const MAX_NAME_BYTES: usize = 128;

/// A layer's configuration, which checks its input and builds its forward.
trait Forward {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>>;

    /// A whole network with no name adds no prefix, so that its parameters have timm's names.
    fn is_network(&self) -> bool {
        false
    }
}

macro_rules! layers {
    ($($variant:ident($config:ty)),* $(,)?) => {
        #[derive(Clone, Debug, Deserialize)]
        #[serde(rename_all = "snake_case")]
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
    MaxPool(spatial::MaxPool),
    GlobalPool(spatial::GlobalPool),
    Sequence(containers::Sequence),
    Residual(containers::Residual),
    Repeat(containers::Repeat),
    ConvnextBlock(convnext_block::ConvNextBlock),
    ConvnextStage(convnext::Stage),
    TransformerBlock(transformer_block::TransformerBlock),
    Mbconv(mbconv::MbConv),
    Convnext(convnext::ConvNext),
    Vit(vit::Vit),
    Efficientnet(efficientnet::EfficientNet),
}

/// A layer with the keys that all layers take.
#[derive(Clone, Debug, Deserialize)]
pub struct Entry {
    /// Prefixes the layer's parameters. Default: its index in the list.
    name: Option<String>,
    /// The full path of an earlier layer whose parameters this one uses.
    share: Option<String>,
    #[serde(rename = "*")]
    layer: Layer,
}

impl Entry {
    fn forward<'g>(
        &self,
        net: &mut Net<'g>,
        x: Tensor<'g>,
        index: usize,
        taken: &mut FxHashSet<String>,
    ) -> Result<Tensor<'g>> {
        let config = self.layer.config();
        let build = |net: &mut Net<'g>| match &self.share {
            Some(owner) => {
                ensure_key!(
                    "share",
                    net.layers.iter().rev().skip(1).any(|path| path == owner),
                    "no earlier layer has the path {owner:?}"
                );
                net.sharing(owner, |net| config.forward(net, x))
            }
            None => config.forward(net, x),
        };
        if self.name.is_none() && config.is_network() {
            return build(net).and_then(|y| net.graph.check().map(|()| y));
        }
        let name = self.name.clone().unwrap_or_else(|| index.to_string());
        ensure_key!("name", (1..=MAX_NAME_BYTES).contains(&name.len()), "a name must have 1 to {MAX_NAME_BYTES} bytes");
        ensure_key!("name", taken.insert(name.clone()), "another layer in this list is called {name:?}");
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
        .try_fold(x, |x, (index, entry)| entry.forward(net, x, index, &mut taken).at(index))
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

fn yes() -> bool {
    true
}
