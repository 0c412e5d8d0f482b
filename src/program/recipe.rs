//! How a network is trained, and why it may not be.

use super::Loss;
use crate::ir::{Precision, Scope, Shape};
use crate::optim::Update;
use std::fmt;

/// The loss, optimizer and precision for one network. [`Recipe::from_json`] makes one.
#[derive(Clone)]
pub struct Recipe {
    pub(crate) loss: Loss,
    pub(crate) update: Update,
    /// `train` and `grad` take each example's coefficient in the loss.
    pub(crate) example_weights: bool,
    /// For each of the network's parameters, whether it is left as it is.
    pub(crate) frozen: Vec<bool>,
    /// Micro-batches are allowed although BatchNorm couples the examples of a batch.
    pub(crate) per_tile_statistics: bool,
    /// A BatchNorm may train on one value per channel, as in runs that were stored before that was refused.
    pub(crate) allows_lone_values: bool,
    /// The layers whose backward repeats their forward.
    pub(crate) recompute: Vec<Scope>,
    pub(crate) precision: Precision,
}

/// A step that cannot be made of a network. A front end can tell from it which of its settings is at fault.
#[derive(Debug)]
pub enum Refusal {
    NoParameters,
    AllFrozen,
    /// The name of a BatchNorm's buffer.
    CoupledExamples(String),
    /// The path of a BatchNorm. A lone value is its own mean, so nothing before that norm could learn.
    LoneValue(String),
    /// The shape of the output.
    NoLogits(Shape),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoParameters => {
                f.write_str("the model has no parameters to train; render it with --emit forward or eval")
            }
            Self::AllFrozen => f.write_str("every parameter is frozen, so there is nothing to train"),
            Self::CoupledExamples(buffer) => write!(
                f,
                "BatchNorm couples the examples of a batch (see {buffer:?}), so tiles would not give the whole batch's \
                 step; set this to true to normalize each tile by itself, or freeze the norms and set freeze_statistics"
            ),
            Self::LoneValue(norm) => write!(
                f,
                "the BatchNorm {norm:?} would train on one value per channel; use a batch of 2 or more, or --emit eval \
                 for inference"
            ),
            Self::NoLogits(shape) => write!(
                f,
                "needs logits of [batch, classes], but the last layer gives {shape:?}; end the model with global_pool \
                 or flatten"
            ),
        }
    }
}
