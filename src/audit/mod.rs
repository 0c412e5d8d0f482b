//! Checks on rendered text, which trust nothing about how it was made.

mod difference;
mod listing;
mod prefix;
mod verify;

pub use difference::difference;
pub(crate) use listing::with_results;
pub use prefix::check_prefix;
pub use verify::{Verdict, verify};
