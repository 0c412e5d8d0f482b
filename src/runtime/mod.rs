//! Runs rendered modules on a PJRT plugin, which is loaded at run time.

mod executables;
#[allow(unsafe_code)]
mod ffi;
mod module;
mod options;
#[allow(unsafe_code)]
mod pjrt;
mod plugin;

pub use ffi::layouts;
pub use module::{Module, Runtime, Store};
pub use options::Priority;
pub use pjrt::MemoryUse;
