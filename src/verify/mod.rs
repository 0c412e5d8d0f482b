//! Has a real StableHLO implementation parse and verify a module.

mod tokens;

use crate::python;
use crate::runtime::Runtime;
use anyhow::{Context, Result, ensure};
use std::io::{Seek, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tokens::tokens;

/// XLA's CPU plugin takes any further device for another process's, and then refuses every module.
const MOST_DEVICES: usize = 2048;

/// What one check made of a module.
pub struct Verdict {
    /// What was checked, and by whom.
    pub check: String,
    /// The checker's complaint, if it has one.
    pub fault: Option<String>,
}

/// Runs each check that can run. There is at least one verdict, or else an error.
///
/// The StableHLO check uses `plugin` if given, else IREE's compiler if it is installed, else the
/// plugin that training would use. With the `melior` feature, generic text also gets a check of
/// its structure, in process.
pub fn verify(text: &str, plugin: Option<&Path>) -> Result<Vec<Verdict>> {
    ensure!(tokens(text).any(|token| token == "func.func"), "it holds no function");
    let partitions = partitions(text)?;
    let mut verdicts: Vec<Verdict> = structure(text).into_iter().collect();
    match stablehlo(text, partitions, plugin) {
        Ok(verdict) => verdicts.push(verdict),
        Err(error) if verdicts.is_empty() || plugin.is_some() => return Err(error.context("nothing could verify it")),
        Err(error) => log::info!("StableHLO was not checked: {error:#}"),
    }
    Ok(verdicts)
}

/// How many devices the module says that it is for, if it does.
fn partitions(text: &str) -> Result<Option<usize>> {
    const ATTRIBUTE: &str = "mhlo.num_partitions";
    let mut tokens = tokens(text);
    while tokens.any(|token| token == ATTRIBUTE) {
        if tokens.next() == Some("=") {
            let count = tokens.next().unwrap_or_default();
            let parsed = count.parse::<NonZeroUsize>().map(|count| Some(count.get()));
            return parsed.with_context(|| format!("{ATTRIBUTE} is {count:?}, which is no count of devices"));
        }
    }
    Ok(None)
}

fn stablehlo(text: &str, partitions: Option<usize>, plugin: Option<&Path>) -> Result<Verdict> {
    // IREE has no Shardy dialect.
    if let (None, None, Some(tool)) = (plugin, partitions, iree_opt()) {
        let mut input = tempfile::tempfile()?;
        input.write_all(text.as_bytes()).and_then(|()| input.rewind())?;
        let output = Command::new(&tool)
            .stdin(input)
            .stdout(Stdio::null())
            .output()
            .with_context(|| format!("cannot run {}", tool.display()))?;
        let message = String::from_utf8_lossy(&output.stderr).into_owned();
        // It refuses a module with status 1. A crash says nothing about the module.
        ensure!(
            matches!(output.status.code(), Some(0 | 1)),
            "{} ended with {}\n{message}",
            tool.display(),
            output.status
        );
        let fault = (!output.status.success()).then_some(message);
        return Ok(Verdict { check: format!("StableHLO, verified by {}", tool.display()), fault });
    }
    let devices = partitions.unwrap_or(1);
    ensure!(devices <= MOST_DEVICES, "it is for {devices} devices, and a plugin presents at most {MOST_DEVICES}");
    let runtime = Runtime::open(plugin, devices)?;
    let fault = runtime.accepts(text, devices).err().map(|error| format!("{error:#}"));
    Ok(Verdict { check: format!("StableHLO, compiled by the {} PJRT plugin", runtime.platform()), fault })
}

fn iree_opt() -> Option<PathBuf> {
    python::find_installed(&["iree/compiler/_mlir_libs/iree-opt"]).or_else(|| {
        std::env::split_paths(&std::env::var_os("PATH")?)
            .map(|folder| folder.join("iree-opt"))
            .find(|tool| tool.is_absolute() && tool.is_file())
    })
}

#[cfg(not(feature = "melior"))]
fn structure(_: &str) -> Option<Verdict> {
    None
}

/// melior has no StableHLO dialect, so it reads only generic text and knows nothing of the ops.
#[cfg(feature = "melior")]
fn structure(text: &str) -> Option<Verdict> {
    use melior::dialect::DialectHandle;
    use melior::ir::Module;
    use std::sync::mpsc::channel;

    if !text.starts_with("\"builtin.module\"") {
        return None;
    }
    let context = melior::Context::new();
    context.set_allow_unregistered_dialects(true);
    DialectHandle::func().load_dialect(&context);
    let (sender, diagnostics) = channel();
    context.attach_diagnostic_handler(move |diagnostic| {
        sender.send(format!("{}: {diagnostic}", diagnostic.location())).is_ok()
    });
    // Parsing also runs MLIR's verifier.
    let is_sound = !text.contains('\0') && Module::parse(&context, text).is_some();
    let fault = (!is_sound).then(|| diagnostics.try_iter().collect::<Vec<_>>().join("\n"));
    Some(Verdict { check: "structure only, verified by melior".to_owned(), fault })
}
