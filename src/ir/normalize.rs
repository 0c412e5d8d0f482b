//! Normalization and softmax: plain ops forward, closed-form rules backward.

use super::{Rule, Tensor};

/// A mean and a population variance, without the axes that they were taken over.
#[derive(Clone, Copy)]
pub struct Moments<'g> {
    pub mean: Tensor<'g>,
    pub variance: Tensor<'g>,
}

impl<'g> Tensor<'g> {
    /// Two passes, since `E[x²] - E[x]²` cancels when the mean is large.
    pub fn moments(self, axes: &[usize]) -> Moments<'g> {
        let mean = self.mean(axes);
        // Spelled unlike `standardized`, or a compiler would store it once for both instead of fusing it twice.
        let centred = self + (-mean).restored(self, axes);
        Moments { mean, variance: (centred * centred).mean(axes) }
    }

    /// `(x - mean) * inverse_deviation`, with both repeated along `axes`.
    pub(crate) fn standardized(self, mean: Self, inverse_deviation: Self, axes: &[usize]) -> Self {
        (self - mean.restored(self, axes)) * inverse_deviation.restored(self, axes)
    }

    /// Normalizes by given moments, then scales and shifts each channel.
    pub fn normalize_with(self, moments: Moments<'g>, axes: &[usize], eps: f64, [scale, shift]: [Self; 2]) -> Self {
        let standard = self.standardized(moments.mean, (moments.variance + eps).rsqrt(), axes);
        standard * scale.per_channel(self) + shift.per_channel(self)
    }

    /// Normalizes by the tensor's own moments over `axes`, which it also returns.
    pub fn normalize(self, axes: &[usize], eps: f64, [scale, shift]: [Self; 2]) -> (Self, Moments<'g>) {
        let moments = self.moments(axes);
        let value = self.normalize_with(moments, axes, eps, [scale, shift]);
        let inputs = [self, moments.mean, (moments.variance + eps).rsqrt(), scale, shift];
        (value.with_rule(Rule::Normalize(axes.into()), &inputs), moments)
    }

    fn less_row_maximum(self) -> Self {
        let row = [self.last_axis()];
        self - self.max(&row).restored(self, &row)
    }

    /// Over the last axis.
    pub fn softmax(self) -> Self {
        let row = [self.last_axis()];
        let weights = self.less_row_maximum().exp();
        (weights * (1.0 / weights.sum(&row)).restored(self, &row)).with_rule(Rule::Softmax, &[self])
    }

    /// Over the last axis.
    pub fn log_softmax(self) -> Self {
        let row = [self.last_axis()];
        let shifted = self.less_row_maximum();
        (shifted - shifted.exp().sum(&row).log().restored(self, &row)).with_rule(Rule::LogSoftmax, &[self])
    }
}
