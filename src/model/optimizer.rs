//! The optimizers of a model file, each as a chain of transforms.

use crate::config::{Fraction, NonNegative, Rate, Size, ensure_key};
use crate::optim::{self, Moments, MuonScale, Transform};
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

const MOST_NEWTON_SCHULZ_STEPS: usize = 99;

/// Keys and defaults follow `torch.optim`, or timm where PyTorch has no such optimizer.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Optimizer {
    lr: Option<NonNegative>,
    /// Applies to the kernels of dense layers and convolutions only.
    weight_decay: Option<NonNegative>,
    /// Multiplies the learning rate once for each block between a parameter and the head.
    layer_decay: Option<Fraction>,
    #[serde(rename = "*")]
    algorithm: Algorithm,
}

#[derive(Clone, Debug, Deserialize, JsonSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Algorithm {
    Sgd(Sgd),
    /// Weight decay is added to the gradient.
    Adam(Adam),
    /// Weight decay is applied apart from the gradient.
    Adamw(Adam),
    /// PyTorch's form.
    Rmsprop(RmsProp),
    /// TensorFlow's form: the mean square starts at 1, eps is under the root, and momentum follows the learning rate.
    RmspropTf(RmsProp),
    Lamb(Lamb),
    Lion(Lion),
    /// Muon for kernels and AdamW for all else.
    Muon(Muon),
}

impl Default for Algorithm {
    fn default() -> Self {
        Self::Adamw(Adam::default())
    }
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
struct Sgd {
    momentum: Rate,
    nesterov: bool,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
struct Adam {
    /// Default [0.9, 0.999].
    betas: Option<[Rate; 2]>,
    /// Default 1e-8; 1e-6 for LAMB.
    eps: Option<NonNegative>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
struct RmsProp {
    /// Default 0.99; 0.9 in TensorFlow's form.
    alpha: Option<Rate>,
    /// Default 1e-8; 1e-10 in TensorFlow's form.
    eps: Option<NonNegative>,
    momentum: Rate,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
struct Lamb {
    /// Applies the trust ratio to parameters with no weight decay too.
    always_adapt: bool,
    #[serde(rename = "*")]
    adam: Adam,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
struct Lion {
    /// Default [0.9, 0.99].
    betas: Option<[Rate; 2]>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default)]
struct Muon {
    momentum: Rate,
    nesterov: bool,
    /// Newton-Schulz iterations.
    ns_steps: Size,
    adjust_lr_fn: AdjustLr,
    #[serde(rename = "*")]
    adam: Adam,
}

impl Default for Muon {
    fn default() -> Self {
        Self {
            momentum: Rate(0.95),
            nesterov: true,
            ns_steps: Size(5),
            adjust_lr_fn: AdjustLr::Original,
            adam: Adam::default(),
        }
    }
}

/// How an orthogonalized update is scaled for its shape.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum AdjustLr {
    /// `sqrt(max(1, rows / columns))`
    Original,
    /// `0.2 * sqrt(max(rows, columns))`
    MatchRmsAdamw,
}

impl AdjustLr {
    fn scale(self) -> MuonScale {
        match self {
            Self::Original => |rows, columns| (rows / columns).max(1.0).sqrt(),
            Self::MatchRmsAdamw => |rows, columns| 0.2 * rows.max(columns).sqrt(),
        }
    }
}

impl Adam {
    fn transform(&self, default_eps: f64) -> Transform {
        let betas = self.betas.map_or([0.9, 0.999], |betas| betas.map(|beta| beta.0));
        Transform::Adam(Moments { betas, eps: self.eps.map_or(default_eps, |eps| eps.0) })
    }
}

impl RmsProp {
    fn transforms(&self, tensorflow: bool) -> [Transform; 2] {
        let (alpha, eps) = if tensorflow { (0.9, 1e-10) } else { (0.99, 1e-8) };
        let (alpha, eps) = (self.alpha.map_or(alpha, |alpha| alpha.0), self.eps.map_or(eps, |eps| eps.0));
        [
            Transform::RootMeanSquare { alpha, eps, tensorflow },
            Transform::Momentum { decay: self.momentum.0, nesterov: false },
        ]
    }
}

impl Optimizer {
    pub(super) fn resolve(&self) -> optim::Optimizer {
        optim::Optimizer {
            name: (&self.algorithm).into(),
            lr: self.lr(),
            weight_decay: self.weight_decay(),
            layer_decay: self.layer_decay.map(|decay| decay.0),
            for_kernels: self.chain(true),
            for_others: self.chain(false),
        }
    }

    pub(crate) fn lr(&self) -> f64 {
        let default = match self.algorithm {
            Algorithm::Rmsprop(_) | Algorithm::RmspropTf(_) => 1e-2,
            Algorithm::Lion(_) => 1e-4,
            _ => 1e-3,
        };
        self.lr.map_or(default, |lr| lr.0)
    }

    fn weight_decay(&self) -> f64 {
        let default = match self.algorithm {
            Algorithm::Adamw(_) | Algorithm::Lamb(_) => 0.01,
            Algorithm::Muon(_) => 0.1,
            _ => 0.0,
        };
        self.weight_decay.map_or(default, |decay| decay.0)
    }

    /// Whether this is LAMB with no weight decay, and so with no trust ratio unless `always_adapt` is set.
    pub(crate) fn is_lamb_without_decay(&self) -> bool {
        matches!(self.algorithm, Algorithm::Lamb(_)) && self.weight_decay() == 0.0
    }

    pub(crate) fn check(&self) -> Result<()> {
        match self.algorithm {
            Algorithm::Sgd(Sgd { momentum, nesterov }) | Algorithm::Muon(Muon { momentum, nesterov, .. }) => {
                ensure_key!("nesterov", !nesterov || momentum.0 > 0.0, "needs a momentum above 0");
            }
            _ => {}
        }
        if let Algorithm::Muon(muon) = &self.algorithm {
            ensure_key!(
                "ns_steps",
                muon.ns_steps.0 <= MOST_NEWTON_SCHULZ_STEPS,
                "may be at most {MOST_NEWTON_SCHULZ_STEPS}"
            );
        }
        Ok(())
    }

    /// What turns a parameter's gradient into the amount to subtract from it.
    fn chain(&self, is_kernel: bool) -> Vec<Transform> {
        use Transform::{LearningRate, Momentum, Orthogonalize, TrustRatio, WeightDecay};
        match &self.algorithm {
            Algorithm::Sgd(sgd) => {
                vec![WeightDecay, Momentum { decay: sgd.momentum.0, nesterov: sgd.nesterov }, LearningRate]
            }
            Algorithm::Adam(adam) => vec![WeightDecay, adam.transform(1e-8), LearningRate],
            Algorithm::Muon(muon) if is_kernel => vec![
                Momentum { decay: muon.momentum.0, nesterov: muon.nesterov },
                Orthogonalize { steps: muon.ns_steps.0, scale: muon.adjust_lr_fn.scale() },
                WeightDecay,
                LearningRate,
            ],
            Algorithm::Adamw(adam) | Algorithm::Muon(Muon { adam, .. }) => {
                vec![adam.transform(1e-8), WeightDecay, LearningRate]
            }
            Algorithm::Rmsprop(rms) => {
                let [normalize, momentum] = rms.transforms(false);
                vec![WeightDecay, normalize, momentum, LearningRate]
            }
            Algorithm::RmspropTf(rms) => {
                let [normalize, momentum] = rms.transforms(true);
                vec![WeightDecay, normalize, LearningRate, momentum]
            }
            Algorithm::Lamb(lamb) if is_kernel || lamb.always_adapt => {
                vec![lamb.adam.transform(1e-6), WeightDecay, TrustRatio { always: lamb.always_adapt }, LearningRate]
            }
            Algorithm::Lamb(lamb) => vec![lamb.adam.transform(1e-6), LearningRate],
            Algorithm::Lion(lion) => {
                vec![
                    Transform::Lion(lion.betas.map_or([0.9, 0.99], |betas| betas.map(|beta| beta.0))),
                    WeightDecay,
                    LearningRate,
                ]
            }
        }
    }
}
