//! Activation functions and their slopes.

use super::{Composite, Decomposition, Definition, Part, Site, f32_operands};
use crate::ir::{Comparison, Tensor, Type, Unary};
use anyhow::Result;
use serde::Deserialize;
use std::f64::consts::{FRAC_1_SQRT_2, FRAC_2_SQRT_PI};

const SQRT_2_OVER_PI: f64 = FRAC_2_SQRT_PI * FRAC_1_SQRT_2;
const GELU_TANH_CUBIC: f64 = 0.044715;

/// A function applied to each element.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Deserialize,
    strum::Display,
    strum::EnumIter,
    strum::EnumMessage,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Activation {
    /// `max(x, 0)`
    Relu,
    /// `min(max(x, 0), 6)`
    Relu6,
    /// The exact form, through `erf`.
    Gelu,
    /// The approximation through `tanh`.
    GeluTanh,
    /// `x * sigmoid(x)`
    Silu,
    /// `1 / (1 + exp(-x))`
    Sigmoid,
    /// The hyperbolic tangent.
    Tanh,
    /// `relu6(x + 3) / 6`
    HardSigmoid,
    /// `x * hard_sigmoid(x)`
    HardSwish,
}

impl Activation {
    fn value(self, x: Tensor<'_>) -> Tensor<'_> {
        match self {
            Self::Relu => x.maximum(0.0),
            Self::Relu6 => x.maximum(0.0).minimum(6.0),
            Self::Gelu => x * normal_distribution(x),
            Self::GeluTanh => x * (gelu_tanh_gate(x) * 0.5 + 0.5),
            Self::Silu => x * Self::Sigmoid.value(x),
            Self::Sigmoid => x.unary(Unary::Logistic),
            Self::Tanh => x.unary(Unary::Tanh),
            Self::HardSigmoid => Self::Relu6.value(x + 3.0) / 6.0,
            Self::HardSwish => x * Self::HardSigmoid.value(x),
        }
    }

    /// The derivative at `x`. At a kink it is the flat side's.
    fn slope(self, x: Tensor<'_>) -> Tensor<'_> {
        match self {
            Self::Relu => x.indicator(Comparison::Gt, 0.0),
            Self::Relu6 => Self::Relu.slope(x) * x.indicator(Comparison::Lt, 6.0),
            Self::Gelu => normal_distribution(x) + x * ((x * x * -0.5).exp() * (0.5 * SQRT_2_OVER_PI)),
            Self::GeluTanh => {
                let gate = gelu_tanh_gate(x);
                let inner_slope = (x * x * (3.0 * GELU_TANH_CUBIC) + 1.0) * (0.5 * SQRT_2_OVER_PI);
                gate * 0.5 + 0.5 + (1.0 - gate * gate) * x * inner_slope
            }
            Self::Silu => {
                let gate = Self::Sigmoid.value(x);
                gate * (x * (1.0 - gate) + 1.0)
            }
            Self::Sigmoid => self.value(x) * (1.0 - self.value(x)),
            Self::Tanh => 1.0 - self.value(x) * self.value(x),
            Self::HardSigmoid => Self::Relu6.slope(x + 3.0) / 6.0,
            Self::HardSwish => Self::HardSigmoid.value(x) + x * Self::HardSigmoid.slope(x),
        }
    }
}

fn normal_distribution(x: Tensor<'_>) -> Tensor<'_> {
    (x * FRAC_1_SQRT_2).unary(Unary::Erf) * 0.5 + 0.5
}

fn gelu_tanh_gate(x: Tensor<'_>) -> Tensor<'_> {
    ((x + x * x * x * GELU_TANH_CUBIC) * SQRT_2_OVER_PI).unary(Unary::Tanh)
}

impl Definition for Activation {
    fn name(&self) -> &'static str {
        self.into()
    }

    fn types(&self, operands: &[&Type]) -> Result<Vec<Type>> {
        f32_operands(operands).map(|[x]| vec![x.clone()])
    }

    fn decompose<'g>(&self, operands: &[Tensor<'g>]) -> Decomposition<'g> {
        self.value(operands[0]).into()
    }

    fn gradient<'g>(&self, _: usize, site: &Site<'_, 'g>) -> Tensor<'g> {
        site.cotangent * self.slope(site.operands[0])
    }
}

impl Tensor<'_> {
    /// Applies an activation function to each element.
    pub fn activate(self, activation: Activation) -> Self {
        Composite::Activation(activation).apply(Part::Value, &[self.widened()]).convert(self.dtype())
    }
}
