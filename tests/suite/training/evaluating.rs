//! What `evaluate` says of a run and of weights that name no classes.

use super::*;
use shlo_render::weights::{HostArray, to_bytes};

impl Project {
    fn tool(&self, line: &str) -> Output {
        shlo_render(self.0.path(), &Vec::from_iter(line.split(' ')))
    }

    fn json(&self, line: &str) -> Json {
        serde_json::from_str(&assert_exit(&self.tool(line), 0, &[])).unwrap()
    }

    fn write_tensors(&self, name: &str, tensors: [(&str, &[usize], Vec<f32>); 2]) {
        let arrays = tensors.map(|(name, shape, values)| (name, HostArray::from_f32(shape, values).unwrap()));
        let bytes = to_bytes(arrays.iter().map(|(name, array)| (name, array)), None::<&()>).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }
}

#[test]
fn unnamed_classes_need_an_order_where_the_two_differ() {
    let project = Project::new();
    let input = json!({ "batch": 3, "shape": [1, 1, 3], "mean": [0, 0, 0], "std": [1, 1, 1] });
    project.write_model(&json!({ "input": input, "layers": [{ "type": "flatten" }, { "type": "linear", "out": 3 }] }));
    // These weights take red, green and blue for classes 0, 1 and 2, which timm would find in these folders.
    let identity = (0..9).map(|index| f32::from(index % 4 == 0) * 20.0).collect();
    project.write_tensors("w", [("1.weight", &[3, 3], identity), ("1.bias", &[3], vec![0.0; 3])]);
    for (class, colour) in [("1", [255, 0, 0]), ("2", [0, 255, 0]), ("10", [0, 0, 255])] {
        fs::create_dir_all(project.path("colours").join(class)).unwrap();
        let image = image::RgbImage::from_pixel(1, 1, image::Rgb(colour));
        image.save(project.path("colours").join(class).join("x.png")).unwrap();
    }
    let (evaluate, train) = (
        "evaluate w --model model.json --data colours --json",
        "train model.json --weights w --data colours --steps 1",
    );
    assert_exit(&project.tool(evaluate), 2, &["class 1 is \"2\"", "--class-order"]);
    assert_exit(&project.tool(&format!("{train} --out run")), 2, &["--class-order"]);
    for (order, accuracy) in [("natural", 1.0), ("bytewise", 1.0 / 3.0)] {
        assert_eq!(project.json(&format!("{evaluate} --class-order {order}"))["accuracy"], accuracy);
        assert_exit(&project.tool(&format!("{train} --out {order} --class-order {order}")), 0, &[]);
        assert_eq!(project.json(&format!("evaluate {order} --data colours --json"))["accuracy"], accuracy);
    }
}

#[test]
fn the_weights_of_an_unfinished_run_are_named_as_such() {
    let project = Project::new();
    let mut child = project.spawn("killed", 1_000_000, &[]);
    project.wait_for_step("killed", 2, &mut child);
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_exit(&project.tool("evaluate killed --data data"), 2, &["saved none of its"]);

    project.train("run", 5, &["--stop-after", "3"]);
    assert_exit(&project.tool("predict run/ema.safetensors data/class0/0.png"), 0, &["after step 3 of 5"]);
    assert_eq!(project.json("evaluate run --data data --json")["unfinished"], json!({ "step": 3, "steps": 5 }));
    project.train("run", 5, &[]);
    assert_eq!(project.json("evaluate run --data data --json").get("unfinished"), None);
}

#[test]
fn multi_label_data_has_no_accuracy() {
    let project = Project::new();
    let train = json!({ "loss": { "type": "binary_cross_entropy", "targets": "dense" } });
    let layers = json!([{ "type": "linear", "out": 2 }]);
    project.write_model(&json!({ "input": { "batch": 2, "shape": [1] }, "layers": layers, "train": train }));
    for (name, labels, has_accuracy) in [("one", [1.0, 0.0, 0.0, 1.0], true), ("several", [1.0, 1.0, 0.0, 1.0], false)]
    {
        project.write_tensors(name, [("images", &[2, 1], vec![1.0, 2.0]), ("labels", &[2, 2], labels.into())]);
        let flags = format!("--data {name} --validation {name} --out {name}.run --steps 1");
        assert_exit(&project.tool(&format!("train model.json {flags}")), 0, &[]);
        let log = fs::read_to_string(project.path(&format!("{name}.run/log.jsonl"))).unwrap();
        assert_eq!(log.contains("accuracy"), has_accuracy);
        let score = project.json(&format!("evaluate {name}.run --data {name} --json"));
        assert_eq!(score.get("accuracy").is_some(), has_accuracy);
    }
}
