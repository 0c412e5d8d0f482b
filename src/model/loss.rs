//! The model file's `train.loss` section.

use crate::config::Fraction;
use crate::program;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Loss {
    /// Softmax cross-entropy.
    CrossEntropy(Classes),
    /// Sigmoid cross-entropy, averaged over the classes.
    BinaryCrossEntropy(Classes),
    /// Averaged over each example's elements. Targets have the output's shape.
    MeanSquaredError,
}

impl Default for Loss {
    fn default() -> Self {
        Self::CrossEntropy(Classes::default())
    }
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Classes {
    /// The share of each target that is spread evenly over all classes.
    smoothing: Fraction,
    targets: Targets,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Targets {
    /// One i32 class index per example.
    #[default]
    Indices,
    /// One f32 per example and class, as mixup gives.
    Dense,
}

impl Loss {
    pub fn has_dense_targets(&self) -> bool {
        match self {
            Self::CrossEntropy(classes) | Self::BinaryCrossEntropy(classes) => {
                matches!(classes.targets, Targets::Dense)
            }
            Self::MeanSquaredError => true,
        }
    }

    /// Whether each class is scored by itself.
    pub fn is_binary(&self) -> bool {
        matches!(self, Self::BinaryCrossEntropy(_))
    }

    pub(super) fn resolve(&self) -> program::Loss {
        let classes = |own: &Classes| program::Classes {
            smoothing: own.smoothing.0,
            has_dense_targets: self.has_dense_targets(),
        };
        match self {
            Self::CrossEntropy(own) => program::Loss::CrossEntropy(classes(own)),
            Self::BinaryCrossEntropy(own) => program::Loss::BinaryCrossEntropy(classes(own)),
            Self::MeanSquaredError => program::Loss::MeanSquaredError,
        }
    }
}
