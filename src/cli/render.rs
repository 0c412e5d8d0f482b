//! The default command: render a model or a folder of them, or compare with goldens.

mod goldens;

use super::files::{self, Outputs};
use super::flags::{Selection, with_model};
use super::status;
use anyhow::{Context, Result, ensure};
use goldens::{MANIFEST, MODULE};
use shlo_render::text::Style;
use shlo_render::{Manifest, Program, audit};
use std::fs;
use std::io::Write;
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
    /// Also write the signature as JSON, or with --check compare it. A folder of models always has
    /// manifests, beside the modules unless this names another folder
    #[arg(long, value_name = "FILE")]
    manifest: Option<PathBuf>,
    /// Print MLIR's generic form
    #[arg(long)]
    generic: bool,
    /// Give each op a source location that names its layer
    #[arg(long)]
    locations: bool,
}

/// What a model renders to.
enum Product {
    Module(String),
    Manifest(Manifest),
}

impl Product {
    fn into_bytes(self) -> Vec<u8> {
        match self {
            Self::Module(text) => text.into_bytes(),
            Self::Manifest(manifest) => manifest.to_json().into_bytes(),
        }
    }

    /// A report, which is empty if the golden is current.
    fn compare(&self, golden: &Path) -> Result<String> {
        let stored = files::read_text(golden)?;
        let difference = match self {
            Self::Module(text) => audit::difference(&stored, text),
            Self::Manifest(manifest) => audit::manifest_difference(&stored, manifest),
        };
        Ok(difference.map_or(String::new(), |report| format!("{} differs\n{report}", golden.display())))
    }
}

impl Render {
    pub fn run(self) -> Result<ExitCode> {
        let model = self.model.as_deref().context("a model file is required; see --help")?;
        if model.is_dir() {
            return self.run_on_folder(model);
        }
        let module = self.check.as_deref().or(self.output.as_deref()).unwrap_or(Path::new("-"));
        let mut products = [module].into_iter().chain(self.manifest.as_deref()).zip(self.render(model)?);
        if self.check.is_some() {
            return conclude(products.map(|(golden, product)| product.compare(golden)).collect::<Result<_>>()?);
        }
        let mut outputs = Outputs::sparing(model);
        products.try_for_each(|(path, product)| outputs.stage(path, product.into_bytes()))?;
        outputs.commit().map(|()| ExitCode::SUCCESS)
    }

    fn render(&self, path: &Path) -> Result<[Product; 2]> {
        with_model(path, |model| {
            let program = Program::build(model, self.selection.options())?;
            let text = program.styled_text(Style { generic: self.generic, locations: self.locations })?;
            Ok([Product::Module(text), Product::Manifest(program.manifest)])
        })
    }

    fn run_on_folder(&self, folder: &Path) -> Result<ExitCode> {
        let modules = self.check.as_deref().or(self.output.as_deref());
        let modules = modules.context("a folder of models needs -o FOLDER or --check FOLDER")?;
        let places = [(modules, MODULE), (self.manifest.as_deref().unwrap_or(modules), MANIFEST)];
        let models = goldens::models(folder)?;
        ensure!(!models.is_empty(), "{} holds no .json files", folder.display());
        let mut products = Vec::new();
        for (name, model) in &models {
            let paths = places.map(|(place, ending)| goldens::path(place, name, self.selection.options(), ending));
            products.extend(paths.into_iter().zip(self.render(model)?));
        }
        let mut orphans = String::new();
        for (place, ending) in places {
            if self.check.is_none() {
                fs::create_dir_all(place).with_context(|| format!("cannot make {}", place.display()))?;
            }
            for path in goldens::orphans(place, ending, &models)? {
                orphans += &format!("{} has no model in {}; delete it\n", path.display(), folder.display());
            }
        }
        if self.check.is_some() {
            let reports = products.iter().map(|(golden, product)| {
                if golden.exists() { product.compare(golden) } else { Ok(format!("{} is missing\n", golden.display())) }
            });
            return conclude(reports.collect::<Result<String>>()? + &orphans);
        }
        let mut outputs = Outputs::default();
        products.into_iter().try_for_each(|(path, product)| outputs.stage(&path, product.into_bytes()))?;
        let _ = std::io::stderr().write_all(orphans.as_bytes());
        outputs.commit().map(|()| ExitCode::SUCCESS)
    }
}

/// Prints a report, if there is one, with the command that updates the goldens.
fn conclude(report: String) -> Result<ExitCode> {
    let words = std::env::args_os().skip(1).map(|word| match word.to_string_lossy() {
        word if word == "--check" => "-o".to_owned(),
        word => word.strip_prefix("--check=").map_or(word.to_string(), |golden| format!("--output={golden}")),
    });
    let update = shell_words::join(words);
    status((!report.is_empty()).then(|| format!("{report}to update: shlo-render {update}")))
}
