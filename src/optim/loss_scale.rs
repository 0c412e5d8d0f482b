//! Dynamic loss scaling, which keeps f16 cotangents from underflowing.

use crate::ir::{Comparison, Graph, Tensor, Type};
use crate::signature::{Role, Signature, StateKind};

/// A mean loss gives each example `1 / batch` of the scale, so the scale starts in proportion to the batch.
const START_PER_EXAMPLE: usize = 256;
const LARGEST_START: usize = 1 << 16;
const LARGEST: f64 = (1u64 << 30) as f64;
/// After this many finite steps in a row, the scale is doubled.
const GROWTH_INTERVAL: f64 = 2000.0;

/// The factor on the loss. It starts as a power of two and stays one, so dividing by it is exact.
#[derive(Clone, Copy)]
pub struct LossScale<'g>(pub Tensor<'g>);

impl<'g> LossScale<'g> {
    /// Of the state, and of the metric that reports it.
    pub const NAME: &'static str = "loss_scale";
    /// The state that counts the steps that changed nothing else.
    pub const SKIPPED: &'static str = "loss_scale.skipped_steps";
    /// A gradient that overflows at this scale has diverged.
    pub const SMALLEST: f64 = 1.0 / (1 << 14) as f64;

    pub fn declare(graph: &'g Graph, signature: &mut Signature, batch: usize) -> Self {
        let start = START_PER_EXAMPLE.saturating_mul(batch).min(LARGEST_START).next_power_of_two();
        Self(signature.input(graph, Role::State, Self::NAME, Type::f32(&[]), |slot| {
            (slot.fill, slot.state) = (Some(start as f64), Some(StateKind::LossScale));
        }))
    }

    /// Moves the scale, and has all next values that follow keep their old ones unless the gradient's `norm` is finite.
    pub(super) fn adjust(self, signature: &mut Signature, norm: Tensor<'g>) {
        let (Self(scale), interval) = (self, signature.constant("loss_scale.growth_interval", GROWTH_INTERVAL));
        let is_finite = norm.compare(Comparison::Lt, f64::INFINITY).labelled("is_finite");
        let mut count = |name: &str| {
            signature.input(scale.graph(), Role::State, name, Type::f32(&[]), |slot| {
                (slot.fill, slot.state) = (Some(0.0), Some(StateKind::StepCount));
            })
        };
        let (finite_name, skipped) = ("loss_scale.finite_steps", Self::SKIPPED);
        let counts = [finite_name, skipped].map(&mut count);
        let streak = (counts[0] + 1.0).when(is_finite, 0.0);
        let is_young = streak.compare(Comparison::Lt, interval);
        let next =
            scale.when(is_young, (scale * 2.0).minimum(LARGEST)).when(is_finite, (scale * 0.5).maximum(Self::SMALLEST));
        signature.metric(Self::NAME, scale);
        signature.next(Role::State, Self::NAME, scale, next);
        signature.next(Role::State, finite_name, counts[0], streak.when(is_young, 0.0));
        signature.next(Role::State, skipped, counts[1], counts[1].when(is_finite, counts[1] + 1.0));
        signature.changes_only_if = Some(is_finite.value());
    }
}
