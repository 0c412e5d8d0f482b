//! From semantic ops to the StableHLO that one compiler runs best.
//!
//! A [`Plan`] picks one of the [`lowerings`] for each heavy op. What is done only because of a
//! particular compiler is in [`workarounds`].

mod chains;
mod decompose;
mod dynamic;
mod fold_norms;
mod heavy_op;
mod lowerings;
mod plain;
mod plan;
mod readers;
mod rematerialize;
mod sharding;
mod target;
mod tuned;
mod workarounds;

pub use plan::{Lowering, Plan};
pub use target::Target;

pub(crate) use decompose::decompose;
pub(crate) use dynamic::dynamic_shapes;
pub(crate) use fold_norms::fold_norms;
pub(crate) use heavy_op::HeavyOp;
pub(crate) use rematerialize::rematerialize;
pub(crate) use sharding::{ShardedState, gather_parameters};

use crate::ir::Function;
use anyhow::Result;

/// The same function in ops that the printer knows.
pub(crate) fn lower(function: &Function, plan: &Plan) -> Result<Function> {
    if plan.target == Target::Plain { plain::lower(function, plan) } else { tuned::lower(function, plan) }
}
