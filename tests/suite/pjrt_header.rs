//! The structs passed to PJRT against the header that ships with the default plugin.

use crate::support::*;
use shlo_render::runtime::layouts;
use std::process::{Command, Output};

fn compile_against_header(assertions: &[String]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("model.json"),
        r#"{ "input": { "shape": [2] }, "layers": [{ "type": "linear", "out": 2 }] }"#,
    )
    .unwrap();
    assert_exit(&shlo_render(folder.path(), &["bench", "model.json"]), 0, &["\"platform\":\"cpu\"", "temporary_bytes"]);
    let header = project("target/cache/plugins/xla-cpu-pjrt-0.0.1/xla_plugins/xla_cpu_pjrt/include/pjrt_c_api.h");
    let source: String =
        assertions.iter().map(|condition| format!("_Static_assert({condition}, \"{condition}\");\n")).collect();
    std::fs::write(folder.path().join("layouts.c"), source).unwrap();
    Command::new("cc")
        .current_dir(folder.path())
        .args(["-fsyntax-only", "layouts.c", "-include"])
        .arg(header)
        .output()
        .unwrap()
}

#[test]
fn every_size_offset_and_table_entry_matches() {
    let mut assertions = vec!["PJRT_API_MAJOR == 0 && PJRT_API_MINOR == 81".to_owned()];
    for layout in layouts() {
        let mut name = layout.name.to_owned();
        if let Some(offset) = layout.table_offset {
            assertions.push(format!("offsetof(PJRT_Api, {name}) == {offset}"));
            name += "_Args";
        }
        assertions.push(format!("sizeof({name}) == {}", layout.size));
        let fields = layout
            .fields
            .iter()
            .map(|(field, offset)| format!("offsetof({name}, {}) == {offset}", field.trim_start_matches("r#")));
        assertions.extend(fields);
    }
    assert!(assertions.len() > 100);
    assert_exit(&compile_against_header(&assertions), 0, &[]);
    assertions.push("offsetof(PJRT_Api, PJRT_Client_Compile) == 8".to_owned());
    assert_exit(&compile_against_header(&assertions), 1, &["PJRT_Client_Compile"]);
}
