//! Finds the folder whose subfolders are the classes, among splits and wrappers.

use super::Split;
use super::walk::{images, name_of, subfolders};
use anyhow::{Result, bail, ensure};
use std::path::{Path, PathBuf};

const TRAINING: [&str; 3] = ["train", "training", "trn"];
/// The preferred one first.
const HELD_OUT: [&str; 10] =
    ["val", "validation", "valid", "validate", "dev", "eval", "evaluation", "test", "testing", "holdout"];
/// As in `trainset` and `TestImages`.
const SUFFIXES: [&str; 7] = ["", "set", "data", "dataset", "images", "imgs", "split"];
/// Deeper than any archive wraps its content, and the end of a link that leads back to its own folder.
const MOST_WRAPPERS: usize = 8;

/// A folder whose name says that it is a split.
struct Named<'a> {
    path: &'a Path,
    /// The name is one of the words, and not as `seg_train` or `bullet_train` is.
    is_exact: bool,
}

/// The folders that are named by one of `words`: exact names first, then in the words' order.
fn named<'a>(folders: &'a [PathBuf], words: &[&str]) -> Vec<Named<'a>> {
    let rank = |path: &'a PathBuf| {
        let name = name_of(path).to_lowercase();
        let is_in_name = |word: &&str| {
            let is_word = |part: &str| part.strip_prefix(word).is_some_and(|rest| SUFFIXES.contains(&rest));
            name.split(|c: char| !c.is_alphabetic()).any(is_word)
        };
        let place = words.iter().position(is_in_name)?;
        Some((name != words[place], place, path))
    };
    let mut ranked: Vec<_> = folders.iter().filter_map(rank).collect();
    ranked.sort();
    ranked.into_iter().map(|(is_partial, _, path)| Named { path, is_exact: !is_partial }).collect()
}

fn holds_only_folders(folder: &Path) -> Result<bool> {
    Ok(images(folder, 1)?.is_empty() && !subfolders(folder)?.is_empty())
}

/// `None` if there is no such split. A lone set counts as the training one.
pub fn class_root(root: &Path, split: Split) -> Result<Option<PathBuf>> {
    let root = unwrapped(root)?;
    let folders = subfolders(&root)?;
    let (training, held_out) = (named(&folders, &TRAINING), named(&folders, &HELD_OUT));
    let found = match split {
        _ if !are_splits(&root, &folders, &training, &held_out)? => (split == Split::Train).then_some(&*root),
        Split::Train => match &training[..] {
            [first, second, ..] if first.is_exact == second.is_exact => bail!(
                "both {:?} and {:?} look like the training set; pass one of them",
                name_of(first.path),
                name_of(second.path)
            ),
            training => training.first().map(|folder| folder.path),
        },
        Split::HeldOut => held_out.first().map(|folder| folder.path),
    };
    found.map(|folder| unwrapped(folder).and_then(checked)).transpose()
}

/// Goes down through each folder that is alone in its parent and holds no image itself.
fn unwrapped(folder: &Path) -> Result<PathBuf> {
    let mut folder = folder.to_owned();
    for _ in 0..MOST_WRAPPERS {
        match &subfolders(&folder)?[..] {
            [only] if holds_only_folders(only)? => folder = only.clone(),
            _ => break,
        }
    }
    Ok(folder)
}

/// A class too may be called `train` or `test_tube`, but it holds images and stands among other classes.
fn are_splits(root: &Path, folders: &[PathBuf], training: &[Named], held_out: &[Named]) -> Result<bool> {
    let is_exact = |named: &[Named]| named.first().is_some_and(|folder| folder.is_exact);
    let is_pair = !training.is_empty() && !held_out.is_empty();
    let all_are_named = training.len() + held_out.len() >= folders.len();
    let Some(first) = training.first().or(held_out.first()) else { return Ok(false) };
    if subfolders(first.path)?.is_empty() {
        ensure!(
            !(is_pair && (all_are_named || is_exact(training) && is_exact(held_out))),
            "{} holds splits, but {} has no subfolders; put each class's images in a folder of its own",
            root.display(),
            first.path.display()
        );
        return Ok(false);
    }
    Ok(is_exact(training) || all_are_named || is_pair && holds_only_folders(first.path)?)
}

/// Refuses a folder in which the classes could as well be one level down.
fn checked(root: PathBuf) -> Result<PathBuf> {
    let folders = subfolders(&root)?;
    let mut inner_names = Vec::new();
    for folder in &folders {
        if !holds_only_folders(folder)? {
            return Ok(root);
        }
        inner_names.push(subfolders(folder)?.iter().map(|path| name_of(path)).collect::<Vec<_>>());
    }
    if let [first, rest @ ..] = &inner_names[..]
        && first.len() > 1
        && rest.iter().all(|names| names == first)
    {
        bail!(
            "every folder in {} holds the same subfolders ({:?}, {:?}, ...), so either level could be the classes; \
             pass the folder whose subfolders are the classes, such as {}, or move each class's images up into its folder",
            root.display(),
            first[0],
            first[1],
            folders[0].display()
        );
    }
    Ok(root)
}
