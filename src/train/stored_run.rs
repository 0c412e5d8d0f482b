//! What a run's checkpoint says, for commands that read it while another process may be training.

use super::checkpoint::{self, Note, step_of};
use super::run_folder::CHECKPOINT;
use crate::data::{Conventions, Dataset, Split};
use anyhow::Result;
use std::path::Path;

pub struct StoredRun {
    note: Note,
    /// How many steps the checkpoint has had.
    pub step: u64,
}

impl StoredRun {
    /// `None` if `folder` holds no run.
    pub fn read(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(CHECKPOINT);
        let Some((note, state)) = path.exists().then(|| checkpoint::read(&path)).transpose()? else { return Ok(None) };
        Ok(Some(Self { note, step: step_of(&state)? }))
    }

    /// The length of the whole run.
    pub fn steps(&self) -> u64 {
        self.note.fingerprint.steps
    }

    pub fn conventions(&self) -> Conventions {
        self.note.fingerprint.conventions
    }

    /// The training set in `path`, read and numbered as this run does it.
    pub fn open_data(&self, path: &Path) -> Result<Dataset> {
        let fingerprint = &self.note.fingerprint;
        let open = || {
            let mut data = self.conventions().open(path, Split::Train)?;
            if let Some(classes) = fingerprint.card.classes.as_ref().filter(|&own| data.classes.as_ref() != Some(own)) {
                data.align_classes(classes)?;
            }
            Ok(data)
        };
        let mut data = open()?;
        data.excuse(&self.note.unreadable);
        // Data that has changed in other ways too is taken as it is.
        if self.note.unreadable.is_empty() || data.fingerprint()? == fingerprint.data { Ok(data) } else { open() }
    }
}
