//! Damaged images, checkpoints, logs and caches lose no work, and a run touches no file but its own.

use super::*;

const BROKEN_PNG: &[u8] = b"\x89PNG\r\n\x1a\nbroken";

#[test]
fn a_run_goes_on_once_its_images_are_mended() {
    let project = Project::new();
    project.train("whole", 9, &[]);
    // Each of these is first read in another step or tile.
    for index in [1, 4, 7, 10, 13] {
        let (run, image) = (format!("run{index}"), format!("data/class1/{index}.png"));
        let sound = fs::read(project.path(&image)).unwrap();
        fs::write(project.path(&image), BROKEN_PNG).unwrap();
        let stopped = project.attempt(&run, 9, &[]);
        assert_exit(&stopped, 2, &[&image, &format!("goes on from step {}", project.log(&run).len())]);
        fs::write(project.path(&image), sound).unwrap();
        project.train(&run, 9, &[]);
        assert!(project.results(&run)[1..] == project.results("whole")[1..], "{image}");
        assert_eq!(project.log(&run), project.log("whole"));
    }
}

#[test]
fn a_run_goes_on_once_its_unreadable_images_are_removed() {
    let (project, images) = (Project::new(), ["data/class0/12.png", "data/class1/7.png", "data/class2/8.png"]);
    images.iter().for_each(|image| fs::write(project.path(image), BROKEN_PNG).unwrap());
    assert_exit(&project.attempt("run", 9, &[]), 2, &images);
    let before = project.log("run");
    images.iter().for_each(|image| fs::remove_file(project.path(image)).unwrap());
    project.train("run", 9, &["--stop-after", "6"]);
    assert!(project.log("run").starts_with(&before));

    fs::remove_file(project.path("data/class0/3.png")).unwrap();
    assert_exit(&project.attempt("run", 9, &[]), 2, &["data was", "--accept-changed-data"]);
    project.train("run", 9, &["--accept-changed-data", "--stop-after", "0"]);
    project.train("run", 9, &[]);
    assert_eq!(project.log("run").len(), 9);
}

#[test]
fn a_checkpoint_with_zeroed_bytes_is_refused() {
    let project = Project::new();
    project.train("run", 4, &["--stop-after", "2"]);
    let path = project.path("run/checkpoint.safetensors");
    let mut bytes = fs::read(&path).unwrap();
    let end = bytes.len() - 64;
    bytes[end - 512..end].fill(0);
    fs::write(&path, &bytes).unwrap();
    assert_exit(&project.attempt("run", 4, &[]), 2, &["run/checkpoint.safetensors", "damaged"]);
    assert!(fs::read(&path).unwrap() == bytes);
}

#[test]
fn a_bad_line_in_the_log_costs_no_other() {
    let project = Project::new();
    project.train("run", 6, &["--stop-after", "4"]);
    let text = fs::read_to_string(project.path("run/log.jsonl")).unwrap();
    fs::write(project.path("run/log.jsonl"), text.replacen("{\"step\":2,", "{\0\0", 1).trim_end()).unwrap();
    project.train("run", 6, &[]);
    assert_eq!(project.log("run").iter().map(|record| &record[0]).collect::<Vec<_>>(), [1, 3, 4, 5, 6]);
}

#[test]
fn a_finished_run_writes_missing_results_again() {
    let project = Project::new();
    project.train("run", 2, &[]);
    let results = project.results("run");
    for name in ["model.safetensors", "ema.safetensors", "plot.svg"] {
        fs::remove_file(project.path("run").join(name)).unwrap();
    }
    project.train("run", 2, &[]);
    assert!(project.results("run") == results && project.path("run/plot.svg").exists());
}

#[test]
fn a_users_partial_file_is_kept() {
    let project = Project::new();
    fs::create_dir(project.path("run")).unwrap();
    fs::write(project.path("run/.partial-thesis"), "mine").unwrap();
    project.train("run", 2, &[]);
    assert_eq!(fs::read_to_string(project.path("run/.partial-thesis")).unwrap(), "mine");
}

#[test]
fn a_run_finishes_when_nothing_reads_its_messages() {
    let project = Project::new();
    let mut child = project.spawn("run", 8, &["--validation", "data"]);
    drop((child.stdout.take(), child.stderr.take()));
    assert_eq!(child.wait().unwrap().code(), Some(0));
    assert_exit(&project.attempt("run", 8, &[]), 0, &["already finished"]);
}

#[test]
fn a_batch_that_cannot_fit_is_refused_and_leaves_no_run() {
    let (project, mut model) = (Project::new(), everything());
    model["input"]["shape"] = json!([2000, 2000, 3]);
    project.write_model(&model);
    assert_exit(&project.attempt("run", 2, &["--batch", "50000"]), 2, &["not enough memory", "loading a batch"]);
    // Here the images fit, and the activations do not.
    let wide = json!({ "type": "linear", "out": 200_000 });
    let layers = json!([wide, { "type": "activation", "kind": "relu" }, { "type": "linear", "out": 3 }, { "type": "global_pool" }]);
    project.write_model(&json!({ "input": { "shape": [500, 500, 3] }, "layers": layers }));
    assert_exit(&project.attempt("run", 2, &["--batch", "20"]), 2, &["not enough memory", "compiled program"]);
    assert!(!project.path("run").exists());
}
