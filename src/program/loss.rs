//! Losses: one number for each example.

use super::Refusal;
use crate::ir::{Comparison, DType, Tensor, Type, Unary};
use crate::signature::{Role, Signature};
use anyhow::{Result, ensure};

#[derive(Clone, Copy)]
pub enum Loss {
    /// Softmax cross-entropy.
    CrossEntropy(Classes),
    /// Sigmoid cross-entropy, averaged over the classes.
    BinaryCrossEntropy(Classes),
    /// Averaged over each example's elements. Targets have the output's shape.
    MeanSquaredError,
}

#[derive(Clone, Copy)]
pub struct Classes {
    /// The share of each target that is spread evenly over all classes.
    pub smoothing: f64,
    /// The labels are one f32 per example and class, not one i32 index per example.
    pub has_dense_targets: bool,
}

pub struct Scores<'g> {
    pub losses: Tensor<'g>,
    /// For a classifier, whether each example's first largest logit is its label's.
    pub hits: Option<Tensor<'g>>,
}

impl Loss {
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
        ensure!(shape.len() == 2, Refusal::NoLogits(shape));
        let smoothing = signature.constant("loss.smoothing", self.smoothing);
        let smoothed = |targets: Tensor<'g>| {
            if smoothing == 0.0 { targets } else { targets * (1.0 - smoothing) + smoothing / shape[1] as f64 }
        };
        let (losses, classes) = if self.has_dense_targets {
            let targets = labels(signature, logits, Type::f32(&shape));
            (loss(smoothed(targets)), targets.argmax(&[1]))
        } else {
            let classes = labels(signature, logits, Type::new(DType::I32, &shape[..1]));
            let one_hot = logits.graph().iota(1, &shape).indicator(Comparison::Eq, classes.restored(logits, &[1]));
            // A graph cannot raise an error, so a label that is no class shows as a NaN loss.
            let is_class = one_hot.sum(&[1]).compare(Comparison::Eq, 1.0);
            (loss(smoothed(one_hot)).when(is_class, f64::NAN), classes)
        };
        Ok(Scores { losses, hits: Some(logits.argmax(&[1]).compare(Comparison::Eq, classes)) })
    }
}
