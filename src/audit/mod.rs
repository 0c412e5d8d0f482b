//! Checks on rendered text, which trust nothing about how it was made.

mod difference;
mod listing;
mod manifest_difference;
mod prefix;

pub use difference::difference;
pub(crate) use listing::{Listing, with_results};
pub use manifest_difference::manifest_difference;
pub use prefix::check_prefix;
