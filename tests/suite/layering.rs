//! Modules depend one way, and the lower ones know neither JSON nor any compiler.

use crate::support::project;
use std::collections::BTreeMap;

/// Lowest first. A module may use only those before it.
const ORDER: [&str; 28] = [
    "ir",
    "autodiff",
    "interpret",
    "signature",
    "optim",
    "nn",
    "passes",
    "text",
    "backend",
    "manifest",
    "program",
    "config",
    "layers",
    "model",
    "audit",
    "summary",
    "starters",
    "cache",
    "memory",
    "python",
    "tensors",
    "hub",
    "data",
    "weights",
    "runtime",
    "verify",
    "bundle",
    "train",
];
/// These may not know of JSON. The manifest is written as such.
const BELOW_THE_FRONT_END: [&str; 10] =
    ["ir", "autodiff", "interpret", "signature", "optim", "nn", "passes", "text", "backend", "program"];
const ABOVE_THE_BACK_END: [&str; 7] = ["ir", "autodiff", "optim", "nn", "passes", "layers", "model"];

/// All the source of each of the library's modules.
fn sources() -> BTreeMap<String, String> {
    let mut sources = BTreeMap::<String, String>::new();
    for path in glob::glob(project("src/**/*.rs").to_str().unwrap()).unwrap().map(Result::unwrap) {
        let first = path.strip_prefix(project("src")).unwrap().iter().next().unwrap().to_str().unwrap();
        let module = first.trim_end_matches(".rs").to_owned();
        *sources.entry(module).or_default() += &std::fs::read_to_string(&path).unwrap();
    }
    sources.retain(|module, _| !["lib", "main", "cli"].contains(&module.as_str()));
    sources
}

fn faults(sources: &BTreeMap<String, String>) -> Vec<String> {
    let rank = |module: &str| ORDER.iter().position(|&listed| listed == module);
    let mut faults = Vec::new();
    for (module, source) in sources {
        // A link in a comment may point anywhere.
        let code: String = source.lines().map(|line| line.split("//").next().unwrap().to_owned() + "\n").collect();
        for path in code.split("crate::").skip(1) {
            // A name from the crate's root would hide which module it is of.
            let used = path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            if rank(used).is_none_or(|used| Some(used) > rank(module)) {
                faults.push(format!("{module} uses crate::{used}"));
            }
        }
        let mut forbid = |modules: &[&str], text: &str, words: &[&str]| {
            let found = words.iter().filter(|word| modules.contains(&module.as_str()) && text.contains(**word));
            faults.extend(found.map(|word| format!("{module} knows {word}")));
        };
        forbid(&BELOW_THE_FRONT_END, &code, &["serde_json", "schemars"]);
        forbid(&ABOVE_THE_BACK_END, source, &["XLA", "IREE"]);
        forbid(&ORDER, &code, &["clap", "super::super"]);
    }
    faults
}

#[test]
fn modules_depend_one_way() {
    let sources = sources();
    let mut listed = ORDER;
    listed.sort_unstable();
    assert!(sources.keys().eq(listed), "give each of {:?} a place in ORDER", sources.keys());
    assert_eq!(faults(&sources), [""; 0]);
}

#[test]
fn each_planted_fault_is_caught() {
    for (module, line, fault) in [
        ("program", "use crate::model::Model;", "program uses crate::model"),
        ("ir", "use crate::Model;", "ir uses crate::Model"),
        ("ir", "use crate::{model, nn};", "ir uses crate::"),
        ("optim", "use schemars::JsonSchema;", "optim knows schemars"),
        ("layers", "// XLA fuses this.", "layers knows XLA"),
    ] {
        let mut sources = sources();
        *sources.get_mut(module).unwrap() += line;
        assert_eq!(faults(&sources), [fault]);
    }
}
