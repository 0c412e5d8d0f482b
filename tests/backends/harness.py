"""Compiles and compares for the tests in this folder."""

import json
from functools import cache

import numpy as np
import pytest

from templates import host
from tests.reference import seeded
from tests.rendering import BUILD, render

TARGETS = ("portable", "xla-cpu", "xla-gpu", "iree-cpu")
# `plain` has no detour around the faults of IREE, so it is promised on XLA alone.
XLA_TARGETS = (*TARGETS, "plain")
# These hold the detours around IREE's faults.
IREE_TARGETS = ("portable", "iree-cpu")
BACKENDS = {
    "xla": lambda program: host.XlaModule(program, cache=BUILD / "xla-cache"),
    "iree": lambda program: host.IreeModule(program, cache=BUILD / "iree-cache"),
}
TOLERANCE = 1e-3

every_target = pytest.mark.parametrize("target", TARGETS)
# These hold the lowerings that the others do.
main_targets = pytest.mark.parametrize("target", ["portable", "xla-cpu", "iree-cpu"])
iree_targets = pytest.mark.parametrize("target", IREE_TARGETS)
every_backend = pytest.mark.parametrize("backend", BACKENDS)


def compiled(model, emit, target, backend):
    """For small models: the module is kept for later tests."""
    return _compiled(json.dumps(model), emit, target, backend)


@cache
def _compiled(model_json, emit, target, backend):
    return BACKENDS[backend](render(json.loads(model_json), emit, target))


def seeded_values(program, classes=None):
    """Every operand. `classes` is needed where there are labels."""
    return seeded.starting_values(program) | seeded.batch_values(program, classes)


def ones_masks(program):
    return {m.key: np.ones(m.shape, m.dtype) for m in program.inputs_of(*host.MASK_ROLES)}


def logits(module, values):
    return np.asarray(module(values)["logits", "logits"])


def of_role(values, role):
    return {name: np.asarray(value) for (each, name), value in values.items() if each == role}


def assert_close(actual, expected, name="", tolerance=TOLERANCE, floor=0.0):
    """Each element is within `tolerance` of the tensor's largest magnitude."""
    np.testing.assert_allclose(
        np.asarray(actual),
        np.asarray(expected),
        rtol=0,
        atol=max(tolerance * np.abs(expected).max(), floor),
        equal_nan=False,
        err_msg=name,
        strict=True,
    )


def assert_all_close(actual, expected):
    """Each tensor is judged on its own scale.

    Some are zero in exact arithmetic, such as the gradient of a bias that a BatchNorm removes.
    Those are held to rounding error on the scale of the largest tensor.
    """
    assert actual.keys() == expected.keys()
    largest = max((np.abs(tensor).max() for tensor in expected.values()), default=0.0)
    for name, tensor in expected.items():
        vanishes = np.abs(tensor).max() < 1e-10 * largest
        assert_close(actual[name], tensor, name, floor=1e-5 * largest if vanishes else 0.0)


def assert_same_step(actual, expected, tolerance=TOLERANCE):
    """For the results of `grad`, where `expected` may itself hold rounding errors.

    A gradient may be nothing but those, so none is judged on under a hundredth of the largest.
    """
    assert actual.keys() == expected.keys()
    largest = max(np.abs(each).max() for each in of_role(expected, "grad").values())
    for key, tensor in expected.items():
        assert_close(actual[key], tensor, str(key), tolerance, floor=tolerance * largest / 100)
