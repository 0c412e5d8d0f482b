//! `template`: a host script, a launcher or a CI job to start from.

use super::files::Outputs;
use anyhow::Result;
use std::path::PathBuf;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// A Python host that binds any module by its manifest, on JAX or IREE
    Host,
    /// A launcher that trains over several hosts under jax.distributed
    Launcher,
    /// A GitHub Actions job that compares a folder of models with its goldens
    Ci,
}

#[derive(clap::Args)]
pub struct Template {
    #[arg(value_enum)]
    kind: Kind,
    /// Where to write it
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

impl Template {
    pub fn run(self) -> Result<()> {
        let text = match self.kind {
            Kind::Host => include_str!("../../templates/host.py"),
            Kind::Launcher => include_str!("../../templates/launcher.py"),
            Kind::Ci => include_str!("../../templates/goldens.yml"),
        };
        Outputs::default().write(&self.output, text.into())
    }
}
