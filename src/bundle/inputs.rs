//! A bundle's operands.

use crate::ir::DType;
use crate::signature::{ParameterKind, Role, Slot, StateKind};
use crate::tensors::HostArray;
use crate::weights::generator;
use anyhow::Result;
use rand::RngExt;

/// Values that hide no fault: weights sized as after training, masks with zeros and unequal
/// factors, and state under way, where Adam's update is more than the gradient's sign.
pub fn seeded(slot: &Slot, seed: u64, classes: usize) -> Result<HostArray> {
    let mut rng = generator(seed, &slot.key(), 0);
    let fan_in: usize = slot.shape.iter().skip(1).product();
    let first_zero = rng.random_range(0..slot.elements().min(4));
    let is_second_moment = slot.state == Some(StateKind::SecondMoment);
    let is_bias = matches!(slot.parameter, Some((ParameterKind::Bias, _)));
    let element = |position: usize| match slot.role {
        // At a model file's own values, the update or its decay may be lost in the weight's rounding.
        Role::Hyper if slot.name == "lr" => 0.1,
        Role::Hyper if slot.name == "weight_decay" => 0.05,
        Role::Hyper => slot.fill.unwrap_or_default(),
        Role::Label if slot.dtype == DType::I32 => rng.random_range(0..classes) as f64,
        Role::Input if slot.dtype == DType::I32 => rng.random_range(0..8).into(),
        Role::State if matches!(slot.state, Some(StateKind::Step | StateKind::StepCount)) => 10.0,
        Role::State if slot.state == Some(StateKind::LossScale) => 8.0,
        Role::Label => rng.random_range(0.0..2.0) / classes as f64,
        Role::DropPath | Role::Dropout if slot.elements() > 1 && position % 4 == first_zero => 0.0,
        Role::DropPath | Role::Dropout | Role::Buffer => rng.random_range(0.5..1.75),
        Role::ExampleWeight => rng.random_range(0.5..1.5) / slot.elements() as f64,
        // It decays by as little as a thousandth, which must still stand out.
        Role::State if is_second_moment => rng.random_range(0.05..0.15),
        Role::State => rng.random_range(0.005..0.015),
        Role::Param if slot.shape.len() == 1 && !is_bias => rng.random_range(0.5..1.2),
        Role::Param if slot.shape.len() == 1 => rng.random_range(-0.3..0.3),
        Role::Param => rng.random_range(-1.0..1.0) * (3.0 / fan_in as f64).sqrt(),
        _ => rng.random_range(-1.75..1.75),
    };
    HostArray::from_numbers(slot.ty(), (0..).map(element))
}
