//! The default command: render a model or a folder of them, or compare with goldens.

mod goldens;

use super::files::{self, Outputs};
use super::flags::{Selection, with_model};
use super::status;
use anyhow::{Context, Result, ensure};
use goldens::{MANIFEST, MODULE};
use shlo_render::Style;
use shlo_render::{Manifest, Options, Plan, Program, audit};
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
    /// Also write the IR after each pass, and the plan, into this folder
    #[arg(long, value_name = "DIR", conflicts_with = "check")]
    dump_passes: Option<PathBuf>,
    /// Lower by this plan, such as an edited one from --dump-passes
    #[arg(long, value_name = "FILE")]
    plan: Option<PathBuf>,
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
        let plan = self.plan.as_deref().map(read_plan).transpose()?;
        let target = self.selection.target.or(plan.as_ref().map(|plan| plan.target)).unwrap_or_default();
        let options = Options { target, ..self.selection.options() };
        if model.is_dir() {
            return self.run_on_folder(model, options, plan.as_ref());
        }
        let module = self.check.as_deref().or(self.output.as_deref()).unwrap_or(Path::new("-"));
        let program = program(model, options, plan.as_ref())?;
        let dumps = self.dump_passes.as_deref().map_or(Ok(Vec::new()), |folder| dumps(&program, folder))?;
        let mut products = [module].into_iter().chain(self.manifest.as_deref()).zip(self.render(model, program)?);
        if self.check.is_some() {
            return conclude(products.map(|(golden, product)| product.compare(golden)).collect::<Result<_>>()?);
        }
        let mut outputs = Outputs::sparing(model).and(&self.plan);
        products.try_for_each(|(path, product)| outputs.stage(path, product.into_bytes()))?;
        self.dump_passes.as_deref().map_or(Ok(()), make_folder)?;
        dumps.into_iter().try_for_each(|(path, text)| outputs.stage(&path, text.into_bytes()))?;
        outputs.commit().map(|()| ExitCode::SUCCESS)
    }

    fn render(&self, model: &Path, program: Program) -> Result<[Product; 2]> {
        let text = program.styled_text(Style { generic: self.generic, locations: self.locations });
        Ok([Product::Module(text.with_context(|| files::shown(model))?), Product::Manifest(program.manifest)])
    }

    fn run_on_folder(&self, folder: &Path, options: Options, plan: Option<&Plan>) -> Result<ExitCode> {
        ensure!(self.dump_passes.is_none(), "--dump-passes takes one model file, not a folder");
        let modules = self.check.as_deref().or(self.output.as_deref());
        let modules = modules.context("a folder of models needs -o FOLDER or --check FOLDER")?;
        let places = [(modules, MODULE), (self.manifest.as_deref().unwrap_or(modules), MANIFEST)];
        let models = goldens::models(folder)?;
        ensure!(!models.is_empty(), "{} holds no .json files", folder.display());
        let mut products = Vec::new();
        for (name, model) in &models {
            let paths = places.map(|(place, ending)| goldens::path(place, name, options, ending));
            products.extend(paths.into_iter().zip(self.render(model, program(model, options, plan)?)?));
        }
        let mut orphans = String::new();
        for (place, ending) in places {
            if self.check.is_none() {
                make_folder(place)?;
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
        let mut outputs = Outputs::default().and(&self.plan);
        products.into_iter().try_for_each(|(path, product)| outputs.stage(&path, product.into_bytes()))?;
        let _ = std::io::stderr().write_all(orphans.as_bytes());
        outputs.commit().map(|()| ExitCode::SUCCESS)
    }
}

fn read_plan(path: &Path) -> Result<Plan> {
    serde_json::from_str(&files::read_text(path)?).with_context(|| format!("{} is not a plan", files::shown(path)))
}

fn program(path: &Path, options: Options, plan: Option<&Plan>) -> Result<Program> {
    let program = with_model(path, |model| Program::build(model, options))?;
    match plan {
        Some(plan) => program.with_plan(plan.clone()),
        None => Ok(program),
    }
}

/// The files that `--dump-passes` writes, each with its text.
fn dumps(program: &Program, folder: &Path) -> Result<Vec<(PathBuf, String)>> {
    let mut files = vec![(folder.join("plan.json"), serde_json::to_string_pretty(&program.plan()?)? + "\n")];
    for (number, stage) in program.stages()?.iter().enumerate() {
        stage.verify()?;
        files.push((folder.join(format!("{number:02}-{}.txt", stage.name)), stage.function.to_string()));
    }
    Ok(files)
}

fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot make {}", path.display()))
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
