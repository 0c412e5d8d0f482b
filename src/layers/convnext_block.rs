//! The ConvNeXt block, with V2's global response normalization as an option.

use super::basic::LAYER_NORM_EPS;
use super::{Forward, Net, spatial::PadType};
use crate::config::{NonNegative, Ratio, Real, Size, ensure_key};
use crate::ir::{Activation, Tensor};
use crate::nn::WeightInit;
use crate::signature::{Init, ParameterKind};
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

const GRN_EPS: f64 = 1e-6;

/// A depthwise convolution, a norm and an MLP, scaled and added to the input.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ConvNextBlock {
    pub kernel_size: Size,
    pub dilation: Size,
    #[serde(rename = "*")]
    pub options: BlockOptions,
}

/// The keys that a ConvNeXt passes to each of its blocks.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct BlockOptions {
    mlp_ratio: Ratio,
    /// LayerScale's starting value; null for no LayerScale.
    ls_init_value: Option<Real>,
    /// Gives the MLP's weights the shape of 1x1 convolutions.
    conv_mlp: bool,
    pub conv_bias: bool,
    /// ConvNeXt V2's global response normalization.
    use_grn: bool,
    act_layer: Activation,
    pub norm_eps: NonNegative,
}

impl Default for ConvNextBlock {
    fn default() -> Self {
        Self { kernel_size: Size(7), dilation: Size(1), options: BlockOptions::default() }
    }
}

impl Default for BlockOptions {
    fn default() -> Self {
        Self {
            mlp_ratio: Ratio(4.0),
            ls_init_value: Some(Real(1e-6)),
            conv_mlp: false,
            conv_bias: true,
            use_grn: false,
            act_layer: Activation::Gelu,
            norm_eps: LAYER_NORM_EPS,
        }
    }
}

impl ConvNextBlock {
    fn branch<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let (options, channels) = (&self.options, x.channels());
        let window = PadType::Symmetric.window(x, self.kernel_size.0, 1, self.dilation.0);
        let dense = if options.conv_mlp { Net::pointwise } else { Net::linear };
        let y = net.scoped("conv_dw", |net| net.conv(x, channels, window, channels, options.conv_bias))?;
        let y = net.scoped("norm", |net| net.layer_norm(y, options.norm_eps.0))?;
        let y = net.scoped("mlp.fc1", |net| dense(net, y, options.mlp_ratio.of(channels), true))?;
        let mut y = net.scoped("mlp.act", |_| Ok(y.activate(options.act_layer)))?;
        if options.use_grn {
            y = net.scoped("mlp.grn", |net| global_response_norm(net, y))?;
        }
        let y = net.scoped("mlp.fc2", |net| dense(net, y, channels, true))?;
        options.ls_init_value.map_or(Ok(y), |init| net.layer_scale(y, init.0))
    }
}

impl Forward for ConvNextBlock {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        ensure_key!("kernel_size", self.kernel_size.0 % 2 == 1, "must be odd, to keep the size of {:?}", x.shape());
        net.block(|net| {
            let branch = net.initialized(WeightInit::Small, |net| self.branch(net, x))?;
            net.residual("drop_path", x, branch)
        })
    }
}

fn global_response_norm<'g>(net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
    let weight = net.parameter("weight", ParameterKind::Other, &[x.channels()], Init::Constant(0.0))?;
    let bias = net.parameter("bias", ParameterKind::Bias, &[x.channels()], Init::Constant(0.0))?;
    Ok(x.global_response_norm(net.constant("eps", GRN_EPS), [weight, bias]))
}
