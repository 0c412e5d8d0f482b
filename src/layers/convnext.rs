//! ConvNeXt and its stages.

use super::convnext_block::{BlockOptions, ConvNextBlock};
use super::{Forward, Net, chain};
use crate::config::{At, Count, Rate, Size, Spread, ensure_key};
use crate::ir::{Tensor, Window};
use crate::nn::WeightInit;
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

/// A norm and a downsampling convolution where the size or width changes, then blocks.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Stage {
    dim: Size,
    depth: Count,
    /// Default 2.
    stride: Option<Size>,
    #[serde(rename = "*")]
    block: ConvNextBlock,
}

impl Stage {
    /// `entry_dilation` is that of the stage before; one that grows here takes the place of a stride.
    fn dilated<'g>(&self, net: &mut Net<'g>, mut x: Tensor<'g>, entry_dilation: usize) -> Result<Tensor<'g>> {
        let (options, dilation) = (&self.block.options, self.block.dilation.0);
        let stride = self.stride.map_or(2, |stride| stride.0);
        let downsamples = stride > 1 || entry_dilation != dilation;
        net.before_next_block();
        if downsamples || x.channels() != self.dim.0 {
            let kernel = if downsamples { 2 } else { 1 };
            let window = Window { dilation: [entry_dilation; 2], ..Window::new([kernel; 2], [stride; 2]) };
            let window = if dilation > 1 { window.same(x.spatial()) } else { window };
            x = net.scoped("downsample.0", |net| net.layer_norm(x, options.norm_eps.0))?;
            x = net.scoped("downsample.1", |net| net.conv(x, self.dim.0, window, 1, options.conv_bias))?;
        }
        chain(net, "blocks.", self.depth.0, x, |net, _, x| self.block.forward(net, x))
    }
}

impl Forward for Stage {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        net.initialized(WeightInit::Small, |net| self.dilated(net, x, self.block.dilation.0))
    }
}

/// timm's ConvNeXt. The defaults are ConvNeXt-T.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ConvNext {
    /// Blocks in each stage.
    depths: Vec<Count>,
    /// Channels in each stage.
    dims: Vec<Size>,
    /// One odd number, or one for each stage.
    kernel_sizes: Spread<Size>,
    patch_size: Size,
    /// Stages that would pass this total stride dilate instead.
    output_stride: Size,
    /// Dropout before the classifier.
    drop_rate: Rate,
    /// 0 returns the pooled features.
    num_classes: Count,
    #[serde(rename = "*")]
    options: BlockOptions,
}

impl Default for ConvNext {
    fn default() -> Self {
        Self {
            depths: [3, 3, 9, 3].map(Count).into(),
            dims: [96, 192, 384, 768].map(Size).into(),
            kernel_sizes: Spread::All(Size(7)),
            patch_size: Size(4),
            output_stride: Size(32),
            drop_rate: Rate(0.0),
            num_classes: Count(1000),
            options: BlockOptions::default(),
        }
    }
}

impl ConvNext {
    const MOST_STAGES: usize = 16;

    fn network<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>, kernels: &[Size]) -> Result<Tensor<'g>> {
        let (patch, eps) = (self.patch_size.0, self.options.norm_eps.0);
        let window = Window::new([patch; 2], [patch; 2]);
        let x = net.scoped("stem.0", |net| net.conv(x, self.dims[0].0, window, 1, self.options.conv_bias))?;
        let x = net.scoped("stem.1", |net| net.layer_norm(x, eps))?;
        let (mut total_stride, mut dilation) = (patch, 1);
        let x = chain(net, "stages.", self.dims.len(), x, |net, index, x| {
            let mut stride = if index > 0 || patch == 2 { 2 } else { 1 };
            if total_stride >= self.output_stride.0 {
                dilation *= std::mem::replace(&mut stride, 1);
            }
            total_stride *= stride;
            let block =
                ConvNextBlock { kernel_size: kernels[index], dilation: Size(dilation), options: self.options.clone() };
            let stage = Stage { dim: self.dims[index], depth: self.depths[index], stride: Some(Size(stride)), block };
            stage.dilated(net, x, if dilation > 2 { 2 } else { 1 })
        })?;
        let x = net.scoped("head.global_pool", |_| Ok(x.mean(&[1, 2])))?;
        let x = net.scoped("head.norm", |net| net.layer_norm(x, eps))?;
        net.classifier(["head.drop", "head.fc"], x, self.drop_rate.0, self.num_classes.0)
    }
}

impl Forward for ConvNext {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let stages = self.depths.len();
        ensure_key!(
            "depths",
            (1..=Self::MOST_STAGES).contains(&stages),
            "expected 1 to {} stages, found {stages}",
            Self::MOST_STAGES
        );
        ensure_key!("dims", self.dims.len() == stages, "has {} entries, but depths has {stages}", self.dims.len());
        let kernels = self.kernel_sizes.over(stages).at("kernel_sizes")?;
        ensure_key!(
            "kernel_sizes",
            kernels.iter().all(|kernel| kernel.0 % 2 == 1),
            "must be odd, to keep each block's size"
        );
        net.initialized(WeightInit::Small, |net| self.network(net, x, &kernels))
    }

    fn network_classes(&self) -> Option<Count> {
        Some(self.num_classes)
    }
}
