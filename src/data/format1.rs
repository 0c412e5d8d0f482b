//! How runs of checkpoint format 1 read their data. They keep to it, or they would change course.

use super::Split;
use super::geometry::Placement;
use super::walk::subfolders;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// The rules by which a run turns files into examples.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Conventions {
    /// Classes in bytewise order, splits by their lower-case names, Rec. 709 grey, and [`placement`].
    Format1,
    /// timm's, which every new run follows.
    #[default]
    Timm,
}

impl Conventions {
    /// For a stored file that names none.
    pub(crate) fn unrecorded() -> Self {
        Self::Format1
    }
}

pub fn class_root(root: &Path, split: Split) -> Result<Option<PathBuf>> {
    let train = root.join("train");
    let has_splits = train.is_dir() && !subfolders(&train)?.is_empty();
    let mut held_out = ["val", "validation", "valid", "test"].iter().map(|name| root.join(name));
    Ok(match (has_splits, split) {
        (true, Split::Train) => Some(train),
        (true, Split::HeldOut) => held_out.find(|folder| folder.is_dir()),
        (false, _) => (split == Split::Train).then(|| root.to_owned()),
    })
}

/// Always a centre crop, and at some sizes the longer side is one pixel short of timm's.
pub fn placement(size: [usize; 2], cover: [usize; 2], wanted: [usize; 2]) -> Placement {
    let scale = (cover[0] as f64 / size[0] as f64).max(cover[1] as f64 / size[1] as f64);
    Placement::centred(size, [0, 1].map(|axis| ((size[axis] as f64 * scale) as usize).max(cover[axis])), wanted)
}
