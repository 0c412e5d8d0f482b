//! What a run's checkpoint says, for commands that read it while another process may be training.

use super::checkpoint::{self, Note, step_of};
use super::log;
use crate::data::{Conventions, Dataset, Split};
use crate::weights::Pretrained;
use crate::weights::file_names::{CHECKPOINT, EMA, LOG, MODEL};
use anyhow::{Result, ensure};
use serde::Serialize;
use std::fmt;
use std::path::Path;

/// A run's settings and progress, as its checkpoint has them.
pub struct StoredRun {
    note: Note,
    /// How many steps the checkpoint has had.
    step: u64,
}

/// The step of an unfinished run's last checkpoint, and the length of the whole run.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Progress {
    /// How many steps are saved.
    pub step: u64,
    /// How many the run is to take.
    pub steps: u64,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the run is not finished: these are its weights after step {} of {}", self.step, self.steps)
    }
}

impl StoredRun {
    /// `None` if `folder` holds no run.
    pub fn read(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(CHECKPOINT);
        let Some((note, state)) = path.exists().then(|| checkpoint::read(&path)).transpose()? else { return Ok(None) };
        Ok(Some(Self { note, step: step_of(&state)? }))
    }

    /// How far the run is that wrote these weights, if it is not finished. Fails if it has
    /// taken steps and saved none of them.
    pub fn unfinished(weights: &Pretrained) -> Result<Option<Progress>> {
        let is_result = [MODEL, EMA].iter().any(|name| weights.path.ends_with(name));
        let Some(folder) = weights.path.parent().filter(|_| is_result) else { return Ok(None) };
        // The weights may be whole beside a checkpoint that is not.
        let Some(run) = Self::read(folder).inspect_err(|error| ::log::info!("{error:#}")).ok().flatten() else {
            return Ok(None);
        };
        let (step, steps) = (run.step, run.note.fingerprint.steps);
        let taken = if step == 0 { log::read(&folder.join(LOG))?.len() } else { 0 };
        ensure!(
            taken == 0,
            "the run in {} has saved none of its {taken} steps so far, so its weights are still the starting ones; \
             let it reach a checkpoint, or stop it with Ctrl-C",
            folder.display()
        );
        Ok((step < steps).then_some(Progress { step, steps }))
    }

    /// The rules by which this run reads its data.
    pub fn conventions(&self) -> Conventions {
        self.note.fingerprint.card.conventions
    }

    /// A run keeps the preprocessing that it began with, whatever its starting weights are now read to say.
    pub fn impose_preprocessing(&self, weights: &mut Pretrained) {
        weights.card.preprocessing.clone_from(&self.note.fingerprint.card.preprocessing);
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
