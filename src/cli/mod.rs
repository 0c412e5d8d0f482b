//! Arguments, exit status and messages.

mod files;
mod render;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};
use std::io::Write;
use std::process::ExitCode;

const BAD_INPUT: u8 = 2;

/// Renders a JSON model to forward and train-step StableHLO.
#[derive(Parser)]
#[command(version, arg_required_else_help = true, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    render: Option<render::Render>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

impl Command {
    fn run(self) -> Result<ExitCode> {
        match self {
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), env!("CARGO_BIN_NAME"), &mut script);
                files::print(&script)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

pub fn run() -> ExitCode {
    let outcome = match Arguments::parse() {
        Arguments { command: Some(command), .. } => command.run(),
        Arguments { render, .. } => render.context("a model file is required").and_then(render::Render::run),
    };
    outcome.unwrap_or_else(|error| {
        let _ = writeln!(std::io::stderr(), "error: {error:#}");
        ExitCode::from(BAD_INPUT)
    })
}
