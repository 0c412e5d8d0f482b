//! Which files of a folder of goldens belong to which model: `NAME.json` has `NAME.KIND.TARGET` and an ending.

use anyhow::{Context, Result};
use shlo_render::{Emit, Options, Target};
use std::fs;
use std::path::{Path, PathBuf};

pub const MODULE: &str = ".mlir";
pub const MANIFEST: &str = ".manifest.json";
const MODEL: &str = ".json";

/// A file's name without its ending, and its path.
type Named = (String, PathBuf);

pub fn path(folder: &Path, model: &str, options: Options, ending: &str) -> PathBuf {
    folder.join(format!("{model}.{}.{}{ending}", options.emit, options.target))
}

/// The name of the model that a golden with this stem belongs to.
fn model_of(stem: &str) -> Option<&str> {
    let (rest, target) = stem.rsplit_once('.')?;
    let (model, emit) = rest.rsplit_once('.')?;
    (emit.parse::<Emit>().is_ok() && target.parse::<Target>().is_ok()).then_some(model)
}

/// The model files, among which their goldens may lie.
pub fn models(folder: &Path) -> Result<Vec<Named>> {
    let mut models = ending_in(folder, MODEL)?;
    models.retain(|(stem, _)| format!("{stem}{MODEL}").strip_suffix(MANIFEST).and_then(model_of).is_none());
    Ok(models)
}

/// The goldens that none of `models` renders to, with any flags.
pub fn orphans(folder: &Path, ending: &str, models: &[Named]) -> Result<Vec<PathBuf>> {
    let is_orphan = |(stem, path): &Named| {
        !models.iter().any(|(name, model)| Some(name.as_str()) == model_of(stem) || model == path)
    };
    Ok(ending_in(folder, ending)?.into_iter().filter(is_orphan).map(|(_, path)| path).collect())
}

/// The folder's files with this ending in any case, in order, without the hidden ones.
fn ending_in(folder: &Path, ending: &str) -> Result<Vec<Named>> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let named = |entry: fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let (stem, own) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        (own.eq_ignore_ascii_case(ending) && !name.starts_with('.')).then(|| (stem.to_owned(), entry.path()))
    };
    let entries = entries.with_context(|| format!("cannot read {}", folder.display()))?;
    let mut found: Vec<Named> = entries.into_iter().filter_map(named).collect();
    found.sort();
    Ok(found)
}
