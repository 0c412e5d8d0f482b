//! Tensors on the host: starting weights, masks, and safetensors files.

mod architecture;
mod array;
mod draw;
mod file;
pub(crate) mod file_names;
mod fit;
mod head;
mod other_formats;
mod positions;
mod pretrained;

pub use array::HostArray;
pub(crate) use draw::generator;
pub use draw::{initial_value, mask};
pub(crate) use file::{TensorFile, numbers};
pub use file::{Tensors, to_bytes};
pub use fit::starting_weights;
pub(crate) use fit::weights_of_new_run;
pub use pretrained::{Card, Pretrained, checkpoint_files, holds_weights};
