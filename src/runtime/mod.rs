//! Runs rendered modules on a PJRT plugin, which is loaded at run time.

mod executables;
#[allow(unsafe_code)]
mod ffi;
mod module;
mod options;
#[allow(unsafe_code)]
mod pjrt;
mod plugin;
mod store;

pub use ffi::layouts;
pub use module::{Module, Runtime};
pub use options::{GpuOptions, Priority};
pub use pjrt::MemoryUse;
pub use store::Store;

pub(crate) use pjrt::Running;
pub(crate) use store::Metrics;
