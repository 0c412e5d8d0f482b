//! Checks on rendered text, which trust nothing about how it was made.

mod listing;
mod prefix;

pub use prefix::check_prefix;
