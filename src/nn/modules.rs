//! The parameterized pieces that every layer is made of. Each builds in the current scope.

use super::Net;
use super::network::BatchNorm;
use crate::ir::{Moments, Tensor, Window, other_axes};
use crate::signature::{Init, ParameterKind};
use anyhow::{Result, ensure};

/// How kernels and biases are drawn.
#[derive(Clone, Copy, Debug, Default)]
pub enum WeightInit {
    /// PyTorch's default: both uniform within `1 / sqrt(fan_in)`.
    #[default]
    FanIn,
    /// timm's ConvNeXt and ViT: a deviation of 0.02, and zero biases.
    Small,
    /// timm's EfficientNet: by fan-out, and zero biases.
    FanOut,
    /// timm's ResNet: by fan-out, with groups left out of account.
    Kaiming,
}

impl WeightInit {
    fn kernel_and_bias(self, shape: &[usize], groups: usize) -> [Init; 2] {
        let area: f64 = shape[2..].iter().map(|&length| length as f64).product();
        let (fan_in, fan_out) = (shape[1] as f64 * area, (shape[0] / groups) as f64 * area);
        let zero = Init::Constant(0.0);
        match self {
            Self::FanIn => [Init::Uniform(fan_in.sqrt().recip()); 2],
            Self::Small => [Init::Normal(0.02), zero],
            Self::FanOut if shape.len() == 2 => [Init::Uniform(fan_out.sqrt().recip()), zero],
            Self::FanOut => [Init::Normal((2.0 / fan_out).sqrt()), zero],
            Self::Kaiming => Self::FanOut.kernel_and_bias(shape, 1),
        }
    }
}

#[derive(Clone, Copy)]
pub struct BatchNormSettings {
    pub eps: f64,
    pub momentum: f64,
    /// What the weight starts at.
    pub weight: f64,
}

impl BatchNormSettings {
    pub const PYTORCH: Self = Self { eps: 1e-5, momentum: 0.1, weight: 1.0 };
}

/// A kernel and its bias, if it has one.
#[derive(Clone, Copy)]
struct Weights<'g> {
    kernel: Tensor<'g>,
    bias: Option<Tensor<'g>>,
}

impl<'g> Weights<'g> {
    fn biased(self, y: Tensor<'g>) -> Tensor<'g> {
        self.bias.map_or(y, |bias| y + bias.per_channel(y))
    }
}

impl<'g, S> Net<'g, S> {
    fn weights(&mut self, shape: &[usize], groups: usize, bias: bool) -> Result<Weights<'g>> {
        let [kernel_init, bias_init] = self.context.init.kernel_and_bias(shape, groups);
        let kernel = self.parameter("weight", ParameterKind::Kernel, shape, kernel_init)?;
        Ok(Weights {
            kernel,
            bias: bias.then(|| self.parameter("bias", ParameterKind::Bias, &shape[..1], bias_init)).transpose()?,
        })
    }

    /// A dense layer on the last axis, with the parameters `weight` and `bias`.
    pub fn linear(&mut self, x: Tensor<'g>, out: usize, bias: bool) -> Result<Tensor<'g>> {
        self.describe("linear");
        let weights = self.weights(&[out, x.channels()], 1, bias)?;
        Ok(weights.biased(x.linear(weights.kernel)))
    }

    /// A 1x1 convolution of an image, or of pooled features as an image of one pixel.
    pub(crate) fn pointwise(&mut self, x: Tensor<'g>, out: usize, bias: bool) -> Result<Tensor<'g>> {
        self.describe("conv");
        let (weights, mut shape) = (self.weights(&[out, x.channels(), 1, 1], 1, bias)?, x.shape());
        let image = if x.rank() == 2 { x.reshape(&[shape[0], 1, 1, shape[1]]) } else { x };
        shape[x.last_axis()] = out;
        Ok(weights.biased(image.conv(weights.kernel, Window::new([1, 1], [1, 1]), 1).reshape(&shape)))
    }

    /// A convolution of a channels-last image, with the parameters `weight` and `bias`.
    pub fn conv(&mut self, x: Tensor<'g>, out: usize, window: Window, groups: usize, bias: bool) -> Result<Tensor<'g>> {
        self.describe("conv");
        self.check_window(x, window)?;
        ensure!(groups > 0, "a convolution needs at least one group");
        let weights = self.weights(&[out, x.channels() / groups, window.kernel[0], window.kernel[1]], groups, bias)?;
        Ok(weights.biased(x.conv(weights.kernel, window, groups)))
    }

    pub(crate) fn check_window(&self, x: Tensor<'g>, window: Window) -> Result<()> {
        ensure!(x.rank() == 4, "needs an input of [batch, height, width, channels], not {:?}", x.shape());
        let fit = window.output(x.spatial());
        fit.map(drop)
            .map_err(|error| error.context(format!("the input {:?} of {:?} is too small", x.shape(), self.path_of(""))))
    }

    fn scale_and_shift(&mut self, x: Tensor<'g>, weight: f64) -> Result<[Tensor<'g>; 2]> {
        let shape = [x.channels()];
        Ok([
            self.parameter("weight", ParameterKind::Other, &shape, Init::Constant(weight))?,
            self.parameter("bias", ParameterKind::Bias, &shape, Init::Constant(0.0))?,
        ])
    }

    /// Normalizes the last axis, with the parameters `weight` and `bias`.
    pub fn layer_norm(&mut self, x: Tensor<'g>, eps: f64) -> Result<Tensor<'g>> {
        self.describe("layer_norm");
        Ok(x.layer_norm(self.constant("eps", eps), self.scale_and_shift(x, 1.0)?))
    }

    pub(crate) fn batch_norm(&mut self, x: Tensor<'g>, settings: BatchNormSettings) -> Result<Tensor<'g>> {
        const STATISTICS: [(&str, f64); 2] = [("running_mean", 0.0), ("running_var", 1.0)];
        self.describe("batch_norm");
        let affine = self.scale_and_shift(x, settings.weight)?;
        let (axes, shape) = (other_axes(x.rank(), &[x.last_axis()]), [x.channels()]);
        let eps = self.constant("eps", settings.eps);
        let is_fixed = ["weight", "bias"].iter().all(|name| (self.fixes_statistics)(&self.tensor_name(name)));
        let samples = (self.mode.training && !is_fixed).then(|| x.count(&axes));
        self.batch_norms.push(BatchNorm { scope: self.scope(), is_fixed, samples });
        if samples.is_none() {
            let [mean, variance] = STATISTICS.map(|(name, fill)| self.buffer(name, &shape, fill).map(|(now, _)| now));
            return Ok(x.normalize_with(Moments { mean: mean?, variance: variance? }, &axes, eps, affine));
        }
        let (y, batch) = x.normalize(&axes, eps, affine);
        let momentum = self.constant("momentum", settings.momentum);
        let count = x.count(&axes) as f64;
        let unbiased = batch.variance * (count / (count - 1.0).max(1.0));
        for ((name, fill), observed) in STATISTICS.into_iter().zip([batch.mean, unbiased]) {
            let (now, next) = self.buffer(name, &shape, fill)?;
            *next = Some(next.unwrap_or(now) * (1.0 - momentum) + observed * momentum);
        }
        Ok(y)
    }

    pub(crate) fn layer_scale(&mut self, x: Tensor<'g>, init: f64) -> Result<Tensor<'g>> {
        Ok(x * self.parameter("gamma", ParameterKind::Other, &[x.channels()], Init::Constant(init))?.per_channel(x))
    }

    /// Dropout and a dense layer, under the given names. With no classes, the features themselves.
    pub(crate) fn classifier(
        &mut self,
        [drop, dense]: [&str; 2],
        x: Tensor<'g>,
        drop_rate: f64,
        classes: usize,
    ) -> Result<Tensor<'g>> {
        let x = self.scoped(drop, |net| Ok(net.dropout(x, drop_rate)))?;
        if classes == 0 { Ok(x) } else { self.scoped(dense, |net| net.linear(x, classes, true)) }
    }
}
