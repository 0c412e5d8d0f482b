//! Tensors on the host: starting weights, masks, and safetensors files.

mod architecture;
mod draw;
pub(crate) mod file_names;
mod fit;
mod head;
mod positions;
mod pretrained;

pub use crate::tensors::{HostArray, Tensors, to_bytes};
pub(crate) use draw::generator;
pub use draw::{initial_value, mask};
pub use fit::starting_weights;
pub(crate) use fit::weights_of_new_run;
pub use pretrained::{Card, Pretrained, checkpoint_files, holds_weights};
