//! The prefix audit over everything that ships, and its planted faults.

use crate::support::*;
use shlo_render::audit::check_prefix;
use shlo_render::{Emit, Precision, Target};
use strum::IntoEnumIterator;

#[test]
fn every_model_target_and_step_extends_its_forward() {
    for path in files("models", ".json") {
        let mut model = shipped(stem(&path));
        if !slots(&program(&model, Emit::Eval), shlo_render::Role::Buffer).is_empty() {
            model["train"]["per_tile_statistics"] = true.into();
        }
        for target in Target::iter() {
            let forward = text(&model, Emit::Forward, target);
            for emit in Emit::iter().filter(|emit| emit.extends_forward()) {
                let step = text(&model, emit, target);
                assert_eq!(check_prefix(&forward, &step).unwrap(), None, "{} {target} {emit}", path.display());
                assert!(
                    after_signature(&step).starts_with(after_signature(&forward).split("    return ").next().unwrap())
                );
            }
        }
    }
}

#[test]
fn so_does_every_precision() {
    // In bf16, `xla-gpu` folds some of this EfficientNet's norms.
    for name in ["convnext_micro", "vit_micro", "efficientnet_b0"] {
        for (precision, target) in Precision::iter().flat_map(|each| Target::iter().map(move |target| (each, target))) {
            let mut model = shipped(name);
            model["train"]["precision"] = precision.to_string().into();
            model["train"]["per_tile_statistics"] = (name == "efficientnet_b0").into();
            let forward = text(&model, Emit::Forward, target);
            for emit in Emit::iter().filter(|emit| emit.extends_forward()) {
                let fault = check_prefix(&forward, &text(&model, emit, target)).unwrap();
                assert_eq!(fault, None, "{name} {precision} {target} {emit}");
            }
        }
    }
}

fn after_signature(module: &str) -> &str {
    module.split_once("\n  ) {\n").unwrap().1
}

#[track_caller]
fn assert_caught(plant: impl Fn(&str, &str) -> (String, String), words: &str) {
    let [forward, step] =
        [Emit::Forward, Emit::Train].map(|emit| text(&shipped("convnext_micro"), emit, Target::Portable));
    let (forward, step) = plant(&forward, &step);
    let fault = check_prefix(&forward, &step).unwrap().expect("the fault is caught");
    assert!(fault.contains(words), "{fault}");
}

#[test]
fn a_changed_constant_is_caught() {
    assert_caught(|forward, step| (forward.into(), step.replacen("1.0e-6", "1.0e-5", 1)), "1.0e-5");
}

#[test]
fn swapped_operands_are_caught() {
    let swap = |text: &str| {
        text.replacen("    %stem.1.weight:", "    %SWAP:", 1)
            .replacen("    %stem.1.bias:", "    %stem.1.weight:", 1)
            .replacen("%SWAP", "%stem.1.bias", 1)
    };
    assert_caught(|forward, step| (forward.into(), swap(step)), "an operand differs\n  forward line 6: %stem.1.weight");
}

#[test]
fn a_forward_that_returns_another_value_is_caught() {
    assert_caught(
        |forward, step| (forward.replace("return %head.fc.out", "return %head.norm.out"), step.into()),
        "the loss reads %head.fc.out",
    );
}

#[test]
fn a_loss_that_also_reads_another_value_is_caught() {
    let plant = |step: &str| step.replacen("stablehlo.subtract %head.fc.out", "stablehlo.subtract %head.norm.out", 1);
    assert_caught(|forward, step| (forward.into(), plant(step)), "the loss reads %head.norm.out");
}

#[test]
fn a_step_with_no_loss_is_caught() {
    assert_caught(|forward, step| (forward.into(), step.replace("return %loss,", "return %lr,")), "does not read");
}
