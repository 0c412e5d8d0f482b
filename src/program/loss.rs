//! Losses: one number for each example.

use crate::config::Fraction;
use crate::ir::{Comparison, DType, Tensor, Type, Unary};
use crate::manifest::Role;
use crate::signature::Signature;
use anyhow::{Result, ensure};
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

pub struct Scores<'g> {
    pub losses: Tensor<'g>,
    /// For a classifier, whether each example's first largest logit is its label's.
    pub hits: Option<Tensor<'g>>,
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

    /// Declares the labels and scores `output` against them.
    pub fn score<'g>(&self, signature: &mut Signature, output: Tensor<'g>) -> Result<Scores<'g>> {
        match self {
            Self::CrossEntropy(classes) => classes.score(signature, output, |targets| {
                // A class with no share of the target may have a log-probability of minus infinity.
                -(targets * output.log_softmax()).when(targets.compare(Comparison::Ne, 0.0), 0.0).sum(&[1])
            }),
            Self::BinaryCrossEntropy(classes) => classes.score(signature, output, |targets| {
                (output.maximum(0.0) - output * targets + (-output.abs()).exp().unary(Unary::LogPlusOne)).mean(&[1])
            }),
            Self::MeanSquaredError => {
                let error = output - labels(signature, output, Type::f32(&output.shape()));
                Ok(Scores { losses: (error * error).mean(&output.all_axes()[1..]), hits: None })
            }
        }
    }
}

fn labels<'g>(signature: &mut Signature, output: Tensor<'g>, ty: Type) -> Tensor<'g> {
    signature.input(output.graph(), Role::Label, "labels", ty, |_| {})
}

impl Classes {
    fn score<'g>(
        &self,
        signature: &mut Signature,
        logits: Tensor<'g>,
        loss: impl Fn(Tensor<'g>) -> Tensor<'g>,
    ) -> Result<Scores<'g>> {
        let shape = logits.shape();
        ensure!(
            shape.len() == 2,
            "needs logits of [batch, classes], but the last layer gives {shape:?}; end the model with global_pool or flatten"
        );
        let smoothing = signature.constant("loss.smoothing", self.smoothing.0);
        let smoothed = |targets: Tensor<'g>| {
            if smoothing == 0.0 { targets } else { targets * (1.0 - smoothing) + smoothing / shape[1] as f64 }
        };
        let (losses, classes) = match self.targets {
            Targets::Indices => {
                let classes = labels(signature, logits, Type::new(DType::I32, &shape[..1]));
                let one_hot = logits.graph().iota(1, &shape).indicator(Comparison::Eq, classes.restored(logits, &[1]));
                // A graph cannot raise an error, so a label that is no class shows as a NaN loss.
                let is_class = one_hot.sum(&[1]).compare(Comparison::Eq, 1.0);
                (loss(smoothed(one_hot)).when(is_class, f64::NAN), classes)
            }
            Targets::Dense => {
                let targets = labels(signature, logits, Type::f32(&shape));
                (loss(smoothed(targets)), targets.argmax(&[1]))
            }
        };
        Ok(Scores { losses, hits: Some(logits.argmax(&[1]).compare(Comparison::Eq, classes)) })
    }
}
