//! Goldens that are damaged, foreign, or in another syntax.

use super::{causes, three_blocks};
use crate::support::*;
use serde_json::json;
use shlo_render::Style;
use shlo_render::audit::{difference, manifest_difference};
use shlo_render::{Emit, Target};

const WITH_COMPOSITE: &str = r#"module {
  func.func public @main(
    %images: tensor<?x4xf32>
  ) -> (
    tensor<?x4xf32> {jax.result_info = "logits"}
  ) {
    // act
    %act.out = stablehlo.composite "shlo_render.relu" %images {decomposition = @relu_4} : (tensor<?x4xf32>) -> tensor<?x4xf32>

    return %act.out : tensor<?x4xf32>
  }
  func.func private @relu_4(%x: tensor<?x4xf32>) -> tensor<?x4xf32> {
    %local.abs_0 = stablehlo.abs %x : tensor<?x4xf32>
    return %local.abs_0 : tensor<?x4xf32>
  }
}
"#;

#[test]
fn composites_comments_and_an_open_batch_are_read() {
    for (from, to, expected) in [
        ("abs", "sqrt", "decomposition relu_4 changed"),
        ("?", "8", "batch: ? to 8\ndecomposition relu_4 changed"),
        ("relu", "gelu", "activation: relu to gelu in act"),
        ("// act", "// %other = layer", "the order or layout of lines changed"),
        ("logits", "scores", "signature changed"),
    ] {
        assert_eq!(causes(difference(WITH_COMPOSITE, &WITH_COMPOSITE.replace(from, to))), expected);
    }
}

#[test]
fn the_generic_form_gets_the_same_words() {
    let styled = |keys, generic| {
        program(&three_blocks(keys), Emit::Train).styled_text(Style { generic, locations: generic }).unwrap()
    };
    let (golden, edit) = (styled(json!({}), true), json!({ "act_layer": "relu" }));
    let cause = "activation: gelu to relu in middle.mlp.act";
    assert_eq!(causes(difference(&golden, &styled(edit.clone(), true))), cause);
    let across = causes(difference(&golden, &styled(edit, false)));
    assert_eq!(across, format!("{cause}\nsyntax: generic to default\nlocations removed"));
}

#[test]
fn a_text_that_is_no_whole_module_gets_no_causes() {
    let module = text(&three_blocks(json!({})), Emit::Train, Target::Portable);
    for (golden, fault) in [
        (String::new(), "it has no @main"),
        ("\u{1b}[2J\u{202e}層\t".repeat(500), "it has no @main"),
        (module[..module.len() / 2].rsplit_once('\n').unwrap().0.to_owned(), "@main does not end"),
        (module.replace("%first.out =", "%other ="), "reads the undefined %first.out"),
    ] {
        let found = causes(difference(&golden, &module)).replace("\n ", "");
        assert!(found.starts_with("the golden is not a module") && found.ends_with(fault), "{found}");
    }
}

#[test]
fn the_excerpt_shows_the_first_differing_column() {
    let [old, new] = ["old", "new"].map(|word| format!("same\n{0}{word}{0}", "-".repeat(200)));
    let report = difference(&old, &new).unwrap();
    let excerpt = |word| format!("...{}{word}{}...", "-".repeat(37), "-".repeat(32));
    assert!(report.ends_with(&format!("line 2:\n- {}\n+ {}\n", excerpt("old"), excerpt("new"))), "{report}");
}

#[test]
fn any_damage_gives_a_printable_report() {
    let model =
        json!({ "input": { "shape": [2] }, "layers": [{ "type": "layer_norm" }, { "type": "linear", "out": 2 }] });
    let program = program(&model, Emit::Train);
    let (module, manifest) = (program.text().unwrap(), program.manifest.to_json());
    let long = "層".repeat(90);
    let scraps = ["", "\u{1b}", "\r", "\n", "$1b", "\\u001b", "%", ".", "x", "\n%a: b\n", "}", &long];
    for_seeds(2000, |rng| {
        let mut damaged = |text: &str| {
            let start = rng.usize(..text.len() - 8);
            [&text[..start], rng.choice(scraps).unwrap(), &text[start + rng.usize(..8)..]].concat()
        };
        causes(difference(&damaged(&module), &module));
        causes(manifest_difference(&damaged(&manifest), &program.manifest));
    });
}
