//! Functions, named blocks and branches in a model file.

use crate::bad_models::{assert_layer_refused, assert_refused};
use crate::support::*;
use serde_json::{Value as Json, json};
use shlo_render::audit::check_prefix;
use shlo_render::{Emit, Role, Target};
use strum::IntoEnumIterator;

pub fn template(name: &str) -> Json {
    serde_json::from_slice(&std::fs::read(project(&format!("templates/{name}.json"))).unwrap()).unwrap()
}

/// A model of one example, a 2x3 matrix `x`, that is one function of these steps.
fn calling(steps: Json) -> Json {
    let f = json!({ "inputs": [{ "name": "x", "axes": ["rows", 3] }], "steps": steps });
    json!({ "input": { "shape": [2, 3] }, "functions": { "f": f }, "layers": [{ "type": "call", "function": "f" }] })
}

#[track_caller]
fn assert_gives(model: &Json, expected: &[f64]) {
    let values = Values::default().with(Role::Input, "images", &[1.0, -2.5, 4.0, 0.0, 1.5, 4.0]);
    assert_close(values.run(&program(model, Emit::Eval)).get(Role::Logits, "logits"), expected, 1e-12);
}

#[test]
fn steps_give_known_values() {
    let cases: [(Json, &[f64]); 12] = [
        (json!({ "type": "round" }), &[1.0, -2.0, 4.0, 0.0, 2.0, 4.0]),
        (json!({ "type": "floor" }), &[1.0, -3.0, 4.0, 0.0, 1.0, 4.0]),
        (json!({ "type": "divide", "of": ["x", "rows"] }), &[0.5, -1.25, 2.0, 0.0, 0.75, 2.0]),
        (json!({ "type": "greater", "of": ["x", 1] }), &[0.0, 0.0, 1.0, 0.0, 1.0, 1.0]),
        (json!({ "type": "select", "of": ["x", 7, 9] }), &[7.0, 7.0, 7.0, 9.0, 7.0, 7.0]),
        (json!({ "type": "reduce", "kind": "argmax", "axes": [0] }), &[0.0, 1.0, 0.0]),
        (json!({ "type": "reduce", "kind": "dot", "axes": [-1], "of": ["x", "x"] }), &[23.25, 18.25]),
        (json!({ "type": "einsum", "formula": "ij,kj->ik", "of": ["x", "x"] }), &[23.25, 12.25, 12.25, 18.25]),
        (json!({ "type": "slice", "axis": 1, "start": 1, "length": "rows" }), &[-2.5, 4.0, 1.5, 4.0]),
        (json!({ "type": "reverse", "axes": [0] }), &[0.0, 1.5, 4.0, 1.0, -2.5, 4.0]),
        (json!({ "type": "pad", "axis": 1, "after": 1, "value": 8 }), &[1.0, -2.5, 4.0, 8.0, 0.0, 1.5, 4.0, 8.0]),
        (json!({ "type": "broadcast", "shape": [[2, "rows"]], "of": [5] }), &[5.0; 4]),
    ];
    for (mut step, expected) in cases {
        step["name"] = "y".into();
        step.as_object_mut().unwrap().entry("of").or_insert(json!(["x"]));
        assert_gives(&calling(json!([step])), expected);
    }
}

#[test]
fn branches_join() {
    let row_maxima = json!({ "type": "reduce", "kind": "max", "axes": [1], "keep": true });
    let joined = |join: Json| {
        let mut model = calling(json!([{ "name": "y", "type": "subtract", "of": ["x", "top"] }]));
        model["functions"]["f"]["inputs"] = json!([{ "name": "x", "axes": [] }, { "name": "top", "axes": [1] }]);
        model["layers"] =
            json!([{ "type": "parallel", "branches": [{ "type": "identity" }, row_maxima], "join": join }]);
        model
    };
    assert_gives(&joined(json!("add")), &[5.0, 1.5, 8.0, 4.0, 5.5, 8.0]);
    assert_gives(&joined(json!("multiply")), &[4.0, -10.0, 16.0, 0.0, 6.0, 16.0]);
    assert_gives(&joined(json!("concatenate")), &[1.0, -2.5, 4.0, 4.0, 0.0, 1.5, 4.0, 4.0]);
    assert_gives(&joined(json!({ "type": "call", "function": "f" })), &[-3.0, -6.5, 0.0, -4.0, -2.5, 0.0]);
}

#[test]
fn own_residuals_take_their_place_on_the_ramp() {
    let keeps = |model: &Json| -> Vec<f64> {
        slots(&program(model, Emit::Forward), Role::DropPath).iter().map(|site| site.keep.unwrap()).collect()
    };
    let mut mixer = template("mixer");
    mixer["drop_path"]["rate"] = 0.3.into();
    assert_close(&keeps(&mixer), &[1.0, 1.0, 0.7, 0.7], 1e-12);
    mixer["blocks"]["mixer"]["one_keep"] = false.into();
    assert_close(&keeps(&mixer), &[1.0, 0.9, 0.8, 0.7], 1e-12);
}

#[test]
fn every_template_extends_its_forward() {
    for (path, target) in files("templates", ".json").iter().flat_map(|path| Target::iter().map(move |t| (path, t))) {
        let [forward, step] = [Emit::Forward, Emit::Train].map(|emit| text(&template(stem(path)), emit, target));
        assert_eq!(check_prefix(&forward, &step).unwrap(), None, "{} {target}", path.display());
    }
}

#[test]
fn the_docs_show_the_templates() {
    let page = std::fs::read_to_string(project("docs/functions.md")).unwrap();
    for name in ["rms_norm", "swiglu", "mixer", "straight_through"] {
        assert!(page.contains(&std::fs::read_to_string(project(&format!("templates/{name}.json"))).unwrap()), "{name}");
    }
}

#[test]
fn faults_in_a_function_name_the_step_and_the_shapes() {
    let refused = |steps, words: &[&str]| assert_refused(calling(steps).to_string(), &["--emit", "eval"], words);
    let turned = json!({ "name": "t", "type": "transpose", "axes": [1, 0], "of": ["x"] });
    refused(
        json!([turned, { "name": "y", "type": "add", "of": ["x", "t"] }]),
        &["functions.f.steps[1].of:", "[2, 3], [3, 2]", "equal or 1", "layer \"0\""],
    );
    refused(json!([{ "name": "y", "type": "exp", "of": ["row"] }]), &["steps[0].of[0]:", "mean \"rows\""]);
    refused(json!([{ "name": "x", "type": "exp", "of": ["x"] }]), &["steps[0].name:", "taken"]);
    refused(json!([{ "name": "y", "type": "linear", "of": [1, 2] }]), &["steps[0]:", "[out, in]"]);
    refused(
        json!([{ "name": "y", "type": "reduce", "kind": "sum", "of": ["x"] }]),
        &["layers[0]:", "beside the batch"],
    );
    let nothing = json!({ "name": "e", "type": "slice", "axis": 0, "start": 0, "length": 0, "of": ["x"] });
    refused(
        json!([nothing, { "name": "y", "type": "reduce", "kind": "max", "of": ["e"] }]),
        &["steps[1]:", "empty axis"],
    );
    assert_layer_refused(json!({ "type": "reduce", "kind": "sum", "axes": [3] }), &["layers[1].axes:", "[9, 8, 6]"]);
    assert_layer_refused(
        json!({ "type": "parallel", "branches": [{ "type": "identity" }, { "type": "linear", "out": 2 }], "join": "add" }),
        &["layers[1].join:", "[2, 9, 8, 6] and [2, 9, 8, 2]"],
    );
}

#[test]
fn blocks_cannot_recurse_or_multiply_without_bound() {
    let refused = |count: usize, body: &dyn Fn(Json) -> Json, last: Json, words: &str| {
        let using = |index: usize| json!({ "type": "block", "block": index.to_string() });
        let mut blocks: serde_json::Map<_, _> = (0..count).map(|i| (i.to_string(), body(using(i + 1)))).collect();
        blocks.insert(count.to_string(), last);
        let model = json!({ "input": { "shape": [2] }, "blocks": blocks, "layers": [using(0)] });
        assert_refused(model.to_string(), &["--emit", "eval"], &[words]);
    };
    let identity = json!({ "type": "identity" });
    refused(2, &|next| next, json!({ "type": "block", "block": "1" }), "blocks.2.block: \"1\" contains itself");
    refused(5000, &|next| next, identity.clone(), "nested more than");
    refused(40, &|next| json!({ "type": "sequence", "layers": [next, next] }), identity, "50000 layers");
}
