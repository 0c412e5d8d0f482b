//! The commands that need the `host` feature.

mod bench;
mod checks;
mod flags;
mod for_hosts;
mod infer;
mod new;
mod summary;
mod train;

use anyhow::Result;
use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a model file to start from
    New(new::New),
    /// List a model's layers with their shapes, parameters, FLOPs and conventions
    Summary(summary::Summary),
    /// Train a model, or go on with a run
    Train(train::Train),
    /// Name the likeliest classes of image files
    Predict(infer::Predict),
    /// Measure loss and accuracy on a data set
    Evaluate(infer::Evaluate),
    /// Measure compile time, step time and memory on a PJRT plugin
    Bench(bench::Bench),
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
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Train(command) => return command.run(),
            Self::Verify(command) => return command.run(),
            Self::Bundle(command) => return command.run(),
            Self::New(command) => command.run()?,
            Self::Summary(command) => command.run()?,
            Self::Predict(command) => command.run()?,
            Self::Evaluate(command) => command.run()?,
            Self::Bench(command) => command.run()?,
            Self::Init(command) => command.run()?,
            Self::Masks(command) => command.run()?,
            Self::Feed(command) => command.run()?,
            Self::Checkpoint(command) => command.run()?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
