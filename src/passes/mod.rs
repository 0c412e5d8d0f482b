//! Passes that know no target. Each makes a function with the same arguments and results of another.

mod precision;
mod recompute;
mod regions;

pub use precision::set_precision;
pub(crate) use recompute::{Policy, recompute};
pub use regions::recompute_layers;
