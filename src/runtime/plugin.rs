//! Finds a PJRT plugin, or fetches the default one.

use crate::cache;
use crate::python;
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;

const DEFAULT_PACKAGE: &str = "xla-cpu-pjrt==0.0.1";
const DEFAULT_WHEEL_SHA256: &str = "55837b6b7b47daa717f2d9a5a03563ea0ceaa338d06a81a1e2d3f060d960decc";
const DEFAULT_LIBRARY: &str = "xla_plugins/xla_cpu_pjrt/xla_cpu_pjrt.so";

/// Where Python packages keep plugins. Accelerators come first.
const INSTALLED: [&str; 5] = [
    "jax_plugins/*/xla_*_plugin.so",
    "jax_plugins/*/*pjrt*.so",
    "libtpu/libtpu.so",
    "xla_plugins/xla_cuda*/*.so",
    "xla_plugins/*/*.so",
];

/// The plugins of the active Python environment, the preferred one first.
pub fn installed() -> Vec<PathBuf> {
    python::find_all_installed(&INSTALLED)
}

/// XLA's CPU plugin in the cache.
pub fn default() -> Result<PathBuf> {
    let plugins = cache::folder("plugins")?;
    let folder = plugins.join(DEFAULT_PACKAGE.replace("==", "-"));
    let library = folder.join(DEFAULT_LIBRARY);
    if library.exists() {
        return Ok(library);
    }
    ensure!(
        cfg!(all(target_os = "linux", target_arch = "x86_64")),
        "the default plugin is built for x86-64 Linux only; pass --plugin"
    );
    log::info!("fetching XLA's CPU plugin ({DEFAULT_PACKAGE}, 63 MB) with pip into {}", folder.display());
    let staging = tempfile::tempdir_in(&plugins)?;
    std::fs::write(
        staging.path().join("pin.txt"),
        format!("{DEFAULT_PACKAGE} --hash=sha256:{DEFAULT_WHEEL_SHA256}\n"),
    )?;
    let pip = python::command()
        .current_dir(staging.path())
        .args(
            "-m pip install --quiet --no-deps --require-hashes --only-binary :all: --target package -r pin.txt"
                .split(' '),
        )
        .output()
        .context("cannot run python3 to fetch the default plugin; install Python with pip, or pass --plugin")?;
    ensure!(
        pip.status.success(),
        "pip could not fetch {DEFAULT_PACKAGE}; pass --plugin\n{}",
        String::from_utf8_lossy(&pip.stderr).trim()
    );
    let moved = std::fs::rename(staging.path().join("package"), &folder);
    // Another process may have fetched it meanwhile.
    if library.exists() {
        Ok(library)
    } else {
        moved.map(|()| library).with_context(|| format!("cannot write {}", folder.display()))
    }
}
