"""Checkpoints as timm saves them, and runs: reading them, and fitting them to a model file."""

import gzip
import json
import math
import pickle
import shutil
import subprocess
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from safetensors.numpy import load_file

from tests.backends.harness import assert_close
from tests.backends.tool import ENVIRONMENT, attempt, feed, log, tool, weights, write_model
from tests.reference.cases import MODELS
from tests.reference.expected_values import Expected

SAVED = Path(__file__).parents[1] / "reference/saved"
EXPECTED = Expected.load("saved").groups


def refusal(folder, *arguments):
    done = attempt(folder, *arguments)
    assert done.returncode == 2, done.stdout.decode() + done.stderr.decode()
    return done.stderr.decode()


def checkpoint(folder, name, edit=lambda config: config):
    """A copy, as `saved`, with what `edit` makes of its config."""
    shutil.copytree(SAVED / name, folder / "saved")
    config = folder / "saved/config.json"
    config.write_text(json.dumps(edit(json.loads(config.read_text()))))


def new(folder, source="saved", **network):
    """Writes the checkpoint's model file, with changes to its network."""
    model = json.loads(tool(folder, "new", source))
    model["layers"][0] |= network
    model["input"]["batch"] = 2
    write_model(folder, model)
    return model


def write_classes(folder, names):
    shutil.rmtree(folder / "data", ignore_errors=True)
    for index, name in enumerate(names):
        (folder / "data" / name).mkdir(parents=True)
        Image.new("RGB", (20, 20), (100 * index, 50, 0)).save(folder / "data" / name / "0.png")


def start(folder, run="run", *flags):
    """The weights of a run before its first step."""
    job = ["model.json", "--data=data", "--steps=2", "--stop-after=0"]
    tool(folder, "train", *job, "--out", run, *flags)
    return weights(folder / run)


def predicted(folder, *flags):
    """Each class's name and probability, in the order of the outputs."""
    printed = json.loads(tool(folder, "predict", "saved", "saved/cat.png", "--json", *flags))
    classes = sorted(printed["classes"], key=lambda each: each["index"])
    return [each["class"] for each in classes], np.float32(
        [each["probability"] for each in classes]
    )


@pytest.mark.parametrize(
    ("name", "classes"),
    [
        ("convnext", ["ant", "bee", "cat"]),
        ("resnet", ["0", "1", "2"]),
        ("vit", ["ant", "1", "cat"]),
    ],
)
def test_what_timm_saves_predicts_as_in_timm(tmp_path, name, classes):
    checkpoint(tmp_path, name)
    names, probabilities = predicted(tmp_path)
    assert names == classes
    assert_close(probabilities, EXPECTED["probabilities"][name])


def test_the_mobile_networks_that_timm_saves_are_read(tmp_path):
    for name, parameters in json.loads((SAVED / "parameters.json").read_text()).items():
        new(tmp_path, SAVED / f"{name}.json")
        summary = json.loads(tool(tmp_path, "summary", "model.json", "--format=json"))
        assert summary["parameters"] == parameters, name


def flat(config):
    """As timm wrote it before 0.8."""
    kept = {key: config[key] for key in ("architecture", "model_args")}
    return config["pretrained_cfg"] | kept | {"labels": config["label_names"]}


def test_a_flat_config_with_a_byte_order_mark_gives_the_same(tmp_path):
    checkpoint(tmp_path, "convnext", flat)
    config = tmp_path / "saved/config.json"
    config.write_text(config.read_text(), encoding="utf-8-sig")
    names, probabilities = predicted(tmp_path)
    assert names == ["ant", "bee", "cat"]
    assert_close(probabilities, EXPECTED["probabilities"]["convnext"])


def test_img_size_counts_where_input_size_is_stale(tmp_path):
    def stale(config):
        config["pretrained_cfg"]["input_size"] = [3, 224, 224]
        return config | {"label_names": None}

    checkpoint(tmp_path, "vit", stale)
    assert new(tmp_path)["input"]["shape"] == [16, 36, 3]
    assert_close(predicted(tmp_path)[1], EXPECTED["probabilities"]["vit"])


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"label_names": {"7": "owl"}}, 'label_names: the entry "7"'),
        ({"model_args": {"global_pool": "max"}}, 'global_pool "max"'),
        ({"model_args": {"img_size": [1, 2, 3]}}, "model_args.img_size"),
    ],
)
def test_a_faulty_config_is_named(tmp_path, change, words):
    checkpoint(tmp_path, "convnext", lambda config: config | change)
    message = refusal(tmp_path, "predict", "saved", "saved/cat.png")
    assert "config.json" in message
    assert words in message


def test_class_names_cannot_steer_the_terminal(tmp_path):
    names = ["\x1b[2Jant", "bee\r\n\x9b", "cat's café"]
    checkpoint(tmp_path, "convnext", lambda config: config | {"label_names": names})
    for flags in ([], ["--json"]):
        text = tool(tmp_path, "predict", "saved", "saved/cat.png", *flags).decode()
        assert all(line.isprintable() for line in text.split("\n"))
        assert "cat's café" in text
    assert predicted(tmp_path)[0] == names


@pytest.mark.parametrize("grid", EXPECTED["positions"])
def test_an_oblong_grid_of_positions_is_resized_as_timm_does(tmp_path, grid):
    checkpoint(tmp_path, "vit", lambda config: config | {"label_names": None})
    model = new(tmp_path)
    tool(tmp_path, "init", "model.json", "--weights=saved", "-o", "same.safetensors")
    model["input"]["shape"] = [4 * int(side) for side in grid.split("x")] + [3]
    write_model(tmp_path, model)
    for source in ("saved", "same.safetensors"):
        tool(tmp_path, "init", "model.json", "--weights", source, "-o", "resized.safetensors")
        resized = load_file(tmp_path / "resized.safetensors")["pos_embed"]
        assert_close(resized, EXPECTED["positions"][grid], tolerance=1e-5)


def test_the_recipes_padding_and_eps_are_not_the_checkpoints(tmp_path):
    flags = ["--model", MODELS / "efficientnet_b0_recipe.json"]
    image = SAVED / "vit/cat.png"
    message = refusal(tmp_path, "predict", "timm/efficientnet_b0.ra_in1k", image, *flags)
    assert "layers[0].bn_eps is 0.001" in message
    assert 'layers[0].pad_type is "same"' in message
    assert "bn_momentum" not in message


@pytest.mark.parametrize(
    "change",
    [{"num_heads": 4}, {"norm_eps": 1e-5}, {"act_layer": "gelu_tanh"}, {"global_pool": "avg"}],
    ids=str,
)
def test_every_command_refuses_another_architecture(tmp_path, change):
    checkpoint(tmp_path, "vit", lambda config: config | {"label_names": None})
    write_classes(tmp_path, "abc")
    new(tmp_path)
    start(tmp_path, "run", "--weights=saved")
    new(tmp_path, fc_norm=False, **change)
    for source in ("saved", "run"):
        for command in (
            ["predict", source, "saved/cat.png", "--model=model.json"],
            ["evaluate", source, "--data=data", "--model=model.json"],
            ["init", "model.json", "--weights", source, "-o", "out"],
            ["train", "model.json", "--weights", source, "--data=data", "--steps=1", "--out=out"],
        ):
            message = refusal(tmp_path, *command)
            assert f"layers[0].{next(iter(change))} is" in message
            assert "fc_norm" not in message or "global_pool" in change
    assert not (tmp_path / "out").exists()

    tool(tmp_path, "init", "model.json", "--ignore-architecture", "-o", "meant.safetensors")
    meant = start(tmp_path, "meant", "--weights=meant.safetensors")
    np.testing.assert_equal(meant, load_file(tmp_path / "saved/model.safetensors"))


def test_a_run_of_plain_layers_is_held_to_its_own(tmp_path):
    def write(size, classes, conv=None, activation="relu", extra=()):
        layers = [
            {"type": "conv", "name": "stem", "out": 2, "kernel": 3, "padding": 1} | (conv or {}),
            {"type": "activation", "kind": activation},
            {"type": "reshape", "shape": [size * size, 2]},
            {"type": "global_pool"},
            *extra,
            {"type": "linear", "name": "head", "out": classes},
        ]
        write_model(tmp_path, {"input": {"shape": [size, size, 3]}, "layers": layers})

    fit = ["init", "model.json", "--weights=run", "-o", "out"]
    write_classes(tmp_path, "abc")
    write(6, 3)
    start(tmp_path)
    write(6, 1, extra=[{"type": "dropout", "rate": 0.5}])
    tool(tmp_path, *fit)
    write(8, 1, {"stride": [1, 1]})
    tool(tmp_path, *fit)
    write(8, 2, {"padding": 2, "dilation": 2})
    assert "layers[0].dilation is 2" in refusal(tmp_path, *fit)
    write(6, 3, activation="silu")
    assert 'layers[1].kind is "silu" and was "relu"' in refusal(tmp_path, *fit)
    write(6, 3, extra=[{"type": "activation", "kind": "tanh"}])
    assert '"global_pool", "activation", "linear"]' in refusal(tmp_path, *fit)


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("convnext", {"ls_init_value": 0.1, "norm_eps": 1e-6, "kernel_sizes": [7] * 4}),
        ("resnet", {"zero_init_last": False}),
        ("vit", {"fc_norm": False}),
    ],
)
def test_what_fine_tuning_changes_is_free(tmp_path, name, change):
    checkpoint(tmp_path, name)
    model = new(tmp_path, num_classes=1, drop_rate=0.3, **change)
    model["input"]["shape"][:2] = 48, 40
    write_model(tmp_path, model | {"drop_path": {"rate": 0.4}})
    tool(tmp_path, "init", "model.json", "--weights=saved", "-o", "out")
    fitted, saved = (load_file(tmp_path / each) for each in ("out", "saved/model.safetensors"))
    changed = {key for key in fitted if not np.array_equal(fitted[key], saved[key])}
    assert {key.split(".")[0] for key in changed} - {"pos_embed"} in ({"head"}, {"fc"})


def test_a_headless_checkpoint_is_fine_tuned_and_does_not_predict(tmp_path):
    checkpoint(tmp_path, "headless")
    write_classes(tmp_path, "abcdefgh")  # As many as it has features.
    new(tmp_path)
    job = ["train", "model.json", "--data=data", "--steps=1", "--out=run", "--weights=saved"]
    for command in (
        ["predict", "saved", "saved/cat.png"],
        ["evaluate", "saved", "--data=data"],
        job,
    ):
        assert "has no head" in refusal(tmp_path, *command)

    new(tmp_path, num_classes=8)
    fitted = start(tmp_path)
    assert fitted.pop("head.weight").shape == (8, 8)
    assert not fitted.pop("head.bias").any()
    np.testing.assert_equal(fitted, load_file(tmp_path / "saved/model.safetensors"))
    new(tmp_path, num_classes=8, num_heads=4)
    assert "num_heads is 4" in refusal(tmp_path, "init", "model.json", "-o", "out")


def test_a_head_is_kept_only_for_its_own_classes(tmp_path):
    checkpoint(tmp_path, "convnext", lambda config: config | {"label_names": ["cat", "ant", "bee"]})
    saved = load_file(tmp_path / "saved/model.safetensors")
    new(tmp_path)
    write_classes(tmp_path, ["ant", "bee", "cat"])
    reordered = start(tmp_path, "reordered")
    for name in ("head.fc.weight", "head.fc.bias"):
        np.testing.assert_equal(reordered[name], saved[name][[1, 2, 0]])
    np.testing.assert_equal(start(tmp_path, "kept", "--weights=reordered"), reordered)

    write_classes(tmp_path, ["ant", "bee", "owl"])
    drawn = start(tmp_path, "drawn", "--weights=reordered")
    assert 0 < np.abs(drawn["head.fc.weight"]).max() < 0.01
    np.testing.assert_equal(drawn["head.norm.weight"], saved["head.norm.weight"])


def test_fine_tuning_starts_at_the_loss_of_chance(tmp_path):
    write_classes(tmp_path, "ab")
    model = new(tmp_path, "timm/resnet18.a1_in1k", num_classes=2)
    assert model["weights"] == "timm/resnet18.a1_in1k"
    model["input"]["shape"] = [64, 64, 3]
    write_model(tmp_path, model)
    tool(tmp_path, "train", "model.json", "--data=data", "--steps=1", "--out=run")
    (step,) = log(tmp_path / "run")
    assert step["loss"] == pytest.approx(math.log(2), abs=0.03)
    assert step["lr"] == pytest.approx(3e-4 / 20)


def test_a_new_model_file_finds_its_weights_from_anywhere(tmp_path):
    (tmp_path / "first").mkdir()
    checkpoint(tmp_path / "first", "vit")
    tool(tmp_path, "new", "first/saved/config.json", "-o", "first/model.json")
    project = (tmp_path / "first").rename(tmp_path / "moved")
    tool(tmp_path, "init", "moved/model.json", "-o", "out")
    np.testing.assert_equal(load_file(tmp_path / "out"), weights(project / "saved"))

    write_classes(project, ["1", "ant", "cat"])
    frames = feed(project, 30, "--batch=3", data="data")
    rates = [frame["hyper", "lr"] for frame in frames]
    assert max(rates) == pytest.approx(1e-4)
    assert max(rates[0], rates[-1]) < 1e-5

    shutil.rmtree(project / "saved")
    for command in (["init", "-o", "out"], ["feed", "--data=data", "--steps=1"]):
        assert "the model file's weights" in refusal(project, *command, "model.json")


def test_no_output_replaces_what_it_is_made_from(tmp_path):
    checkpoint(tmp_path, "vit", lambda config: config | {"label_names": None})
    write_classes(tmp_path, "abc")
    new(tmp_path)
    start(tmp_path, "run", "--weights=saved")
    (tmp_path / "link").symlink_to("run/model.safetensors")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    for command, output in (
        (["init", "--weights=run"], "run/model.safetensors"),
        (["init", "--weights=run"], "link"),
        (["init", "--weights=run/model.safetensors"], "run/checkpoint.safetensors"),
        (["init", "--weights=saved"], "saved/config.json"),
        (["init"], "saved/model.safetensors"),
        (["masks"], "saved/model.safetensors"),
    ):
        assert "it is an input" in refusal(tmp_path, *command, "model.json", "-o", output)
    with (tmp_path / "model.json").open() as model:
        command = ["shlo-render", "masks", "-", "-o", "model.json"]
        assert subprocess.run(command, cwd=tmp_path, env=ENVIRONMENT, stdin=model).returncode == 2
    assert all(path.read_bytes() == content for path, content in before.items())


def test_other_kinds_of_file_are_named_with_what_to_do(tmp_path):
    write_model(tmp_path, {"input": {"shape": [2]}, "layers": [{"type": "linear", "out": 2}]})
    np.savez(tmp_path / "a.npz", images=np.zeros(2))
    np.save(tmp_path / "a.npy", np.zeros(2))
    (tmp_path / "a.csv").write_text("label,x\r\n0,1\r\n", encoding="utf-8-sig")
    (tmp_path / "a.pth").write_bytes(pickle.dumps({}, protocol=2))
    (tmp_path / "a.tar.gz").write_bytes(gzip.compress(bytes(100)))
    (tmp_path / "lfs.safetensors").write_text("version https://git-lfs.github.com/spec/v1\n")
    (tmp_path / "page.safetensors").write_text("<!DOCTYPE html><title>503</title>")
    (tmp_path / "cut.safetensors").write_bytes((SAVED / "vit/model.safetensors").read_bytes()[:999])
    (tmp_path / "saved").mkdir()
    with zipfile.ZipFile(tmp_path / "saved/pytorch_model.bin", "w") as archive:
        archive.writestr("pytorch_model/data.pkl", pickle.dumps({}))
    for name, words in {
        "a.npz": ["NumPy .npz", "safetensors.numpy.save_file"],
        "a.npy": ["NumPy .npy"],
        "a.csv": ["CSV", "safetensors.numpy.save_file"],
        "a.pth": ["PyTorch", "safetensors.torch.save_file"],
        "a.tar.gz": ["Unpack"],
        "lfs.safetensors": ["git lfs pull"],
        "page.safetensors": ["web page"],
        "cut.safetensors": ["not a whole safetensors file"],
    }.items():
        as_weights = refusal(tmp_path, "init", "model.json", "--weights", name, "-o", "out")
        as_data = refusal(tmp_path, "feed", "model.json", "--data", name, "--steps=1")
        assert all(word in as_weights and word in as_data for word in [name, *words]), as_data
    message = refusal(tmp_path, "init", "model.json", "--weights=saved", "-o", "out")
    assert "safe_serialization=True" in message
