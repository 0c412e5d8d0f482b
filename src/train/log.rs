//! The JSON Lines log of a run.

use super::Score;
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
    pub loss: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<f64>,
    pub lr: f64,
    pub grad_norm: f64,
    pub seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub validation: Option<Score>,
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
