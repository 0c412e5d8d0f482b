//! Passes that know no target. Each makes a function with the same arguments and results of another.

mod flatten;
mod narrow;
mod precision;
mod prune;
mod recompute;
mod recomputed_layers;
mod regions_read;

pub use flatten::flatten;
pub use narrow::narrow;
pub use precision::set_precision;
pub use prune::prune;
pub(crate) use recompute::{Policy, recompute};
pub use recomputed_layers::recompute_layers;
