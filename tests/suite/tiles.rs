//! `accumulate` over any partition of a batch, then `apply`, is `train` on the whole batch.

use crate::bad_models::assert_refused;
use crate::support::*;
use fastrand::Rng;
use serde_json::{Value as Json, json};
use shlo_render::{Emit, Program, Role};

const BATCH: usize = 7;
const TILE: usize = 4;

fn model_with_a_shared_layer(optimizer: &str) -> Json {
    let branch = |dense: Json| json!([{ "type": "layer_norm" }, dense, { "type": "activation", "kind": "gelu" }]);
    json!({
        "input": { "batch": BATCH, "shape": [5] },
        "layers": [
            { "type": "residual", "layers": branch(json!({ "type": "linear", "out": 5 })) },
            { "type": "residual", "layers": branch(json!({ "type": "linear", "out": 5, "share": "0.1" })) },
            { "type": "dropout", "rate": 0.2 },
            { "type": "linear", "out": 3 }
        ],
        "drop_path": { "rate": 0.2 },
        "train": {
            "optimizer": { "type": optimizer, "lr": 0.1, "weight_decay": 0.1 },
            "clip_norm": 0.5, "ema": { "decay": 0.9 }, "freeze": ["0.0.bias"], "example_weights": true
        }
    })
}

fn resized(model: &Json, batch: usize, emit: Emit) -> Program {
    let mut model = model.clone();
    model["input"]["batch"] = batch.into();
    program(&model, emit)
}

/// The chosen examples, filled up to `size` with ones of weight 0 whose label is no class.
fn tile(whole: &Values, batch: usize, examples: &[usize], size: usize) -> Values {
    let per_example = [Role::Input, Role::Label, Role::DropPath, Role::Dropout, Role::ExampleWeight];
    let selected = whole.0.iter().filter(|((role, _), _)| per_example.contains(role));
    selected.fold(Values::default(), |tile, ((role, name), array)| {
        let width = array.data.len() / batch;
        let mut data: Vec<f64> =
            examples.iter().flat_map(|example| &array.data[example * width..][..width]).copied().collect();
        data.resize(size * width, if *role == Role::ExampleWeight { 0.0 } else { -1.0 });
        tile.with(*role, name, &data)
    })
}

#[test]
fn any_partition_gives_the_whole_step() {
    for_seeds(40, |rng| {
        let model = model_with_a_shared_layer(["sgd", "adamw", "lamb", "rmsprop_tf"][rng.usize(0..4)]);
        let (train, accumulate, apply) =
            (program(&model, Emit::Train), resized(&model, TILE, Emit::Accumulate), program(&model, Emit::Apply));
        let mut whole = Values::random(rng, &train);
        let (batch, mut tiled) = (whole.clone(), whole.clone());
        for _ in 0..2 {
            let mut left: Vec<usize> = (0..BATCH).collect();
            rng.shuffle(&mut left);
            let mut sums = [0.0; 2];
            while !left.is_empty() {
                let examples = left.split_off(left.len().saturating_sub(rng.usize(0..=TILE)));
                tiled.0.extend(tile(&batch, BATCH, &examples, TILE).0);
                tiled.step(&accumulate);
                sums = [sums[0] + tiled.get(Role::Metric, "loss")[0], sums[1] + tiled.get(Role::Metric, "correct")[0]];
            }
            tiled.step(&apply);
            tiled = tiled.with(Role::Metric, "loss", &sums[..1]).with(Role::Metric, "correct", &sums[1..]);
            let expected = whole.run(&train);
            tiled.assert_holds(&expected, 1e-9);
            whole.0.extend(expected.0);
        }
    });
}

#[test]
fn tiles_weigh_examples_and_not_tiles() {
    let recipe = json!({ "loss": "mean_squared_error", "optimizer": { "type": "sgd", "lr": 1 } });
    let model =
        json!({ "input": { "batch": 3, "shape": [1] }, "layers": [{ "type": "layer_scale" }], "train": recipe });
    // With gamma 0 and label -0.5, an example's gradient is its input.
    let mut values = Values::default().with(Role::Param, "0.gamma", &[0.0]).with(Role::Label, "labels", &[-0.5; 3]);
    for (gradients, weights) in [([1.0; 3], [0.25; 3]), ([5.0, 9.0, 9.0], [0.25, 0.0, 0.0])] {
        values = values.with(Role::Input, "images", &gradients).with(Role::ExampleWeight, "example_weights", &weights);
        values.step(&program(&model, Emit::Accumulate));
    }
    values.step(&program(&model, Emit::Apply));
    assert_eq!([values.get(Role::Param, "0.gamma"), values.get(Role::State, "accumulator.0.gamma")], [[-2.0], [0.0]]);
}

#[test]
fn a_shared_parameter_gets_the_sum_of_its_uses() {
    let shared = model_with_a_shared_layer("sgd");
    let mut apart = shared.clone();
    apart["layers"][1]["layers"][1]["share"] = Json::Null;
    let values = Values::random(&mut Rng::with_seed(0), &program(&shared, Emit::Grad));
    let copied = ["weight", "bias"].iter().fold(values.clone(), |all, name| {
        all.with(Role::Param, &format!("1.1.{name}"), values.get(Role::Param, &format!("0.1.{name}")))
    });
    let uses = copied.run(&program(&apart, Emit::Grad));
    let sum: Vec<f64> =
        uses.get(Role::Grad, "0.1.weight").iter().zip(uses.get(Role::Grad, "1.1.weight")).map(|(a, b)| a + b).collect();
    assert_close(values.run(&program(&shared, Emit::Grad)).get(Role::Grad, "0.1.weight"), &sum, 1e-12);
}

#[test]
fn batch_norm_refuses_tiles_unless_asked() {
    let mut model = json!({ "input": { "batch": 2, "shape": [1] }, "layers": [{ "type": "batch_norm", "momentum": 0.5 }, { "type": "linear", "out": 2 }] });
    for emit in ["accumulate", "apply"] {
        assert_refused(model.to_string(), &["--emit", emit], &["train.per_tile_statistics:", "0.running_mean"]);
    }
    model["train"] = json!({ "freeze": ["0.*"], "freeze_statistics": true });
    assert!(program(&model, Emit::Accumulate).manifest.outputs.iter().all(|slot| slot.role != Role::Buffer));

    model["train"] = json!({ "per_tile_statistics": true });
    let accumulate = program(&model, Emit::Accumulate);
    let mut values = Values::random(&mut Rng::with_seed(0), &accumulate);
    for examples in [[1.0, 3.0], [10.0, 12.0]] {
        values = values.with(Role::Input, "images", &examples);
        values.step(&accumulate);
    }
    assert_eq!(values.get(Role::Buffer, "0.running_mean"), [6.0]);
}
