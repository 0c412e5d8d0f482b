//! Mask sites: where they stand, their keep ramp, and their shapes.

use crate::support::*;
use serde_json::{Value as Json, json};
use shlo_render::{Emit, Role, Target};
use strum::IntoEnumIterator;

fn with_drop_path(mut model: Json, drop_path: Json) -> Json {
    model["drop_path"] = drop_path;
    model
}

/// Each site's block and keep.
fn ramp(model: Json, drop_path: Json) -> (Vec<usize>, Vec<f64>) {
    let forward = program(&with_drop_path(model, drop_path), Emit::Forward);
    slots(&forward, Role::DropPath).iter().map(|slot| (slot.block.unwrap(), slot.keep.unwrap())).unzip()
}

fn scaling_residual() -> Json {
    let branch = json!([{ "type": "layer_scale" }]);
    json!({ "input": { "batch": 2, "shape": [1] }, "layers": [{ "type": "residual", "layers": branch }], "drop_path": { "rate": 0.5 } })
}

#[test]
fn the_ramp_runs_across_stages() {
    let model = json!({ "input": { "shape": [16, 16, 3] }, "layers": [{ "type": "convnext", "depths": [2, 2], "dims": [4, 8] }] });
    assert_close(&ramp(model, json!({ "rate": 0.3 })).1, &[1.0, 0.9, 0.8, 0.7], 1e-12);
    assert_eq!(ramp(shipped("convnext_tiny"), json!({ "rate": 0.1 })).0, Vec::from_iter(0..18));
}

#[test]
fn blocks_without_a_skip_count_on_the_ramp() {
    for (kind, last) in [("inclusive", 0.813333), ("exclusive", 0.825)] {
        let (blocks, keeps) = ramp(shipped("efficientnet_b0"), json!({ "rate": 0.2, "ramp": kind }));
        assert_eq!(blocks, [2, 4, 6, 7, 9, 10, 12, 13, 14]);
        assert_close(&keeps[8..], &[last], 1e-6);
    }
}

#[test]
fn a_transformer_block_has_two_sites_with_one_keep() {
    let (blocks, keeps) = ramp(shipped("vit_tiny"), json!({ "rate": 0.11 }));
    assert_eq!(blocks, Vec::from_iter((0..24).map(|site| site / 2)));
    assert_close(&keeps, &Vec::from_iter(blocks.iter().map(|&block| 1.0 - 0.01 * block as f64)), 1e-12);
}

#[test]
fn a_single_block_keeps_one() {
    assert_eq!(ramp(scaling_residual(), json!({ "rate": 0.5 })), (vec![0], vec![1.0]));
}

#[test]
fn the_mask_scales_the_branch_and_its_gradient() {
    let mut model = scaling_residual();
    model["train"] = json!({ "loss": { "type": "mean_squared_error" } });
    let values = Values::default().with(Role::Input, "images", &[1.0; 2]).with(Role::Param, "0.0.gamma", &[2.0]);
    let values = values.with(Role::DropPath, "0.drop_path", &[2.0, 0.0]);
    assert_eq!(values.run(&program(&model, Emit::Forward)).get(Role::Logits, "logits"), [5.0, 1.0]);
    assert_eq!(values.run(&program(&model, Emit::Eval)).get(Role::Logits, "logits"), [3.0, 3.0]);
    // Each set of labels gives one output a cotangent of 1 and the other none.
    for (labels, gradient) in [([4.0, 1.0], 2.0), ([5.0, 0.0], 0.0)] {
        let results = values.clone().with(Role::Label, "labels", &labels).run(&program(&model, Emit::Grad));
        assert_eq!(results.get(Role::Grad, "0.0.gamma"), [gradient]);
    }
}

#[test]
fn the_text_holds_no_rate() {
    for path in files("models", "_micro.json") {
        for target in Target::iter() {
            let at = |drop_path| text(&with_drop_path(shipped(stem(&path)), drop_path), Emit::Train, target);
            let mut without = shipped(stem(&path));
            without.as_object_mut().unwrap().remove("drop_path");
            assert!(at(json!({ "rate": 0.1 })) == at(json!({ "rate": 0.7, "ramp": "exclusive" })));
            assert!(at(json!({ "rate": 0 })) == text(&without, Emit::Train, target));
            assert!(at(json!({ "rate": 0 })) != at(json!({ "rate": 0.1 })));
        }
    }
}

#[test]
fn drop_path_is_per_example_and_dropout_per_element() {
    // A square input, on which a mask along the wrong axis would still fit.
    let layers = json!([{ "type": "residual", "layers": [{ "type": "dropout", "rate": 0.25 }] }]);
    let model = json!({ "input": { "batch": 2, "shape": [2] }, "layers": layers, "drop_path": { "rate": 0.1 } });
    let forward = program(&model, Emit::Forward);
    let values =
        Values::default().with(Role::Input, "images", &[1.0; 4]).with(Role::DropPath, "0.drop_path", &[10.0, 100.0]);
    let results = values.with(Role::Dropout, "0.0", &[1.0, 2.0, 3.0, 0.0]).run(&forward);
    assert_eq!(results.get(Role::Logits, "logits"), [11.0, 21.0, 301.0, 1.0]);
    assert_eq!(slots(&forward, Role::Dropout)[0].keep, Some(0.75));

    let module = forward.text().unwrap();
    assert!(module.contains("broadcast_in_dim %_0.drop_path, dims = [0] : (tensor<2xf32>) -> tensor<2x2xf32>"));
    assert!(module.lines().any(|line| line.contains("multiply") && line.ends_with(", %_0.0 : tensor<2x2xf32>")));
    assert_eq!(program(&model, Emit::Eval).manifest.inputs.len(), 1);
}
