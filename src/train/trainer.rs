//! The training loop.

use super::feed::Feed;
use super::stepper::Stepper;
use super::{Job, RunFolder, Score, infer};
use crate::data::Dataset;
use crate::program::{Options, Program};
use crate::runtime::{Module, Priority, Runtime};
use crate::tensors::Tensors;
use anyhow::{Context, Result, anyhow, ensure};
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
const MOST_NAMED_FILES: usize = 100;

/// How one process works on a job. None of this changes what the job computes.
pub struct Trainer<'a> {
    /// A PJRT plugin, in place of the one that would be found.
    pub plugin: Option<PathBuf>,
    /// How many devices the batch is split over.
    pub devices: usize,
    /// Splits parameters and optimizer state over the devices too.
    pub shard_state: bool,
    /// Checkpoints and returns once this many steps of the job are done.
    pub stop_after: Option<u64>,
    /// In steps. Default: every five minutes.
    pub checkpoint_every: Option<NonZeroU64>,
    /// Examples to score now and then.
    pub validation: Option<Dataset>,
    /// In steps. Default: each epoch, but at most 20 times.
    pub validate_every: Option<NonZeroU64>,
    /// Goes on with a run whose examples are no longer the ones that it began with.
    pub accept_changed_data: bool,
    /// Set it to checkpoint and return after the current step.
    pub interrupt: &'a AtomicBool,
}

/// Where [`Trainer::run`] left a job.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    /// The step of the folder's checkpoint.
    pub step: u64,
    /// How many steps this call took.
    pub steps_taken: u64,
    /// The last score on the validation set.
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
        job.program(options)?;
        let mut run = RunFolder::for_job(folder, job, self.accept_changed_data)?;
        let (first, end) = (run.step, self.stop_after.unwrap_or(u64::MAX).min(job.steps));
        if first >= end {
            return run.begin().map(|()| Outcome { step: first, steps_taken: 0, validation: None });
        }
        let runtime = Runtime::open(self.plugin.as_deref(), self.devices)?;
        options.target = runtime.target();
        let mut stepper = Stepper::compile(job, &runtime, options)?;
        let load_scorer = |_| runtime.load(&Program::scoring(&job.model, options)?, Priority::Throughput);
        let scorer = self.validation.as_ref().map(load_scorer).transpose()?;
        // Only now, so that a job that cannot be compiled leaves no run for the next attempt to differ from.
        run.begin()?;
        stepper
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
            let validation = self.steps(job, &mut run, &mut stepper, scorer.as_ref(), tiles, end)?;
            Ok(Outcome { step: run.step, steps_taken: run.step - first, validation })
        })
    }

    fn steps(
        &self,
        job: &Job,
        run: &mut RunFolder,
        stepper: &mut Stepper,
        scorer: Option<&Module>,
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
                    bar.finish_and_clear();
                    return Err(self.stop_at_bad_data(job, run, &stepper.snapshot()?, bad_data)?);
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
            if let (Some(scorer), Some(data), true) = (scorer, &self.validation, is_due) {
                let score = infer::score(scorer, &mut stepper.store, &job.pipeline, data);
                record.validation = score.as_ref().ok().copied();
                last_score = record.validation;
                match score {
                    Ok(score) => bar.suspend(|| log::info!("step {step}: validation {score}")),
                    Err(error) => {
                        return log.append(&record).and_then(|()| run.save(&stepper.snapshot()?)).and(Err(error));
                    }
                }
            } else if is_due && bar.is_hidden() {
                log::info!("step {step}: {}", bar.message());
            }
            log.append(&record)?;
            let stops = step == end || self.interrupt.load(Ordering::Relaxed);
            if stops
                || self
                    .checkpoint_every
                    .map_or(last_saved.elapsed() >= CHECKPOINT_INTERVAL, |every| step.is_multiple_of(every.get()))
            {
                run.save(&stepper.snapshot()?)?;
                last_saved = Instant::now();
            }
            if stops {
                break;
            }
        }
        bar.finish_and_clear();
        Ok(last_score)
    }

    /// Keeps the steps so far, and finds every unreadable image, so that one round of mending is enough.
    fn stop_at_bad_data(
        &self,
        job: &Job,
        run: &mut RunFolder,
        state: &Tensors,
        fault: anyhow::Error,
    ) -> Result<anyhow::Error> {
        run.save(state)?;
        log::info!("step {} is saved; looking for all images that cannot be read", run.step);
        let (files, errors): (Vec<_>, Vec<_>) = job.data.unreadable(self.interrupt)?.into_iter().unzip();
        if files.is_empty() {
            return Ok(fault);
        }
        run.excuse(files, state)?;
        let named: String = errors.iter().take(MOST_NAMED_FILES).map(|error| format!("\n  {error:#}")).collect();
        Ok(anyhow!(
            "{} of the images cannot be read; mend or remove them, and the same command goes on from step {}:{named}",
            errors.len(),
            run.step
        ))
    }
}
