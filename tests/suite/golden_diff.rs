//! `--check`, folders of models, and `audit`.

mod odd_texts;
mod words;

use crate::support::*;
use serde_json::{Value as Json, json};
use shlo_render::{Emit, Target};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use strum::IntoEnumIterator;

fn three_blocks(middle: Json) -> Json {
    let block = |name: &str| json!({ "type": "convnext_block", "name": name, "kernel_size": 3 });
    let mut layers = [block("first"), block("middle"), block("last"), json!({ "type": "global_pool" })];
    layers[1].as_object_mut().unwrap().extend(middle.as_object().unwrap().clone());
    json!({ "input": { "batch": 2, "shape": [24, 24, 4] }, "layers": layers, "drop_path": { "rate": 0.1 } })
}

fn write(folder: &Path, name: &str, model: &Json) {
    fs::write(folder.join(name), model.to_string()).unwrap();
}

/// The lines of a report before its first difference. Holds the whole report to a screen of plain text.
#[track_caller]
fn causes(report: Option<String>) -> String {
    let report = report.unwrap_or_default();
    assert!(report.lines().count() <= 24, "{report}");
    for line in report.lines() {
        let columns: usize = line.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
        assert!(columns <= 80 && !line.contains(char::is_control), "{line:?} in {report}");
    }
    report.lines().take_while(|line| !line.starts_with("first difference, line ")).collect::<Vec<_>>().join("\n")
}

#[test]
fn editing_one_block_changes_only_its_lines() {
    for edit in [
        json!({ "kernel_size": 5 }),
        json!({ "mlp_ratio": 2 }),
        json!({ "use_grn": true }),
        json!({ "act_layer": "relu" }),
    ] {
        for target in Target::iter() {
            let [before, after] = [json!({}), edit.clone()].map(|keys| text(&three_blocks(keys), Emit::Train, target));
            let [old, new]: [BTreeSet<&str>; 2] =
                [&before, &after].map(|module| module.split("func.func private").next().unwrap().lines().collect());
            let changed: Vec<_> = old.symmetric_difference(&new).filter(|line| line.contains('%')).collect();
            assert!(!changed.is_empty());
            // On a GPU, all gradients' norms are joined before they are reduced.
            let is_total = |line: &str| target == Target::XlaGpu && line.trim_start().starts_with("%update.");
            assert!(changed.iter().filter(|line| is_total(line)).count() <= 2 * 6);
            for line in changed.into_iter().filter(|line| !is_total(line)) {
                assert!(line.split([':', '=']).next().unwrap().contains("middle"), "{edit} on {target} changes {line}");
            }
        }
    }
}

#[test]
fn check_reports_by_layer_and_says_how_to_update() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, golden) = (folder.path(), folder.path().join("my golden.mlir"));
    let check = || shlo_render(folder, &["model.json", "--check", "my golden.mlir", "--batch", "3"]);
    write(folder, "model.json", &three_blocks(json!({})));
    assert_exit(&check(), 2, &["cannot read my golden.mlir"]);
    let stored =
        String::from_utf8(shlo_render(folder, &["model.json", "--batch", "3"]).stdout).unwrap().replace('\n', "\r\n");
    fs::write(&golden, &stored).unwrap();
    assert_eq!(assert_exit(&check(), 0, &[]), "");

    write(folder, "model.json", &three_blocks(json!({ "kernel_size": 5, "use_grn": true })));
    let report = assert_exit(&check(), 1, &["to update: shlo-render model.json -o 'my golden.mlir' --batch 3"]);
    insta::assert_snapshot!(report);
    assert_eq!(fs::read_to_string(&golden).unwrap(), stored);
}

#[test]
fn a_folder_is_updated_and_checked_in_one_call() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, models) = (folder.path(), folder.path().join("models"));
    fs::create_dir(&models).unwrap();
    ["a.json", "b.v2.json"].iter().for_each(|name| write(&models, name, &three_blocks(json!({}))));
    let check = || shlo_render(folder, &["models", "--check", "golden"]);
    for emit in ["train", "eval"] {
        assert_exit(&shlo_render(folder, &["models", "-o", "golden", "--emit", emit]), 0, &[]);
    }
    assert_exit(&check(), 0, &[]);
    write(&models, "b.v2.json", &three_blocks(json!({ "norm_eps": 1e-5 })));
    fs::rename(models.join("a.json"), models.join("c.json")).unwrap();
    let words = [
        "b.v2.train.portable.mlir differs\neps: 1e-6 to 1e-5 in middle.norm\n",
        "c.train.portable.mlir is missing",
        "a.eval.portable.mlir has no model",
        "a.train.portable.manifest.json has no model",
    ];
    assert_exit(&check(), 1, &words);
}

/// Edits that change no byte of the module, each with the report's line.
fn run_time_edits() -> [(Json, &'static str); 2] {
    let edited = |key: &str, value: Json| {
        let mut model = three_blocks(json!({}));
        model[key] = value;
        model
    };
    [
        (
            edited("drop_path", json!({ "rate": 0.2 })),
            "drop-path keep: 0.9 to 0.8 in last.drop_path (2 sites changed)\n",
        ),
        (edited("train", json!({ "optimizer": { "type": "adamw", "lr": 0.002 } })), "lr: 0.001 to 0.002\n"),
    ]
}

#[test]
fn check_compares_the_manifest_and_writes_neither() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, golden) = (folder.path(), folder.path().join("g.json"));
    let check = || shlo_render(folder, &["model.json", "--check", "g.mlir", "--manifest", "g.json"]);
    write(folder, "model.json", &three_blocks(json!({})));
    assert_exit(&shlo_render(folder, &["model.json", "-o", "g.mlir"]), 0, &[]);
    assert_exit(&check(), 2, &["cannot read g.json"]);
    assert_exit(&shlo_render(folder, &["model.json", "-o", "g.mlir", "--manifest", "g.json"]), 0, &[]);
    let stored: Json = serde_json::from_slice(&fs::read(&golden).unwrap()).unwrap();

    let mut swapped = stored.clone();
    swapped["inputs"].as_array_mut().unwrap().swap(1, 2);
    for (manifest, status, words) in [(&swapped, 1, "the order"), (&json!({}), 1, "not a manifest"), (&stored, 0, "")] {
        write(folder, "g.json", manifest);
        assert_exit(&check(), status, &[words]);
    }
    for (model, line) in run_time_edits() {
        write(folder, "model.json", &model);
        let update = "to update: shlo-render model.json -o g.mlir --manifest g.json";
        assert!(assert_exit(&check(), 1, &[line, update]).starts_with("g.json differs\n"));
        assert_eq!(fs::read_to_string(&golden).unwrap(), stored.to_string());
    }
}

#[test]
fn a_folders_goldens_cover_the_manifests_wherever_they_lie() {
    for (modules, flags) in [("golden", &[][..]), ("models", &[]), ("golden", &["--manifest", "manifests"])] {
        let folder = tempfile::tempdir().unwrap();
        let (folder, models) = (folder.path(), folder.path().join("models"));
        let run = |action: &str| shlo_render(folder, &[&["models", action, modules], flags].concat());
        fs::create_dir(&models).unwrap();
        write(&models, "a.json", &three_blocks(json!({})));
        assert_exit(&run("-o"), 0, &[]);
        assert_exit(&run("--check"), 0, &[]);
        for (model, line) in run_time_edits() {
            write(&models, "a.json", &model);
            assert_exit(&run("--check"), 1, &["a.train.portable.manifest.json differs", line]);
        }
        let manifest = folder.join(flags.last().unwrap_or(&modules)).join("a.train.portable.manifest.json");
        fs::remove_file(manifest).unwrap();
        assert_exit(&run("--check"), 1, &["manifest.json is missing\nto update: shlo-render models -o"]);
        assert_exit(&run("-o"), 0, &[]);
        assert_exit(&run("--check"), 0, &[]);
    }
}

#[test]
fn a_faulty_model_leaves_no_folder_of_goldens() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "a.json", &json!({}));
    assert_exit(&shlo_render(folder.path(), &[".", "-o", "golden"]), 2, &["a.json"]);
    assert!(!folder.path().join("golden").exists());
}

#[test]
fn audit_skips_tiles_that_batch_norm_rules_out() {
    let output = shlo_render(&project(""), &["audit", "models/efficientnet_micro.json", "--target", "portable"]);
    assert_exit(&output, 0, &["grad: the forward is a prefix", "accumulate: not rendered"]);
}

#[test]
fn audit_takes_a_model_or_two_modules() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, model) = (folder.path(), three_blocks(json!({})));
    write(folder, "model.json", &model);
    assert_eq!(assert_exit(&shlo_render(folder, &["audit", "model.json"]), 0, &[]).matches("is a prefix").count(), 15);
    for (file, emit) in [("forward.mlir", "forward"), ("step.mlir", "train")] {
        assert_exit(
            &shlo_render(
                folder,
                &["model.json", "--emit", emit, "--devices", "2", "--shard-state", "--locations", "-o", file],
            ),
            0,
            &[],
        );
    }
    let audit = || shlo_render(folder, &["audit", "forward.mlir", "step.mlir"]);
    assert_exit(&audit(), 0, &["is a prefix"]);
    for file in ["forward.mlir", "step.mlir"] {
        assert_exit(&shlo_render(folder, &["audit", file, file]), 1, &["the step has no loss"]);
    }
    let step = fs::read_to_string(folder.join("step.mlir")).unwrap();
    let line = step.lines().position(|line| line.contains("stablehlo.rsqrt")).unwrap() + 1;
    fs::write(folder.join("step.mlir"), step.replacen("stablehlo.rsqrt", "stablehlo.sqrt", 1)).unwrap();
    assert_exit(&audit(), 1, &[&format!("step line {line}:")]);
    assert_exit(&shlo_render(folder, &["audit", "model.json", "step.mlir"]), 2, &["not a module"]);
    assert_exit(&shlo_render(folder, &["model.json", "--devices", "3"]), 2, &["batch of 2", "3 devices"]);
}
