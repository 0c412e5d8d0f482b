//! `verify` and `bundle`.

use super::flags::{Hardware, Plugin};
use crate::cli::files::{self, print};
use crate::cli::flags::{Selection, with_model};
use crate::cli::status;
use anyhow::{Context, Result, bail, ensure};
use shlo_render::verify::verify;
use shlo_render::{Emit, Program, bundle};
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Verify {
    /// The .mlir file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    plugin: Plugin,
}

impl Verify {
    pub fn run(self) -> Result<ExitCode> {
        let verdicts = verify(&files::read_text(&self.file)?, self.plugin.plugin.as_deref())
            .with_context(|| files::shown(&self.file))?;
        for verdict in verdicts {
            match verdict.fault {
                Some(fault) => return status(Some(format!("failed: {}\n{}", verdict.check, fault.trim_end()))),
                None => print(format!("passed: {}\n", verdict.check).as_bytes())?,
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

#[derive(clap::Args)]
pub struct Bundle {
    /// The model file; with --run or --results, the folder of an existing bundle
    source: PathBuf,
    /// The folder to make
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    /// Cut out the layer with this path, forward and backward
    #[arg(long, value_name = "PATH", conflicts_with = "emit")]
    block: Option<String>,
    /// Seeds the inputs [default: 0]
    #[arg(long)]
    seed: Option<u64>,
    /// Hold a PJRT plugin against the bundle
    #[arg(long)]
    run: bool,
    /// Hold another runtime's results against the bundle: .npy arrays in one file, in the manifest's order
    #[arg(long, value_name = "FILE", conflicts_with = "run")]
    results: Option<PathBuf>,
    #[command(flatten)]
    hardware: Hardware,
}

impl Bundle {
    pub fn run(self) -> Result<ExitCode> {
        if self.source.is_dir() {
            return self.check_folder();
        }
        ensure!(self.results.is_none(), "--results takes a bundle's folder, and {} is none", self.source.display());
        ensure!(self.run || self.output.is_some(), "give -o DIR, --run or both");
        let options = self.selection.options();
        let program = with_model(&self.source, |model| match &self.block {
            Some(path) => Program::of_block(model, path, options),
            None => Program::build(model, options),
        })?;
        // First, so that a bad plugin leaves no folder in the way of the next try.
        let runtime = self.run.then(|| self.hardware.open(1)).transpose()?;
        let scratch = tempfile::tempdir()?;
        let folder = self.output.unwrap_or_else(|| scratch.path().join("bundle"));
        bundle::write(&program, self.seed.unwrap_or_default(), &folder)?;
        runtime.map_or(Ok(ExitCode::SUCCESS), |runtime| report(bundle::hold(&folder, &runtime)?))
    }

    fn check_folder(self) -> Result<ExitCode> {
        let (folder, options) = (&self.source, self.selection.options());
        let making = [
            ("-o", self.output.is_some()),
            ("--emit", options.emit != Emit::default()),
            ("--target", self.selection.target.is_some()),
            ("--batch", options.batch.is_some()),
            ("--devices", options.devices > 1),
            ("--shard-state", options.shard_state),
            ("--block", self.block.is_some()),
            ("--seed", self.seed.is_some()),
        ];
        for (flag, is_given) in making {
            ensure!(!is_given, "{flag} is for making a bundle of a model file, but {} is a folder", folder.display());
        }
        report(match &self.results {
            Some(results) => bundle::compare(folder, results)?,
            None if self.run => bundle::hold(folder, &self.hardware.open(1)?)?,
            None => bail!("{} is a folder; to check a bundle, give --run or --results", folder.display()),
        })
    }
}

fn report(fault: Option<String>) -> Result<ExitCode> {
    if fault.is_none() {
        print(b"every output is within its tolerance\n")?;
    }
    status(fault)
}
