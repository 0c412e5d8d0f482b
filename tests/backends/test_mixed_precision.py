"""bf16 and f16, executed: their gradients beside autocast's, and their masks."""

import json

import ml_dtypes
import numpy as np
import pytest

from tests.backends.harness import (
    IREE_TARGETS,
    XLA_TARGETS,
    compiled,
    logits,
    of_role,
    seeded_values,
)
from tests.backends.test_masks import COMPOSED, elements_that_ones_change
from tests.reference.cases import MICRO, SMALL, network_of, with_recipe, without_masks
from tests.reference.expected_values import AUTOCAST, Expected, gradient_error

TYPES = {"bf16": ml_dtypes.bfloat16, "f16": np.float16}
AUTOCASTS_ERRORS = json.loads(AUTOCAST.read_text())
# Each target on the compiler that it is for, and `portable` on both.
PAIRS = [(target, "xla") for target in XLA_TARGETS if target != "iree-cpu"]
PAIRS += [(target, "iree") for target in IREE_TARGETS]

every_type = pytest.mark.parametrize("precision", TYPES)
every_pair = pytest.mark.parametrize(("target", "backend"), PAIRS)


def cases(names, is_quick):
    every = [(name, precision, *pair) for name in names for precision in TYPES for pair in PAIRS]
    marked = [pytest.param(*e, marks=[] if is_quick(*e[:3]) else pytest.mark.full) for e in every]
    return pytest.mark.parametrize(("case", "precision", "target", "backend"), marked)


def is_main(case, precision, target):
    is_tuned = precision == "bf16" and target in ("xla-cpu", "xla-gpu")
    return case == "vit_micro" or (case in MICRO and is_tuned)


@cases(SMALL, is_main)
def test_gradients_are_within_twice_autocasts_error(case, precision, target, backend):
    module = compiled(with_recipe(SMALL[case], precision=precision), "grad", target, backend)
    values = seeded_values(module.program, network_of(SMALL[case])["num_classes"])
    error = gradient_error(of_role(module(values), "grad"), Expected.load(case).groups["grad"])
    ratio = error / AUTOCASTS_ERRORS[case][precision]
    print(f"ratio {case} {precision} {target} {backend} {ratio:.2f}")
    assert ratio <= 2


def has_quick_masks(case, precision, target):
    return is_main(case, precision, target) or (precision, target) == ("bf16", "xla-gpu")


@cases(MICRO | COMPOSED, has_quick_masks)
def test_ones_masks_change_no_bit(case, precision, target, backend):
    model = (MICRO | COMPOSED)[case]
    if case in COMPOSED:  # Nothing after the last product is rounded.
        model = model | {"layers": [*model["layers"], {"type": "linear", "out": 64}]}
    model = model | {"train": {"precision": precision}}
    if target == "plain":  # See docs/targets.md for its small sums.
        model["input"] = model["input"] | {"batch": 256}
    masked, plain = (compiled(m, "forward", target, backend) for m in (model, without_masks(model)))
    # Rounding to 16 bits hides most differences in the last bit of an f32.
    assert not any(elements_that_ones_change(masked, plain, step) for step in range(40))


@every_type
@every_pair
def test_a_keep_factor_is_not_rounded(backend, target, precision):
    """In bf16 1 / 0.9 is 0.16% too small, and in f16 0.02% too large."""
    linear = {"type": "linear", "out": 256, "bias": False}
    model = {
        "input": {"batch": 512, "shape": [256]},
        "layers": [linear, {"type": "dropout", "rate": 0.1}, linear],
        "train": {"precision": precision},
    }
    module = compiled(model, "forward", target, backend)
    images = np.random.default_rng(0).uniform(1, 2, (512, 256)).astype(TYPES[precision])
    values = {each.key: np.eye(256, dtype=np.float32) for each in module.program.inputs_of("param")}
    values["input", "images"] = images.astype(np.float32)
    (mask,) = module.program.inputs_of("dropout")
    values[mask.key] = np.full(mask.shape, 1 / 0.9, np.float32)
    factors = logits(module, values) / images.astype(np.float64)
    assert factors.std() > 1e-5, "the activations are rounded"
    assert factors.mean() * 0.9 == pytest.approx(
        1, abs=float(ml_dtypes.finfo(images.dtype).eps) / 16
    )


@pytest.mark.parametrize(("emit", "role"), [("grad", "grad"), ("train", "buffer")])
@pytest.mark.parametrize("mean", [0, 4])
def test_a_norm_folded_into_its_convolution_is_as_accurate(mean, emit, role):
    """Also where the convolution's input has a mean, which cancels in the covariance."""
    layers = [
        {"type": "linear", "out": 8},
        {"type": "conv", "out": 32, "kernel": 1, "bias": False},
        {"type": "batch_norm"},
        {"type": "activation", "kind": "silu"},
        {"type": "linear", "out": 6},
        {"type": "flatten"},
        {"type": "linear", "out": 5},
    ]
    model = {"input": {"batch": 8, "shape": [9, 9, 8]}, "layers": layers}
    exact = compiled(model, emit, "portable", "xla")
    values = seeded_values(exact.program, 5) | {("param", "0.bias"): np.full(8, mean, np.float32)}
    model |= {"train": {"precision": "bf16"}}
    folded, apart = (compiled(model, emit, each, "xla") for each in ("xla-gpu", "portable"))
    assert "HIGHEST" in folded.program.text, "the product with the covariance"
    error, usual_error = (
        gradient_error(of_role(each(values), role), of_role(exact(values), role))
        for each in (folded, apart)
    )
    assert error <= 2 * usual_error
