//! A bundle whose parts disagree is refused, and never passed.

use super::{make, run};
use crate::support::*;
use serde_json::{Value as Json, json};
use std::fs;
use std::path::Path;
use std::process::Output;

/// The gradient of the weight, f32[3, 4].
const GRADIENT: &str = "outputs/0001.npy";

/// Runs a new bundle after `damage` has had its folder.
fn run_after(damage: impl Fn(&Path)) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let model = json!({ "input": { "shape": [4] }, "layers": [{ "type": "linear", "out": 3 }] });
    assert_exit(&make(folder.path(), &model, &["--emit", "grad"]), 0, &[]);
    damage(&folder.path().join("bundle"));
    run(folder.path())
}

fn edit(bundle: &Path, file: &str, change: impl Fn(&mut Vec<u8>)) {
    let mut bytes = fs::read(bundle.join(file)).unwrap();
    change(&mut bytes);
    fs::write(bundle.join(file), bytes).unwrap();
}

fn edit_json(bundle: &Path, file: &str, change: impl Fn(&mut Json)) {
    edit(bundle, file, |bytes| {
        let mut json = serde_json::from_slice(bytes).unwrap();
        change(&mut json);
        *bytes = json.to_string().into_bytes();
    });
}

fn replace(bundle: &Path, file: &str, old: &str, new: &str) {
    edit(bundle, file, |bytes| {
        let start = bytes.windows(old.len()).position(|window| window == old.as_bytes()).unwrap();
        bytes.splice(start..start + old.len(), new.bytes());
    });
}

fn set_last_number(bundle: &Path, file: &str, number: f32) {
    edit(bundle, file, |bytes| *bytes.last_chunk_mut().unwrap() = number.to_le_bytes());
}

#[test]
fn every_output_must_be_listed() {
    for kept in [0, 2] {
        let shorten = |bundle: &Path, file: &str| {
            edit_json(bundle, file, |json| json["outputs"].as_array_mut().unwrap().truncate(kept))
        };
        let words = format!("bundle.json: it lists {kept} outputs, but the manifest has 3");
        assert_exit(&run_after(|bundle| shorten(bundle, "bundle.json")), 2, &[&words]);
        let both = |bundle: &Path| ["bundle.json", "manifest.json"].iter().for_each(|file| shorten(bundle, file));
        assert_exit(&run_after(both), 2, &[&format!("manifest.json: it has {kept} outputs, but module.mlir has 3")]);
    }
}

#[test]
fn the_index_and_the_manifest_must_describe_the_module() {
    for (file, pointer, value, words) in [
        ("bundle.json", "/format", json!(2), "it has format 2"),
        ("bundle.json", "/outputs/1/name", json!("grad/0.bias"), "where the manifest has \"grad/0.weight\""),
        ("bundle.json", "/outputs/1/tolerance", json!(-1), "\"grad/0.weight\" is negative"),
        ("manifest.json", "/outputs/1/shape", json!([4, 3]), "of module.mlir has tensor<3x4xf32>"),
        ("manifest.json", "/devices", json!(2), "one device"),
    ] {
        let set = |json: &mut Json| *json.pointer_mut(pointer).unwrap() = value.clone();
        assert_exit(&run_after(|bundle| edit_json(bundle, file, set)), 2, &[file, words]);
    }
}

#[test]
fn an_expectation_must_be_finite_and_of_the_outputs_type() {
    for number in [f32::NAN, f32::INFINITY] {
        assert_exit(&run_after(|bundle| set_last_number(bundle, GRADIENT, number)), 2, &[GRADIENT, "not finite"]);
    }
    for (old, new, words) in [
        ("(3, 4)", "(4, 3)", "is f32[4, 3], but the manifest says f32[3, 4]"),
        ("<f4", "<i4", "is i32[3, 4]"),
        ("False", "True ", "Fortran order"),
    ] {
        assert_exit(&run_after(|bundle| replace(bundle, GRADIENT, old, new)), 2, &[GRADIENT, words]);
    }
    let emptied = |bundle: &Path| {
        replace(bundle, GRADIENT, "(3, 4)", "(0, 4)");
        edit(bundle, GRADIENT, |bytes| bytes.truncate(bytes.len() - size_of::<[f32; 12]>()));
    };
    assert_exit(&run_after(emptied), 2, &[GRADIENT, "is f32[0, 4]"]);
}

#[test]
fn damaged_probes_neither_hide_a_wrong_output_nor_clear_the_backward() {
    let damages: [(fn(&Path), _); 2] = [
        (|bundle| set_last_number(bundle, "probes/0000.npy", f32::NAN), "not finite"),
        (|bundle| replace(bundle, "bundle.json", "%loss\"", "%a, %b\""), "no value \"%a, %b\""),
    ];
    for (damage, words) in damages {
        let output = run_after(|bundle| {
            set_last_number(bundle, GRADIENT, 99.0);
            damage(bundle);
        });
        assert_exit(&output, 1, &["the first is grad/0.weight: element 11", "the probes could not be run", words]);
    }
}
