"""What the f64 interpreter makes of a model, read from a conformance bundle."""

import json
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from templates.host import Program
from tests.backends.harness import TOLERANCE, assert_same_step
from tests.backends.tool import tool, write_model

# Of a tensor's largest magnitude.
TOLERANCES = {"default": TOLERANCE, "highest": TOLERANCE, "bf16": 5e-2, "f16": 1e-2}


@cache
def _inputs_and_outputs(model_json):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_model(folder, json.loads(model_json))
        tool(folder, "bundle", "model.json", "--emit", "grad", "-o", "bundle")
        program = Program("", json.loads((folder / "bundle/manifest.json").read_bytes()))

        def read(side, operands):
            files = sorted((folder / "bundle" / side).iterdir())
            return {each.key: np.load(file) for each, file in zip(operands, files, strict=True)}

        return read("inputs", program.inputs), read("outputs", program.outputs)


def assert_gives_the_interpreters_gradients(module, model):
    """`module` is the model's `grad`. The interpreter runs it without recomputation."""
    recipe = model.get("train", {}) | {"recompute": []}
    inputs, expected = _inputs_and_outputs(json.dumps(model | {"train": recipe}))
    assert_same_step(module(inputs), expected, TOLERANCES[recipe.get("precision", "default")])
