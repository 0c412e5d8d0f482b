//! Which layers `--block` takes.

use crate::support::*;
use serde_json::{Value as Json, json};
use shlo_render::{Model, Options, Program, Role};

fn linear(name: &str) -> Json {
    json!({ "type": "linear", "name": name, "out": 3, "bias": false })
}

fn tanh(name: &str) -> Json {
    json!({ "type": "activation", "name": name, "kind": "tanh" })
}

fn sequence(name: &str, layers: &[Json]) -> Json {
    json!({ "type": "sequence", "name": name, "layers": layers })
}

/// The names of the block's gradients, its input's first, or else the error.
fn cut(layers: &[Json], path: &str) -> String {
    let model = json!({ "input": { "batch": 2, "shape": [3] }, "layers": layers });
    match Program::of_block(&Model::from_json(&model.to_string()).unwrap(), path, Options::default()) {
        Ok(block) => {
            let gradients = block.manifest.outputs.iter().filter(|slot| slot.role == Role::Grad);
            gradients.map(|slot| slot.name.as_str()).collect::<Vec<_>>().join(" ")
        }
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_sibling_with_a_dotted_name_is_not_inside() {
    let layers = [linear("a"), tanh("act"), linear("a.b"), linear("head")];
    assert_eq!(cut(&layers, "a"), "images a.weight");
    assert_eq!(cut(&layers, "a.b"), "act.out a.b.weight");
    let layers = [linear("a.before"), sequence("a", &[linear("b"), linear("c")]), linear("a.after")];
    assert_eq!(cut(&layers, "a"), "a.before.out a.b.weight a.c.weight");
}

#[test]
fn a_prefix_that_is_no_layer_must_name_one_chain() {
    assert_eq!(cut(&[linear("s.0"), linear("s.1"), linear("so")], "s"), "images s.0.weight s.1.weight");
    assert!(cut(&[linear("s.0"), tanh("act"), linear("s.1")], "s").contains("not one chain"));
}

#[test]
fn a_path_that_two_layers_have_is_refused() {
    assert!(cut(&[sequence("a", &[tanh("b")]), linear("a.b")], "a.b").contains("2 layers have the path"));
}

#[test]
fn recomputation_does_not_move_a_block() {
    let mut model = shipped("vit_micro");
    let text = |model: &Json| {
        let model = Model::from_json(&model.to_string()).unwrap();
        Program::of_block(&model, "blocks.1.mlp", Options::default()).unwrap().text().unwrap()
    };
    let plain = text(&model);
    model["train"]["recompute"] = json!(["blocks.*"]);
    assert!(plain.contains("%blocks.1.mlp.fc1.weight:") && !plain.contains("attn") && text(&model) == plain);
}
