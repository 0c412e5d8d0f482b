//! The model file's `train` section.

use super::Augment;
use super::loss::Loss;
use super::optimizer::Optimizer;
use super::patterns::Patterns;
use super::schedule::Schedule;
use crate::config::{At, Fraction, NonNegative, Size, ensure_key, json};
use crate::ir::Precision;
use crate::nn::Network;
use crate::optim::{self, Update};
use crate::program::Recipe;
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

/// How the model is trained.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "Recipe")]
pub struct Train {
    pub loss: Loss,
    pub optimizer: Optimizer,
    /// The largest norm of the whole gradient.
    pub clip_norm: Option<NonNegative>,
    pub ema: Option<Ema>,
    /// Gives `train` and `grad` an operand with each example's coefficient in the loss.
    pub example_weights: bool,
    /// Patterns over the names of parameters that are not trained.
    pub freeze: Patterns,
    /// A BatchNorm whose weight and bias are frozen uses its running statistics and leaves them unchanged.
    pub freeze_statistics: bool,
    /// Allows tiles on a network that trains BatchNorm. Each tile is normalized by its own statistics.
    pub per_tile_statistics: bool,
    /// Patterns over the paths of layers whose activations the backward computes again.
    pub recompute: Patterns,
    pub precision: Precision,
    /// For `shlo-render train`: how many batches make one step. Default 1.
    pub tiles: Option<Size>,
    /// For `shlo-render train`.
    pub schedule: Schedule,
    /// For `shlo-render train`.
    pub augment: Augment,
}

/// Averages the trained parameters and the running statistics.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Ema {
    decay: Fraction,
    /// Limits the decay to `(1 + n) / (10 + n)` after `n` earlier steps, as TensorFlow does.
    #[serde(default)]
    warmup: bool,
}

impl Train {
    /// The recipe for `network`. A faulty section is refused whichever function is rendered.
    pub(super) fn resolve(&self, network: &Network) -> Result<Recipe> {
        self.check(network)?;
        let recomputed = network.named_layers().filter(|(_, path)| self.recompute.matches(path));
        Ok(Recipe {
            loss: self.loss.resolve(),
            update: Update {
                clip_norm: self.clip_norm.map(|limit| limit.0),
                optimizer: self.optimizer.resolve(),
                ema: self.ema.map(|Ema { decay, warmup }| optim::Ema { decay: decay.0, warmup }),
            },
            example_weights: self.example_weights,
            frozen: network.parameter_names().map(|name| self.freeze.matches(name)).collect(),
            per_tile_statistics: self.per_tile_statistics,
            allows_lone_values: false,
            recompute: recomputed.map(|(scope, _)| scope).collect(),
            precision: self.precision,
        })
    }

    fn check(&self, network: &Network) -> Result<()> {
        self.optimizer.check().at("optimizer")?;
        self.schedule.check().at("schedule")?;
        let example_rank = network.arguments.first().map_or(0, |input| input.shape.len().saturating_sub(1));
        self.augment.check(example_rank, self.loss.has_dense_targets()).at("augment")?;
        self.freeze.check("parameter", &network.parameter_names().collect::<Vec<_>>()).at("freeze")?;
        let layers: Vec<&str> = network.named_layers().map(|(_, path)| path).collect();
        self.recompute.check("layer", &layers).at("recompute")?;
        ensure_key!(
            "freeze_statistics",
            !self.freeze_statistics || network.batch_norms.iter().any(|norm| norm.is_fixed),
            "no BatchNorm has both its weight and its bias frozen"
        );
        ensure_key!(
            "per_tile_statistics",
            !self.per_tile_statistics || !network.batch_norms.iter().all(|norm| norm.is_fixed),
            "no BatchNorm in this model uses batch statistics"
        );
        Ok(())
    }
}

impl Recipe {
    /// Reads a recipe for `network` from the text of what a model file has under `train`.
    pub fn from_json(text: &str, network: &Network) -> Result<Self> {
        json::read::<Train>(text)?.resolve(network)
    }
}
