//! `train` on the default plugin: restarts, refusals and faults.

mod damage;
mod evaluating;
mod plugins;
mod refusals;
mod stored;

use crate::support::*;
use fastrand::Rng;
use serde_json::{Value as Json, json};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Output, Stdio};
use std::time::Duration;
use tempfile::TempDir;

/// With 24 images and 6 to a step, an epoch ends at every fourth step.
const IMAGES: u32 = 24;
const RESULTS: [&str; 3] = ["checkpoint.safetensors", "model.safetensors", "ema.safetensors"];

/// Masks, augmentation, BatchNorm, EMA, tiles and a schedule, all at once.
fn everything() -> Json {
    let conv = json!({ "type": "conv", "out": 4, "kernel": 3, "padding": 1 });
    let block = json!({ "type": "residual", "layers": [conv, { "type": "batch_norm" }] });
    json!({
        "input": { "batch": 3, "shape": [8, 6, 3] },
        "layers": [conv, block, block, { "type": "global_pool" }, { "type": "dropout", "rate": 0.3 }, { "type": "linear", "out": 3 }],
        "drop_path": { "rate": 0.4 },
        "train": {
            "loss": { "type": "cross_entropy", "targets": "dense" }, "clip_norm": 1, "ema": { "decay": 0.9, "warmup": true },
            "tiles": 2, "per_tile_statistics": true, "schedule": { "type": "cosine", "warmup_steps": 2 },
            "augment": { "crop_scale": [0.3, 1], "flip": true, "mixup": 0.8, "cutmix": 1 }
        }
    })
}

struct Project(TempDir);

impl Project {
    fn new() -> Self {
        let (project, mut rng) = (Self(tempfile::tempdir().unwrap()), Rng::with_seed(0));
        project.write_model(&everything());
        for index in 0..IMAGES {
            let folder = project.path(&format!("data/class{}", index % 3));
            fs::create_dir_all(&folder).unwrap();
            let image =
                image::RgbImage::from_fn(10 + index, 12, |_, _| image::Rgb([rng.u8(..), rng.u8(..), rng.u8(..)]));
            image.save(folder.join(format!("{index}.png"))).unwrap();
        }
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write_model(&self, model: &Json) {
        fs::write(self.path("model.json"), model.to_string()).unwrap();
    }

    fn spawn(&self, run: &str, steps: u64, flags: &[&str]) -> Child {
        let mut train = command(self.0.path());
        train.args(["train", "model.json", "--data", "data", "--out", run, "--steps", &steps.to_string()]).args(flags);
        train.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn attempt(&self, run: &str, steps: u64, flags: &[&str]) -> Output {
        self.spawn(run, steps, flags).wait_with_output().unwrap()
    }

    #[track_caller]
    fn train(&self, run: &str, steps: u64, flags: &[&str]) {
        assert_exit(&self.attempt(run, steps, flags), 0, &[]);
    }

    fn results(&self, run: &str) -> Vec<Vec<u8>> {
        RESULTS.iter().map(|name| fs::read(self.path(run).join(name)).unwrap()).collect()
    }

    /// The log without its timings.
    fn log(&self, run: &str) -> Vec<Json> {
        let text = fs::read_to_string(self.path(run).join("log.jsonl")).unwrap_or_default();
        let records = text.lines().filter_map(|line| serde_json::from_str::<Json>(line).ok());
        records.map(|record| json!([record["step"], record["loss"], record["lr"]])).collect()
    }

    fn wait_for_step(&self, run: &str, step: usize, child: &mut Child) {
        while self.log(run).len() < step {
            assert!(child.try_wait().unwrap().is_none(), "training ended early");
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

fn has_partial_file(folder: &Path) -> bool {
    fs::read_dir(folder).unwrap().flatten().any(|entry| entry.file_name().to_string_lossy().starts_with(".partial"))
}

#[test]
fn stopping_anywhere_changes_no_bit() {
    let project = Project::new();
    project.train("whole", 10, &[]);
    for stop in ["0", "3", "4", "10"] {
        project.train(stop, 10, &["--stop-after", stop]);
        assert_eq!(project.log(stop).len().to_string(), stop);
        project.train(stop, 10, &[]);
        assert!(project.results(stop) == project.results("whole"), "stopped at {stop}");
        assert_eq!(project.log(stop), project.log("whole"));
    }
    project.train("other", 10, &["--seed", "1"]);
    assert_ne!(project.log("other"), project.log("whole"));
}

#[test]
fn kills_at_any_moment_change_no_bit() {
    const STEPS: u64 = 600;
    let (project, mut rng) = (Project::new(), Rng::with_seed(1));
    project.train("whole", STEPS, &[]);
    let (mut kills, mut kills_while_writing) = (0, 0);
    while kills < 8 || kills_while_writing < 2 {
        let mut child = project.spawn("run", STEPS, &["--checkpoint-every", "3"]);
        project.wait_for_step("run", project.log("run").len() + 2, &mut child);
        std::thread::sleep(Duration::from_micros(rng.u64(0..3000)));
        while kills % 2 == 1 && !has_partial_file(&project.path("run")) {
            assert!(child.try_wait().unwrap().is_none(), "training ended early");
        }
        child.kill().and_then(|()| child.wait()).unwrap();
        kills += 1;
        kills_while_writing += usize::from(has_partial_file(&project.path("run")));
    }
    project.train("run", STEPS, &[]);
    assert!(project.results("run") == project.results("whole") && !has_partial_file(&project.path("run")));
    assert_eq!(project.log("run"), project.log("whole"));
}

#[test]
fn ctrl_c_checkpoints_and_a_second_process_is_refused() {
    let project = Project::new();
    let mut child = project.spawn("run", 1_000_000, &[]);
    project.wait_for_step("run", 2, &mut child);
    let second = project.attempt("run", 1_000_000, &[]);
    std::process::Command::new("sh").args(["-c", "kill -INT $0", &child.id().to_string()]).status().unwrap();
    let interrupted = child.wait_with_output().unwrap();
    assert_exit(&second, 2, &["another process"]);
    let reached = format!("step {} of", project.log("run").len());
    assert_exit(&interrupted, 130, &[&reached]);
    assert_exit(&project.attempt("run", 1_000_000, &["--stop-after", "0"]), 0, &[&reached]);
}

#[test]
fn another_job_is_refused_by_name() {
    let project = Project::new();
    project.train("run", 4, &[]);
    let finished = project.results("run");
    assert_exit(&project.attempt("run", 4, &[]), 0, &["already finished"]);
    assert_exit(&project.attempt("run", 5, &[]), 2, &["steps was 4 and is now 5"]);
    assert_exit(&project.attempt("run", 4, &["--seed", "7"]), 2, &["seed was 0 and is now 7"]);
    assert_exit(&project.attempt("run", 4, &["--weights", "run"]), 2, &["weights was not given"]);
    let mut model = everything();
    model["train"]["ema"]["decay"] = 0.5.into();
    project.write_model(&model);
    assert_exit(&project.attempt("run", 4, &[]), 2, &["model.train.ema.decay was 0.9 and is now 0.5"]);
    fs::write(project.path("model.json"), format!("{:#}", everything())).unwrap();
    assert_exit(&project.attempt("run", 4, &[]), 0, &["already finished"]);
    fs::copy(project.path("data/class0/3.png"), project.path("data/class0/0.png")).unwrap();
    assert_exit(&project.attempt("run", 4, &[]), 2, &["data was \"24 examples"]);
    assert!(project.results("run") == finished);

    fs::remove_file(project.path("run/checkpoint.safetensors")).unwrap();
    assert_exit(&project.attempt("run", 4, &[]), 2, &["already has a model.safetensors"]);
}

#[test]
fn a_run_that_diverges_keeps_its_last_checkpoint() {
    let (project, mut model) = (Project::new(), everything());
    model["train"]["optimizer"] = json!({ "type": "adamw", "lr": 1e30 });
    project.write_model(&model);
    project.train("start", 9, &["--stop-after", "0"]);
    assert_exit(&project.attempt("run", 9, &[]), 2, &["is not finite", "checkpoint of step 0 is kept"]);
    assert!(
        RESULTS[..2].iter().all(|name| fs::read(project.path("run").join(name)).unwrap()
            == fs::read(project.path("start").join(name)).unwrap())
    );
}

#[test]
fn bad_data_is_reported_by_path() {
    let project = Project::new();
    fs::write(project.path("data/class1/7.png"), b"\x89PNG\r\n\x1a\nbroken").unwrap();
    assert_exit(&project.attempt("run", 9, &[]), 2, &["class1/7.png"]);
    fs::create_dir(project.path("data/empty")).unwrap();
    assert_exit(&project.attempt("b", 9, &[]), 2, &["data/empty holds no images"]);
    fs::copy(project.path("data/class0/0.png"), project.path("data/empty/0.png")).unwrap();
    assert_exit(&project.attempt("b", 9, &[]), 2, &["4 classes", "3 outputs"]);
    assert!(!project.path("b").exists());
}

#[test]
fn weights_must_fit_but_for_the_head() {
    let (project, mut model) = (Project::new(), everything());
    let init = |file: &str, flags: &[&str]| {
        shlo_render(project.0.path(), &[&["init", "model.json", "-o", file], flags].concat())
    };
    assert_exit(&init("start.safetensors", &[]), 0, &[]);
    let fitted = |model: &Json| {
        project.write_model(model);
        init("fitted.safetensors", &["--weights", "start.safetensors"])
    };
    model["layers"][5]["out"] = 7.into();
    assert_exit(&fitted(&model), 0, &["new 5.weight for 7 classes"]);
    model["layers"][0]["bias"] = false.into();
    assert_exit(&fitted(&model), 2, &["no place", "0.bias"]);
    model["layers"][0]["kernel"] = 1.into();
    assert_exit(&fitted(&model), 2, &["\"0.weight\" is f32[4, 3, 3, 3]", "f32[4, 3, 1, 1]"]);
    model["layers"][0]["name"] = "stem".into();
    assert_exit(&fitted(&model), 2, &["\"stem.weight\" is missing"]);
}
