//! An exponential moving average of the weights.

use crate::config::Fraction;
use crate::ir::{Comparison, Tensor};
use crate::signature::Signature;
use schemars::JsonSchema;
use serde::Deserialize;

const WARMUP_STEPS: f64 = 10.0;

/// Averages the trained parameters and the running statistics.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Ema {
    decay: Fraction,
    /// Limits the decay to `(1 + n) / (10 + n)` after `n` earlier steps, as TensorFlow does.
    #[serde(default)]
    warmup: bool,
}

pub struct Averager<'g> {
    new_share: Tensor<'g>,
    is_first_step: Tensor<'g>,
}

impl Ema {
    /// `step` counts from 1.
    pub(super) fn start<'g>(&self, signature: &mut Signature, step: Tensor<'g>) -> Averager<'g> {
        let mut decay = signature.hyper(step.graph(), "ema_decay", self.decay.0);
        if self.warmup {
            decay = decay.minimum(step / (step + (signature.constant("ema.warmup_steps", WARMUP_STEPS) - 1.0)));
        }
        Averager {
            new_share: (1.0 - decay).labelled("ema_share"),
            is_first_step: step.compare(Comparison::Eq, 1.0).labelled("is_first_step"),
        }
    }
}

impl<'g> Averager<'g> {
    /// The first step seeds the average with the starting weights, so that a host can fill it with zeros.
    pub fn follow(&self, signature: &mut Signature, name: &str, current: Tensor<'g>, next: Tensor<'g>) {
        signature.state(&format!("ema.{name}"), current, 0.0, |stored| {
            let average = current.when(self.is_first_step, stored);
            average + (next - average) * self.new_share
        });
    }
}
