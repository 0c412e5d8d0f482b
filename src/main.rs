//! The `shlo-render` command.

// Some of what the commands share serves only those of the host.
#![cfg_attr(not(feature = "host"), allow(dead_code))]

mod cli;

/// Stands in for a plugin's `malloc` too. XLA allocates a step's temporaries anew at each step, and
/// with the C library's allocator it would fault every page in again.
#[cfg(all(feature = "host", target_os = "linux"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::run()
}
