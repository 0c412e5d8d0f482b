//! The learning rate as a function of the absolute step.

use crate::config::{Count, Fraction, NonNegative, Ratio, ensure_key};
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;
use std::f64::consts::PI;

/// A linear warm-up to the optimizer's `lr`, then a decay.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Schedule {
    warmup_steps: Option<Count>,
    warmup_epochs: Option<NonNegative>,
    #[serde(rename = "*")]
    decay: Decay,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Decay {
    #[default]
    Constant,
    /// Half a cosine over the steps after the warm-up.
    Cosine {
        #[serde(default)]
        final_lr: NonNegative,
    },
    /// Multiplies the rate by `decay_rate` after each `decay_epochs`, counted from step 0.
    Exponential { decay_rate: Fraction, decay_epochs: Ratio },
}

impl Schedule {
    pub fn check(&self) -> Result<()> {
        ensure_key!(
            "warmup_epochs",
            self.warmup_epochs.is_none() || self.warmup_steps.is_none(),
            "give this or warmup_steps, not both"
        );
        Ok(())
    }

    /// The rate at `step`, counted from 0, of `steps`.
    pub fn learning_rate(&self, peak: f64, step: u64, steps: u64, steps_per_epoch: f64) -> f64 {
        let by_epochs = self.warmup_epochs.map(|epochs| (epochs.0 * steps_per_epoch).round());
        let (step, warmup) = (step as f64, self.warmup_steps.map(|count| count.0 as f64).or(by_epochs).unwrap_or(0.0));
        match self.decay {
            _ if step < warmup => peak * (step + 1.0) / warmup,
            Decay::Constant => peak,
            Decay::Cosine { final_lr } => {
                let progress = (step - warmup) / (steps as f64 - warmup);
                final_lr.0 + (peak - final_lr.0) * 0.5 * (1.0 + libm::cos(PI * progress))
            }
            Decay::Exponential { decay_rate, decay_epochs } => {
                peak * libm::pow(decay_rate.0, (step / (decay_epochs.0 * steps_per_epoch)).floor())
            }
        }
    }
}
