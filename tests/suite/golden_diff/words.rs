//! The words that `--check` finds for realistic edits.

use super::causes;
use crate::support::*;
use serde_json::{Value as Json, json};
use shlo_render::audit::{difference, manifest_difference};
use shlo_render::{Emit, Model, Options, Program, Target};

const VIT: &str = "vit_micro";
const CONVNEXT: &str = "convnext_micro";
const EFFICIENTNET: &str = "efficientnet_micro";

/// A shipped model, the edit, and the module's report. After `>`, an edit starts from the one before it.
#[rustfmt::skip]
const MODULE_EDITS: &[(&str, &str, &str)] = &[
    (VIT, r#"optimizer={"type":"lamb"}"#, "optimizer: adamw to lamb"),
    (VIT, r#"optimizer={"type":"sgd"}"#, "optimizer: adamw to sgd"),
    (VIT, r#"optimizer={"type":"sgd"} > optimizer={"type":"sgd","momentum":0.9}"#, "optimizer: sgd to sgd with momentum"),
    (VIT, r#"optimizer={"type":"muon"}"#, "optimizer: adamw to muon"),
    (VIT, "depth=3", "blocks.2 added"),
    (VIT, "depth=12 > depth=10", "blocks.10, blocks.11 removed"),
    (VIT, "qkv_bias=false", "blocks.*.attn.qkv.bias removed"),
    (VIT, "init_values=0.1", "blocks.*.ls1, blocks.*.ls2 added"),
    (VIT, "rate=0 > rate=0.1", "drop-path added"),
    (VIT, "clip_norm=1 > clip_norm=null", "gradient clipping removed"),
    (VIT, r#"precision="bf16""#, "precision: default to bf16"),
    (VIT, "batch=8 > devices=2", "devices: 1 to 2"),
    (VIT, r#"loss={"type":"cross_entropy","smoothing":0.1,"targets":"dense"}"#, "labels: class indices to dense targets"),
    (VIT, r#"loss={"type":"mean_squared_error"}"#, "labels: class indices to dense targets\nloss: cross_entropy to mean_squared_error\nlabel smoothing: 0.1 to 0"),
    (VIT, r#"emit="grad""#, "emit: train to grad"),
    (VIT, r#"emit="accumulate" > emit="apply""#, "emit: accumulate to apply"),
    (VIT, r#"emit="eval" > depth=3"#, "blocks.2 added"),
    (VIT, "num_heads=4", "forward and backward changed: blocks.*.attn"),
    (CONVNEXT, "shape=[96,96,3]", "input: 78x134x3 to 96x96x3"),
    (CONVNEXT, "num_classes=3", "head.fc.weight: 11x18 to 3x18"),
    (CONVNEXT, r#"freeze=["stem.0.*"]"#, "stem.0 frozen"),
    (CONVNEXT, r#"emit="grad" freeze=["stem.*"] > freeze=[]"#, "stem unfrozen"),
    (CONVNEXT, r#"target="xla-gpu" > act_layer="silu""#, "activation: gelu to silu in stages.*.blocks.*.mlp.act"),
    (EFFICIENTNET, "batch=16", "batch: 7 to 16"),
    (EFFICIENTNET, r#"ema={"decay":0.99}"#, "EMA added"),
    (EFFICIENTNET, "bn_eps=0.001", "eps: 1e-5 to 0.001 in all 31 layers that have it"),
    (EFFICIENTNET, r#"freeze=["bn1.*"] freeze_statistics=true"#, "bn1 frozen\nstatistics: batch to running in bn1"),
    // Two edits at once.
    (VIT, r#"depth=3 optimizer={"type":"lamb"}"#, "optimizer: adamw to lamb\nblocks.2 added"),
    (VIT, r#"batch=8 act_layer="gelu_tanh""#, "batch: 5 to 8\nactivation: gelu to gelu_tanh in blocks.*.mlp.act"),
    (VIT, r#"precision="bf16" norm_eps=1e-5"#, "precision: default to bf16\neps: 1e-6 to 1e-5 in blocks.*.norm1, blocks.*.norm2, norm"),
    (VIT, "batch=8 num_heads=4", "batch: 5 to 8\nforward and backward changed: blocks.*.attn"),
    (VIT, r#"clip_norm=1 optimizer={"type":"adamw","eps":1e-6}"#, "gradient clipping added\nupdate changed: every parameter"),
    (CONVNEXT, "depths=[2,1,1,1]", "stages.0.blocks.1 added\nstages.2.blocks.1 removed"),
    (CONVNEXT, "batch=8 output_stride=16", "batch: 5 to 8\nforward and backward changed: stages.3.downsample.1\nforward changed: stages.3.blocks.0.conv_dw"),
];

/// The same for the manifest's report.
#[rustfmt::skip]
const MANIFEST_EDITS: &[(&str, &str, &str)] = &[
    (VIT, r#"optimizer={"type":"lion","lr":0.001,"weight_decay":0.05}"#, "optimizer: adamw to lion\noptimizer beta2: 0.999 to 0.99"),
    (VIT, r#"optimizer={"type":"adamw","lr":0.002,"weight_decay":0.05,"layer_decay":0.7}"#, "lr: 0.001 to 0.002\noptimizer layer_decay: none to 0.7"),
    (VIT, "depth=100 > rate=0.1", "drop-path keep: 0.7 to 0.9 in blocks.99.drop_path2 (198 sites changed)"),
    (VIT, "rate=0 > depth=3", "blocks.2 added to the signature"),
    (VIT, "batch=8 drop_rate=0.5", "batch: 5 to 8\ndropout keep: 0.8 to 0.5 in head_drop"),
    (VIT, r#"emit="eval" > target="xla-cpu""#, "target: portable to xla-cpu"),
    (CONVNEXT, r#"num_classes=3 freeze=["stem.*"]"#, "head.fc.weight: 11x18 to 3x18\nstem frozen"),
    (EFFICIENTNET, "bn_momentum=0.01", "momentum: 0.1 to 0.01 in all 31 layers that have it"),
];

/// Applies each `key=JSON` to the flags, or to the part of the model file that has such a key.
fn edited(name: &str, edits: &str) -> Program {
    let (mut model, mut options) = (shipped(name), Options::default());
    for (key, value) in edits.split(' ').filter_map(|edit| edit.split_once('=')) {
        let value: Json = serde_json::from_str(value).unwrap();
        match key {
            "emit" => options.emit = serde_json::from_value(value).unwrap(),
            "target" => options.target = serde_json::from_value(value).unwrap(),
            "devices" => options.devices = serde_json::from_value(value).unwrap(),
            "batch" | "shape" => model["input"][key] = value,
            "rate" => model["drop_path"][key] = value,
            "optimizer" | "loss" | "ema" | "clip_norm" | "precision" | "freeze" | "freeze_statistics" => {
                model["train"][key] = value
            }
            _ => model["layers"][0][key] = value,
        }
    }
    model["train"].as_object_mut().unwrap().retain(|_, value| !value.is_null());
    Program::build(&Model::from_json(&model.to_string()).unwrap(), options).unwrap()
}

fn assert_words(table: &[(&str, &str, &str)], report: impl Fn(&Program, &Program) -> Option<String>) {
    let faults = table.iter().filter_map(|&(name, edits, expected)| {
        let before = edits.split_once(" > ").map_or("", |(before, _)| before);
        let found = causes(report(&edited(name, before), &edited(name, edits)));
        (found != expected).then(|| format!("{name} with {edits} gives:\n{found}\n"))
    });
    let faults: String = faults.collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn a_modules_report_names_the_causes() {
    assert_words(MODULE_EDITS, |old, new| difference(&old.text().unwrap(), &new.text().unwrap()));
}

#[test]
fn a_manifests_report_groups_like_changes() {
    assert_words(MANIFEST_EDITS, |old, new| manifest_difference(&old.manifest.to_json(), &new.manifest));
}

fn between(layers: [Vec<Json>; 2]) -> String {
    let model = |layers| json!({ "input": { "batch": 2, "shape": [4] }, "layers": layers });
    let [old, new] = layers.map(|layers| program(&model(layers), Emit::Train));
    causes(manifest_difference(&old.manifest.to_json(), &new.manifest));
    causes(difference(&old.text().unwrap(), &new.text().unwrap()))
}

fn linear(name: &str) -> Json {
    json!({ "type": "linear", "name": name, "out": 4 })
}

#[test]
fn a_layer_may_have_a_name_that_the_module_uses() {
    for name in ["ema", "backward", "update", "step", "lr", "labels", "adamw", "out", "grad", "fc_1", "größe", "層"]
    {
        for layer in [linear(name), json!({ "type": "dropout", "name": name, "rate": 0.5 })] {
            let found = between([vec![linear("a"), linear("z")], vec![linear("a"), layer, linear("z")]]);
            assert_eq!(found, format!("{name} added"));
        }
    }
}

#[test]
fn layers_that_trade_places_are_named() {
    let orders = [["a", "b", "c", "d", "e"], ["a", "c", "b", "d", "e"]];
    assert_eq!(between(orders.map(|names| names.map(linear).to_vec())), "forward changed: c, b, d");
}

#[test]
fn many_long_names_end_with_a_count() {
    let layers = (0..300).map(|index| linear(&format!("{}{index}", "層x".repeat(30))));
    let found = between([vec![linear("a")], [linear("a")].into_iter().chain(layers).collect()]);
    assert!(found.contains("...") && found.ends_with("more added"), "{found}");
}

#[test]
fn every_activation_is_recognized_on_every_target() {
    let model =
        |kind| json!({ "input": { "shape": [4] }, "layers": [linear("a"), { "type": "activation", "kind": kind }] });
    for target in <Target as strum::IntoEnumIterator>::iter() {
        let golden = text(&model("relu"), Emit::Eval, target);
        for kind in ["relu6", "gelu", "gelu_tanh", "silu", "sigmoid", "tanh", "hard_sigmoid", "hard_swish"] {
            let found = causes(difference(&golden, &text(&model(kind), Emit::Eval, target)));
            assert_eq!(found, format!("activation: relu to {kind} in layer 1"), "on {target}");
        }
    }
}
