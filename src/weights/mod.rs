//! Tensors on the host: starting weights, masks, and safetensors files.

mod array;
mod draw;
mod file;
mod pretrained;

pub use array::HostArray;
pub(crate) use draw::generator;
pub use draw::{initial_value, mask};
pub(crate) use file::{TensorFile, numbers};
pub use file::{Tensors, to_bytes};
pub use pretrained::{Card, Pretrained, starting_weights};
