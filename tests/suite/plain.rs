//! What the target `plain` promises of its text.

use crate::support::*;
use serde_json::json;
use shlo_render::audit::check_prefix;
use shlo_render::{Emit, Role, Target};

/// As the other targets do to hide a value from a compiler.
fn compares_with_itself(line: &str) -> bool {
    let operands: Vec<&str> = line.split([',', ':']).map(str::trim).collect();
    line.contains("stablehlo.compare") && operands[1] == operands[2]
}

#[test]
fn every_convolution_is_one_and_no_preset_has_a_workaround() {
    for path in files("models", ".json") {
        let forward = try_program(&shipped(stem(&path)), Emit::Forward, Target::Plain).unwrap();
        let text = forward.text().unwrap();
        let kernels = slots(&forward, Role::Param).iter().filter(|slot| slot.shape.len() == 4).count();
        assert_eq!(text.matches("stablehlo.convolution").count(), kernels, "{}", path.display());
        let main = text.split("func.func private").next().unwrap();
        for op in ["transpose", "pad", "rsqrt", "exponential", "logistic", "optimization_barrier"] {
            assert!(!main.contains(&format!("stablehlo.{op} ")), "{} has {op}", path.display());
        }
        let step = crate::support::text(&shipped(stem(&path)), Emit::Grad, Target::Plain);
        assert!(!step.contains("chlo.") && !step.contains("optimization_barrier"));
        // Only the gradient of a max pool has such a line, in a decomposition.
        let pinned = step.matches("\"shlo_render.pinned\"").count();
        assert_eq!(
            [pinned, step.lines().filter(|line| compares_with_itself(line)).count()],
            [text.matches("reduce_window").count(); 2]
        );
    }
}

#[test]
fn a_two_block_vit_reads_as_its_layers() {
    let text = text(&shipped("vit_micro"), Emit::Forward, Target::Plain);
    let main = text.split("func.func private").next().unwrap();
    let composites: Vec<&str> =
        main.split("composite \"shlo_render.").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    let block = ["layer_norm", "attention", "layer_norm", "gelu"];
    assert_eq!(composites, [&block[..], &block, &["layer_norm"]].concat());
    assert!(main.contains("\n\n    // blocks.1.attn.proj\n    %blocks.1.attn.proj.dot_0 = stablehlo.dot_general"));
    assert!(main.contains("tensor<5x10xf32> {jax.result_info = \"logits\"}"));
    assert!(main.matches(" = stablehlo.").count() < 80);
}

#[test]
fn the_audit_catches_a_changed_decomposition() {
    let [forward, step] = [Emit::Forward, Emit::Train].map(|emit| text(&shipped("vit_micro"), emit, Target::Plain));
    let fault = check_prefix(&forward, &step.replacen("stablehlo.rsqrt", "stablehlo.sqrt", 1)).unwrap();
    assert!(fault.unwrap().contains("stablehlo.sqrt"));
}

#[test]
fn a_name_stays_inside_its_comment_and_its_string() {
    let layers = json!([{ "type": "linear", "out": 3, "name": "a\n%x = \"}" }]);
    let text = text(&json!({ "input": { "shape": [4] }, "layers": layers }), Emit::Grad, Target::Plain);
    assert!(text.contains("// a$0a$25x$20$3d$20$22$7d: backward\n"));
    assert!(text.contains(r#"jax.result_info = "a\0A\25x \3D \22\7D.weight""#));
}

#[test]
fn a_wrong_decomposition_is_located_by_a_bundle() {
    let (folder, model) = (tempfile::tempdir().unwrap(), project("models/vit_micro.json"));
    let run = |words: &[&str]| shlo_render(folder.path(), &[&["bundle"], words, &["--run"]].concat());
    assert_exit(
        &run(&[model.to_str().unwrap(), "--target", "plain", "--emit", "grad", "-o", "b"]),
        0,
        &["every output"],
    );
    let path = folder.path().join("b/module.mlir");
    let planted = std::fs::read_to_string(&path).unwrap().replacen("stablehlo.rsqrt", "stablehlo.sqrt", 1);
    std::fs::write(&path, planted).unwrap();
    assert_exit(&run(&["b"]), 1, &["activation or gradient is %blocks.0.norm1.out:"]);
}
