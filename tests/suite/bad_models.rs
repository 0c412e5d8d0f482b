//! A bad model file gets exit status 2 and a message with the place and the cause.

use crate::support::*;
use serde_json::{Value as Json, json};

#[track_caller]
pub fn assert_refused(file: impl AsRef<[u8]>, flags: &[&str], words: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("model.json"), file).unwrap();
    let output = shlo_render(folder.path(), &[&["model.json"], flags].concat());
    assert_exit(&output, 2, &[words, &["model.json"]].concat());
    assert!(output.stdout.is_empty());
}

#[track_caller]
pub fn assert_layer_refused(layer: Json, words: &[&str]) {
    let model = json!({ "input": { "batch": 2, "shape": [9, 8, 6] }, "layers": [{ "type": "layer_norm" }, layer] });
    assert_refused(model.to_string(), &["--emit", "forward"], words);
}

#[track_caller]
pub fn assert_key_refused(key: &str, value: Json, words: &[&str]) {
    let mut model = shipped("convnext_micro");
    model[key] = value;
    assert_refused(model.to_string(), &[], words);
}

#[test]
fn unknown_keys_name_the_nearest() {
    assert_layer_refused(
        json!({ "type": "conv", "out": 4, "kernel": 3, "strid": 2 }),
        &["layers[1].strid:", "mean \"stride\""],
    );
    assert_layer_refused(json!({ "type": "vit", "num_head": 2 }), &["layers[1].num_head:", "mean \"num_heads\""]);
    assert_layer_refused(json!({ "type": "flatten", "nmae": "a" }), &["layers[1].nmae:", "mean \"name\""]);
    assert_layer_refused(json!({ "type": "convnxt" }), &["layers[1].type:", "mean \"convnext\""]);
    assert_key_refused("droppath", json!({}), &["droppath:", "mean \"drop_path\""]);
    assert_key_refused(
        "train",
        json!({ "optimizer": { "type": "adamw", "beta": 0.9 } }),
        &["train.optimizer.beta:", "mean \"betas\""],
    );
}

#[test]
fn missing_keys() {
    assert_layer_refused(json!({ "type": "linear" }), &["layers[1]:", "\"out\" is required"]);
    assert_layer_refused(json!({ "out": 3 }), &["layers[1]:", "\"type\" is required"]);
    assert_refused("{}", &[], &["\"input\" is required"]);
}

#[test]
fn values_out_of_range() {
    for rate in [json!(1), json!(-0.1), json!("0.1")] {
        assert_key_refused("drop_path", json!({ "rate": rate }), &["drop_path.rate:", "[0, 1)"]);
    }
    assert_key_refused("input", json!({ "shape": [8, 0, 3] }), &["input.shape[1]:", "from 1"]);
    assert_key_refused("format", json!(2), &["format:", "reads format 1, not 2"]);
    assert_key_refused("layers", json!([]), &["layers:", "empty"]);
    assert_layer_refused(json!({ "type": "linear", "out": 2.5 }), &["layers[1].out:", "whole number"]);
    assert_layer_refused(json!({ "type": "layer_norm", "eps": 1e300 }), &["layers[1].eps:", "finite f32"]);
    assert_layer_refused(json!({ "type": "conv", "out": 2, "kernel": [1, 2, 3] }), &["layers[1].kernel:", "list of 2"]);
    assert_layer_refused(
        json!({ "type": "conv", "out": 2, "kernel": 1, "padding": "full" }),
        &["layers[1].padding:", "\"same\""],
    );
    assert_layer_refused(
        json!({ "type": "convnext", "depths": [1], "dims": [4, 8] }),
        &["layers[1].dims:", "has 2", "has 1"],
    );
    assert_layer_refused(json!({ "type": "vit", "class_token": false }), &["layers[1].global_pool:", "class_token"]);
}

#[test]
fn shape_faults_show_the_shapes() {
    assert_layer_refused(
        json!({ "type": "conv", "out": 8, "kernel": 1, "groups": 4 }),
        &["layers[1].groups:", "[2, 9, 8, 6]"],
    );
    assert_layer_refused(json!({ "type": "conv", "out": 8, "kernel": 9 }), &["layers[1]:", "[9, 9]", "[2, 9, 8, 6]"]);
    assert_layer_refused(json!({ "type": "vit" }), &["layers[1].patch_size:", "[16, 16]", "[2, 9, 8, 6]"]);
    assert_layer_refused(
        json!({ "type": "transformer_block", "num_heads": 4 }),
        &["layers[1].num_heads:", "[2, 72, 6]"],
    );
    assert_layer_refused(json!({ "type": "convnext" }), &["layers[1]:", "stages.2.downsample.1", "[2, 1, 1, 192]"]);
    let widening = json!({ "type": "residual", "layers": [{ "type": "linear", "out": 5 }] });
    assert_layer_refused(
        json!({ "type": "sequence", "layers": [widening] }),
        &["layers[1].layers[0]:", "[2, 9, 8, 5]", "[2, 9, 8, 6]"],
    );
    let flat = json!([{ "type": "flatten" }, { "type": "mbconv" }]);
    assert_layer_refused(json!({ "type": "sequence", "layers": flat }), &["layers[1].layers[1]:", "height, width"]);
    assert_key_refused("layers", json!([{ "type": "layer_norm" }]), &["train.loss:", "[batch, classes]"]);
}

#[test]
fn names_must_be_distinct() {
    assert_layer_refused(json!({ "type": "flatten", "name": "0" }), &["layers[1].name:", "\"0\""]);
    let nested = json!({ "type": "sequence", "name": "a", "layers": [{ "type": "layer_norm", "name": "b" }] });
    assert_key_refused(
        "layers",
        json!([nested, { "type": "layer_norm", "name": "a.b" }]),
        &["layers[1]:", "\"a.b.weight\""],
    );
}

#[test]
fn errors_give_line_and_column() {
    let file = "{\n  \"input\": { \"shape\": [4] },\n  \"layers\": [\n    { \"type\": \"linear\", \"out\": 0 }\n  ]\n}";
    assert_refused(file, &[], &["line 4, column 32: layers[0].out:"]);
    assert_refused(file.replace("0 }", "1, \"out\": 2 }"), &[], &["line 4, column 42: layers[0].out:", "twice"]);
    assert_refused(file.replace("0 }", "1 },"), &[], &["line 5, column 3: not valid JSON: a trailing comma"]);
    assert_refused(format!("// a note\n{file}"), &[], &["line 1, column 1: not valid JSON: JSON has no comments"]);
    assert_refused(b"\xff\xfe{\0}\0", &[], &["UTF-8"]);
}

#[test]
fn limits_are_refused() {
    assert_refused(" ".repeat(5 << 20), &[], &["4 MiB"]);
    let deep = r#"[{ "type": "sequence", "layers": "#.repeat(5000) + "[]" + &"}]".repeat(5000);
    assert_refused(format!(r#"{{ "input": {{ "shape": [1] }}, "layers": {deep} }}"#), &[], &["100 levels"]);
    assert_key_refused("input", json!({ "shape": [1 << 24, 1 << 24, 1 << 24] }), &["input.shape:", "2^40 elements"]);
    assert_layer_refused(
        json!({ "type": "repeat", "count": 1 << 24, "layers": [{ "type": "flatten" }] }),
        &["50000 layers"],
    );
    assert_layer_refused(
        json!({ "type": "convnext_stage", "dim": 1 << 24, "depth": 1 }),
        &["layers[1]:", "2^40 elements"],
    );
}
