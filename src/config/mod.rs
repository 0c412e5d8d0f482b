//! Reading settings from JSON: numbers that are checked as they are read, and errors that name their key.

mod choices;
pub mod json;
mod place;
mod values;

pub use place::ModelError;
pub(crate) use place::{At, ensure_key, look_up, nearest};
pub use values::{Axis, Count, Fraction, MAX_SIZE, NonNegative, Rate, Ratio, Real, Size, Spread, Width};
