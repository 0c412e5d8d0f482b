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
//! check it with [`interpret`], and give it to [`Plan::render`]. To build a network without a model file, see [`nn`].

// The host reads settings that rendering only checks.
#![cfg_attr(not(feature = "host"), allow(dead_code, unused_imports))]

pub mod audit;
pub mod autodiff;
pub mod interpret;
pub mod ir;
pub mod nn;

mod backend;
mod config;
mod layers;
mod manifest;
mod model;
mod optim;
mod passes;
mod program;
mod signature;
mod text;

pub use backend::{Lowering, Plan, Target};
pub use config::ModelError;
pub use ir::Precision;
pub use manifest::{Emit, Manifest};
pub use model::{CropMode, Interpolation, Model, Preprocessing, schema};
pub use program::{Options, Program, Recipe, Stage};
pub use signature::{Init, ParameterKind, Role, Slot, StateKind};
#[cfg(feature = "host")]
pub use summary::{LayerSummary, Summary};
pub use text::Style;

#[cfg(feature = "host")]
pub mod bundle;
#[cfg(feature = "host")]
mod cache;
#[cfg(feature = "host")]
pub mod data;
#[cfg(feature = "host")]
pub mod hub;
#[cfg(feature = "host")]
mod memory;
#[cfg(feature = "host")]
mod python;
#[cfg(feature = "host")]
pub mod runtime;
#[cfg(feature = "host")]
pub mod starters;
#[cfg(feature = "host")]
mod summary;
#[cfg(feature = "host")]
mod tensors;
#[cfg(feature = "host")]
pub mod train;
#[cfg(feature = "host")]
pub mod verify;
#[cfg(feature = "host")]
pub mod weights;
