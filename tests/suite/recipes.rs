//! Freezing, clipping, metrics, recomputation, and recipes that contradict themselves.

use crate::bad_models::{assert_key_refused, assert_layer_refused};
use crate::support::*;
use fastrand::Rng;
use serde_json::{Value as Json, json};
use shlo_render::audit::check_prefix;
use shlo_render::{Emit, Role, Target};
use strum::IntoEnumIterator;

fn with_recipe(name: &str, recipe: Json) -> Json {
    let mut model = shipped(name);
    model["input"]["batch"] = 2.into();
    model["train"] = recipe;
    model
}

/// One step of plain SGD at rate 1 from zero weights, on a loss whose gradient is `gradient`.
fn clipped_step(gradient: [f64; 2], limit: f64) -> Values {
    let recipe = json!({ "loss": "mean_squared_error", "optimizer": { "type": "sgd", "lr": 1 }, "clip_norm": limit });
    let model = json!({ "input": { "shape": [2] }, "layers": [{ "type": "linear", "out": 1, "bias": false }], "train": recipe });
    let values = Values::default().with(Role::Input, "images", &gradient).with(Role::Label, "labels", &[-0.5]);
    values.with(Role::Param, "0.weight", &[0.0; 2]).run(&program(&model, Emit::Train))
}

#[test]
fn clipping_scales_only_long_gradients() {
    for (gradient, limit, change) in [
        ([3.0, 4.0], 1.0, [-0.6, -0.8]),
        ([3.0, 4.0], 6.0, [-3.0, -4.0]),
        ([3.0, 4.0], 0.0, [0.0; 2]),
        ([0.0; 2], 0.0, [0.0; 2]),
    ] {
        assert_close(clipped_step(gradient, limit).get(Role::Param, "0.weight"), &change, 1e-15);
    }
}

#[test]
fn gradient_metrics_precede_the_clip() {
    let results = clipped_step([3.0, -4.0], 1.0);
    assert_eq!([results.get(Role::Metric, "grad_norm"), results.get(Role::Metric, "grad_max")], [[5.0], [4.0]]);
    assert!(clipped_step([f64::NAN, 1.0], 1.0).get(Role::Metric, "grad_max")[0].is_nan());
}

#[test]
fn the_correct_count_takes_the_first_of_equals() {
    let model = json!({ "input": { "batch": 3, "shape": [3] }, "layers": [{ "type": "layer_scale" }] });
    let values = Values::default().with(Role::Input, "images", &[0.0, 2.0, 2.0, 0.0, 2.0, 2.0, 1.0, 0.0, 5.0]);
    let values = values.with(Role::Param, "0.gamma", &[1.0; 3]).with(Role::Label, "labels", &[1.0, 2.0, 2.0]);
    assert_eq!(values.run(&program(&model, Emit::Train)).get(Role::Metric, "correct"), [2.0]);
}

#[test]
fn a_frozen_backbone_has_no_backward_state_or_share_in_the_norm() {
    let frozen = with_recipe("convnext_micro", json!({ "freeze": ["stem.*", "stages.*"], "ema": { "decay": 0.9 } }));
    let step = program(&frozen, Emit::Train);
    let module = step.text().unwrap();
    assert!(module.lines().filter(|line| line.contains(".backward.")).all(|line| !line.trim().starts_with("%st")));
    assert!(step.manifest.outputs.iter().all(|slot| slot.name.contains("head.") || slot.shape.is_empty()));

    let values = Values::random(&mut Rng::with_seed(0), &step);
    let whole = values.run(&program(&with_recipe("convnext_micro", json!({})), Emit::Grad));
    let head = whole.0.iter().filter(|((_, name), _)| name.starts_with("head.")).flat_map(|(_, array)| &array.data);
    assert_close(values.run(&step).get(Role::Metric, "grad_norm"), &[head.map(|g| g * g).sum::<f64>().sqrt()], 1e-12);
}

#[test]
fn frozen_statistics_make_the_forward_equal_eval() {
    let mut model = with_recipe(
        "efficientnet_micro",
        json!({ "freeze": ["conv_*", "bn?.*", "blocks.*"], "freeze_statistics": true }),
    );
    model["drop_path"]["rate"] = 0.into();
    model["layers"][0]["drop_rate"] = 0.into();
    assert!(text(&model, Emit::Forward, Target::Portable) == text(&model, Emit::Eval, Target::Portable));
    assert!(program(&model, Emit::Train).manifest.outputs.iter().all(|slot| slot.role != Role::Buffer));
}

#[test]
fn recomputation_keeps_the_gradients_and_the_prefix() {
    for (name, pattern) in
        [("convnext_micro", "stages.*.blocks.*"), ("vit_micro", "blocks.?"), ("efficientnet_micro", "blocks.[1-4]")]
    {
        let (plain, lean) = (with_recipe(name, json!({})), with_recipe(name, json!({ "recompute": [pattern] })));
        let values = Values::random(&mut Rng::with_seed(0), &program(&plain, Emit::Grad));
        for target in Target::iter() {
            let [expected, found] =
                [&plain, &lean].map(|model| values.run(&try_program(model, Emit::Grad, target).unwrap()));
            found.assert_holds(&expected, 1e-12);
            let products = |model| {
                let text = text(model, Emit::Train, target);
                text.matches("dot_general").count() + text.matches("stablehlo.convolution").count()
            };
            assert!(products(&lean) > products(&plain), "{name} {target}");
            assert_eq!(
                check_prefix(&text(&plain, Emit::Forward, target), &text(&lean, Emit::Train, target)).unwrap(),
                None
            );
        }
    }
}

#[test]
fn precision_reaches_every_product() {
    let unmarked = |precision: &str, mark: &str, target: Target| {
        let module = text(&with_recipe("efficientnet_micro", json!({ "precision": precision })), Emit::Train, target);
        let products: Vec<&str> =
            module.lines().filter(|line| line.contains("dot_general") || line.contains("convolution(")).collect();
        assert!(products.len() > 50 && products.iter().all(|line| line.ends_with("xf32>")), "{precision}");
        products.into_iter().filter(|line| !line.contains(mark)).map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(unmarked("highest", "HIGHEST", Target::Portable), [""; 0]);
    assert_eq!(unmarked("bf16_products", "xbf16>, tensor<", Target::XlaGpu), [""; 0]);
    // For IREE's sake, the operands are rounded but stay f32.
    for line in unmarked("bf16_products", "xbf16>, tensor<", Target::Portable) {
        assert_eq!(line.split_once(" = ").unwrap().1.matches(".bf16_").count(), 2, "{line}");
    }
}

#[test]
fn the_manifest_lists_the_baked_numbers() {
    let recipe = json!({ "loss": { "type": "cross_entropy", "smoothing": 0.2 }, "optimizer": { "type": "adamw", "betas": [0.8, 0.95], "eps": 1e-7 } });
    let constants = program(&with_recipe("efficientnet_micro", recipe), Emit::Train).manifest.constants;
    let names = ["loss.smoothing", "adamw.beta1", "adamw.beta2", "adamw.eps", "bn1.eps", "bn1.momentum"];
    assert_eq!(names.map(|name| constants[name]), [0.2, 0.8, 0.95, 1e-7, 1e-5, 0.1]);
}

#[test]
fn hyperparameters_are_not_in_the_text() {
    let at = |value: f64| {
        let recipe = json!({ "optimizer": { "type": "adamw", "lr": value, "weight_decay": value }, "clip_norm": value, "ema": { "decay": value } });
        text(&with_recipe("vit_micro", recipe), Emit::Train, Target::Portable)
    };
    assert!(at(0.0) == at(0.5));
}

#[test]
fn contradictions_are_refused() {
    let refused = |recipe, words: &[&str]| assert_key_refused("train", recipe, words);
    refused(
        json!({ "freeze": ["stem.*", "stem"] }),
        &["train.freeze[1]:", "\"stem\" matches no parameter", "nearest is \"stem."],
    );
    refused(json!({ "freeze": ["[a"] }), &["train.freeze[0]:", "invalid range"]);
    refused(json!({ "freeze": ["*"] }), &["train.freeze:", "nothing to train"]);
    refused(json!({ "recompute": ["blocks.*"] }), &["train.recompute[0]:", "matches no layer"]);
    refused(json!({ "optimizer": { "type": "sgd", "nesterov": true } }), &["train.optimizer.nesterov:", "momentum"]);
    refused(json!({ "optimizer": { "type": "sgd", "betas": [0.9, 0.9] } }), &["train.optimizer.betas:", "unknown key"]);
    refused(json!({ "optimizer": { "type": "adam", "betas": [0.9, 1] } }), &["train.optimizer.betas[1]:", "[0, 1)"]);
    refused(
        json!({ "loss": { "type": "mean_squared_error", "smoothing": 0.1 } }),
        &["train.loss.smoothing:", "unknown key"],
    );
    refused(json!({ "freeze_statistics": true }), &["train.freeze_statistics:", "no BatchNorm"]);
    refused(json!({ "per_tile_statistics": true }), &["train.per_tile_statistics:", "no BatchNorm"]);
    assert_layer_refused(json!({ "type": "layer_norm", "share": "1" }), &["layers[1].share:", "no earlier layer"]);
    assert_layer_refused(
        json!({ "type": "linear", "out": 6, "share": "0" }),
        &["layers[1]:", "\"0.weight\" is [6]", "[6, 6]"],
    );
}
