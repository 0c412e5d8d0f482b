//! From semantic ops to the StableHLO that one compiler runs best.
//!
//! A [`Plan`] picks one of the [`lowerings`] for each heavy op. What is done only because of a
//! particular compiler is in [`workarounds`].

mod chains;
mod decompose;
mod heavy_op;
mod lower;
mod lowerings;
mod plan;
mod rematerialize;
mod target;
mod workarounds;

pub use plan::{Lowering, Plan};
pub use target::Target;

pub(crate) use decompose::decompose;
pub(crate) use heavy_op::HeavyOp;
pub(crate) use lower::lower;
pub(crate) use rematerialize::rematerialize;
