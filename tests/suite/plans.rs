//! Plans as files, and what holds under any of them.

use crate::lowerings::plans;
use crate::support::*;
use shlo_render::audit::check_prefix;
use shlo_render::{Emit, Lowering, Plan, Target};
use std::fs;
use strum::IntoEnumIterator;

#[test]
fn the_prefix_holds_under_every_lowering() {
    for (path, target) in files("models", "_micro.json").iter().flat_map(|path| Target::iter().map(move |t| (path, t)))
    {
        let build = |emit| try_program(&shipped(stem(path)), emit, target).unwrap();
        for plan in plans(target, &build(Emit::Train).legal_lowerings().unwrap()) {
            let [forward, step] =
                [Emit::Forward, Emit::Train].map(|emit| build(emit).with_plan(plan.clone()).unwrap().text().unwrap());
            assert_eq!(check_prefix(&forward, &step).unwrap(), None, "{plan:?}");
        }
    }
}

#[test]
fn a_dumped_plan_gives_the_same_text_and_an_edited_one_is_followed_or_refused() {
    let (folder, model) = (tempfile::tempdir().unwrap(), project("models/convnext_micro.json"));
    let run = |flags: &[&str]| shlo_render(folder.path(), &[&[model.to_str().unwrap()], flags].concat());
    let text = assert_exit(&run(&["--target", "xla-cpu", "--dump-passes", "."]), 0, &[]);
    assert_eq!(assert_exit(&run(&["--plan", "plan.json"]), 0, &[]), text);
    assert_exit(&run(&["--plan", "plan.json", "--target", "portable"]), 2, &["the plan is for xla-cpu"]);
    assert_exit(&run(&["--plan", "plan.json", "-o", "plan.json"]), 2, &["it is an input"]);

    let dumped: Plan = serde_json::from_slice(&fs::read(folder.path().join("plan.json")).unwrap()).unwrap();
    let edited = |lowering: Lowering| {
        let mut plan = dumped.clone();
        plan.ops.values_mut().filter(|chosen| **chosen == Lowering::Taps).for_each(|chosen| *chosen = lowering);
        fs::write(folder.path().join("edited.json"), serde_json::to_vec(&plan).unwrap()).unwrap();
        run(&["--plan", "edited.json"])
    };
    assert!(!text.contains("stablehlo.convolution"));
    assert_exit(&edited(Lowering::Convolution), 0, &["stablehlo.convolution"]);
    assert_exit(
        &edited(Lowering::Slices),
        2,
        &["the plan has slices for conv 7x7", "takes only taps, stacked, convolution"],
    );
    assert_exit(&run(&["--plan", model.to_str().unwrap()]), 2, &["is not a plan", "unknown field"]);
}
