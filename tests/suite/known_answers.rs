//! Values worked out by hand or published, through model files where a model file can say them.

use crate::support::*;
use serde_json::{Value as Json, json};
use shlo_render::autodiff::gradients;
use shlo_render::interpret::Array;
use shlo_render::ir::{Activation, DType, Window};
use shlo_render::{Emit, Role, Target};
use strum::IntoEnumIterator;

fn model(batch: usize, shape: &[usize], layers: Json) -> Json {
    json!({ "input": { "batch": batch, "shape": shape }, "layers": layers })
}

fn images(data: &[f64]) -> Values {
    Values::default().with(Role::Input, "images", data)
}

#[track_caller]
fn assert_logits(model: &Json, values: &Values, expected: &[f64], tolerance: f64) {
    for target in Target::iter() {
        let results = values.run(&try_program(model, Emit::Forward, target).unwrap());
        assert_close(results.get(Role::Logits, "logits"), expected, tolerance);
    }
}

#[test]
fn layer_norm_puts_eps_under_the_root() {
    let values =
        images(&[-0.001, 0.001]).with(Role::Param, "0.weight", &[1.0; 2]).with(Role::Param, "0.bias", &[0.0; 2]);
    for (eps, size) in [(json!(null), 0.5f64.sqrt()), (json!(1e-5), 0.301511)] {
        assert_logits(&model(1, &[2], json!([{ "type": "layer_norm", "eps": eps }])), &values, &[-size, size], 1e-6);
    }
}

#[test]
fn variance_is_taken_in_two_passes() {
    let variance = compute(&[vector(&[1e9 - 1.0, 1e9 + 1.0])], |x| vec![x[0].moments(&[0]).variance]);
    assert_eq!(variance[0].data, [1.0]);
}

#[test]
fn gelu_in_both_forms() {
    for (kind, expected) in [("gelu", -0.00404969), ("gelu_tanh", -0.00363739)] {
        assert_logits(
            &model(1, &[1], json!([{ "type": "activation", "kind": kind }])),
            &images(&[-3.0]),
            &[expected],
            5e-8,
        );
    }
}

#[test]
fn same_padding_puts_the_odd_pixel_last() {
    let values = images(&[1.0, 2.0, 3.0, 4.0]).with(Role::Param, "0.weight", &[1.0; 3]);
    for (padding, expected) in [(json!("same"), [6.0, 7.0]), (json!([0, 1]), [3.0, 9.0])] {
        let conv =
            json!([{ "type": "conv", "out": 1, "kernel": [1, 3], "stride": 2, "padding": padding, "bias": false }]);
        assert_logits(&model(1, &[1, 4, 1], conv), &values, &expected, 0.0);
    }
}

#[test]
fn strided_depthwise_gradients() {
    let image = Array::from_fn(&[1, 1, 5, 2], |index| (index[2] + 1) as f64 * [1.0, 10.0][index[3]]);
    let kernel = Array::new(&[2, 1, 1, 2], vec![1.0, 2.0, 3.0, 4.0]);
    let found = compute(&[image, kernel], |x| gradients(x[0].conv(x[1], Window::new([1, 2], [1, 2]), 2), x));
    assert_eq!(found[0].data, [1.0, 3.0, 2.0, 4.0, 1.0, 3.0, 2.0, 4.0, 0.0, 0.0]);
    assert_eq!(found[1].data, [4.0, 6.0, 40.0, 60.0]);
}

#[test]
fn squeeze_excite_is_sized_by_the_blocks_input() {
    let block =
        program(&model(2, &[5, 5, 16], json!([{ "type": "mbconv", "expansion": 6, "se_ratio": 0.25 }])), Emit::Eval);
    let reduce = slots(&block, Role::Param).into_iter().find(|slot| slot.name == "0.se.conv_reduce.weight");
    assert_eq!(reduce.unwrap().shape, [4, 96, 1, 1]);
}

#[test]
fn running_variance_is_unbiased() {
    let step = program(&model(2, &[1], json!([{ "type": "batch_norm", "momentum": 0.01 }])), Emit::Train);
    let values = images(&[1.0, 3.0]).with(Role::Param, "0.weight", &[1.0]).with(Role::Param, "0.bias", &[0.0]);
    let results = values.with(Role::Label, "labels", &[0.0; 2]).run(&step);
    assert_close(results.get(Role::Buffer, "0.running_mean"), &[0.02], 1e-12);
    assert_close(results.get(Role::Buffer, "0.running_var"), &[1.01], 1e-12);
}

/// The loss of one example with these logits, and its gradient with respect to them.
fn smoothed_loss(logits: &[f64], label: f64) -> Values {
    let mut file = model(1, &[1], json!([{ "type": "linear", "out": logits.len(), "bias": false }]));
    file["train"] = json!({ "loss": { "type": "cross_entropy", "smoothing": 0.1 } });
    images(&[1.0])
        .with(Role::Param, "0.weight", logits)
        .with(Role::Label, "labels", &[label])
        .run(&program(&file, Emit::Grad))
}

#[test]
fn smoothing_spreads_over_all_classes() {
    let two = smoothed_loss(&[3f64.ln(), 0.0], 0.0);
    assert_close(two.get(Role::Metric, "loss"), &[0.342613], 1e-6);
    assert_close(two.get(Role::Grad, "0.weight"), &[-0.2, 0.2], 1e-12);
    // Probabilities 1/8, 5/8, 1/8, 1/8 against targets 0.025, 0.925, 0.025, 0.025.
    let four = smoothed_loss(&[0.0, 5f64.ln(), 0.0, 0.0], 1.0);
    assert_close(four.get(Role::Metric, "loss"), &[0.925 * 1.6f64.ln() + 0.075 * 8f64.ln()], 1e-12);
    assert_close(four.get(Role::Grad, "0.weight"), &[0.1, -0.3, 0.1, 0.1], 1e-12);
}

#[test]
fn a_label_that_is_no_class_makes_the_loss_nan() {
    for label in [-1.0, 2.0] {
        assert!(smoothed_loss(&[1.0, 0.0], label).get(Role::Metric, "loss")[0].is_nan());
    }
}

#[test]
fn slopes_far_out_and_at_the_kink() {
    let slope = |kind, at| compute(&[vector(&[at])], |x| gradients(x[0].activate(kind), x)).remove(0).data;
    assert_close(&slope(Activation::Silu, -200.0), &[0.0], 1e-30);
    assert_eq!(slope(Activation::Relu, 0.0), [0.0]);
}

#[test]
fn only_kernels_decay() {
    let vit = json!({ "type": "vit", "patch_size": 2, "embed_dim": 4, "depth": 1, "num_heads": 1, "init_values": 1, "num_classes": 3 });
    let mut file =
        model(1, &[4, 4, 2], json!([{ "type": "convnext_block", "use_grn": true }, { "type": "mbconv" }, vit]));
    file["train"] =
        json!({ "optimizer": { "type": "adamw", "lr": 0.1, "weight_decay": 0.1 }, "example_weights": true });
    let step = program(&file, Emit::Train);
    let mut values =
        images(&[0.5; 32]).with(Role::Label, "labels", &[0.0]).with(Role::ExampleWeight, "example_weights", &[0.0]);
    for slot in slots(&step, Role::Param) {
        values = values.with(Role::Param, &slot.name, &vec![1.0; slot.elements()]);
    }
    let results = values.run(&step);
    for slot in slots(&step, Role::Param) {
        let is_kernel = slot.name.ends_with(".weight") && slot.shape.len() > 1;
        assert_close(
            results.get(Role::Param, &slot.name),
            &vec![if is_kernel { 0.99 } else { 1.0 }; slot.elements()],
            1e-12,
        );
    }
}

#[test]
fn ties_share_the_gradient() {
    assert_eq!(compute(&[vector(&[1.0, 1.0, 0.0])], |x| gradients(x[0].max(&[0]), x))[0].data, [0.5, 0.5, 0.0]);
}

#[test]
fn bf16_sums_accumulate_in_f32() {
    assert_eq!(compute(&[vector(&[1.0; 512])], |x| vec![x[0].convert(DType::BF16).total()])[0].data, [512.0]);
}

#[test]
fn parameter_counts() {
    for (name, count) in [("convnext_tiny", 28_589_128), ("vit_tiny", 5_717_416), ("efficientnet_b0", 5_288_548)] {
        let network = program(&shipped(name), Emit::Eval);
        assert_eq!(slots(&network, Role::Param).iter().map(|slot| slot.elements()).sum::<usize>(), count, "{name}");
    }
}
