//! Conformance bundles: a module with seeded inputs and what the f64 interpreter makes of them.

mod hold;
mod inputs;
mod iree;
mod npy;
mod stored;
mod tolerance;
mod update;
mod write;

pub use hold::{compare, hold};
pub use write::write;

use serde::{Deserialize, Serialize};

const FORMAT: usize = 1;
const MODULE: &str = "module.mlir";
const MANIFEST: &str = "manifest.json";
const INDEX: &str = "bundle.json";

/// `bundle.json`
#[derive(Serialize, Deserialize)]
struct Index {
    format: usize,
    /// One for each of the manifest's outputs.
    outputs: Vec<Expectation>,
    /// Each layer's activation and each gradient, in the module's order.
    probes: Vec<Expectation>,
}

#[derive(Serialize, Deserialize)]
struct Expectation {
    /// An output's role and name, or a probe's name in the module.
    name: String,
    /// The largest difference allowed in any element.
    tolerance: f64,
}

fn file_name(folder: &str, position: usize) -> String {
    format!("{folder}/{position:04}.npy")
}
