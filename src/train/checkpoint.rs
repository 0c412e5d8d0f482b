//! A run's folder and its checkpoint.

use super::{Job, log, plot};
use crate::Role;
use crate::cache::{PARTIAL, write_atomically};
use crate::weights::{Card, TensorFile, Tensors, initial_value, starting_weights, to_bytes};
use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

/// The newest version of the checkpoint format.
const FORMAT: u64 = 1;
const CHECKPOINT: &str = "checkpoint.safetensors";
const MODEL: &str = "model.safetensors";
const EMA: &str = "ema.safetensors";
const LOG: &str = "log.jsonl";
const PLOT: &str = "plot.svg";

/// What must be the same for a run to go on.
#[derive(Serialize, Deserialize)]
pub struct Fingerprint {
    pub steps: u64,
    pub seed: u64,
    pub batch: usize,
    pub data: String,
    pub weights: Option<String>,
    #[serde(flatten)]
    pub card: Card,
}

#[derive(Serialize, Deserialize)]
struct Note {
    format: u64,
    fingerprint: Fingerprint,
}

/// A run's folder, locked against other processes, with its last checkpoint.
pub struct RunFolder {
    path: PathBuf,
    note: Note,
    /// The parameters, buffers and state, under `role/name` keys.
    pub(super) state: Tensors,
    /// How many steps the checkpoint has had.
    pub(super) step: u64,
    _lock: File,
}

fn step_of(state: &Tensors) -> Result<u64> {
    Ok(state.get("state/step").and_then(|counter| counter.numbers().next()).context("it has no step counter")? as u64)
}

fn lock(path: &Path) -> Result<File> {
    let folder = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    match folder.try_lock() {
        Err(fs::TryLockError::WouldBlock) => bail!("another process is training in {}", path.display()),
        // Some network file systems have no locks.
        _ => Ok(folder),
    }
}

impl RunFolder {
    /// Opens the run of `job` in `path`, and starts it at step 0 if there is none.
    pub fn for_job(path: &Path, job: &Job) -> Result<Self> {
        let fingerprint = job.fingerprint()?;
        if !path.join(CHECKPOINT).exists() {
            return Self::create(path, job, fingerprint);
        }
        let run = Self::open(path)?;
        if let Some(difference) =
            difference("", &serde_json::to_value(&run.note.fingerprint)?, &serde_json::to_value(&fingerprint)?)
        {
            bail!("{} holds another run: {difference}", path.display());
        }
        Ok(run)
    }

    fn create(path: &Path, job: &Job, fingerprint: Fingerprint) -> Result<Self> {
        let mut weights = starting_weights(&job.manifest, job.pretrained.as_ref(), job.seed)?;
        let mut state = Tensors::new();
        for slot in
            job.manifest.inputs.iter().filter(|slot| matches!(slot.role, Role::Param | Role::Buffer | Role::State))
        {
            let given = weights.swap_remove(&slot.name).filter(|_| slot.role != Role::State);
            state.insert(slot.key(), given.map_or_else(|| initial_value(slot, job.seed), Ok)?);
        }
        fs::create_dir_all(path).with_context(|| format!("cannot make {}", path.display()))?;
        let run = Self {
            path: path.to_owned(),
            note: Note { format: FORMAT, fingerprint },
            state,
            step: 0,
            _lock: lock(path)?,
        };
        if let Some(name) = [CHECKPOINT, MODEL, EMA, LOG, PLOT].iter().find(|name| path.join(name).exists()) {
            bail!("{} already has a {name} and no checkpoint to go on from; choose another folder", path.display());
        }
        // Here the checkpoint goes first, since it is what marks the other files as this run's.
        run.write_checkpoint(&run.state)?;
        run.write_weights(&run.state).map(|()| run)
    }

    /// Opens an existing run.
    pub fn open(path: &Path) -> Result<Self> {
        let _lock = lock(path)?;
        let file = TensorFile::read(&path.join(CHECKPOINT))?;
        let read = || {
            let note: Json = file.note()?.context("it is not a checkpoint")?;
            ensure!(
                note["format"].as_u64().is_some_and(|format| format <= FORMAT),
                "this release reads format {FORMAT}, not {}",
                note["format"]
            );
            let state = file.tensors()?;
            Ok(Self {
                path: path.to_owned(),
                note: serde_json::from_value(note)?,
                step: step_of(&state)?,
                state,
                _lock,
            })
        };
        read().with_context(|| path.join(CHECKPOINT).display().to_string())
    }

    pub fn step(&self) -> u64 {
        self.step
    }

    pub fn is_finished(&self) -> bool {
        self.step >= self.note.fingerprint.steps
    }

    /// Removes what a killed process left past the checkpoint, and opens the log to go on with.
    pub(super) fn tidy(&self) -> Result<log::Log> {
        for entry in fs::read_dir(&self.path)?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(PARTIAL) {
                fs::remove_file(entry.path())?;
            }
        }
        log::Log::resume(&self.path.join(LOG), self.step)
    }

    /// Makes `state` the run's checkpoint. That file goes last, so a run is finished only once all else is written.
    pub(super) fn save(&mut self, state: &Tensors) -> Result<()> {
        let step = step_of(state)?;
        if let Some((key, _)) = state.iter().find(|(_, array)| !array.numbers().all(f64::is_finite)) {
            bail!("{key} is not finite after step {step}; the checkpoint of step {} is kept", self.step);
        }
        self.write_weights(state)?;
        self.write(PLOT, plot::draw(&log::read(&self.path.join(LOG))?)?.as_bytes())?;
        self.write_checkpoint(state)?;
        self.step = step;
        Ok(())
    }

    /// For a host of your own: takes the next checkpoint from a safetensors file with the last one's
    /// keys, whose note is the list of log records since then.
    pub fn receive(&mut self, bytes: Vec<u8>) -> Result<()> {
        ensure!(!self.is_finished(), "the run in {} is finished", self.path.display());
        let file = TensorFile::from_bytes(bytes)?;
        let state = file.tensors()?;
        for key in self.state.keys().chain(state.keys()) {
            let [old, new] = [&self.state, &state].map(|tensors| tensors.get(key).map(|array| array.ty()));
            ensure!(old == new, "the tensor {key:?} is not as in the run's checkpoint");
        }
        let step = step_of(&state)?;
        ensure!(
            (self.step + 1..=self.note.fingerprint.steps).contains(&step),
            "step {step} does not follow step {}",
            self.step
        );
        let mut log = self.tidy()?;
        file.note::<Vec<log::Record>>()?.unwrap_or_default().iter().try_for_each(|record| log.append(record))?;
        self.save(&state)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        write_atomically(&self.path.join(name), |file| Ok(file.write_all(bytes)?))
    }

    fn write_checkpoint(&self, state: &Tensors) -> Result<()> {
        self.write(CHECKPOINT, &to_bytes(state, Some(&self.note))?)
    }

    fn write_weights(&self, state: &Tensors) -> Result<()> {
        let card = Some(&self.note.fingerprint.card);
        let weights = || {
            state
                .iter()
                .filter_map(|(key, array)| Some((key.strip_prefix("param/").or(key.strip_prefix("buffer/"))?, array)))
        };
        self.write(MODEL, &to_bytes(weights(), card)?)?;
        let average = |name: &str| state.get(&format!("state/ema.{name}"));
        // The first step seeds the average.
        if step_of(state)? > 0 && weights().any(|(name, _)| average(name).is_some()) {
            self.write(EMA, &to_bytes(weights().map(|(name, array)| (name, average(name).unwrap_or(array))), card)?)?;
        }
        Ok(())
    }
}

/// The first place at which two JSON values differ, in words.
fn difference(path: &str, old: &Json, new: &Json) -> Option<String> {
    let shown = |value: &Json| {
        if value.is_null() { "not given".to_owned() } else { value.to_string().chars().take(100).collect() }
    };
    match (old, new) {
        (Json::Object(old_keys), Json::Object(new_keys)) => old_keys
            .keys()
            .chain(new_keys.keys())
            .find_map(|key| difference(&format!("{path}.{key}"), &old[key], &new[key])),
        (Json::Array(old), Json::Array(new)) if old.len() == new.len() => old
            .iter()
            .zip(new)
            .enumerate()
            .find_map(|(index, (old, new))| difference(&format!("{path}[{index}]"), old, new)),
        _ if old == new || (old.is_f64() != new.is_f64() && old.as_f64() == new.as_f64()) => None,
        _ => Some(format!("{} was {} and is now {}", &path[1..], shown(old), shown(new))),
    }
}
