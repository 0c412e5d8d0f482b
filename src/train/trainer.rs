//! The training loop.

use super::feed::Feed;
use super::log::Record;
use super::{Job, RunFolder, Score, infer};
use crate::data::Dataset;
use crate::runtime::{Module, Runtime, Store};
use crate::weights::{HostArray, Tensors};
use crate::{Emit, Options, Program, Role};
use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::{Duration, Instant};

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(300);
/// Short epochs would otherwise spend more time validating than training.
const MOST_VALIDATIONS: u64 = 20;
const BATCHES_AHEAD: usize = 2;

/// How one process works on a job. None of this changes what the job computes.
pub struct Trainer<'a> {
    pub plugin: Option<PathBuf>,
    pub devices: usize,
    /// Splits parameters and optimizer state over the devices too.
    pub shard_state: bool,
    /// Checkpoints and returns once this many steps of the job are done.
    pub stop_after: Option<u64>,
    /// In steps. Default: every five minutes.
    pub checkpoint_every: Option<NonZeroU64>,
    pub validation: Option<Dataset>,
    /// In steps. Default: each epoch, but at most 20 times.
    pub validate_every: Option<NonZeroU64>,
    /// Set it to checkpoint and return after the current step.
    pub interrupt: &'a AtomicBool,
}

#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    /// The step of the folder's checkpoint.
    pub step: u64,
    /// How many steps this call took.
    pub steps_taken: u64,
    pub validation: Option<Score>,
}

impl Trainer<'_> {
    /// Starts `job` in `folder`, or goes on from the checkpoint there.
    pub fn run(mut self, job: &Job, folder: &Path) -> Result<Outcome> {
        if let Some(validation) = &mut self.validation {
            if let Some(classes) = &job.data.classes {
                validation.align_classes(classes)?;
            }
            job.check(validation)?;
        }
        let mut options = Options {
            batch: Some(job.batch),
            devices: self.devices,
            shard_state: self.shard_state,
            ..Options::default()
        };
        Program::build(&job.model, options)?;
        let mut run = RunFolder::for_job(folder, job)?;
        let (first, end) = (run.step, self.stop_after.unwrap_or(u64::MAX).min(job.steps));
        if first >= end {
            return Ok(Outcome { step: first, steps_taken: 0, validation: None });
        }
        let runtime = Runtime::open(self.plugin.as_deref(), self.devices)?;
        options.target = runtime.target();
        let load = |emit| runtime.load(&Program::build(&job.model, Options { emit, ..options })?);
        let mut stepper = Stepper {
            tile: load(if job.tiles > 1 { Emit::Accumulate } else { Emit::Train })?,
            apply: (job.tiles > 1).then(|| load(Emit::Apply)).transpose()?,
            scorer: self
                .validation
                .as_ref()
                .map(|_| runtime.load(&Program::scoring(&job.model, options)?))
                .transpose()?,
            store: runtime.store(self.devices),
        };
        let keys = stepper
            .restore(std::mem::take(&mut run.state))
            .with_context(|| format!("the checkpoint in {}", folder.display()))?;

        let manifest = stepper.tile.manifest.clone();
        std::thread::scope(|threads| {
            let (sender, tiles) = sync_channel(BATCHES_AHEAD);
            threads.spawn(move || {
                let mut feed = Feed::new(job, &manifest);
                let mut all = (first..end).flat_map(|step| (0..job.tiles).map(move |tile| (step, tile * job.batch)));
                all.try_for_each(|(step, start)| sender.send(feed.operands(step, start..start + job.batch)).ok())
            });
            let validation = self.steps(job, &mut run, &mut stepper, &keys, tiles, end)?;
            Ok(Outcome { step: run.step, steps_taken: run.step - first, validation })
        })
    }

    fn steps(
        &self,
        job: &Job,
        run: &mut RunFolder,
        stepper: &mut Stepper,
        keys: &[(Role, String)],
        tiles: Receiver<Result<Tensors>>,
        end: u64,
    ) -> Result<Option<Score>> {
        let mut log = run.tidy()?;
        let validate_every = self
            .validate_every
            .map_or((job.steps_per_epoch().ceil() as u64).max(job.steps.div_ceil(MOST_VALIDATIONS)), NonZeroU64::get);
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left")?;
        let bar = ProgressBar::new(job.steps).with_style(style).with_position(run.step);
        bar.reset_eta();
        let (mut last_saved, mut last_score) = (Instant::now(), None);
        for step in run.step + 1..=end {
            let began = Instant::now();
            let mut record = match stepper.step(job, step, &tiles)? {
                Ok(record) => record,
                Err(bad_data) => {
                    // The steps so far are sound, and need not be taken again once the data is mended.
                    run.save(&stepper.snapshot(keys)?)?;
                    return Err(bad_data);
                }
            };
            record.seconds = began.elapsed().as_secs_f64();
            ensure!(
                record.loss.is_finite() && record.grad_norm.is_finite(),
                "step {step} is not finite (loss {}, gradient norm {}); the checkpoint of step {} is kept",
                record.loss,
                record.grad_norm,
                run.step
            );
            bar.set_message(format!(
                "loss {:.4}, {:.0} images/s",
                record.loss,
                job.examples_per_step() as f64 / record.seconds
            ));
            bar.inc(1);
            let is_due = step.is_multiple_of(validate_every) || step == job.steps;
            if let (Some(scorer), Some(data), true) = (&stepper.scorer, &self.validation, is_due) {
                let score = infer::score(scorer, &mut stepper.store, &job.pipeline, data);
                record.validation = score.as_ref().ok().copied();
                last_score = record.validation;
                match score {
                    Ok(score) => bar.suspend(|| eprintln!("step {step}: validation {score}")),
                    Err(error) => {
                        return log.append(&record).and_then(|()| run.save(&stepper.snapshot(keys)?)).and(Err(error));
                    }
                }
            } else if is_due && bar.is_hidden() {
                eprintln!("step {step}: {}", bar.message());
            }
            log.append(&record)?;
            let stops = step == end || self.interrupt.load(Ordering::Relaxed);
            if stops
                || self
                    .checkpoint_every
                    .map_or(last_saved.elapsed() >= CHECKPOINT_INTERVAL, |every| step.is_multiple_of(every.get()))
            {
                run.save(&stepper.snapshot(keys)?)?;
                last_saved = Instant::now();
            }
            if stops {
                break;
            }
        }
        bar.finish_and_clear();
        Ok(last_score)
    }
}

/// The compiled modules and the values that they work on.
struct Stepper {
    /// The whole step, or with `apply` one tile of it.
    tile: Module,
    apply: Option<Module>,
    scorer: Option<Module>,
    store: Store,
}

impl Stepper {
    /// Puts a checkpoint on the devices, and returns the role and name of each of its tensors.
    fn restore(&mut self, mut state: Tensors) -> Result<Vec<(Role, String)>> {
        let (mut keys, mut placed) = (Vec::new(), rustc_hash::FxHashSet::default());
        let slots =
            [Some(&self.tile), self.apply.as_ref()].into_iter().flatten().flat_map(|module| &module.manifest.inputs);
        for slot in slots.filter(|slot| !slot.role.is_per_example() && placed.insert(slot.key())) {
            let is_kept =
                slot.role != Role::Hyper && !(slot.role == Role::State && slot.name.starts_with("accumulator."));
            let array = match slot.fill {
                Some(fill) if !is_kept => HostArray::filled(slot, fill)?,
                _ => state.swap_remove(&slot.key()).with_context(|| format!("{} is missing", slot.key()))?,
            };
            self.store.put(slot, &array)?;
            keys.extend(is_kept.then(|| (slot.role, slot.name.clone())));
        }
        Ok(keys)
    }

    fn snapshot(&self, keys: &[(Role, String)]) -> Result<Tensors> {
        keys.iter().map(|(role, name)| Ok((role.key(name), self.store.get(*role, name)?))).collect()
    }

    /// The inner error is a fault in the data that has left the state as the last step made it.
    fn step(&mut self, job: &Job, step: u64, tiles: &Receiver<Result<Tensors>>) -> Result<Result<Record>> {
        let counts_hits =
            self.tile.manifest.outputs.iter().any(|slot| slot.role == Role::Metric && slot.name == "correct");
        let (mut loss, mut correct) = (0.0, 0.0);
        for tile in 0..job.tiles {
            let operands = match tiles.recv()? {
                Err(bad_data) if tile == 0 => return Ok(Err(bad_data)),
                loaded => loaded?,
            };
            self.store.put_all(&self.tile.manifest, &operands)?;
            self.tile.run(&mut self.store)?;
            loss += self.store.metric("loss")?;
            correct += if counts_hits { self.store.metric("correct")? } else { 0.0 };
            if let Some(apply) = self.apply.as_ref().filter(|_| tile + 1 == job.tiles) {
                self.store.put_all(&apply.manifest, &operands)?;
                apply.run(&mut self.store)?;
            }
        }
        Ok(Ok(Record {
            step,
            loss,
            accuracy: counts_hits.then(|| correct / job.examples_per_step() as f64),
            lr: job.learning_rate(step - 1),
            grad_norm: self.store.metric("grad_norm")?,
            seconds: 0.0,
            validation: None,
        }))
    }
}
