//! Arguments, exit status and messages.

mod bench;
mod checks;
mod files;
mod flags;
mod for_hosts;
mod infer;
mod new;
mod render;
mod summary;
mod train;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use std::io::Write;
use std::process::ExitCode;

const COMPARISON_FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;

/// Renders a JSON model to forward and train-step StableHLO.
#[derive(Parser)]
#[command(version, arg_required_else_help = true, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    render: render::Render,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Write a model file to start from
    New(new::New),
    /// List a model's layers with their shapes, parameters, FLOPs and conventions
    Summary(summary::Summary),
    /// Print the JSON Schema of a model file
    Schema,
    /// Train a model, or go on with a run
    Train(train::Train),
    /// Name the likeliest classes of image files
    Predict(infer::Predict),
    /// Measure loss and accuracy on a data set
    Evaluate(infer::Evaluate),
    /// Measure compile time, step time and memory on a PJRT plugin
    Bench(bench::Bench),
    /// Check that the forward is a prefix of each step
    Audit(checks::Audit),
    /// Parse and verify a module with real StableHLO
    Verify(checks::Verify),
    /// Write a module with inputs and expected outputs, or hold a plugin against one
    Bundle(checks::Bundle),
    /// Write a model's starting weights
    Init(for_hosts::Init),
    /// Write one step's drop-path and dropout masks
    Masks(for_hosts::Masks),
    /// Stream a run's batches, masks and learning rates to another host
    Feed(train::Feed),
    /// Store the state on standard input as a run's next checkpoint
    Checkpoint(train::Checkpoint),
    /// Write out a host script, a launcher or a CI job
    Template(for_hosts::Template),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

impl Command {
    fn run(self) -> Result<ExitCode> {
        match self {
            Self::Train(command) => return command.run(),
            Self::Audit(command) => return command.run(),
            Self::Verify(command) => return command.run(),
            Self::Bundle(command) => return command.run(),
            Self::New(command) => command.run()?,
            Self::Summary(command) => command.run()?,
            Self::Schema => files::print_json(&shlo_render::schema())?,
            Self::Predict(command) => command.run()?,
            Self::Evaluate(command) => command.run()?,
            Self::Bench(command) => command.run()?,
            Self::Init(command) => command.run()?,
            Self::Masks(command) => command.run()?,
            Self::Feed(command) => command.run()?,
            Self::Checkpoint(command) => command.run()?,
            Self::Template(command) => command.run()?,
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), env!("CARGO_BIN_NAME"), &mut script);
                files::print(&script)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Reports the fault that a comparison has found, if any.
fn status(fault: Option<String>) -> Result<ExitCode> {
    let Some(fault) = fault else { return Ok(ExitCode::SUCCESS) };
    files::print((fault + "\n").as_bytes()).map(|()| COMPARISON_FAILED.into())
}

pub fn run() -> ExitCode {
    let outcome = match Arguments::parse() {
        Arguments { command: Some(command), .. } => command.run(),
        Arguments { render, .. } => render.run(),
    };
    outcome.unwrap_or_else(|error| {
        let _ = writeln!(std::io::stderr(), "error: {error:#}");
        ExitCode::from(BAD_INPUT)
    })
}
