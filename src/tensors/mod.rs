//! Arrays in host memory, and safetensors files of them.

mod array;
mod file;
mod other_formats;

pub use array::HostArray;
pub use file::{TensorFile, Tensors, numbers, to_bytes};
