//! A step changes its weights and state by little, and a bundle must see a fault in that little.

use super::{make, run};
use crate::support::*;
use serde_json::{Value as Json, json};
use shlo_render::{Emit, Target};
use std::fs;

/// The first bias has a gradient of zero but for rounding, since BatchNorm removes it.
fn model(train: &Json, momentum: f64) -> Json {
    let layers = json!([
        { "type": "linear", "out": 24 },
        { "type": "batch_norm", "momentum": momentum },
        { "type": "activation", "kind": "tanh" },
        { "type": "linear", "out": 3 },
    ]);
    json!({ "input": { "batch": 6, "shape": [40] }, "layers": layers, "train": train })
}

/// The bundle of `right` passes, and then fails with each of `modules` in place of its own.
#[track_caller]
fn assert_caught(right: &Json, modules: &[(String, &str)]) {
    let folder = tempfile::tempdir().unwrap();
    assert_exit(&make(folder.path(), right, &["--run"]), 0, &[]);
    for (module, first) in modules {
        fs::write(folder.path().join("bundle/module.mlir"), module).unwrap();
        assert_exit(&run(folder.path()), 1, &[&format!("the first is {first}")]);
    }
}

fn module(model: &Json) -> String {
    text(model, Emit::Train, Target::Portable)
}

#[test]
fn a_step_that_skips_its_update_or_its_decay_fails() {
    for precision in ["default", "bf16"] {
        let train = json!({ "precision": precision, "optimizer": { "type": "adamw", "lr": 1e-5, "weight_decay": 0 } });
        let right = model(&train, 0.1);
        let without = |operand: &str| {
            let zero = "  ) {\n    %zero = stablehlo.constant dense<0.0> : tensor<f32>\n";
            let module = module(&right).replace(&format!(" {operand},"), " %zero,").replace("  ) {\n", zero);
            (module, "param/0.weight")
        };
        assert_caught(&right, &[without("%lr"), without("%weight_decay")]);
    }
}

#[test]
fn a_slightly_wrong_constant_fails() {
    for (kind, key, right, wrong, first) in [
        ("adamw", "betas", json!([0.9, 0.999]), json!([0.9, 0.9989]), "param/"),
        ("rmsprop", "alpha", json!(0.99), json!(0.9895), "state/rmsprop.v."),
        ("lion", "betas", json!([0.9, 0.99]), json!([0.9, 0.9899]), "state/lion.m."),
    ] {
        let [right, wrong] =
            [right, wrong].map(|value| model(&json!({ "optimizer": { "type": kind, key: value } }), 0.1));
        assert_caught(&right, &[(module(&wrong), first)]);
    }
    assert_caught(&model(&json!({}), 0.01), &[(module(&model(&json!({}), 0.0101)), "buffer/1.running_mean")]);
}

#[test]
fn a_right_step_passes_where_the_update_magnifies_rounding() {
    let folder = tempfile::tempdir().unwrap();
    for (optimizer, emit) in [("lion", "train"), ("muon", "train"), ("muon", "apply"), ("sgd", "accumulate")] {
        let train = json!({
            "precision": "bf16",
            "optimizer": { "type": optimizer },
            "clip_norm": 0.5,
            "ema": { "decay": 0.9999 },
            "per_tile_statistics": true,
        });
        assert_exit(&make(folder.path(), &model(&train, 0.1), &["--run", "--emit", emit]), 0, &[]);
    }
}

#[test]
fn a_right_step_passes_where_depth_magnifies_bf16_rounding() {
    let layers = json!([
        { "type": "linear", "out": 64 },
        { "type": "batch_norm" },
        { "type": "activation", "kind": "silu" },
    ]);
    let model = json!({
        "input": { "batch": 4, "shape": [32] },
        "layers": [{ "type": "repeat", "count": 10, "layers": layers }],
        "train": { "precision": "bf16" },
    });
    assert_exit(&make(tempfile::tempdir().unwrap().path(), &model, &["--run", "--emit=grad", "--seed=1"]), 0, &[]);
}
