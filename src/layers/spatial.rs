//! Layers that slide over or pool the spatial axes.

use super::{Forward, Net, yes};
use crate::config::{At, Count, Size, Spread, Width, ensure_key};
use crate::ir::{Reduction, Tensor, Window};
use anyhow::{Result, ensure};
use schemars::JsonSchema;
use serde::Deserialize;

/// A pool's gradient has a few ops for each tap.
const MOST_POOL_TAPS: usize = 4096;

/// The keys that convolution and pooling share. Each is a number or `[height, width]`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
struct Geometry {
    kernel: Spread<Size>,
    /// Default: 1 for a convolution, the kernel for a pool.
    stride: Option<Spread<Size>>,
    /// Pixels on each side, or "same" for TensorFlow's rule. Default 0.
    padding: Option<Spread<Count>>,
    /// Default 1.
    dilation: Option<Spread<Size>>,
}

impl Geometry {
    fn window(&self, x: Tensor, default_stride: &Spread<Size>) -> Result<Window> {
        let mut window = Window::new(
            self.kernel.pair().at("kernel")?,
            self.stride.as_ref().unwrap_or(default_stride).pair().at("stride")?,
        );
        window.dilation = self.dilation.as_ref().map_or(Ok([1, 1]), Spread::pair).at("dilation")?;
        match &self.padding {
            None => {}
            Some(Spread::Word(word)) => {
                ensure_key!(
                    "padding",
                    word == "same",
                    "expected a number, [height, width] or \"same\", found {word:?}"
                );
                window = window.same(x.spatial());
            }
            Some(pixels) => {
                let pixels = pixels.over(2).at("padding")?;
                window.padding = [[pixels[0].0; 2], [pixels[1].0; 2]];
            }
        }
        Ok(window)
    }

    fn pool_window<'g>(&self, net: &Net<'g>, x: Tensor<'g>) -> Result<Window> {
        let window = self.window(x, &self.kernel)?;
        net.check_window(x, window)?;
        let kernel = window.kernel;
        ensure_key!(
            "kernel",
            kernel[0] * kernel[1] <= MOST_POOL_TAPS,
            "{kernel:?} is over the limit of {MOST_POOL_TAPS} pixels"
        );
        ensure_key!("dilation", window.dilation == [1, 1], "a pool takes no dilation");
        ensure_key!(
            "padding",
            (0..2).all(|axis| window.padding[axis][1] <= kernel[axis] / 2),
            "may be at most half the kernel {kernel:?}"
        );
        Ok(window)
    }
}

/// A 2-D convolution. `weight` is `[out, in / groups, height, width]`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Conv {
    out: Width,
    /// Default 1.
    groups: Option<Width>,
    #[serde(default = "yes")]
    bias: bool,
    #[serde(rename = "*")]
    geometry: Geometry,
}

impl Forward for Conv {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let (out, groups) = (net.width(self.out, x), self.groups.map_or(1, |groups| net.width(groups, x)));
        ensure_key!(
            "groups",
            x.channels().is_multiple_of(groups) && out % groups == 0,
            "{groups} must divide both the {} channels of the input {:?} and the {out} outputs",
            x.channels(),
            x.shape()
        );
        net.conv(x, out, self.geometry.window(x, &Spread::All(Size(1)))?, groups, self.bias)
    }
}

/// The largest value of each window. Tied values share the gradient equally.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct MaxPool(Geometry);

impl Forward for MaxPool {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        Ok(x.pool(Reduction::Max, self.0.pool_window(net, x)?))
    }
}

/// The smallest value of each window. Tied values share the gradient equally.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct MinPool(Geometry);

impl Forward for MinPool {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        Ok(x.pool(Reduction::Min, self.0.pool_window(net, x)?))
    }
}

/// The mean of each window.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct AvgPool {
    /// Whether padding counts as zeros or takes no part.
    #[serde(default = "yes")]
    count_include_pad: bool,
    #[serde(rename = "*")]
    geometry: Geometry,
}

impl Forward for AvgPool {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        Ok(x.average_pool(self.geometry.pool_window(net, x)?, self.count_include_pad))
    }
}

/// Reduces every axis between the batch and the channels.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct GlobalPool {
    #[serde(default)]
    kind: PoolKind,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum PoolKind {
    #[default]
    Avg,
    Max,
    Min,
}

impl Forward for GlobalPool {
    fn forward<'g>(&self, _: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        ensure!(x.rank() > 2, "needs an axis between the batch and the channels, but the input is {:?}", x.shape());
        let axes = &x.all_axes()[1..x.last_axis()];
        Ok(match self.kind {
            PoolKind::Avg => x.mean(axes),
            PoolKind::Max => x.max(axes),
            PoolKind::Min => x.min(axes),
        })
    }
}

/// timm's `pad_type`.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
pub enum PadType {
    /// The same on both sides, as in PyTorch.
    #[default]
    #[serde(rename = "")]
    Symmetric,
    /// TensorFlow's rule.
    #[serde(rename = "same")]
    Same,
}

impl PadType {
    /// A square window over `x`.
    pub fn window(self, x: Tensor, kernel: usize, stride: usize, dilation: usize) -> Window {
        let window = Window { dilation: [dilation; 2], ..Window::new([kernel; 2], [stride; 2]) };
        match self {
            Self::Symmetric => Window { padding: [[(stride - 1 + window.extent(0) - 1) / 2; 2]; 2], ..window },
            Self::Same => window.same(x.spatial()),
        }
    }
}
