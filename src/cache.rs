//! The user's cache, which holds the default plugin, downloads and compiled programs.

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// A folder in `$SHLO_RENDER_CACHE`, or else in the platform's cache folder. It is made if missing.
pub fn folder(name: &str) -> Result<PathBuf> {
    let root = std::env::var_os("SHLO_RENDER_CACHE")
        .map(PathBuf::from)
        .or_else(|| Some(dirs::cache_dir()?.join("shlo-render")));
    let folder = root.context("there is no cache folder; set SHLO_RENDER_CACHE")?.join(name);
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder)
}

/// Makes `path` appear whole or not at all, even if the process or the machine stops.
pub fn write_atomically(path: &Path, write: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    let attempt = || -> Result<()> {
        let folder = path.parent().context("it has no folder")?;
        let mut file = tempfile::Builder::new().prefix(PARTIAL).make_in(folder, |name| File::create_new(name))?;
        write(file.as_file_mut())?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// How the name of a file that is still being written starts.
pub const PARTIAL: &str = ".partial-shlo-render-";

pub fn hex(digest: Sha256) -> String {
    digest.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
