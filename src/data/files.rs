//! The image files of a set: their digests, and those that a run has found unreadable.

use super::picture::{Picture, decode};
use super::walk::escaped;
use anyhow::{Context, Result};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

/// Reading all of a large set would take longer than many runs.
const FINGERPRINTED_BYTES: u64 = 4096;
/// They are kept in the checkpoint's header, whose size is limited.
const MOST_UNREADABLE: usize = 10_000;

type FileDigest = [u8; 32];

/// A file as it was when the run began. The run goes on once it is mended or removed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unreadable {
    pub index: usize,
    pub label: usize,
    /// Its path within the set.
    pub name: String,
    digest: FileDigest,
}

pub struct Files {
    root: PathBuf,
    /// A removed file keeps its place, so that every epoch keeps its order.
    paths: Vec<Option<PathBuf>>,
    excused: BTreeMap<usize, Unreadable>,
    digests: OnceLock<Vec<FileDigest>>,
}

impl Files {
    pub fn new(root: PathBuf, paths: Vec<PathBuf>) -> Self {
        let paths = paths.into_iter().map(Some).collect();
        Self { root, paths, excused: BTreeMap::new(), digests: OnceLock::new() }
    }

    fn name(&self, index: usize) -> Option<String> {
        Some(escaped(self.paths.get(index)?.as_ref()?.strip_prefix(&self.root).ok()?.as_os_str()))
    }

    /// The index and path of the file at `index`, or of the next one if that is removed.
    pub fn at(&self, index: usize) -> (usize, &PathBuf) {
        let mut onwards = (index..self.paths.len()).chain(0..index);
        onwards.find_map(|index| Some((index, self.paths[index].as_ref()?))).expect("a set has a file")
    }

    pub fn picture(&self, index: usize) -> Result<Picture> {
        decode(self.at(index).1)
    }

    /// Lets each of these files differ or be missing. They are in order of index.
    pub fn excuse(&mut self, files: &[Unreadable], labels: &mut Vec<usize>) {
        for file in files {
            if self.name(file.index).as_ref() != Some(&file.name) && file.index <= self.paths.len() {
                self.paths.insert(file.index, None);
                labels.insert(file.index, file.label);
            }
            self.excused.insert(file.index, file.clone());
        }
    }

    /// Covers each file's name, size and first bytes.
    pub fn digests(&self) -> Result<&[FileDigest]> {
        let read = |path: &PathBuf| {
            let file = File::open(path)?;
            let mut bytes = file.metadata()?.len().to_le_bytes().to_vec();
            bytes.extend(path.strip_prefix(&self.root)?.as_os_str().as_encoded_bytes());
            file.take(FINGERPRINTED_BYTES).read_to_end(&mut bytes)?;
            anyhow::Ok(Sha256::digest(bytes).into())
        };
        let digest = |index: usize| match (self.excused.get(&index), self.at(index).1) {
            (Some(file), _) => Ok(file.digest),
            (None, path) => read(path).with_context(|| format!("cannot read {}", path.display())),
        };
        if let Some(known) = self.digests.get() {
            return Ok(known);
        }
        let digests = (0..self.paths.len()).into_par_iter().map(digest).collect::<Result<_>>()?;
        Ok(self.digests.get_or_init(|| digests))
    }

    /// Decodes every file, until interrupted, and gives each that fails with the reason.
    pub fn unreadable(&self, labels: &[usize], interrupt: &AtomicBool) -> Result<Vec<(Unreadable, anyhow::Error)>> {
        let digests = self.digests()?;
        let fault = |index: usize| {
            let error = decode(self.paths[index].as_ref().filter(|_| !interrupt.load(Ordering::Relaxed))?).err()?;
            Some((Unreadable { index, label: labels[index], name: self.name(index)?, digest: digests[index] }, error))
        };
        let mut faults: Vec<_> =
            (0..self.paths.len()).into_par_iter().filter_map(fault).take_any(MOST_UNREADABLE).collect();
        faults.sort_by_key(|(file, _)| file.index);
        Ok(faults)
    }
}
