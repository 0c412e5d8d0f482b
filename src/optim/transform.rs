//! The small steps that optimizers are chains of. Each names its own state.

use super::{Optimizer, Trained};
use crate::ir::{Comparison, Phase, Scope, Tensor, Unary};
use crate::signature::{Signature, StateKind};

/// The quintic that Muon iterates, which pushes every singular value towards 1.
const NEWTON_SCHULZ: [f64; 3] = [3.4445, -4.775, 2.0315];
const NEWTON_SCHULZ_EPS: f64 = 1e-7;

/// The factor for an orthogonalized update, from its numbers of rows and columns.
pub type MuonScale = fn(f64, f64) -> f64;

#[derive(Clone, Copy)]
pub struct Moments {
    pub betas: [f64; 2],
    pub eps: f64,
}

#[derive(Clone, Copy)]
pub enum Transform {
    /// Adds the weight, times the decay, to a kernel's update.
    WeightDecay,
    LearningRate,
    Momentum {
        decay: f64,
        nesterov: bool,
    },
    Adam(Moments),
    RootMeanSquare {
        alpha: f64,
        eps: f64,
        tensorflow: bool,
    },
    Lion([f64; 2]),
    /// Gives the update the norm of the weight: `always`, or else while the weight decay is not 0.
    TrustRatio {
        always: bool,
    },
    Orthogonalize {
        steps: usize,
        scale: MuonScale,
    },
}

/// The values that the updates of all parameters share.
pub struct Updater<'a, 'g> {
    optimizer: &'a Optimizer,
    lr: Tensor<'g>,
    weight_decay: Tensor<'g>,
    /// The number of this step, from 1.
    step: Tensor<'g>,
    bias_corrections: Option<[Tensor<'g>; 2]>,
}

impl<'a, 'g> Updater<'a, 'g> {
    pub fn new(signature: &mut Signature, optimizer: &'a Optimizer, step: Tensor<'g>) -> Self {
        let lr = signature.hyper(step.graph(), "lr", optimizer.lr);
        let weight_decay = signature.hyper(step.graph(), "weight_decay", optimizer.weight_decay);
        Self { optimizer, lr, weight_decay, step, bias_corrections: None }
    }

    /// The amount to subtract from a parameter.
    pub fn change(&mut self, signature: &mut Signature, item: &Trained<'_, 'g>, gradient: Tensor<'g>) -> Tensor<'g> {
        let chain = if item.is_kernel { &self.optimizer.for_kernels } else { &self.optimizer.for_others };
        let mut names = Names { signature, optimizer: self.optimizer.name, parameter: item.weight.name };
        chain.iter().fold(gradient, |update, &transform| self.apply(transform, &mut names, item, update))
    }

    fn apply(
        &mut self,
        transform: Transform,
        names: &mut Names,
        item: &Trained<'_, 'g>,
        update: Tensor<'g>,
    ) -> Tensor<'g> {
        let weight = item.weight.tensor;
        match transform {
            Transform::WeightDecay if item.is_kernel => update + weight * self.weight_decay,
            Transform::WeightDecay | Transform::Momentum { decay: 0.0, .. } => update,
            Transform::LearningRate => match self.optimizer.layer_decay {
                Some(decay) => {
                    update * (self.lr * names.constant("layer_decay", decay).powi(item.blocks_to_head as i32))
                }
                None => update * self.lr,
            },
            Transform::Momentum { decay, nesterov } => {
                let decay = names.constant("momentum", decay);
                let velocity =
                    names.state("momentum", StateKind::FirstMoment, update, 0.0, |velocity| velocity * decay + update);
                if nesterov { update + velocity * decay } else { velocity }
            }
            Transform::Adam(Moments { betas, eps }) => {
                let [first, second] = names.betas(betas);
                let mean = names.state("m", StateKind::FirstMoment, update, 0.0, |mean| blend(mean, update, first));
                let square = names
                    .state("v", StateKind::SecondMoment, update, 0.0, |square| blend(square, update * update, second));
                let [mean_factor, square_factor] = self.bias_corrections(betas);
                mean * mean_factor / ((square * square_factor).sqrt() + names.constant("eps", eps))
            }
            Transform::RootMeanSquare { alpha, eps, tensorflow } => {
                let (alpha, eps) = (names.constant("alpha", alpha), names.constant("eps", eps));
                let square = names.state("v", StateKind::SecondMoment, update, f64::from(tensorflow), |square| {
                    blend(square, update * update, alpha)
                });
                update / if tensorflow { (square + eps).sqrt() } else { square.sqrt() + eps }
            }
            Transform::Lion(betas) => {
                let [first, second] = names.betas(betas);
                let mut direction = update;
                names.state("m", StateKind::FirstMoment, update, 0.0, |mean| {
                    direction = blend(mean, update, first).unary(Unary::Sign);
                    blend(mean, update, second)
                });
                direction
            }
            Transform::TrustRatio { always } => {
                let [size, stride] = [weight, update].map(|tensor| (tensor * tensor).total().sqrt());
                let ratio = (size / stride).when(size.minimum(stride).compare(Comparison::Ne, 0.0), 1.0);
                update * if always { ratio } else { ratio.when(self.weight_decay.compare(Comparison::Ne, 0.0), 1.0) }
            }
            Transform::Orthogonalize { steps, scale } => orthogonalize(names, update, steps, scale),
        }
    }

    /// `1 / (1 - beta^step)` for both moments, through `expm1` since the power is close to 1.
    fn bias_corrections(&mut self, betas: [f64; 2]) -> [Tensor<'g>; 2] {
        let step = self.step;
        *self.bias_corrections.get_or_insert_with(|| {
            let factor = |beta: f64| {
                if beta == 0.0 { step.filled(1.0) } else { -1.0 / (step * beta.ln()).unary(Unary::ExponentialMinusOne) }
            };
            step.graph().within(Scope::ROOT, Phase::Update, || {
                [factor(betas[0]).labelled("bias_correction1"), factor(betas[1]).labelled("bias_correction2")]
            })
        })
    }
}

/// Declares state and constants under the optimizer's and the parameter's names.
struct Names<'a> {
    signature: &'a mut Signature,
    optimizer: &'static str,
    parameter: &'a str,
}

impl Names<'_> {
    fn state<'g>(
        &mut self,
        slot: &str,
        kind: StateKind,
        like: Tensor<'g>,
        fill: f64,
        next: impl FnOnce(Tensor<'g>) -> Tensor<'g>,
    ) -> Tensor<'g> {
        self.signature.state(&[self.optimizer, slot, self.parameter].join("."), kind, like, fill, next)
    }

    fn constant(&mut self, name: &str, value: f64) -> f64 {
        self.signature.constant(&[self.optimizer, name].join("."), value)
    }

    fn betas(&mut self, [first, second]: [f64; 2]) -> [f64; 2] {
        [self.constant("beta1", first), self.constant("beta2", second)]
    }
}

fn blend<'g>(old: Tensor<'g>, new: Tensor<'g>, decay: f64) -> Tensor<'g> {
    old * decay + new * (1.0 - decay)
}

/// Treats a kernel as a matrix with one row per output.
fn orthogonalize<'g>(names: &mut Names, update: Tensor<'g>, steps: usize, scale: MuonScale) -> Tensor<'g> {
    let (rows, columns) = (update.length(0), update.count(&update.all_axes()[1..]));
    let [a, b, c] = [0, 1, 2].map(|index| names.constant(["ns_a", "ns_b", "ns_c"][index], NEWTON_SCHULZ[index]));
    names.constant("ns_steps", steps as f64);
    // The Gram matrix is taken on the shorter side.
    let order = if rows > columns { [1, 0] } else { [0, 1] };
    let mut x = update.reshape(&[rows, columns]).transpose(&order);
    x = x / (x * x).total().sqrt().maximum(names.constant("ns_eps", NEWTON_SCHULZ_EPS));
    for _ in 0..steps {
        let gram = x.einsum("ik,jk->ij", x);
        x = x * a + (gram * b + gram.einsum("ik,kj->ij", gram) * c).einsum("ik,kj->ij", x);
    }
    (x * scale(rows as f64, columns as f64)).transpose(&order).reshape(&update.shape())
}
