//! Listing folders and the images in them.

use anyhow::{Result, bail};
use image::ImageFormat;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// Images that cannot be decoded here. Passing over them as strays would silently drop data.
const UNSUPPORTED: [&str; 6] = ["heic", "heif", "avif", "jxl", "jp2", "dng"];

/// Everything under `folder` to the given depth, in bytewise order, without what systems leave there.
fn entries(folder: &Path, depth: usize) -> Result<Vec<DirEntry>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !(name.starts_with('.') || name == "__MACOSX" || name == "@eaDir")
    };
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(true).sort_by_file_name();
    Ok(walk.into_iter().filter_entry(is_wanted).collect::<Result<_, _>>()?)
}

pub fn subfolders(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(entries(folder, 1)?.into_iter().filter(|entry| entry.file_type().is_dir()).map(DirEntry::into_path).collect())
}

pub fn images(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let mut images = Vec::new();
    for entry in entries(folder, depth)? {
        if entry.file_type().is_file() && is_image(entry.path())? {
            images.push(entry.into_path());
        }
    }
    Ok(images)
}

fn is_image(path: &Path) -> Result<bool> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match ImageFormat::from_extension(&extension) {
        Some(format) if format.reading_enabled() => Ok(true),
        None if !UNSUPPORTED.contains(&&*extension) => Ok(false),
        _ => bail!("{} is in a format that cannot be read; convert it to JPEG or PNG", path.display()),
    }
}

/// A name as text. Bytes that are not UTF-8 are written as `\xe9`, so that two such names stay apart.
pub fn escaped(name: &OsStr) -> String {
    name.as_encoded_bytes()
        .utf8_chunks()
        .map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii()))
        .collect()
}

pub fn name_of(path: &Path) -> String {
    escaped(path.file_name().unwrap_or_default())
}
