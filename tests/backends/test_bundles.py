"""The IREE recipes for a bundle, run as docs/checking.md shows them."""

import json
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest

from tests.backends.tool import ENVIRONMENT, attempt, tool, write_model
from tests.reference.cases import MODELS

PAGE = (Path(__file__).parents[2] / "docs/checking.md").read_text()
RECIPE, BY_IREE_ALONE = re.findall(r"```console\n(.*?)```", PAGE, re.DOTALL)
ONE_LAYER = {"input": {"shape": [4]}, "layers": [{"type": "linear", "out": 3}]}


def verdicts(folder):
    """The status of each recipe on `folder/bundle`, and what they printed."""
    runs = [
        subprocess.run(
            ["bash", "-ec", script], cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True
        )
        for script, cwd in [(RECIPE, folder), (BY_IREE_ALONE, folder / "bundle")]
    ]
    return [run.returncode for run in runs], "".join(run.stdout + run.stderr for run in runs)


def make(folder, model, *flags):
    write_model(folder, model)
    tool(folder, "bundle", "model.json", "-o", "bundle", *flags)


def shipped(name):
    return json.loads((MODELS / f"{name}.json").read_text())


NORMED = {
    "input": {"batch": 5, "shape": [6]},
    "layers": [
        {"type": "linear", "out": 8},
        {"type": "batch_norm"},
        {"type": "linear", "out": 3},
    ],
    "train": {"precision": "bf16", "clip_norm": 1, "ema": {"decay": 0.999}},
}


@pytest.mark.parametrize(
    ("model", "flags"),
    [
        pytest.param(ONE_LAYER, [], id="one_layer"),
        pytest.param(NORMED, [], id="bf16"),
        pytest.param(shipped("convnext_micro"), ["--block=stages.2.blocks.1"], id="block"),
        pytest.param(shipped("vit_micro"), [], id="vit_micro", marks=pytest.mark.full),
    ],
)
def test_a_correct_module_passes(tmp_path, model, flags):
    make(tmp_path, model, *flags)
    statuses, printed = verdicts(tmp_path)
    assert statuses == [0, 0], printed


def test_a_step_with_another_beta2_fails(tmp_path):
    make(tmp_path, ONE_LAYER)
    write_model(
        tmp_path, ONE_LAYER | {"train": {"optimizer": {"type": "adamw", "betas": [0.9, 0.99]}}}
    )
    tool(tmp_path, "model.json", "-o", "bundle/module.mlir")
    statuses, printed = verdicts(tmp_path)
    assert statuses == [1, 1], printed
    assert "the first is param/0.weight" in printed


def test_a_wrong_decay_of_the_second_moment_alone_fails(tmp_path):
    make(tmp_path, ONE_LAYER)
    module = tmp_path / "bundle/module.mlir"
    module.write_text(module.read_text().replace("dense<0.999>", "dense<0.99>"))
    statuses, printed = verdicts(tmp_path)
    assert statuses == [1, 1], printed
    assert "outputs are wrong" in printed


def test_results_are_any_runtimes_arrays_in_one_file(tmp_path):
    make(tmp_path, ONE_LAYER, "--emit=grad")
    loss, weight, bias = map(np.load, sorted((tmp_path / "bundle/outputs").iterdir()))
    for arrays, status, words in [
        ([loss, weight, bias], 0, "every output is within"),
        ([loss, weight, bias * np.float32(1.01)], 1, "grad/0.bias: element"),
        ([loss, weight * np.float32("nan"), bias], 1, "grad/0.weight: element 0 is NaN"),
        ([loss, weight.reshape(4, 3), bias], 1, "it is f32[4, 3], not f32[3, 4]"),
        ([loss, weight], 2, "holds 2 arrays, but the bundle has 3"),
        ([], 2, "holds 0 arrays"),
        ([loss, weight.astype(np.float64), bias], 2, "results.npy: array 1"),
    ]:
        with (tmp_path / "results.npy").open("wb") as file:
            for array in arrays:
                np.save(file, array)
        done = attempt(tmp_path, "bundle", "bundle", "--results", "results.npy")
        assert done.returncode == status
        assert words in (done.stdout + done.stderr).decode()
