//! Real StableHLO accepts what is printed, in every style and with any names.

use crate::support::*;
use fastrand::Rng;
use serde_json::{Value as Json, json};
use shlo_render::Style;
use shlo_render::audit::check_prefix;
use shlo_render::{Emit, Model, Options, Program, Target};
use std::collections::BTreeSet;
use std::os::unix::fs::PermissionsExt;
use std::process::Output;
use strum::IntoEnumIterator;

const NAMES: [&str; 10] =
    ["a\"b", "two words", "line\nbreak", "%images", "слой", "0_1", "x.out", "} // \\", "\0", "loss"];

fn verify(module: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("module.mlir"), module).unwrap();
    shlo_render(folder.path(), &["verify", "module.mlir"])
}

/// Layers that keep the shape of an image with 6 channels.
fn random_layers(rng: &mut Rng, depth: usize) -> Vec<Json> {
    let mut names = NAMES;
    rng.shuffle(&mut names);
    let layer = |name: &&str| {
        let mut layer = match rng.usize(0..if depth == 0 { 9 } else { 12 }) {
            0 => json!({ "type": "linear", "out": 6, "bias": rng.bool() }),
            1 => {
                json!({ "type": "conv", "out": 6, "kernel": [rng.usize(1..4), rng.usize(1..4)], "padding": "same", "groups": rng.choice([1, 2, 6]) })
            }
            2 => json!({ "type": rng.choice(["layer_norm", "batch_norm", "layer_scale"]) }),
            3 => json!({ "type": "activation", "kind": rng.choice(["gelu", "relu6", "silu", "hard_swish"]) }),
            4 => json!({ "type": "dropout", "rate": 0.1 }),
            5 => json!({ "type": "max_pool", "kernel": 2, "stride": 1, "padding": "same" }),
            6 => json!({ "type": "convnext_block", "kernel_size": 3, "use_grn": rng.bool() }),
            7 => json!({ "type": "transformer_block", "num_heads": rng.usize(1..4) }),
            8 => json!({ "type": "mbconv", "expansion": rng.usize(1..3) }),
            9 => json!({ "type": "repeat", "count": 2, "layers": random_layers(rng, depth - 1) }),
            _ => json!({ "type": "residual", "layers": random_layers(rng, depth - 1) }),
        };
        if rng.bool() {
            layer["name"] = (*name).into();
        }
        layer
    };
    names[..1 + depth].iter().map(layer).collect()
}

pub fn random_model(rng: &mut Rng) -> Json {
    let stem =
        json!({ "type": "conv", "name": "stem", "out": 6, "kernel": rng.usize(1..4), "stride": rng.usize(1..3) });
    let head = json!({ "type": "global_pool", "name": "head", "kind": rng.choice(["avg", "max", "min"]) });
    json!({
        "input": { "batch": rng.usize(1..4), "shape": [rng.usize(3..9), rng.usize(3..9), rng.usize(1..4)] },
        "layers": ([vec![stem], random_layers(rng, 2), vec![head]].concat()),
        "drop_path": { "rate": rng.choice([0.0, 0.2]) },
        "train": {
            "loss": rng.choice(["cross_entropy", "binary_cross_entropy", "mean_squared_error"]),
            "optimizer": { "type": rng.choice(["sgd", "adamw", "rmsprop_tf", "lamb", "lion", "muon"]) },
            "precision": rng.choice(["default", "highest", "bf16", "f16", "bf16_products"]),
            "clip_norm": rng.bool().then_some(1),
            "ema": rng.bool().then_some(json!({ "decay": 0.9, "warmup": true })),
            "recompute": if rng.bool() { vec!["*"] } else { vec![] },
        }
    })
}

#[test]
fn any_valid_model_renders_passes_the_audit_and_verifies() {
    for_seeds(40, |rng| {
        let (model, target) = (random_model(rng), rng.choice(Target::iter().collect::<Vec<_>>()).unwrap());
        let step = try_program(&model, Emit::Train, target).unwrap();
        assert_eq!(check_prefix(&text(&model, Emit::Forward, target), &step.text().unwrap()).unwrap(), None);
        let style = Style { generic: rng.bool(), locations: rng.bool() };
        assert_exit(&verify(&step.styled_text(style).unwrap()), 0, &["passed: StableHLO"]);
    });
}

#[test]
fn sharded_modules_verify_on_the_plugin() {
    for style in [&[][..], &["--generic"]] {
        let flags = [&["tests/suite/inputs/basic_layers.json", "--devices", "2", "--shard-state"], style].concat();
        let module = String::from_utf8(shlo_render(&project(""), &flags).stdout).unwrap();
        assert_exit(&verify(&module), 0, &["compiled by the cpu PJRT plugin"]);
    }
}

#[test]
fn a_planted_fault_fails_and_its_location_names_the_layer() {
    let program = program(&shipped("vit_micro"), Emit::Forward);
    let module = program.styled_text(Style { generic: true, locations: true }).unwrap();
    let planted =
        module.replacen("permutation = array<i64: 0, 1, 3, 2, 4, 5>", "permutation = array<i64: 0, 1, 2, 3, 4, 5>", 1);
    assert_exit(&verify(&planted), 1, &["failed: StableHLO", "patch_embed.proj/forward"]);
    for nothing in ["", "// func.func\n", "module attributes {a.note = \"no func.func\"} {}"] {
        assert_exit(&verify(nothing), 2, &["no function"]);
    }
}

#[test]
fn the_count_of_devices_is_read_whole_and_from_the_attribute_alone() {
    let mut model = json!({ "input": { "batch": 256, "shape": [4] }, "layers": [{ "type": "linear", "out": 3 }] });
    let options = Options { emit: Emit::Eval, devices: 256, ..Options::default() };
    let module = Program::build(&Model::from_json(&model.to_string()).unwrap(), options).unwrap().text().unwrap();
    let respelled = |attribute: &str| verify(&module.replace("mhlo.num_partitions = 256", attribute));
    assert_exit(&verify(&module), 0, &["compiled by the cpu PJRT plugin"]);
    assert_exit(&respelled("\"mhlo.num_partitions\"=256"), 0, &["compiled by the cpu PJRT plugin"]);
    assert_exit(&respelled("mhlo.num_partitions = 0"), 2, &["no count of devices"]);
    assert_exit(&respelled("mhlo.num_partitions = 2049"), 2, &["nothing could verify it", "2049 devices"]);

    model["layers"][0]["name"] = "\" mhlo.num_partitions = 2 ".into();
    let module = program(&model, Emit::Eval).styled_text(Style { generic: false, locations: true }).unwrap();
    assert_exit(&verify(&format!("// mhlo.num_partitions = 2 : i32\n{module}")), 0, &["iree-opt"]);
}

#[test]
fn a_checker_that_crashes_gives_no_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, checker) = (folder.path(), folder.path().join("iree-opt"));
    std::fs::write(folder.join("module.mlir"), "func.func @main() { return }").unwrap();
    std::fs::write(&checker, "#!/bin/sh\nkill -KILL $$\n").unwrap();
    std::fs::set_permissions(&checker, PermissionsExt::from_mode(0o755)).unwrap();
    let output = command(folder).args(["verify", "module.mlir"]).env_clear().env("PATH", folder).output().unwrap();
    assert_exit(&output, 2, &["nothing could verify it", "SIGKILL"]);
}

#[test]
fn with_no_checker_nothing_passes() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("module.mlir"), text(&shipped("vit_micro"), Emit::Eval, Target::Portable))
        .unwrap();
    let mut bare = command(folder.path());
    bare.args(["verify", "module.mlir"]).env_clear().env("PATH", folder.path()).env("SHLO_RENDER_CACHE", folder.path());
    assert_exit(&bare.output().unwrap(), 2, &["nothing could verify it"]);
}

#[cfg(feature = "melior")]
#[test]
fn melior_checks_the_structure_of_generic_text() {
    let module =
        program(&shipped("vit_micro"), Emit::Train).styled_text(Style { generic: true, locations: false }).unwrap();
    assert_exit(&verify(&module), 0, &["passed: structure only, verified by melior"]);
    assert_exit(&verify(&module.replacen("(%images", "(%nothing", 1)), 1, &["failed: structure only", "undeclared"]);
}

#[test]
fn the_documented_op_set_of_each_target_is_exact() {
    let page = std::fs::read_to_string(project("docs/targets.md")).unwrap();
    let row = |title: &str| -> BTreeSet<String> {
        let line = page
            .split("## Op sets")
            .nth(1)
            .unwrap()
            .lines()
            .find(|line| line.starts_with(&format!("| {title} |")))
            .unwrap();
        line.split('|').nth(2).unwrap().split('`').skip(1).step_by(2).map(str::to_owned).collect()
    };
    let mut models: Vec<Json> = (0..60).map(|seed| random_model(&mut Rng::with_seed(seed))).collect();
    models.extend(files("models", "_micro.json").iter().map(|path| shipped(stem(path))));
    models.push(json!({ "input": { "shape": [2, 2, 1] }, "layers": [
        { "type": "avg_pool", "kernel": 2 },
        { "type": "global_pool" },
        { "type": "linear", "out": 2 },
        { "type": "activation", "kind": "tanh" },
    ] }));
    for target in Target::iter() {
        let mut used = BTreeSet::new();
        for model in &models {
            let module = text(model, Emit::Train, target);
            let ops = module
                .lines()
                .filter_map(|line| line.split_once(" = ")?.1.trim_start_matches('"').split(['"', ' ', '(']).next());
            used.extend(ops.filter(|op| op.contains("hlo.")).map(|op| op.trim_start_matches("stablehlo.").to_owned()));
        }
        assert_eq!(used, &row("All") | &row(&format!("`{target}`")), "{target}");
    }
}
