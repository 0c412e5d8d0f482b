//! The model file's `train` section.

use super::Augment;
use super::schedule::Schedule;
use crate::config::{NonNegative, Size, ensure_key, nearest};
use crate::lower::Precision;
use crate::optim::{Ema, Optimizer};
use crate::program::Loss;
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

/// How the model is trained.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Recipe {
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

impl Recipe {
    /// Whether the norm with these parameters runs on its running statistics while training.
    pub fn fixes_statistics_of(&self, parameters: &[String]) -> bool {
        self.freeze_statistics && parameters.iter().all(|name| self.freeze.matches(name))
    }
}

/// Glob patterns, in which `*` also matches dots.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Patterns(Vec<Pattern>);

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
struct Pattern(#[schemars(with = "String")] glob::Pattern);

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text.len() > Patterns::LONGEST {
            return Err(format!("a pattern may have at most {} bytes", Patterns::LONGEST));
        }
        glob::Pattern::new(&text).map(Self).map_err(|error| error.to_string())
    }
}

impl Patterns {
    const LONGEST: usize = 256;

    pub fn matches(&self, name: &str) -> bool {
        self.0.iter().any(|pattern| pattern.0.matches(name))
    }

    /// Fails for a pattern that matches none of `names`, each of which is a `kind`.
    pub fn check(&self, kind: &str, names: &[&str]) -> Result<()> {
        for (index, Pattern(pattern)) in self.0.iter().enumerate() {
            let text = pattern.as_str();
            ensure_key!(
                index,
                names.iter().any(|name| pattern.matches(name)),
                "{text:?} matches no {kind}{}",
                nearest(text, names).map_or(String::new(), |name| format!("; the nearest is {name:?}"))
            );
        }
        Ok(())
    }
}
