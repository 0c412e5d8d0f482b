//! Conformance bundles on the default plugin, and planted faults in them.

mod blocks;
mod damaged;
mod updates;

use crate::support::*;
use serde_json::Value as Json;
use std::fs;
use std::path::Path;
use std::process::Output;

/// Bundles `model` into the folder `bundle`, in place of any earlier one.
fn make(folder: &Path, model: &Json, flags: &[&str]) -> Output {
    let _ = fs::remove_dir_all(folder.join("bundle"));
    fs::write(folder.join("model.json"), model.to_string()).unwrap();
    shlo_render(folder, &[&["bundle", "model.json", "-o", "bundle"], flags].concat())
}

fn run(folder: &Path) -> Output {
    shlo_render(folder, &["bundle", "bundle", "--run"])
}

fn bundle(folder: &Path, model: &str, flags: &[&str]) {
    assert_exit(&make(folder, &shipped(model), &[&["--run"], flags].concat()), 0, &["every output is within"]);
}

/// Swaps an op on the first line that starts with `value`, runs the bundle, and restores it.
#[track_caller]
fn assert_located(folder: &Path, value: &str, [right, wrong]: [&str; 2], words: &str) {
    let path = folder.join("bundle/module.mlir");
    let module = fs::read_to_string(&path).unwrap();
    let line = module.lines().find(|line| line.trim_start().starts_with(value) && line.contains(right)).unwrap();
    fs::write(&path, module.replacen(line, &line.replacen(right, wrong, 1), 1)).unwrap();
    assert_exit(&run(folder), 1, &[words]);
    fs::write(&path, module).unwrap();
}

#[test]
fn a_wrong_op_is_caught_and_located() {
    let folder = tempfile::tempdir().unwrap();
    bundle(folder.path(), "vit_micro", &[]);
    assert_located(
        folder.path(),
        "%blocks.1.norm1.",
        ["stablehlo.rsqrt", "stablehlo.sqrt"],
        "activation or gradient is %blocks.1.norm1.out:",
    );
    let sign = ["stablehlo.exponential", "stablehlo.negate"];
    assert_located(
        folder.path(),
        "%blocks.0.mlp.act.backward.",
        sign,
        "activation or gradient is %blocks.0.mlp.fc1.out.grad:",
    );
    assert_located(
        folder.path(),
        "%adamw.m.head.weight.next",
        ["stablehlo.add", "stablehlo.subtract"],
        "the fault is in the update",
    );
}

#[test]
fn one_block_is_a_bundle_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    bundle(folder.path(), "convnext_micro", &["--block", "stages.2.blocks.1", "--target", "xla-cpu"]);
    let module = fs::read_to_string(folder.path().join("bundle/module.mlir")).unwrap();
    assert!(
        module.contains("%stages.2.blocks.1.drop_path:") && module.contains("%cotangent:") && !module.contains("stem")
    );
    let model = project("models/convnext_micro.json");
    let again = |flags: &[&str]| shlo_render(folder.path(), &[&["bundle", model.to_str().unwrap()], flags].concat());
    assert_exit(&again(&["-o", "bundle"]), 2, &["exists and is not empty"]);
    assert_exit(&again(&["-o", "other", "--block", "stages.9"]), 2, &["\"stages.9\""]);
}

#[test]
fn a_bundle_of_the_first_release_still_runs() {
    let output = shlo_render(&project("tests/suite/stored"), &["bundle", "format1_bundle", "--run"]);
    assert_exit(&output, 0, &["every output is within"]);
}

#[test]
fn a_stored_bundle_takes_no_flag_that_would_do_nothing() {
    for flag in ["--target=xla-cpu", "--emit=grad", "--batch=2", "--devices=2", "--block=0", "--seed=0"] {
        let output = shlo_render(&project("tests/suite/stored"), &["bundle", "format1_bundle", "--run", flag]);
        assert_exit(&output, 2, &[flag.split('=').next().unwrap(), "is for making a bundle"]);
    }
}

#[test]
fn a_bad_plugin_leaves_no_bundle() {
    let folder = tempfile::tempdir().unwrap();
    assert_exit(&make(folder.path(), &shipped("vit_micro"), &["--run", "--plugin", "none.so"]), 2, &["none.so"]);
    assert!(!folder.path().join("bundle").exists());
}
