//! The JSON Lines log of a run.

use super::Score;
use crate::optim::LossScale;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::fs::{self, File, OpenOptions};
use std::io::{Read, Write};
use std::path::Path;

/// One step.
#[derive(Serialize, Deserialize)]
pub struct Record {
    /// How many steps are done, this one included.
    pub step: u64,
    #[serde(deserialize_with = "nan_if_null")]
    pub loss: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<f64>,
    pub lr: f64,
    #[serde(deserialize_with = "nan_if_null")]
    pub grad_norm: f64,
    /// In f16.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loss_scale: Option<f64>,
    pub seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub validation: Option<Score>,
}

impl Record {
    /// In f16 a step that is not finite changes nothing but the scale, and the run goes on while that can fall.
    pub fn is_skipped(&self) -> bool {
        !self.grad_norm.is_finite() && self.loss_scale.is_some_and(|scale| scale > LossScale::SMALLEST)
    }
}

/// JSON has no NaN, so a number that is not finite is written as null.
pub fn nan_if_null<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or(f64::NAN))
}

/// Each line, with its record unless a crash or an editor has damaged it.
fn lines(log: &[u8]) -> impl Iterator<Item = (&[u8], Option<Record>)> {
    log.split_inclusive(|&byte| byte == b'\n').map(|line| (line, serde_json::from_slice(line).ok()))
}

/// A run that has taken no step has no log.
pub fn read(path: &Path) -> Result<Vec<Record>> {
    let log = if path.exists() { fs::read(path)? } else { Vec::new() };
    Ok(lines(&log).filter_map(|(_, record)| record).collect())
}

pub struct Log(File);

impl Log {
    /// Drops the records of steps after `step`, which are about to be taken again.
    pub fn resume(path: &Path, step: u64) -> Result<Self> {
        let resume = || {
            let (mut file, mut log) = (OpenOptions::new().read(true).append(true).create(true).open(path)?, Vec::new());
            file.read_to_end(&mut log)?;
            let is_kept = |(line, record): &(&[u8], Option<Record>)| {
                record.as_ref().map_or(line.ends_with(b"\n"), |record| record.step <= step)
            };
            let kept: usize = lines(&log).take_while(is_kept).map(|(line, _)| line.len()).sum();
            file.set_len(kept as u64)?;
            if log[..kept].last().is_some_and(|&last| last != b'\n') {
                file.write_all(b"\n")?;
            }
            anyhow::Ok(Self(file))
        };
        resume().with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn append(&mut self, record: &Record) -> Result<()> {
        self.0.write_all((serde_json::to_string(record)? + "\n").as_bytes()).context("cannot write the log")
    }
}
