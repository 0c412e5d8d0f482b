//! The training loop.

use super::feed::{Batch, Feed};
use super::job::program;
use super::reporter::Reporter;
use super::stepper::Stepper;
use super::{Job, RunFolder, Score, infer};
use crate::data::Dataset;
use crate::program::{Options, Program};
use crate::runtime::{GpuOptions, Module, Priority, Runtime};
use crate::tensors::Tensors;
use anyhow::{Context, Result, anyhow};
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

/// How one process works on a job. None of this changes what the job computes, but for rounding.
pub struct Trainer<'a> {
    /// A PJRT plugin, in place of the one that would be found.
    pub plugin: Option<PathBuf>,
    /// How a GPU is used.
    pub gpu: GpuOptions,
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
        program(&job.model, job.data.conventions, options)?;
        let mut run = RunFolder::for_job(folder, job, self.accept_changed_data)?;
        let (first, end) = (run.step, self.stop_after.unwrap_or(u64::MAX).min(job.steps));
        if first >= end {
            return run.begin().map(|()| Outcome { step: first, steps_taken: 0, validation: None });
        }
        let runtime = Runtime::open_with(self.plugin.as_deref(), self.devices, self.gpu)?;
        options.target = runtime.target();
        let model = run.model(job);
        let mut stepper = Stepper::compile(job, &model, &runtime, options)?;
        let load_scorer = |_| runtime.load(&Program::scoring(&model, options)?, Priority::Throughput);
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
                let mut feed = Feed::new(job, &manifest, true);
                let mut all = (first..end).flat_map(|step| (0..job.tiles).map(move |tile| (step, tile * job.batch)));
                all.try_for_each(|(step, start)| sender.send(feed.batch(step, start..start + job.batch)).ok())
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
        tiles: Receiver<Result<Batch>>,
        end: u64,
    ) -> Result<Option<Score>> {
        let mut reporter = Reporter::new(job, run)?;
        let validate_every = self
            .validate_every
            .map_or((job.steps_per_epoch().ceil() as u64).max(job.steps.div_ceil(MOST_VALIDATIONS)), NonZeroU64::get);
        let (mut last_saved, mut last_score, mut previous) = (Instant::now(), None, None);
        for step in run.step + 1..=end {
            // The devices have this step in their queue before the last one's metrics are read.
            let launched = stepper.launch(job, step, &tiles)?;
            if let Some(previous) = previous.take() {
                reporter.finish(previous, run).and_then(|record| reporter.append(&record))?;
            }
            let launched = match launched {
                Ok(launched) => launched,
                Err(bad_data) => {
                    drop(reporter);
                    return Err(self.stop_at_bad_data(job, run, &stepper.snapshot()?, bad_data)?);
                }
            };
            let reports = step.is_multiple_of(validate_every) || step == job.steps;
            let stops = step == end || self.interrupt.load(Ordering::Relaxed);
            let is_overdue = last_saved.elapsed() >= CHECKPOINT_INTERVAL;
            let saves = stops || self.checkpoint_every.map_or(is_overdue, |every| step.is_multiple_of(every.get()));
            if !reports && !saves {
                previous = Some(launched);
                continue;
            }

            let mut record = reporter.finish(launched, run)?;
            if let (Some(scorer), Some(data), true) = (scorer, &self.validation, reports) {
                let score = infer::score(scorer, &mut stepper.store, &job.pipeline, data);
                record.validation = score.as_ref().ok().copied();
                last_score = record.validation;
                match score {
                    Ok(score) => reporter.bar.suspend(|| log::info!("step {step}: validation {score}")),
                    Err(error) => {
                        return reporter.append(&record).and_then(|()| run.save(&stepper.snapshot()?)).and(Err(error));
                    }
                }
            } else if reports && reporter.bar.is_hidden() {
                log::info!("step {step}: {}", reporter.bar.message());
            }
            reporter.append(&record)?;
            if saves {
                run.save(&stepper.snapshot()?)?;
                last_saved = Instant::now();
            }
            if stops {
                break;
            }
            reporter.clock = Instant::now();
        }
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
