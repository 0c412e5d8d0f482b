//! An exponential moving average of the weights.

use super::Weight;
use crate::ir::{Comparison, Tensor};
use crate::signature::{Signature, StateKind};

const WARMUP_STEPS: f64 = 10.0;

/// Averages the trained parameters and the running statistics.
#[derive(Clone, Copy)]
pub struct Ema {
    pub decay: f64,
    /// Limits the decay to `(1 + n) / (10 + n)` after `n` earlier steps.
    pub warmup: bool,
}

pub struct Averager<'g> {
    new_share: Tensor<'g>,
    is_first_step: Tensor<'g>,
}

impl Ema {
    /// The name of the average of a parameter or buffer.
    pub fn state_name(weight: &str) -> String {
        format!("ema.{weight}")
    }

    /// `step` counts from 1.
    pub(super) fn start<'g>(&self, signature: &mut Signature, step: Tensor<'g>) -> Averager<'g> {
        let mut decay = signature.hyper(step.graph(), "ema_decay", self.decay);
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
    pub fn follow(&self, signature: &mut Signature, weight: &Weight<'_, 'g>, next: Tensor<'g>) {
        let &Weight { name, tensor: current, .. } = weight;
        signature.state(&Ema::state_name(name), StateKind::Average, current, 0.0, |stored| {
            let average = current.when(self.is_first_step, stored);
            average + (next - average) * self.new_share
        });
    }
}
