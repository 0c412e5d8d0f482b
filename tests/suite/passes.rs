//! Each pass keeps a function's values, and `--dump-passes` shows its work.

use crate::support::*;
use crate::verification::random_model;
use fastrand::Rng;
use serde_json::{Value as Json, json};
use shlo_render::interpret::{Array, evaluate};
use shlo_render::{Emit, Program, Target};
use std::cell::Cell;
use std::fs;
use strum::IntoEnumIterator;

const PASSES: [&str; 13] = [
    "network",
    "prune",
    "flatten",
    "narrow",
    "fold_norms",
    "step",
    "recompute",
    "precision",
    "decompose",
    "rematerialize",
    "lower",
    "gather_parameters",
    "dynamic_shapes",
];

fn arguments(rng: &mut Rng, program: &Program) -> Vec<Array> {
    let values = Values::random(rng, program);
    program.manifest.inputs.iter().map(|slot| values.0[&(slot.role, slot.name.clone())].clone()).collect()
}

#[test]
fn every_stage_of_a_step_is_well_formed_and_gives_the_same() {
    for_seeds(20, |rng| {
        let mut model = random_model(rng);
        model["train"]["precision"] = "highest".into();
        let target = rng.choice(Target::iter().collect::<Vec<_>>()).unwrap();
        let program = try_program(&model, Emit::Grad, target).unwrap();
        let arguments = arguments(rng, &program);
        let expected = evaluate(&program.function, &arguments).unwrap();
        for stage in program.stages().unwrap().iter().skip_while(|stage| stage.name != "step") {
            stage.verify().unwrap();
            for (found, wanted) in evaluate(&stage.function, &arguments).unwrap().iter().zip(&expected) {
                assert_close(&found.data, &wanted.data, 1e-5);
            }
        }
    });
}

/// Layers on `[4, 6, 8]`, of whose result a function keeps a part.
fn sliced_model(rng: &mut Rng) -> Json {
    let layer = |rng: &mut Rng| match rng.usize(0..8) {
        0 => json!({ "type": "linear", "out": 8 }),
        1 => json!({ "type": rng.choice(["layer_norm", "layer_scale", "batch_norm"]) }),
        2 => json!({ "type": "activation", "kind": "silu" }),
        3 => json!({ "type": "dropout", "rate": 0.1 }),
        4 => json!({ "type": "transformer_block", "num_heads": 2 }),
        5 => json!({ "type": "residual", "layers": [{ "type": "linear", "out": 8 }] }),
        6 => json!({ "type": "sequence", "layers": [
            { "type": "reshape", "shape": rng.choice([json!([24, 8]), json!([2, 2, 48]), json!([8, 3, 8]), json!([192])]) },
            { "type": "layer_scale" },
            { "type": "reshape", "shape": [4, 6, 8] },
        ] }),
        _ => json!({ "type": "sequence", "layers": [
            { "type": "transpose", "axes": [2, 0, 1] }, { "type": "linear", "out": 6 }, { "type": "transpose", "axes": [1, 2, 0] },
        ] }),
    };
    let cut = |rng: &mut Rng, name: &str, of: &str| json!({ "name": name, "type": "slice", "of": [of], "axis": rng.usize(0..3), "start": rng.usize(0..2), "length": rng.usize(1..3) });
    let steps = match rng.bool() {
        true => json!([cut(rng, "y", "x")]),
        false => json!([
            cut(rng, "one", "x"), cut(rng, "other", "x"),
            { "name": "sum", "type": "reduce", "kind": "sum", "of": ["other"] },
            { "name": "y", "type": "add", "of": ["one", "sum"] },
        ]),
    };
    let mut layers = vec![json!({ "type": "linear", "out": 8 }), layer(rng), layer(rng), layer(rng)];
    layers.extend([json!({ "type": "call", "function": "cut" }), json!({ "type": "flatten" })]);
    json!({
        "input": { "batch": 2, "shape": [4, 6, 8] },
        "functions": { "cut": { "inputs": [{ "name": "x", "axes": ["h", "w", "c"] }], "steps": steps } },
        "layers": layers,
        "drop_path": { "rate": 0.1 },
    })
}

#[test]
fn pruning_and_flattening_keep_the_loss_and_every_gradient() {
    let pruned = Cell::new(0);
    for_seeds(200, |rng| {
        let model = sliced_model(rng);
        let [whole, lean] =
            [Target::Plain, Target::Portable].map(|target| try_program(&model, Emit::Grad, target).unwrap());
        let arguments = arguments(rng, &whole);
        let [expected, found] = [&whole, &lean].map(|program| evaluate(&program.function, &arguments).unwrap());
        found.iter().zip(&expected).for_each(|(found, wanted)| assert_close(&found.data, &wanted.data, 1e-9));
        let stages = lean.stages().unwrap();
        pruned.set(pruned.get() + usize::from(stages[0].function.to_string() != stages[1].function.to_string()));
    });
    assert!(pruned.get() > 120, "only {} of 200 models are pruned", pruned.get());
}

#[test]
fn the_last_block_of_a_vit_has_one_query_except_on_plain() {
    for target in Target::iter() {
        let text = text(&shipped("vit_tiny"), Emit::Eval, target);
        let output = |layer: &str| text.lines().find(|line| line.contains(&format!("%{layer}.out = "))).unwrap();
        assert!(output("blocks.10.mlp.act").ends_with("x197x768xf32>"));
        assert_eq!(output("blocks.11.mlp.act").ends_with("x1x768xf32>"), target != Target::Plain);
    }
}

#[test]
fn a_recomputed_layer_does_not_take_in_a_sibling_with_a_dotted_name() {
    let layer = |name: &str| json!({ "type": "sequence", "name": name, "layers": [{ "type": "linear", "out": 4 }, { "type": "activation", "kind": "tanh" }] });
    let layers = json!([layer("a"), layer("a.b"), { "type": "linear", "out": 4 }]);
    let model = json!({ "input": { "batch": 2, "shape": [4] }, "layers": layers, "train": { "recompute": ["a"] } });
    let text = text(&model, Emit::Grad, Target::Portable);
    let repeats = |layer: &str| {
        text.lines()
            .any(|line| line.trim().starts_with(layer) && line.contains("dot_general %") && line.contains("[1] x [1]"))
    };
    assert!(repeats("%a.1.backward") && !repeats("%a.b.1.backward"));
}

#[test]
fn each_stage_is_dumped_and_the_module_is_as_without_the_flag() {
    let (folder, model) = (tempfile::tempdir().unwrap(), project("models/vit_micro.json"));
    let run = |flags: &[&str]| {
        shlo_render(folder.path(), &[&[model.to_str().unwrap(), "--target", "xla-cpu"], flags].concat())
    };
    assert_eq!(assert_exit(&run(&["--dump-passes", "a/b"]), 0, &[]), assert_exit(&run(&[]), 0, &[]));
    let dump = |(number, name)| fs::read_to_string(folder.path().join(format!("a/b/{number:02}-{name}.txt"))).unwrap();
    let dumps: Vec<String> = PASSES.iter().enumerate().map(dump).collect();
    let holding = |words: &str| {
        PASSES.iter().zip(&dumps).filter(|(_, dump)| dump.contains(words)).map(|(name, _)| *name).collect::<Vec<_>>()
    };
    assert_eq!(holding("= attention is_causal false"), PASSES[..8]);
    assert_eq!(holding("= layer_norm.scale_gradient"), PASSES[5..8]);
    assert_eq!(holding("= after ("), ["rematerialize"]);
    assert_eq!(holding("= einsum "), PASSES[..10]);

    assert_exit(&run(&["--dump-passes", "c", "--batch", "0"]), 2, &["batch"]);
    assert_exit(&shlo_render(&project(""), &["models", "-o", "c", "--dump-passes", "c"]), 2, &["one model file"]);
    assert!(!folder.path().join("c").exists());
}

/// XLA would merge such a broadcast with the forward's, and keep it at full size until the backward.
#[test]
fn in_a_recomputed_norm_the_scale_waits_too() {
    let mut model = shipped("convnext_micro");
    let reads_at_once = |model: &Json| {
        let is_early = |line: &str| {
            line.contains(".backward.") && line.contains("broadcast_in_dim %stages.0.blocks.0.norm.weight,")
        };
        text(model, Emit::Grad, Target::Portable).lines().any(is_early)
    };
    assert!(reads_at_once(&model));
    model["train"]["recompute"] = json!(["stages.*.blocks.*"]);
    assert!(!reads_at_once(&model));
}
