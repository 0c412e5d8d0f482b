"""Losses at very large logits, and metrics at ties and NaN."""

import numpy as np
import pytest
from scipy import special

from tests.backends.harness import assert_close, compiled, every_backend

SMOOTHING = 0.25
LABELS = np.array([0, 2, 1], np.int32)


def passthrough(batch, classes, loss):
    """The logits are the input plus a bias, whose gradient is the sum of theirs."""
    layers = [{"type": "linear", "out": classes}]
    return {
        "input": {"batch": batch, "shape": [classes]},
        "layers": layers,
        "train": {"loss": loss},
    }


def run(module, logits, labels):
    classes = logits.shape[1]
    return module(
        module.program.fills()
        | {
            ("input", "images"): np.float32(logits),
            ("label", "labels"): labels,
            ("param", "0.weight"): np.eye(classes, dtype=np.float32),
            ("param", "0.bias"): np.zeros(classes, np.float32),
        }
    )


def cross_entropy(logits, targets):
    losses = -(targets * special.log_softmax(logits, axis=1)).sum(1)
    return losses.mean(), (special.softmax(logits, axis=1) - targets).mean(0)


def binary_cross_entropy(logits, targets):
    losses = np.logaddexp(0, logits) - logits * targets
    return losses.mean(), (special.expit(logits) - targets).mean(0) / logits.shape[1]


@every_backend
@pytest.mark.parametrize("size", [0, 90, 1e4, 1e30])
@pytest.mark.parametrize("reference", [cross_entropy, binary_cross_entropy])
def test_losses_at_large_logits(reference, size, backend):
    loss = {"type": reference.__name__, "smoothing": SMOOTHING}
    logits = size * np.array([[1, -1, 0.5, 0], [1, 0.25, -1, -0.5], [-1, 1, -1, -1]])
    outputs = run(compiled(passthrough(3, 4, loss), "grad", "portable", backend), logits, LABELS)
    value, gradient = reference(logits, np.eye(4)[LABELS] * (1 - SMOOTHING) + SMOOTHING / 4)
    assert_close(outputs["metric", "loss"], np.float32(value), tolerance=1e-5)
    assert_close(outputs["grad", "0.bias"], np.float32(gradient), tolerance=1e-5)


@every_backend
def test_metrics_at_ties_and_nan(backend):
    # Wide enough for XLA to hand the maximum to its vectorized library.
    module = compiled(passthrough(3, 100, "cross_entropy"), "train", "portable", backend)
    logits = np.zeros((3, 100))
    logits[1:, 1:3] = 1
    assert run(module, logits, LABELS)["metric", "correct"] == 2
    assert np.isnan(run(module, logits, LABELS + 99)["metric", "loss"])
    logits[1, 50] = np.nan
    assert np.isnan(run(module, logits, LABELS)["metric", "grad_max"])
