"""The JSON Schema takes every stored model, and refuses what the reader refuses."""

import json
import subprocess

import pytest
from jsonschema import Draft202012Validator

from tests.reference.cases import MODELS
from tests.rendering import BUILD


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(subprocess.check_output([BUILD / "release/shlo-render", "schema"]))
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


@pytest.mark.parametrize("folder", ["models", "templates"])
def test_stored_models_are_valid(validator, folder):
    paths = list(MODELS.with_name(folder).glob("*.json"))
    assert paths
    for path in paths:
        validator.validate(json.loads(path.read_bytes()) | {"$schema": "schema.json"})


@pytest.mark.parametrize(
    "change",
    [
        {"droppath": {"rate": 0.1}},
        {"drop_path": {"rate": 1}},
        {"layers": [{"type": "convnxt"}]},
        {"layers": [{"type": "linear"}]},
        {"layers": [{"type": "linear", "out": 2.5}]},
        {"layers": [{"type": "vit", "num_head": 2}]},
        {"layers": [{"type": "residual", "layers": [{"type": "flatten", "nmae": "a"}]}]},
        {"train": {"optimizer": {"type": "adamw", "momentum": 0.9}}},
    ],
)
def test_faults_are_refused(validator, change):
    model = {"input": {"shape": [4]}, "layers": [{"type": "linear", "out": 2}]}
    assert validator.is_valid(model)
    assert not validator.is_valid(model | change)
