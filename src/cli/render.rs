//! The default command: render a model or a folder of them, or compare with goldens.

use super::files::{self, Outputs};
use super::flags::{Selection, with_model};
use super::status;
use anyhow::{Context, Result, ensure};
use shlo_render::text::Style;
use shlo_render::{Manifest, Program, audit};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Render {
    /// The model file, - for standard input, or a folder of model files
    model: Option<PathBuf>,
    /// Where to write the module; a folder for a folder of models [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write nothing, and compare with this stored module or folder of them
    #[arg(long, value_name = "GOLDEN", conflicts_with = "output")]
    check: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    /// Also write the signature as JSON
    #[arg(long, value_name = "FILE")]
    manifest: Option<PathBuf>,
    /// Print MLIR's generic form
    #[arg(long)]
    generic: bool,
    /// Give each op a source location that names its layer
    #[arg(long)]
    locations: bool,
}

impl Render {
    pub fn run(self) -> Result<ExitCode> {
        let model = self.model.as_deref().context("a model file is required; see --help")?;
        if model.is_dir() {
            return self.run_on_folder(model);
        }
        let (text, manifest) = self.render(model)?;
        if let Some(golden) = &self.check {
            return self.conclude(compare(golden, &text)?.unwrap_or_default());
        }
        let mut outputs = Outputs::sparing(model);
        outputs.stage(self.output.as_deref().unwrap_or(Path::new("-")), text.into_bytes())?;
        if let Some(path) = &self.manifest {
            outputs.stage(path, manifest.to_json().into_bytes())?;
        }
        outputs.commit().map(|()| ExitCode::SUCCESS)
    }

    fn render(&self, path: &Path) -> Result<(String, Manifest)> {
        with_model(path, |model| {
            let program = Program::build(model, self.selection.options())?;
            Ok((program.styled_text(Style { generic: self.generic, locations: self.locations })?, program.manifest))
        })
    }

    /// Each `NAME.json` goes with `NAME.KIND.TARGET.mlir`.
    fn run_on_folder(&self, folder: &Path) -> Result<ExitCode> {
        let goldens = self
            .check
            .as_ref()
            .or(self.output.as_ref())
            .context("a folder of models needs -o FOLDER or --check FOLDER")?;
        ensure!(self.manifest.is_none(), "--manifest takes one model, not a folder");
        let (models, options) = (stems(folder, "json")?, self.selection.options());
        ensure!(!models.is_empty(), "{} holds no .json files", folder.display());
        if self.output.is_some() {
            fs::create_dir_all(goldens).with_context(|| format!("cannot make {}", goldens.display()))?;
        }
        let mut orphans = String::new();
        for (stem, path) in stems(goldens, "mlir")? {
            if !models.iter().any(|(model, _)| Some(model.as_str()) == stem.rsplitn(3, '.').nth(2)) {
                orphans += &format!("{} has no model in {}; delete it\n", path.display(), folder.display());
            }
        }
        let (mut outputs, mut report) = (Outputs::sparing(folder), String::new());
        for (stem, model) in &models {
            let (golden, text) =
                (goldens.join(format!("{stem}.{}.{}.mlir", options.emit, options.target)), self.render(model)?.0);
            match self.check {
                Some(_) if !golden.exists() => report += &format!("{} is missing\n", golden.display()),
                Some(_) => report += &compare(&golden, &text)?.unwrap_or_default(),
                None => outputs.stage(&golden, text.into_bytes())?,
            }
        }
        if self.check.is_some() {
            return self.conclude(report + &orphans);
        }
        eprint!("{orphans}");
        outputs.commit().map(|()| ExitCode::SUCCESS)
    }

    /// Prints a report, if there is one, with the command that updates the goldens.
    fn conclude(&self, report: String) -> Result<ExitCode> {
        let words = std::env::args_os().skip(1).map(|word| match word.to_string_lossy() {
            word if word == "--check" => "-o".to_owned(),
            word => word.strip_prefix("--check=").map_or(word.to_string(), |golden| format!("--output={golden}")),
        });
        let update = shell_words::join(words);
        status((!report.is_empty()).then(|| format!("{report}to update: shlo-render {update}")))
    }
}

fn compare(golden: &Path, text: &str) -> Result<Option<String>> {
    Ok(audit::difference(&files::read_text(golden)?, text)
        .map(|report| format!("{} differs\n{report}", golden.display())))
}

/// The folder's files with this extension, each with its stem, in order.
fn stems(folder: &Path, extension: &str) -> Result<Vec<(String, PathBuf)>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let paths = entries
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)));
    let mut found: Vec<_> =
        paths.map(|path| (path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), path)).collect();
    found.retain(|(stem, _)| !stem.starts_with('.'));
    found.sort();
    Ok(found)
}
