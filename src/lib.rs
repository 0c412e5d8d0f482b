//! Renders a JSON model to forward and train-step StableHLO text.
//!
//! ```
//! use shlo_render::{Emit, Model, Options, Program, Role};
//!
//! let model = Model::from_json(
//!     r#"{ "input": { "batch": 4, "shape": [10] }, "layers": [{ "type": "linear", "out": 3 }] }"#,
//! )?;
//! let program = Program::build(&model, Options { emit: Emit::Grad, ..Options::default() })?;
//! assert!(program.text()?.contains("func.func public @main"));
//!
//! let gradients = program.manifest.outputs.iter().filter(|slot| slot.role == Role::Grad);
//! assert!(gradients.map(|slot| &slot.name).eq(["0.weight", "0.bias"]));
//! # anyhow::Ok(())
//! ```
//!
//! To render a function of your own, build it with [`ir`], differentiate it with [`autodiff`],
//! check it with [`interpret`], then pass it through [`lower`] and [`text`].

pub mod audit;
pub mod autodiff;
pub mod bundle;
pub mod data;
pub mod hub;
pub mod interpret;
pub mod ir;
pub mod lower;
pub mod runtime;
pub mod starters;
pub mod text;
pub mod train;
pub mod weights;

mod cache;
mod layers;
mod manifest;
mod memory;
mod model;
mod nn;
mod notice;
mod optim;
mod program;
mod python;
mod signature;
mod summary;

pub use lower::{Precision, Target};
pub use manifest::{Init, Manifest, Role, Slot};
pub use model::{Model, ModelError, schema};
pub use program::{Emit, Options, Program};
pub use summary::{LayerSummary, Summary};
