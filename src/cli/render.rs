//! The default command: render one module.

use super::files::{self, Outputs};
use anyhow::{Context, Result};
use shlo_render::{Emit, Options, Program, Target};
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Render {
    /// The model file, or - for standard input
    model: PathBuf,
    /// Where to write the module
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Which function to render
    #[arg(long, value_name = "KIND", value_enum, default_value_t)]
    emit: Emit,
    /// The back end to spell it for
    #[arg(long, value_enum, default_value_t)]
    target: Target,
    /// Replace the model file's batch size
    #[arg(long, value_name = "N")]
    batch: Option<usize>,
    /// Also write the signature as JSON
    #[arg(long, value_name = "FILE")]
    manifest: Option<PathBuf>,
}

impl Render {
    pub fn run(self) -> Result<ExitCode> {
        let model = files::read_model(&self.model)?;
        let in_model = || files::shown(&self.model);
        let program = Program::build(&model, Options { emit: self.emit, target: self.target, batch: self.batch })
            .with_context(in_model)?;
        let mut outputs = Outputs::sparing(&self.model);
        outputs.stage(&self.output, program.text().with_context(in_model)?.into_bytes())?;
        if let Some(path) = &self.manifest {
            outputs.stage(path, program.manifest.to_json().into_bytes())?;
        }
        outputs.commit().map(|()| ExitCode::SUCCESS)
    }
}
