//! Runs that earlier releases paused. Those releases wrote the files in `stored/`.

use super::*;
use shlo_render::weights::Pretrained;

#[test]
fn a_checkpoint_of_format_1_goes_on() {
    let (stored, project) = (project("tests/suite/stored/format1"), Project::new());
    for name in ["model.json", "data.safetensors", "checkpoint.safetensors"] {
        fs::copy(stored.join(name), project.path(name)).unwrap();
    }
    let flags = ["train", "model.json", "--data", "data.safetensors", "--out", ".", "--steps", "4"];
    assert_exit(&shlo_render(project.0.path(), &flags), 0, &["step 4 of 4"]);
    assert_eq!(project.log(".").iter().map(|record| &record[0]).collect::<Vec<_>>(), [3, 4]);
}

/// This run has all that a new one would read otherwise or refuse: classes 10, 2, Testing and Training,
/// grey from colour, a size that rounds down, a spare output, BatchNorm on one value, LAMB with no
/// decay, and `example_weights`.
#[test]
fn a_run_of_format_1_keeps_its_course() {
    let (stored, run) = (project("tests/suite/stored/format1_images"), tempfile::tempdir().unwrap());
    fs::copy(stored.join("checkpoint.safetensors"), run.path().join("checkpoint.safetensors")).unwrap();
    let (job, out) = (["model.json", "--data", "data", "--steps", "8"], run.path().to_str().unwrap());
    let attempt = |name: &str, flags: &[&str]| command(&stored).arg(name).args(job).args(flags).output().unwrap();
    assert_exit(&attempt("feed", &["--from", "2"]), 2, &["--run"]);
    assert!(attempt("feed", &["--from", "2", "--run", out]).status.success());
    // The second part starts from a checkpoint in today's format.
    assert_exit(&attempt("train", &["--out", out, "--stop-after", "4"]), 0, &["step 4 of 8"]);
    assert_exit(&attempt("train", &["--out", out]), 0, &["step 8 of 8"]);

    let [found, expected] =
        [run.path(), &stored.join("finished.safetensors")].map(|path| Pretrained::open(path).unwrap());
    assert_eq!(found.card.classes, expected.card.classes);
    for (name, array) in &expected.tensors {
        assert_close(&Vec::from_iter(found.tensors[name].numbers()), &Vec::from_iter(array.numbers()), 1e-5);
    }
}

/// It began when `"bf16"` rounded only the operands of products.
#[test]
fn a_bf16_run_keeps_its_f32_activations() {
    let (stored, run) = (project("tests/suite/stored/bf16_products"), tempfile::tempdir().unwrap());
    let distance = |flags: &[&str]| {
        let job = ["train", "model.json", "--data", "data.safetensors", "--steps", "8", "--out"];
        assert_exit(&command(&stored).args(job).arg(run.path()).args(flags).output().unwrap(), 0, &[]);
        let [found, expected] =
            [run.path(), &stored.join("finished.safetensors")].map(|path| Pretrained::open(path).unwrap().tensors);
        let pairs = expected.iter().flat_map(|(name, array)| array.numbers().zip(found[name].numbers()));
        pairs.map(|(expected, found)| (expected - found).abs()).fold(0.0, f64::max)
    };
    let of_a_new_run = distance(&[]);
    fs::copy(stored.join("checkpoint.safetensors"), run.path().join("checkpoint.safetensors")).unwrap();
    distance(&["--stop-after", "4"]);
    assert!(distance(&[]) < of_a_new_run / 10.0, "{of_a_new_run}");
}
