//! What a front end builds with, [`Net`], and what it returns, a [`Network`].
//!
//! ```
//! use shlo_render::ir::{Activation, Graph, Type};
//! use shlo_render::nn::{Mode, Net};
//! use shlo_render::{Options, Program, Recipe};
//!
//! let graph = Graph::new();
//! let mut net = Net::new(&graph, Mode::TRAINING);
//! let x = net.input("x", Type::f32(&[8, 20]))?;
//! let hidden = net.scoped("fc1", |net| Ok(net.linear(x, 32, true)?.activate(Activation::Relu)))?;
//! let logits = net.scoped("fc2", |net| net.linear(hidden, 3, true))?;
//! let network = net.finish(&[("logits", logits), ("features", hidden)])?;
//!
//! let recipe = Recipe::from_json(r#"{ "optimizer": { "type": "sgd" } }"#, &network)?;
//! assert!(Program::of_network(&network, &recipe, Options::default())?.text()?.contains("%fc1.weight.next"));
//! # anyhow::Ok(())
//! ```

mod masks;
mod modules;
mod net;
mod network;
mod parameters;

pub use net::{Mode, Net};
pub use network::Network;

pub(crate) use modules::{BatchNormSettings, WeightInit};
pub(crate) use network::{Buffer, Layer};
