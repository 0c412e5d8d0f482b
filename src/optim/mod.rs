//! From gradients to the next parameters: clipping, an optimizer and EMA.

mod ema;
mod loss_scale;
mod metrics;
mod transform;

pub use ema::Ema;
pub use loss_scale::LossScale;
pub use metrics::Totals;
pub use transform::{Moments, MuonScale, Transform};

use crate::ir::{Comparison, DType, Graph, Phase, Scope, Tensor, Type};
use crate::signature::{Role, Signature, StateKind};
use transform::Updater;

/// The chains of transforms that turn a gradient into the amount to subtract from its parameter.
#[derive(Clone)]
pub struct Optimizer {
    /// Prefixes the names of its state and constants.
    pub name: &'static str,
    pub lr: f64,
    pub weight_decay: f64,
    /// Multiplies the learning rate once for each block between a parameter and the head.
    pub layer_decay: Option<f64>,
    pub for_kernels: Vec<Transform>,
    pub for_others: Vec<Transform>,
}

/// A parameter or a buffer.
#[derive(Clone, Copy)]
pub struct Weight<'a, 'g> {
    pub name: &'a str,
    pub scope: Scope,
    pub tensor: Tensor<'g>,
}

impl Weight<'_, '_> {
    /// Puts the ops that follow in this weight's update.
    pub fn begin_update(&self) {
        self.tensor.graph().enter(self.scope, Phase::Update);
    }
}

/// A parameter that is not frozen, with its gradient.
pub struct Trained<'a, 'g> {
    pub weight: Weight<'a, 'g>,
    pub is_kernel: bool,
    pub blocks_to_head: usize,
    pub gradient: Tensor<'g>,
}

/// All that follows the backward.
#[derive(Clone)]
pub struct Update {
    pub clip_norm: Option<f64>,
    pub optimizer: Optimizer,
    pub ema: Option<Ema>,
}

impl Update {
    /// Appends the update and declares its operands and results. `statistics` are buffers with their next values.
    pub fn append<'g>(
        &self,
        graph: &'g Graph,
        signature: &mut Signature,
        trained: &[Trained<'_, 'g>],
        statistics: &[(Weight<'_, 'g>, Tensor<'g>)],
        loss_scale: Option<LossScale<'g>>,
        totals: Totals,
    ) {
        let norm = metrics::report(graph, signature, trained, totals);
        if let Some(loss_scale) = loss_scale {
            loss_scale.adjust(signature, norm);
        }
        let clip_factor = self.clip_norm.map(|limit| {
            let limit = signature.hyper(graph, "clip_norm", limit);
            norm.filled(1.0).when(norm.compare(Comparison::Le, limit), limit / norm).labelled("clip_factor")
        });
        let counter = graph.constant(0.0, Type::new(DType::I32, &[]));
        let step = signature.state("step", StateKind::Step, counter, 0.0, |done| done + 1.0).convert(DType::F32);
        let mut updater = Updater::new(signature, &self.optimizer, step);
        let averager = self.ema.map(|ema| ema.start(signature, step));
        for item in trained {
            item.weight.begin_update();
            let gradient = clip_factor.map_or(item.gradient, |factor| item.gradient * factor);
            let next = item.weight.tensor - updater.change(signature, item, gradient);
            signature.next(Role::Param, item.weight.name, item.weight.tensor, next);
            if let Some(averager) = &averager {
                averager.follow(signature, &item.weight, next);
            }
        }
        let Some(averager) = averager else { return };
        for (buffer, next) in statistics {
            buffer.begin_update();
            averager.follow(signature, buffer, *next);
        }
    }
}
