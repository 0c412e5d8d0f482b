mod cli;

/// Stands in for a plugin's `malloc` too. XLA allocates a step's temporaries anew at each step, and
/// with the C library's allocator it would fault every page in again.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::run()
}
