//! The text of each small model in `tests/suite/inputs`, to read in review.

use crate::support::*;
use shlo_render::{Emit, Model, Options, Program, Target};
use strum::IntoEnumIterator;

#[test]
fn each_input() {
    for path in files("tests/suite/inputs", ".json") {
        let model = Model::from_path(&path).unwrap();
        let build = |emit, target| Program::build(&model, Options { emit, target, ..Options::default() }).unwrap();
        for target in Target::iter() {
            insta::assert_snapshot!(format!("{}.{target}", stem(&path)), build(Emit::Grad, target).text().unwrap());
        }
        insta::assert_snapshot!(
            format!("{}.manifest", stem(&path)),
            build(Emit::Train, Target::Portable).manifest.to_json()
        );
    }
}
