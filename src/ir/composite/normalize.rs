//! LayerNorm and BatchNorm: normalization over some axes, then a scale and a shift for each channel.

use super::{Attribute, Composite, Decomposition, Definition, Part, Site, f32_operands};
use crate::ir::infer::check_axes;
use crate::ir::{Axes, Literal, Tensor, Type, other_axes, pick};
use anyhow::{Result, ensure};

/// A mean and a population variance, without the axes that they were taken over.
#[derive(Clone, Copy)]
pub struct Moments<'g> {
    /// The mean.
    pub mean: Tensor<'g>,
    /// The mean squared distance from it.
    pub variance: Tensor<'g>,
}

/// Normalization by the input's own moments.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Normalize {
    pub axes: Axes,
    pub eps: Literal,
    /// Whether the channels, which are the last axis, are among `axes`.
    is_across_channels: bool,
}

/// Normalization by moments that are operands, as with BatchNorm's running statistics.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NormalizeWith(Normalize);

/// All axes but the channels.
fn leading(x: Tensor) -> Axes {
    other_axes(x.rank(), &[x.last_axis()])
}

impl Normalize {
    fn new(x: Tensor, axes: &[usize], eps: f64) -> Self {
        Self { axes: axes.into(), eps: Literal::new(eps), is_across_channels: axes.contains(&x.last_axis()) }
    }

    /// The type of each moment.
    fn check(&self, [x, scale, shift]: [&Type; 3]) -> Result<Type> {
        check_axes(&self.axes, x)?;
        let is_per_channel = |ty: &Type| x.shape.last().is_some_and(|&channels| ty.shape[..] == [channels]);
        ensure!(is_per_channel(scale) && is_per_channel(shift), "{scale} and {shift} are not one to a channel of {x}");
        Ok(Type::f32(&pick(&x.shape, &other_axes(x.rank(), &self.axes))))
    }

    fn standardized<'g>(&self, x: Tensor<'g>, mean: Tensor<'g>, inverse_deviation: Tensor<'g>) -> Tensor<'g> {
        (x - mean.restored(x, &self.axes)) * inverse_deviation.restored(x, &self.axes)
    }

    /// The decomposition, however the moments were come by.
    pub fn decompose_with<'g>(&self, operands: &[Tensor<'g>], moments: Moments<'g>) -> Decomposition<'g> {
        let (x, scale, shift) = (operands[0], operands[1], operands[2]);
        let inverse_deviation = (moments.variance + self.eps.get()).rsqrt();
        let standard = self.standardized(x, moments.mean, inverse_deviation);
        let value = standard * scale.per_channel(x) + shift.per_channel(x);
        Decomposition { value, saved: [moments.mean, moments.variance, inverse_deviation][..].into() }
    }

    fn standard_at<'g>(&self, site: &Site<'_, 'g>) -> Tensor<'g> {
        self.standardized(site.operands[0], site.saved[0], site.saved[2])
    }

    /// The gradient of the scale, at position 1, or else of the shift.
    fn affine_gradient<'g>(&self, position: usize, site: &Site<'_, 'g>) -> Tensor<'g> {
        let terms = if position == 1 { site.cotangent * self.standard_at(site) } else { site.cotangent };
        terms.sum(&leading(terms))
    }
}

impl Definition for Normalize {
    fn name(&self) -> &'static str {
        if self.is_across_channels { "layer_norm" } else { "batch_norm_training" }
    }

    fn operand_names(&self) -> Vec<&'static str> {
        vec!["input", "scale", "shift"]
    }

    fn attributes(&self) -> Vec<(&'static str, Attribute)> {
        vec![("axes", Attribute::Axes(self.axes.clone())), ("epsilon", Attribute::Number(self.eps.get()))]
    }

    fn types(&self, operands: &[&Type]) -> Result<Vec<Type>> {
        let moment = self.check(f32_operands(operands)?)?;
        Ok(vec![operands[0].clone(), moment.clone(), moment])
    }

    fn decompose<'g>(&self, operands: &[Tensor<'g>]) -> Decomposition<'g> {
        self.decompose_with(operands, operands[0].moments(&self.axes))
    }

    fn gradient<'g>(&self, position: usize, site: &Site<'_, 'g>) -> Tensor<'g> {
        let (x, scale, inverse_deviation, axes) = (site.operands[0], site.operands[1], site.saved[2], &self.axes);
        let standard = self.standard_at(site);
        let project = |direction: Tensor<'g>| {
            let along = (direction * standard).mean(axes).restored(x, axes);
            direction - direction.mean(axes).restored(x, axes) - standard * along
        };
        match position {
            // BatchNorm's scale is constant over the reduced axes, so these sums are also its gradients.
            0 if *axes == leading(x) => project(site.cotangent) * (scale * inverse_deviation).per_channel(x),
            0 => project(site.cotangent * scale.per_channel(x)) * inverse_deviation.restored(x, axes),
            _ => self.affine_gradient(position, site),
        }
    }
}

impl Definition for NormalizeWith {
    fn name(&self) -> &'static str {
        "batch_norm_inference"
    }

    fn operand_names(&self) -> Vec<&'static str> {
        vec!["input", "scale", "shift", "mean", "variance"]
    }

    fn attributes(&self) -> Vec<(&'static str, Attribute)> {
        self.0.attributes()
    }

    fn types(&self, operands: &[&Type]) -> Result<Vec<Type>> {
        let [x, scale, shift, mean, variance] = f32_operands(operands)?;
        let moment = self.0.check([x, scale, shift])?;
        ensure!([mean, variance] == [&moment; 2], "the moments of {x} must be {moment}, not {mean} and {variance}");
        Ok(vec![x.clone()])
    }

    fn decompose<'g>(&self, operands: &[Tensor<'g>]) -> Decomposition<'g> {
        self.0.decompose_with(operands, Moments { mean: operands[3], variance: operands[4] })
    }

    fn gradient<'g>(&self, position: usize, site: &Site<'_, 'g>) -> Tensor<'g> {
        let (x, scale, inverse_deviation, axes) = (site.operands[0], site.operands[1], site.saved[2], &self.0.axes);
        let of_input = || site.cotangent * scale.per_channel(x) * inverse_deviation.restored(x, axes);
        match position {
            0 => of_input(),
            1 | 2 => self.0.affine_gradient(position, site),
            3 => -of_input().sum(axes),
            _ => (of_input() * self.0.standard_at(site)).sum(axes) * inverse_deviation * -0.5,
        }
    }
}

impl<'g> Tensor<'g> {
    /// Two passes, since `E[x²] - E[x]²` cancels when the mean is large.
    pub fn moments(self, axes: &[usize]) -> Moments<'g> {
        let (x, mean) = (self.widened(), self.mean(axes));
        let centred = x - mean.restored(x, axes);
        Moments { mean, variance: (centred * centred).mean(axes) }
    }

    /// Normalizes by the tensor's own moments over `axes`, which it also returns, then scales and shifts each channel.
    pub fn normalize(self, axes: &[usize], eps: f64, [scale, shift]: [Self; 2]) -> (Self, Moments<'g>) {
        let composite = Composite::Normalize(Normalize::new(self, axes, eps));
        let [x, scale, shift] = [self, scale, shift].map(Self::widened);
        let value = composite.apply(Part::Value, &[x, scale, shift]);
        let [mean, variance] = [0, 1].map(|index| composite.apply(Part::Saved(index), &[x, scale, shift, value]));
        (value.convert(self.dtype()), Moments { mean, variance })
    }

    /// [`normalize`](Self::normalize) over the last axis, without the moments.
    pub fn layer_norm(self, eps: f64, [scale, shift]: [Self; 2]) -> Self {
        let composite = Composite::Normalize(Normalize::new(self, &[self.last_axis()], eps));
        composite.apply(Part::Value, &[self, scale, shift].map(Self::widened)).convert(self.dtype())
    }

    /// Normalizes by given moments, then scales and shifts each channel.
    pub fn normalize_with(self, moments: Moments<'g>, axes: &[usize], eps: f64, [scale, shift]: [Self; 2]) -> Self {
        let operands = [self, scale, shift, moments.mean, moments.variance].map(Self::widened);
        let composite = Composite::NormalizeWith(NormalizeWith(Normalize::new(self, axes, eps)));
        composite.apply(Part::Value, &operands).convert(self.dtype())
    }
}
