//! Arguments, exit status and messages.

mod audit;
mod files;
mod flags;
#[cfg(feature = "host")]
mod host;
mod messages;
mod render;
mod template;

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
#[allow(clippy::large_enum_variant, reason = "only one is ever made")]
enum Command {
    #[cfg(feature = "host")]
    #[command(flatten)]
    Host(host::Command),
    /// Check that the forward is a prefix of each step
    Audit(audit::Audit),
    /// Print the JSON Schema of a model file
    Schema,
    /// Write out a host script, a launcher or a CI job
    Template(template::Template),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

impl Command {
    fn run(self) -> Result<ExitCode> {
        match self {
            #[cfg(feature = "host")]
            Self::Host(command) => return command.run(),
            Self::Audit(command) => return command.run(),
            Self::Schema => files::print_json(&shlo_render::schema())?,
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
    messages::show();
    let outcome = match Arguments::parse() {
        Arguments { command: Some(command), .. } => command.run(),
        Arguments { render, .. } => render.run(),
    };
    outcome.unwrap_or_else(|error| {
        let _ = writeln!(std::io::stderr(), "error: {error:#}");
        ExitCode::from(BAD_INPUT)
    })
}
