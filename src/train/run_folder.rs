//! A run's folder.

use super::checkpoint::{self, Note, step_of, updates_of};
use super::fingerprint::Fingerprint;
use super::{Job, log, plot};
use crate::cache::{PARTIAL, write_atomically};
use crate::data::Unreadable;
use crate::ir::Precision;
use crate::model::Model;
use crate::optim::Ema;
use crate::signature::Role;
use crate::tensors::{TensorFile, Tensors, to_bytes};
use crate::weights::file_names::{CHECKPOINT, EMA, LOG, MODEL, PLOT};
use crate::weights::{initial_value, weights_of_new_run};
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

/// A run's folder, locked against other processes, with its last checkpoint.
pub struct RunFolder {
    path: PathBuf,
    note: Note,
    /// The parameters, buffers and state, under `role/name` keys.
    pub(super) state: Tensors,
    /// How many steps the checkpoint has had.
    pub(super) step: u64,
    /// A new run has no folder to lock until it begins.
    lock: Option<File>,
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
    /// Opens the run of `job` in `path`, or prepares one at step 0 if there is none.
    pub(super) fn for_job(path: &Path, job: &Job, accept_changed_data: bool) -> Result<Self> {
        let fingerprint = job.fingerprint()?;
        if !path.join(CHECKPOINT).exists() {
            return Self::prepare(path, job, fingerprint);
        }
        let mut run = Self::open(path)?;
        if let Some(difference) = run.note.fingerprint.difference_in_settings(&fingerprint)? {
            bail!("{} holds another run: {difference}", path.display());
        }
        let (old, new) = (&run.note.fingerprint.data, fingerprint.data);
        if *old != new {
            ensure!(
                accept_changed_data,
                "{} holds another run: data was {old:?} and is now {new:?}; to go on with this data, pass --accept-changed-data",
                path.display()
            );
            run.note.fingerprint.data = new;
            run.note.unreadable.clear();
            run.write_checkpoint(&run.state)?;
        }
        Ok(run)
    }

    fn prepare(path: &Path, job: &Job, fingerprint: Fingerprint) -> Result<Self> {
        let (pretrained, classes) = (job.pretrained.as_ref(), job.data.classes.as_deref());
        let mut weights = weights_of_new_run(&job.model, &job.manifest, pretrained, classes, job.seed)?;
        let mut state = Tensors::new();
        for slot in
            job.manifest.inputs.iter().filter(|slot| matches!(slot.role, Role::Param | Role::Buffer | Role::State))
        {
            let given = weights.swap_remove(&slot.name).filter(|_| slot.role != Role::State);
            state.insert(slot.key(), given.map_or_else(|| initial_value(slot, job.seed), Ok)?);
        }
        let note = Note {
            fingerprint,
            unreadable: Vec::new(),
            is_multi_label: job.data.is_multi_label(),
            has_bf16_activations: job.model.file.train.precision == Precision::Bf16,
        };
        let run = Self { path: path.to_owned(), note, state, step: 0, lock: None };
        run.ensure_vacant().map(|()| run)
    }

    fn ensure_vacant(&self) -> Result<()> {
        if let Some(name) = [CHECKPOINT, MODEL, EMA, LOG, PLOT].iter().find(|name| self.path.join(name).exists()) {
            bail!(
                "{} already has a {name} and no checkpoint to go on from; choose another folder",
                self.path.display()
            );
        }
        Ok(())
    }

    /// Writes a new run's first checkpoint, and whatever follows from the checkpoint and is missing.
    pub(super) fn begin(&mut self) -> Result<()> {
        if self.lock.is_none() {
            fs::create_dir_all(&self.path).with_context(|| format!("cannot make {}", self.path.display()))?;
            self.lock = Some(lock(&self.path)?);
            self.ensure_vacant()?;
            // Here the checkpoint goes first, since it is what marks the other files as this run's.
            self.write_checkpoint(&self.state)?;
        }
        self.write_results(&self.state, |name| !self.path.join(name).exists())
    }

    /// Opens an existing run.
    pub fn open(path: &Path) -> Result<Self> {
        let lock = Some(lock(path)?);
        let (note, state) = checkpoint::read(&path.join(CHECKPOINT))?;
        Ok(Self { path: path.to_owned(), note, step: step_of(&state)?, state, lock })
    }

    /// How many steps the checkpoint has had.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// The job's model in the precision that this run began with.
    pub(super) fn model(&self, job: &Job) -> Model {
        let mut model = job.model.clone();
        if model.file.train.precision == Precision::Bf16 && !self.note.has_bf16_activations {
            model.file.train.precision = Precision::Bf16Products;
        }
        model
    }

    /// Whether the run has taken all its steps.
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
        self.write_results(state, |_| true)?;
        self.write_checkpoint(state)?;
        self.step = step;
        Ok(())
    }

    /// Records that these files may be mended or removed. `state` is the one that was last saved.
    pub(super) fn excuse(&mut self, files: Vec<Unreadable>, state: &Tensors) -> Result<()> {
        self.note.unreadable.extend(files);
        self.note.unreadable.sort_by_key(|file| file.index);
        self.note.unreadable.dedup_by_key(|file| file.index);
        self.write_checkpoint(state)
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
        for record in file.note::<Vec<log::Record>>()?.unwrap_or_default() {
            log.append(&log::Record { accuracy: record.accuracy.filter(|_| !self.note.is_multi_label), ..record })?;
        }
        self.save(&state)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        write_atomically(&self.path.join(name), |file| Ok(file.write_all(bytes)?))
    }

    fn write_checkpoint(&self, state: &Tensors) -> Result<()> {
        self.write(CHECKPOINT, &checkpoint::encode(&self.note, state)?)
    }

    /// Writes those of the weights, their average and the plot whose names are `wanted`.
    fn write_results(&self, state: &Tensors, wanted: impl Fn(&str) -> bool) -> Result<()> {
        let (card, has_begun) = (Some(&self.note.fingerprint.card), updates_of(state)? > 0);
        let weights = || {
            state
                .iter()
                .filter_map(|(key, array)| Some((Role::Param.name_in(key).or(Role::Buffer.name_in(key))?, array)))
        };
        if wanted(MODEL) {
            self.write(MODEL, &to_bytes(weights(), card)?)?;
        }
        let average = |name: &str| state.get(&Role::State.key(&Ema::state_name(name)));
        // The first step seeds the average.
        if wanted(EMA) && has_begun && weights().any(|(name, _)| average(name).is_some()) {
            self.write(EMA, &to_bytes(weights().map(|(name, array)| (name, average(name).unwrap_or(array))), card)?)?;
        }
        if wanted(PLOT) && has_begun {
            self.write(PLOT, plot::draw(&log::read(&self.path.join(LOG))?)?.as_bytes())?;
        }
        Ok(())
    }
}
