//! A folder of images with a subfolder for each class.

use super::{Dataset, Labels, Source, Split};
use anyhow::{Context, Result, bail, ensure};
use image::ImageFormat;
use rayon::prelude::*;
use sha2::{Digest, Sha256};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

const HELD_OUT_NAMES: [&str; 4] = ["val", "validation", "valid", "test"];
/// Images that cannot be decoded here. Passing over them as strays would silently drop data.
const UNSUPPORTED: [&str; 6] = ["heic", "heif", "avif", "jxl", "jp2", "dng"];
/// Reading all of a large set would take longer than many runs.
const FINGERPRINTED_BYTES: u64 = 4096;

/// Everything under `folder` to the given depth, in order of name, without what systems leave there.
fn entries(folder: &Path, depth: usize) -> Result<Vec<DirEntry>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !(name.starts_with('.') || name == "__MACOSX" || name == "@eaDir")
    };
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(true).sort_by_file_name();
    Ok(walk.into_iter().filter_entry(is_wanted).collect::<Result<_, _>>()?)
}

fn subfolders(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(entries(folder, 1)?.into_iter().filter(|entry| entry.file_type().is_dir()).map(DirEntry::into_path).collect())
}

fn is_image(path: &Path) -> Result<bool> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match ImageFormat::from_extension(&extension) {
        Some(format) if format.reading_enabled() => Ok(true),
        None if !UNSUPPORTED.contains(&&*extension) => Ok(false),
        _ => bail!("{} is in a format that cannot be read; convert it to JPEG or PNG", path.display()),
    }
}

/// A folder whose `train` holds class folders has its sets in subfolders.
pub fn open(root: &Path, split: Split) -> Result<Option<Dataset>> {
    let train = root.join("train");
    let has_splits = train.is_dir() && !subfolders(&train)?.is_empty();
    let folder = match (has_splits, split) {
        (true, Split::Train) => Some(train),
        (true, Split::HeldOut) => HELD_OUT_NAMES.iter().map(|name| root.join(name)).find(|folder| folder.is_dir()),
        (false, _) => (split == Split::Train).then(|| root.to_owned()),
    };
    folder.map(list).transpose()
}

fn list(folder: PathBuf) -> Result<Dataset> {
    let (mut files, mut labels, mut classes) = (Vec::new(), Vec::new(), Vec::new());
    for class in subfolders(&folder)? {
        for entry in entries(&class, usize::MAX)? {
            if entry.file_type().is_file() && is_image(entry.path())? {
                files.push(entry.into_path());
            }
        }
        ensure!(files.len() > labels.len(), "the class folder {} holds no images", class.display());
        labels.resize(files.len(), classes.len());
        classes.push(class.file_name().unwrap_or_default().to_string_lossy().into_owned());
    }
    ensure!(
        !classes.is_empty(),
        "{} has no subfolders; put each class's images in a folder of its own",
        folder.display()
    );
    Ok(Dataset { source: Source::Files(files), labels: Labels::Indices(labels), classes: Some(classes), path: folder })
}

/// Covers each file's name, size and first bytes.
pub fn fingerprint(root: &Path, files: &[PathBuf]) -> Result<Vec<u8>> {
    let digest = |path: &PathBuf| {
        let file = File::open(path)?;
        let mut bytes = file.metadata()?.len().to_le_bytes().to_vec();
        bytes.extend(path.strip_prefix(root)?.as_os_str().as_encoded_bytes());
        file.take(FINGERPRINTED_BYTES).read_to_end(&mut bytes)?;
        anyhow::Ok(<[u8; 32]>::from(Sha256::digest(bytes)))
    };
    let digests = files.par_iter().map(|path| digest(path).with_context(|| format!("cannot read {}", path.display())));
    Ok(digests.collect::<Result<Vec<_>>>()?.concat())
}
