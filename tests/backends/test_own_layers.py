"""Layers written in a model file, and reductions at ties, against PyTorch and JAX."""

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import optax
import pytest

from tests.backends.harness import (
    assert_all_close,
    assert_close,
    compiled,
    every_backend,
    main_targets,
    of_role,
    seeded_values,
)
from tests.reference.cases import load_template
from tests.reference.expected_values import Expected

CLASSES = 10


@main_targets
@every_backend
@pytest.mark.parametrize("case", ["rms_norm", "swiglu", "mixer"])
def test_worked_examples_have_pytorchs_gradients(case, backend, target):
    module = compiled(load_template(case), "grad", target, backend)
    outputs = module(seeded_values(module.program, CLASSES))
    expected = Expected.load(case).groups
    assert_close(outputs["metric", "loss"], expected["forward"]["loss"], tolerance=1e-5)
    assert_all_close(of_role(outputs, "grad"), expected["grad"])


def assert_matches_jax(module, values, features):
    """The model is a linear `embed`, then `features`, then a linear `head`."""

    def loss(parameters):
        x = values["input", "images"] @ parameters["embed.weight"].T + parameters["embed.bias"]
        logits = features(x) @ parameters["head.weight"].T + parameters["head.bias"]
        labels = values["label", "labels"]
        return optax.softmax_cross_entropy_with_integer_labels(logits, labels).mean()

    expected, gradients = jax.jit(jax.value_and_grad(loss))(of_role(values, "param"))
    outputs = module(values)
    assert_close(outputs["metric", "loss"], expected, tolerance=1e-5)
    assert_all_close(of_role(outputs, "grad"), gradients)


@every_backend
@pytest.mark.parametrize("kind", ["sign", "round", "floor"])
def test_an_own_gradient_replaces_the_derived_one(kind, backend):
    def features(x):
        passed = jnp.clip(x, -1, 1)
        return passed + jax.lax.stop_gradient(getattr(jnp, kind)(x) - passed)

    model = load_template("straight_through")
    model["functions"]["binarize"]["steps"][0]["type"] = kind
    module = compiled(model, "grad", "portable", backend)
    assert_matches_jax(module, seeded_values(module.program, CLASSES), features)


def pooled(reduce, fill, x):
    """Over 3x3 windows at stride 2 with padding 1. JAX's max and min share ties equally."""
    padded = jnp.pad(x, [(0, 0), (1, 1), (1, 1), (0, 0)], constant_values=fill)
    taps = [padded[:, i : i + 5 : 2, j : j + 7 : 2] for i in range(3) for j in range(3)]
    return reduce(jnp.stack(taps), axis=0)


def reduction(kind):
    return {"type": "reduce", "kind": kind, "axes": [0, -1], "keep": True}


def over_axes(reduce):
    return partial(reduce, axis=(1, 3))


WINDOW = {"kernel": 3, "stride": 2, "padding": 1}
REDUCTIONS = [
    ({"type": "max_pool", **WINDOW}, partial(pooled, jnp.max, -jnp.inf)),
    ({"type": "min_pool", **WINDOW}, partial(pooled, jnp.min, jnp.inf)),
    ({"type": "avg_pool", **WINDOW}, partial(pooled, jnp.mean, 0)),
    (
        {"type": "avg_pool", "count_include_pad": False, **WINDOW},
        lambda x: pooled(jnp.sum, 0, x) / pooled(jnp.sum, 0, jnp.ones_like(x)),
    ),
    (reduction("max"), over_axes(jnp.max)),
    (reduction("min"), over_axes(jnp.min)),
    (reduction("variance"), over_axes(jnp.var)),
    (reduction("largest_magnitude"), lambda x: over_axes(jnp.max)(jnp.abs(x))),
    (reduction("all"), lambda x: over_axes(jnp.all)(x).astype(x.dtype)),
    (reduction("argmax"), lambda x: x.swapaxes(1, 2).reshape(len(x), 7, -1).argmax(-1) * 1.0),
]


@main_targets
@every_backend
def test_reductions_and_pools_share_ties_equally(backend, target):
    branches = [
        {"type": "sequence", "layers": [layer, {"type": "flatten"}]} for layer, _ in REDUCTIONS
    ]
    model = {
        "input": {"batch": 4, "shape": [5, 7, 6]},
        "layers": [
            {"type": "linear", "name": "embed", "out": 3},
            {"type": "parallel", "branches": branches, "join": "concatenate"},
            {"type": "linear", "name": "head", "out": CLASSES},
        ],
    }
    module = compiled(model, "grad", target, backend)
    values = seeded_values(module.program, CLASSES)
    # Small whole numbers tie often, also between pixels whose inputs differ.
    rng = np.random.default_rng(0)
    for key in ("input", "images"), ("param", "embed.weight"), ("param", "embed.bias"):
        values[key] = rng.integers(-1, 2, values[key].shape).astype(np.float32)

    def features(x):
        return jnp.concatenate([reduce(x).reshape(len(x), -1) for _, reduce in REDUCTIONS], 1)

    assert_matches_jax(module, values, features)
