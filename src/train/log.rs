//! The JSON Lines log of a run.

use super::Score;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::fs::{File, OpenOptions};
use std::io::{BufRead, BufReader, Write};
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

/// Each whole record with its length in bytes, up to the first line that a crash has torn.
fn records(file: &File) -> impl Iterator<Item = (Record, u64)> {
    let mut reader = BufReader::new(file);
    std::iter::from_fn(move || {
        let mut line = String::new();
        let length = reader.read_line(&mut line).ok()?;
        Some((serde_json::from_str(line.strip_suffix('\n')?).ok()?, length as u64))
    })
}

pub fn read(path: &Path) -> Result<Vec<Record>> {
    Ok(records(&File::open(path)?).map(|(record, _)| record).collect())
}

pub struct Log(File);

impl Log {
    /// Drops the records of steps after `step`, which are about to be taken again.
    pub fn resume(path: &Path, step: u64) -> Result<Self> {
        let file = OpenOptions::new()
            .read(true)
            .append(true)
            .create(true)
            .open(path)
            .with_context(|| format!("cannot write {}", path.display()))?;
        file.set_len(records(&file).take_while(|(record, _)| record.step <= step).map(|(_, length)| length).sum())?;
        Ok(Self(file))
    }

    pub fn append(&mut self, record: &Record) -> Result<()> {
        self.0.write_all((serde_json::to_string(record)? + "\n").as_bytes()).context("cannot write the log")
    }
}
