//! Files, streams and flags.

use crate::support::*;
use serde_json::json;
use shlo_render::{Emit, Target};
use std::fs;
use std::process::Stdio;
use tempfile::TempDir;

pub fn folder_with_model() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(project("models/vit_micro.json"), folder.path().join("model.json")).unwrap();
    folder
}

#[test]
fn the_file_the_stream_and_the_library_agree() {
    let folder = folder_with_model();
    let flags = ["model.json", "--emit", "grad", "--target", "xla-cpu", "--batch", "3"];
    let printed = shlo_render(folder.path(), &flags).stdout;
    assert!(
        shlo_render(folder.path(), &[&flags[..], &["-o", "out.mlir", "--manifest", "out.json"]].concat())
            .status
            .success()
    );
    let mut model = shipped("vit_micro");
    model["input"]["batch"] = 3.into();
    assert!(printed == text(&model, Emit::Grad, Target::XlaCpu).as_bytes());
    assert!(printed == fs::read(folder.path().join("out.mlir")).unwrap());
    let manifest: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.path().join("out.json")).unwrap()).unwrap();
    assert_eq!(manifest["inputs"][0]["shape"][0], 3);
    assert_eq!(manifest["outputs"][0], json!({ "role": "metric", "name": "loss", "shape": [], "dtype": "f32" }));
}

#[test]
fn a_failed_run_changes_no_file() {
    let folder = folder_with_model();
    fs::write(folder.path().join("out.mlir"), "kept").unwrap();
    let model = fs::read(folder.path().join("model.json")).unwrap();
    for flags in [
        ["--batch", "0"],
        ["--manifest", "missing/out.json"],
        ["--manifest", "./out.mlir"],
        ["--manifest", "./model.json"],
    ] {
        let output = shlo_render(folder.path(), &[&["model.json", "-o", "out.mlir"], &flags[..]].concat());
        assert_eq!(output.status.code(), Some(2), "{flags:?}");
        assert_eq!(fs::read(folder.path().join("out.mlir")).unwrap(), b"kept");
        assert_eq!(fs::read(folder.path().join("model.json")).unwrap(), model);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}

#[test]
fn a_bom_and_crlf_change_nothing() {
    let folder = folder_with_model();
    let clean = fs::read_to_string(folder.path().join("model.json")).unwrap();
    fs::write(folder.path().join("windows.json"), format!("\u{feff}{}", clean.replace('\n', "\r\n"))).unwrap();
    let [clean, windows] = ["model.json", "windows.json"].map(|file| shlo_render(folder.path(), &[file]));
    assert!(windows.status.success() && windows.stdout == clean.stdout);
}

#[test]
fn standard_input_and_a_closed_pipe() {
    let mut command = command(&project(""));
    command.args(["-", "-o", "-"]).stdin(fs::File::open(project("models/convnext_tiny.json")).unwrap());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut start = [0; 8];
    std::io::Read::read_exact(&mut child.stdout.take().unwrap(), &mut start).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((&start, output.status.code(), &output.stderr[..]), (b"module {", Some(0), &b""[..]));
}

#[test]
fn exactly_the_carried_operands_are_donated() {
    let mut model = shipped("efficientnet_micro");
    model["train"]["freeze"] = json!(["conv_stem.*"]);
    let module = text(&model, Emit::Train, Target::Portable);
    let is_donated = |name: &str| {
        module.lines().find(|line| line.contains(&format!("%{name}:"))).unwrap().contains("jax.buffer_donor")
    };
    assert!(["bn1.weight", "bn1.running_var", "adamw.m.bn1.weight", "step"].into_iter().all(is_donated));
    assert!(!["images", "labels", "lr", "conv_stem.weight", "classifier_drop"].into_iter().any(is_donated));
}
