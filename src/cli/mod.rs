//! Arguments, exit status and messages.

mod files;
mod render;

use clap::Parser;
use std::io::Write;
use std::process::ExitCode;

const BAD_INPUT: u8 = 2;

/// Renders a JSON model to forward and train-step StableHLO.
#[derive(Parser)]
#[command(version, arg_required_else_help = true)]
struct Arguments {
    #[command(flatten)]
    render: render::Render,
}

pub fn run() -> ExitCode {
    Arguments::parse().render.run().unwrap_or_else(|error| {
        let _ = writeln!(std::io::stderr(), "error: {error:#}");
        ExitCode::from(BAD_INPUT)
    })
}
