//! `new` and `summary`.

use crate::own_layers::template;
use crate::support::*;
use serde_json::{Value as Json, json};
use sha2::{Digest, Sha256};
use shlo_render::{Emit, Model, Role, Summary, starters};

fn summary(model: &Json) -> Summary {
    Summary::of(&Model::from_json(&model.to_string()).unwrap(), usize::MAX).unwrap()
}

#[test]
fn every_architecture_has_timms_parameters() {
    let stored = std::fs::read(project("tests/reference/expected/architectures.json")).unwrap();
    for (name, expected) in serde_json::from_slice::<serde_json::Map<String, Json>>(&stored).unwrap() {
        let model: Json = serde_json::from_str(&starters::named(&name).unwrap()).unwrap();
        let network = program(&model, Emit::Eval);
        let weights = [Role::Param, Role::Buffer].map(|role| slots(&network, role)).concat();
        let mut lines: Vec<String> = weights.iter().map(|slot| format!("{} {:?}\n", slot.name, slot.shape)).collect();
        lines.sort();
        let found = json!({
            "parameters": summary(&model).parameters,
            "size": model["input"]["shape"][0],
            "eps": network.manifest.constants[0],
            "pads_same": model["layers"][0]["pad_type"] == "same",
            "names_and_shapes": format!("{:016x}", u64::from_be_bytes(Sha256::digest(lines.concat())[..8].try_into().unwrap())),
        });
        assert_eq!(found, expected, "{name}");
    }
}

#[test]
fn new_reads_a_timm_config_and_refuses_what_it_cannot_build() {
    let folder = tempfile::tempdir().unwrap();
    let new = |config: &Json, flags: &[&str]| {
        std::fs::write(folder.path().join("config.json"), config.to_string()).unwrap();
        let output = shlo_render(folder.path(), &[&["new", "config.json"], flags].concat());
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    let mut input = json!({ "mean": [0.5], "std": [0.25], "crop_pct": 0.9, "interpolation": "bilinear" });
    let mut config = json!({ "architecture": "vit_small_patch32_224", "num_classes": 7, "global_pool": "avg" });
    config["pretrained_cfg"] = input.clone();
    config["pretrained_cfg"]["input_size"] = json!([1, 64, 96]);
    let model: Json = serde_json::from_str(&new(&config, &[]).1).unwrap();
    (input["batch"], input["shape"]) = (json!(32), json!([64, 96, 1]));
    assert_eq!(model["input"], input);
    assert_eq!(
        ["patch_size", "num_classes", "global_pool"].map(|key| &model["layers"][0][key]),
        [&json!(32), &json!(7), &json!("avg")]
    );
    assert_eq!(new(&config, &["-o", "config.json"]).0, Some(2));

    config["model_args"] = json!({ "qk_norm": true });
    for (config, words) in
        [(config, "qk_norm"), (json!({ "architecture": "swin_tiny" }), "\"swin_tiny\" is not supported")]
    {
        let (status, message) = new(&config, &[]);
        assert!(status == Some(2) && message.contains(words), "{message}");
    }
}

#[test]
fn flops_are_pytorchs() {
    // torch.utils.flop_counter on timm's networks.
    assert_eq!(summary(&shipped("resnet18")).flops, 3_628_146_688);
    assert_eq!(summary(&shipped("convnext_tiny")).flops, 8_911_062_528);
}

#[test]
fn the_table_and_the_diagram() {
    let mixer = summary(&template("mixer"));
    insta::assert_snapshot!(mixer.table() + &mixer.mermaid());
}

#[test]
fn names_stay_text() {
    let layer = json!({ "type": "linear", "out": 2, "name": "\"]\n<b>\u{1b}" });
    let odd = summary(&json!({ "input": { "shape": [2] }, "layers": [layer] }));
    assert!(odd.mermaid().contains("n1[\"#34;]#10;#60;b#62;#27;<br>linear [2]\"]"), "{}", odd.mermaid());
    assert!(!odd.table().contains('\u{1b}'));
}
