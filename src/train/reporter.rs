//! Tells the log and the user of each finished step.

use super::log::{Log, Record};
use super::stepper::Launched;
use super::{Job, RunFolder};
use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use std::time::Instant;

pub struct Reporter<'a> {
    job: &'a Job,
    log: Log,
    pub bar: ProgressBar,
    /// When the last step ended, or the work between two steps did.
    pub clock: Instant,
}

impl<'a> Reporter<'a> {
    pub fn new(job: &'a Job, run: &RunFolder) -> Result<Self> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left")?;
        let bar = ProgressBar::new(job.steps).with_style(style).with_position(run.step);
        bar.reset_eta();
        Ok(Self { job, log: run.tidy()?, bar, clock: Instant::now() })
    }

    /// Waits for a step, and fails if the run has diverged. The record is not yet in the log.
    pub fn finish(&mut self, launched: Launched, run: &RunFolder) -> Result<Record> {
        let mut record = launched.record(self.job)?;
        record.seconds = std::mem::replace(&mut self.clock, Instant::now()).elapsed().as_secs_f64();
        let Record { step, loss, grad_norm, .. } = record;
        if record.is_skipped() {
            self.bar
                .suspend(|| log::info!("step {step} overflowed in f16, so it is skipped and the loss scale halved"));
        } else {
            ensure!(
                loss.is_finite() && grad_norm.is_finite(),
                "step {step} is not finite (loss {loss}, gradient norm {grad_norm}); the checkpoint of step {} is kept",
                run.step
            );
        }
        self.bar.set_message(format!(
            "loss {loss:.4}, {:.0} images/s",
            self.job.examples_per_step() as f64 / record.seconds
        ));
        self.bar.inc(1);
        Ok(record)
    }

    pub fn append(&mut self, record: &Record) -> Result<()> {
        self.log.append(record)
    }
}

impl Drop for Reporter<'_> {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
