//! The active Python environment, in which plugins and compilers are usually installed.

use std::path::PathBuf;
use std::process::Command;

pub fn command() -> Command {
    let in_environment = std::env::var_os("VIRTUAL_ENV").map(|root| PathBuf::from(root).join("bin/python"));
    Command::new(in_environment.filter(|path| path.exists()).unwrap_or_else(|| "python3".into()))
}

/// The first file in the environment's packages that matches the earliest of `patterns`.
pub fn find_installed(patterns: &[&str]) -> Option<PathBuf> {
    // Isolated, so that nothing in the working folder is imported or found.
    let script = "import site; print(*site.getsitepackages(), site.getusersitepackages(), sep='\\n')";
    let folders = String::from_utf8(command().args(["-I", "-c", script]).output().ok()?.stdout).ok()?;
    let in_folder = |folder: &str, pattern: &str| {
        glob::glob(&format!("{}/{pattern}", glob::Pattern::escape(folder))).ok()?.flatten().next()
    };
    patterns.iter().find_map(|pattern| folders.lines().find_map(|folder| in_folder(folder, pattern)))
}
