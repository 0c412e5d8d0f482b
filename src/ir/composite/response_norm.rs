//! ConvNeXt V2's global response normalization: each channel is scaled by its norm, relative to the other channels'.

use super::{Attribute, Composite, Decomposition, Definition, Part, Site, f32_operands};
use crate::ir::{Comparison, Literal, Tensor, Type};
use anyhow::{Result, ensure};

const PIXELS: [usize; 2] = [1, 2];
/// Of a tensor that has one number for each example and channel.
const CHANNELS: [usize; 1] = [1];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ResponseNorm {
    eps: Literal,
}

impl Definition for ResponseNorm {
    fn name(&self) -> &'static str {
        "global_response_norm"
    }

    fn operand_names(&self) -> Vec<&'static str> {
        vec!["input", "scale", "shift"]
    }

    fn attributes(&self) -> Vec<(&'static str, Attribute)> {
        vec![("epsilon", Attribute::Number(self.eps.get()))]
    }

    fn types(&self, operands: &[&Type]) -> Result<Vec<Type>> {
        let [x, scale, shift] = f32_operands(operands)?;
        let fits = x.rank() == 4 && scale.shape[..] == x.shape[3..] && scale == shift;
        ensure!(fits, "{scale} and {shift} are not one to a channel of an image {x}");
        Ok(vec![x.clone()])
    }

    fn decompose<'g>(&self, operands: &[Tensor<'g>]) -> Decomposition<'g> {
        let (x, scale, shift) = (operands[0], operands[1], operands[2]);
        let response = x.dot(x, &PIXELS).sqrt();
        let typical = (response.mean(&CHANNELS) + self.eps.get()).restored(response, &CHANNELS);
        let relative = response / typical;
        let gain = relative * scale.per_channel(relative) + 1.0;
        let value = x * gain.restored(x, &PIXELS) + shift.per_channel(x);
        Decomposition { value, saved: [response, typical, relative, gain][..].into() }
    }

    fn gradient<'g>(&self, position: usize, &Site { operands, saved, cotangent, .. }: &Site<'_, 'g>) -> Tensor<'g> {
        let ((x, scale), (response, typical, relative, gain)) =
            ((operands[0], operands[1]), (saved[0], saved[1], saved[2], saved[3]));
        let of_gain = cotangent.dot(x, &PIXELS);
        match position {
            0 => {
                let of_relative = of_gain * scale.per_channel(of_gain);
                let shared = (of_relative * relative).mean(&CHANNELS).restored(relative, &CHANNELS);
                // A channel that is all zeros passes no gradient through its norm.
                let slope =
                    ((of_relative - shared) / typical / response).when(response.compare(Comparison::Ne, 0.0), 0.0);
                cotangent * gain.restored(x, &PIXELS) + x * slope.restored(x, &PIXELS)
            }
            1 => of_gain.dot(relative, &[0]),
            _ => cotangent.sum(&[0, 1, 2]),
        }
    }
}

impl Tensor<'_> {
    /// ConvNeXt V2's global response normalization of a channels-last image, with its residual.
    pub fn global_response_norm(self, eps: f64, [scale, shift]: [Self; 2]) -> Self {
        let composite = Composite::ResponseNorm(ResponseNorm { eps: Literal::new(eps) });
        composite.apply(Part::Value, &[self, scale, shift].map(Self::widened)).convert(self.dtype())
    }
}
