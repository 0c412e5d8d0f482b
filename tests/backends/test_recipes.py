"""Optimizers, losses, metrics, EMA and layer-wise decay against PyTorch and timm."""

from collections import defaultdict

import numpy as np
import pytest

from tests.backends.harness import assert_close, compiled, every_backend, of_role, seeded_values
from tests.reference import recipes, seeded
from tests.reference.cases import MICRO, network_of
from tests.reference.expected_values import Expected

EXPECTED = Expected.load("recipes").groups


def batch(recipe, step):
    return {
        ("input", "images"): seeded.images((recipes.BATCH, *recipes.SHAPE), step),
        ("label", "labels"): recipes.targets(recipe, step),
        ("example_weight", "example_weights"): recipes.example_weights(step),
        ("hyper", "lr"): np.float32(recipes.learning_rate(recipe, step)),
    }


@every_backend
@pytest.mark.parametrize("case", recipes.RECIPES)
def test_six_clipped_steps_with_a_frozen_parameter(case, backend):
    recipe, expected = recipes.RECIPES[case], EXPECTED[case]
    module = compiled(recipes.model_with(recipe), "train", "portable", backend)
    start = seeded.starting_values(module.program)
    values, history = dict(start), defaultdict(list)
    for step in range(recipes.STEPS):
        values |= module(values | batch(recipe, step))
        for name, value in of_role(values, "metric").items():
            history[name].append(value)

    assert (expected["grad_norm"] > recipes.CLIP_NORM).all()
    is_classifier = recipe["loss"]["type"] != "mean_squared_error"
    for name in ["loss", "grad_norm", "grad_max"] + ["correct"] * is_classifier:
        assert_close(np.float32(history[name]), expected[name], name, tolerance=1e-4)
    before = of_role(start, "param") | of_role(start, "buffer")
    averages = {name: each for name, each in of_role(values, "state").items() if "ema." in name}
    after = of_role(values, "param") | of_role(values, "buffer") | averages
    assert after.keys() == {name for name in expected if "." in name}
    for name, value in after.items():
        origin = before[name.removeprefix("ema.")]
        assert_close(value - origin, expected[name] - origin, name)


@pytest.mark.parametrize("case", MICRO)
def test_layer_decay_scales_each_parameter_as_timm_does(case):
    optimizer = {"type": "sgd", "momentum": 0.5, "layer_decay": recipes.LAYER_DECAY}
    model = MICRO[case] | {"train": {"optimizer": optimizer}}
    module = compiled(model, "train", "portable", "xla")
    values = seeded_values(module.program, network_of(model)["num_classes"])
    # A velocity this large hides the gradient, so each change is the parameter's own rate.
    for velocity in module.program.inputs_of("state"):
        if velocity.name != "step":
            values[velocity.key] = np.full(velocity.shape, 2e8, np.float32)
    values["hyper", "lr"] = np.float32(1e-5)
    before, after = of_role(values, "param"), of_role(module(values), "param")
    scales = {name: np.mean(before[name] - after[name]) / 1e3 for name in before}
    assert scales == pytest.approx({n: float(s) for n, s in EXPECTED[case].items()}, rel=1e-4)
