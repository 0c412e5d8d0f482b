//! `audit`: whether the forward is a prefix of each step.

use super::files::{self, print};
use super::flags::{choice, with_model};
use super::status;
use anyhow::{Context, Result};
use shlo_render::audit::check_prefix;
use shlo_render::{Emit, Model, ModelError, Options, Program, Target};
use std::path::PathBuf;
use std::process::ExitCode;
use strum::IntoEnumIterator;

#[derive(clap::Args)]
pub struct Audit {
    /// A model file, or a forward's .mlir file
    first: PathBuf,
    /// With a forward: the step's .mlir file
    step: Option<PathBuf>,
    /// Audit a model for this target only
    #[arg(long, value_parser = choice::<Target>(), conflicts_with = "step")]
    target: Option<Target>,
    /// Replace the model file's batch size
    #[arg(long, value_name = "N", conflicts_with = "step")]
    batch: Option<usize>,
}

impl Audit {
    pub fn run(self) -> Result<ExitCode> {
        let Some(step) = &self.step else { return with_model(&self.first, |model| self.audit_model(model)) };
        let both = || format!("{} and {}", self.first.display(), step.display());
        let fault = check_prefix(&files::read_text(&self.first)?, &files::read_text(step)?).with_context(both)?;
        if fault.is_none() {
            print(b"the forward is a prefix of the step\n")?;
        }
        status(fault)
    }

    fn audit_model(&self, model: &Model) -> Result<ExitCode> {
        for target in Target::iter().filter(|&target| self.target.is_none_or(|only| only == target)) {
            let build = |emit| Program::build(model, Options { emit, target, batch: self.batch, ..Options::default() });
            let forward = build(Emit::Forward)?.text()?;
            for emit in Emit::iter().filter(|emit| emit.extends_forward()) {
                let outcome = match build(emit) {
                    Err(error) if rules_out_tiles(&error) => "not rendered, as BatchNorm rules out tiles",
                    step => match check_prefix(&forward, &step?.text()?)? {
                        Some(fault) => return status(Some(format!("{target} {emit}: {fault}"))),
                        None => "the forward is a prefix",
                    },
                };
                print(format!("{target} {emit}: {outcome}\n").as_bytes())?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn rules_out_tiles(error: &anyhow::Error) -> bool {
    error.downcast_ref::<ModelError>().is_some_and(|error| error.path() == "train.per_tile_statistics")
}
