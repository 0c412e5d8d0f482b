//! The active Python environment, in which plugins and compilers are usually installed.

use indexmap::IndexSet;
use std::path::PathBuf;
use std::process::Command;

pub fn command() -> Command {
    let in_environment = std::env::var_os("VIRTUAL_ENV").map(|root| PathBuf::from(root).join("bin/python"));
    Command::new(in_environment.filter(|path| path.exists()).unwrap_or_else(|| "python3".into()))
}

/// The first file in the environment's packages that matches the earliest of `patterns`.
pub fn find_installed(patterns: &[&str]) -> Option<PathBuf> {
    find_all_installed(patterns).into_iter().next()
}

/// Each file in the environment's packages that matches one of `patterns`, in their order.
pub fn find_all_installed(patterns: &[&str]) -> Vec<PathBuf> {
    // Isolated, so that nothing in the working folder is imported or found.
    let script = "import site; print(*site.getsitepackages(), site.getusersitepackages(), sep='\\n')";
    let printed = command().args(["-I", "-c", script]).output().map(|output| output.stdout).unwrap_or_default();
    let folders = String::from_utf8_lossy(&printed);
    let in_folders = patterns
        .iter()
        .flat_map(|pattern| folders.lines().map(move |folder| format!("{}/{pattern}", glob::Pattern::escape(folder))));
    let found: IndexSet<PathBuf> = in_folders.flat_map(|pattern| glob::glob(&pattern)).flatten().flatten().collect();
    found.into_iter().collect()
}
