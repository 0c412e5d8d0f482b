//! Jobs that would run, and learn something other than what was meant.

use super::*;
use shlo_render::data::{Dataset, Split};
use shlo_render::{Emit, Target};

/// The classes and the count of examples that each split of a folder with these images gives.
fn splits(images: &[&str]) -> Result<[Option<(String, usize)>; 2], String> {
    let root = tempfile::tempdir().unwrap();
    for image in images {
        let path = root.path().join(image).join("x.png");
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
    let open = |split| {
        let found = shlo_render::data::Conventions::default().open_split(root.path(), split);
        let summary = |data: Dataset| (data.classes.as_ref().unwrap().join(" "), data.len());
        found.map(|data| data.map(summary)).map_err(|error| format!("{error:#}"))
    };
    Ok([open(Split::Train)?, open(Split::HeldOut)?])
}

#[test]
fn splits_are_found_however_they_are_spelled_or_wrapped() {
    for (training, held_out) in [
        ("train", "val"),
        ("Training", "Testing"),
        ("TRAIN", "Valid"),
        ("training_set/training_set", "test_set/test_set"),
        ("seg_train", "seg_test"),
        ("archive/TrainData", "archive/EvalData"),
    ] {
        let images = ["/a", "/b", "/b/more"].map(|class| format!("{training}{class}"));
        let found = splits(&[&images[0], &images[1], &images[2], &format!("{held_out}/a")]);
        assert_eq!(found, Ok([Some(("a b".into(), 3)), Some(("a".into(), 1))]), "{training}");
    }
    let preferred = splits(&["train/a", "train/b", "Test/a", "Validation/a", "Validation/b"]);
    assert_eq!(preferred.unwrap()[1], Some(("a b".into(), 2)));
}

#[test]
fn classes_are_found_under_wrappers_and_may_sound_like_splits() {
    let lone_set = |classes: &str, count| Ok([Some((classes.to_owned(), count)), None]);
    assert_eq!(splits(&["wrap/images/a", "wrap/images/b"]), lone_set("a b", 2));
    assert_eq!(splits(&["bus", "train"]), lone_set("bus train", 2));
    assert_eq!(splits(&["bullet_train", "cat", "test_tube"]), lone_set("bullet_train cat test_tube", 3));
    assert_eq!(splits(&["cat/tabby", "cat/lynx", "dog/pug"]), lone_set("cat dog", 3));
}

#[test]
fn a_layout_that_could_mean_two_things_is_refused() {
    for (images, words) in [
        (&["Train", "Test"][..], "Train has no subfolders"),
        (&["colour/a", "colour/b", "grey/a", "grey/b"], "either level"),
        (&["train_old/a", "train_new/b", "test/a"], "look like the training set"),
    ] {
        let error = splits(images).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn names_that_are_not_utf8_stay_apart() {
    use std::os::unix::ffi::OsStrExt;
    let project = Project::new();
    for (old, new) in [("class0", b"caf\xe9"), ("class1", b"caf\xe8")] {
        fs::rename(project.path("data").join(old), project.path("data").join(std::ffi::OsStr::from_bytes(new)))
            .unwrap();
    }
    let classes = Dataset::open(&project.path("data"), Split::Train).unwrap().classes.unwrap();
    assert_eq!(classes, [r"caf\xe8", r"caf\xe9", "class2"]);
}

#[test]
fn a_model_needs_one_output_for_each_class_folder() {
    let (project, mut model) = (Project::new(), everything());
    model["layers"][5]["out"] = 7.into();
    project.write_model(&model);
    assert_exit(&project.attempt("run", 2, &[]), 2, &["3 classes", "7 outputs"]);
    ["data/class1", "data/class2"].iter().for_each(|class| fs::remove_dir_all(project.path(class)).unwrap());
    assert_exit(&project.attempt("run", 2, &[]), 2, &["one class"]);
}

#[test]
fn example_weights_are_refused() {
    let (project, mut model) = (Project::new(), everything());
    model["train"]["example_weights"] = true.into();
    project.write_model(&model);
    assert_exit(&project.attempt("run", 2, &[]), 2, &["model.json", "train.example_weights"]);
}

#[test]
fn batch_norm_does_not_train_on_one_value() {
    let layers = json!([{ "type": "linear", "out": 4 }, { "type": "batch_norm", "name": "norm" }]);
    let mut model = json!({ "input": { "shape": [3] }, "layers": layers, "train": { "per_tile_statistics": true } });
    for emit in [Emit::Train, Emit::Grad, Emit::Forward, Emit::Accumulate] {
        let error = try_program(&model, emit, Target::Portable).err().unwrap().to_string();
        assert!(error.contains("\"norm\" would train on one value per channel"), "{error}");
    }
    assert!(try_program(&model, Emit::Eval, Target::Portable).is_ok());
    model["train"] = json!({ "freeze": ["norm.*"], "freeze_statistics": true });
    assert!(try_program(&model, Emit::Train, Target::Portable).is_ok());
    let two_values = json!({ "input": { "shape": [2, 3] }, "layers": layers });
    assert!(try_program(&two_values, Emit::Forward, Target::Portable).is_ok());
}
