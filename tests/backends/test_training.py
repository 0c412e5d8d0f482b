"""The Rust host against timm, and against the Python host on another XLA."""

import json

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file
from scipy import special

from tests.backends.harness import assert_all_close, assert_close, compiled, logits, of_role
from tests.backends.tool import feed, log, tool, train, write_data, write_model
from tests.reference import recipes, seeded
from tests.reference.cases import CHECKPOINTS, MICRO, MODELS, network_of
from tests.reference.expected_values import Expected
from tests.reference.photograph import wide_photograph

EXPECTED = Expected.load("host").groups
SGD = {"type": "sgd", "lr": 0.1, "momentum": 0.9, "weight_decay": 0.01}
VIT = MICRO["vit_micro"] | {
    "train": {"optimizer": SGD, "clip_norm": 1, "schedule": {"type": "cosine", "warmup_steps": 2}}
}


def write_examples(folder, model, count, classes, name="data.safetensors"):
    data = seeded.images((count, *model["input"]["shape"])), seeded.labels(count, classes)
    write_data(folder, *data, name)
    return data


@pytest.mark.parametrize("has_pixels", [False, True], ids=["numbers", "pixels"])
def test_train_equals_a_host_built_on_init_masks_and_feed(tmp_path, has_pixels):
    """`train` has the device normalize pixels, and `feed` does it itself."""
    write_model(tmp_path, VIT)
    images, labels = write_examples(tmp_path, VIT, 12, network_of(VIT)["num_classes"])
    if has_pixels:
        write_data(tmp_path, np.uint8(np.clip(128 + 60 * images, 0, 255)), labels)
    trained = train(tmp_path, "run", 4, "--seed=3")

    module = compiled(VIT, "train", "portable", "xla")
    tool(tmp_path, "init", "model.json", "--seed=3", "-o", "start.safetensors")
    start = load_file(tmp_path / "start.safetensors")
    values, losses = module.program.fills() | module.program.bind_weights(start), []
    for step, frame in enumerate(feed(tmp_path, 4, "--seed=3")):
        tool(tmp_path, "masks", "model.json", "--seed=3", f"--step={step}", "-o", "m.safetensors")
        masks = of_role(frame, "drop_path") | of_role(frame, "dropout")
        np.testing.assert_equal(load_file(tmp_path / "m.safetensors"), masks)
        values |= module(values | frame)
        losses.append(values["metric", "loss"])
    assert_close(np.float32([each["loss"] for each in log(tmp_path / "run")]), np.float32(losses))
    assert_all_close(trained, of_role(values, "param"))


def test_tiles_give_the_step_of_their_whole_batch(tmp_path):
    write_examples(tmp_path, VIT, 12, network_of(VIT)["num_classes"])
    write_model(tmp_path, VIT)
    whole = train(tmp_path, "whole", 3, "--batch=10")
    write_model(tmp_path, VIT | {"train": VIT["train"] | {"tiles": 2}})
    assert_all_close(train(tmp_path, "tiled", 3, "--batch=5"), whole)


def test_validation_counts_the_short_last_batch(tmp_path):
    model = recipes.model_with({"optimizer": SGD})
    write_model(tmp_path, model)
    write_examples(tmp_path, model, 12, recipes.CLASSES)
    images, labels = write_examples(tmp_path, model, 20, recipes.CLASSES, "held.safetensors")
    trained = train(tmp_path, "run", 30, "--validation=held.safetensors")

    module = compiled(model | {"input": model["input"] | {"batch": 20}}, "eval", "portable", "xla")
    scores = logits(module, module.program.bind_weights(trained) | {("input", "images"): images})
    expected = {
        "examples": 20,
        "loss": -special.log_softmax(scores, axis=1)[np.arange(20), labels].mean(),
        "accuracy": (scores.argmax(1) == labels).mean(),
    }
    assert log(tmp_path / "run")[-1]["validation"] == pytest.approx(expected, rel=1e-4)
    evaluated = tool(tmp_path, "evaluate", "run", "--data=held.safetensors", "--batch=7", "--json")
    assert json.loads(evaluated) == pytest.approx(expected, rel=1e-4)
    assert "validation" in (tmp_path / "run/plot.svg").read_text()


@pytest.mark.parametrize("case", CHECKPOINTS)
def test_fresh_weights_have_timms_names_and_distributions(tmp_path, case):
    tool(tmp_path, "init", MODELS / f"{case}.json", "-o", "start.safetensors")
    start, expected = load_file(tmp_path / "start.safetensors"), EXPECTED[f"{case}.init"]
    assert start.keys() == expected.keys()
    for name, tensor in start.items():
        mean, deviation, spread = seeded.moments(tensor)
        wanted_mean, wanted_deviation, wanted_spread = expected[name]
        error = 6 / np.sqrt(tensor.size)
        assert mean == pytest.approx(wanted_mean, abs=error * wanted_deviation + 1e-9), name
        assert deviation == pytest.approx(wanted_deviation, rel=error), name
        assert spread == pytest.approx(wanted_spread, abs=error), name


@pytest.mark.parametrize("grid", EXPECTED["positions"])
def test_position_embeddings_are_resized_as_timm_does(tmp_path, grid):
    def write_vit(rows, columns):
        vit = {"type": "vit", "patch_size": 2, "embed_dim": 8, "depth": 1, "num_heads": 1}
        write_model(tmp_path, {"input": {"shape": [2 * rows, 2 * columns, 3]}, "layers": [vit]})

    write_vit(6, 6)
    tool(tmp_path, "init", "model.json", "-o", "square.safetensors")
    square = load_file(tmp_path / "square.safetensors")
    save_file(square | {"pos_embed": seeded.weight("pos_embed", (1, 37, 8))}, tmp_path / "w")
    write_vit(*map(int, grid.split("x")))
    tool(tmp_path, "init", "model.json", "--weights=w", "-o", "resized.safetensors")
    resized = load_file(tmp_path / "resized.safetensors")["pos_embed"]
    assert_close(resized, EXPECTED["positions"][grid], tolerance=1e-5)


@pytest.mark.parametrize("case", CHECKPOINTS)
def test_predict_names_the_classes_that_timm_names(tmp_path, case):
    wide_photograph().save(tmp_path / "cat.png")
    printed = tool(tmp_path, "predict", f"timm/{CHECKPOINTS[case]}", "cat.png", "--json", "--top=3")
    expected = sorted(EXPECTED[f"{case}.top"].items(), key=lambda each: -each[1])[:3]
    found = [(each["class"], each["probability"]) for each in json.loads(printed)["classes"]]
    assert found == [(name, pytest.approx(float(share), abs=0.01)) for name, share in expected]
