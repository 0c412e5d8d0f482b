"""The recipes that are compared with PyTorch and timm, all on one small network."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tests.reference import seeded
from tests.reference.cases import Model

STEPS = 6
BATCH = 6
SHAPE = (5, 4, 3)
CLASSES = 9
FROZEN = "hidden.bias"
CLIP_NORM = 0.05
LAYER_DECAY = 0.75

# The kernels are wide, wide and tall as matrices, which Muon tells apart.
LAYERS = [
    {"type": "conv", "name": "conv", "out": 4, "kernel": 2, "bias": False},
    {"type": "batch_norm", "name": "norm"},
    {"type": "activation", "kind": "silu"},
    {"type": "flatten"},
    {"type": "linear", "name": "hidden", "out": 7},
    {"type": "activation", "kind": "tanh"},
    {"type": "linear", "name": "head", "out": CLASSES},
]


def _recipe(optimizer: dict[str, Any], loss: dict[str, Any], **more: object) -> dict[str, Any]:
    optimizer = {"lr": 0.02, "weight_decay": 0.1} | optimizer
    return {"optimizer": optimizer, "loss": loss, "clip_norm": CLIP_NORM, "freeze": [FROZEN]} | more


_CROSS = {"type": "cross_entropy", "smoothing": 0.1}
_BINARY = {"type": "binary_cross_entropy", "smoothing": 0.2}
_DENSE = {"targets": "dense"}

RECIPES = {
    "sgd": _recipe({"type": "sgd", "lr": 0.5}, {"type": "mean_squared_error"}),
    "sgd_momentum": _recipe({"type": "sgd", "lr": 0.5, "momentum": 0.8}, _CROSS),
    "sgd_nesterov": _recipe(
        {"type": "sgd", "lr": 0.5, "momentum": 0.9, "nesterov": True},
        {"type": "mean_squared_error"},
        example_weights=True,
    ),
    "adam": _recipe({"type": "adam", "betas": [0.8, 0.99], "eps": 1e-3}, _BINARY),
    "adamw": _recipe({"type": "adamw"}, _CROSS | _DENSE, ema={"decay": 0.9}),
    "rmsprop": _recipe({"type": "rmsprop", "lr": 0.002, "momentum": 0.5}, _BINARY | _DENSE),
    "rmsprop_tf": _recipe(
        {"type": "rmsprop_tf", "lr": 0.5, "momentum": 0.9, "eps": 1e-3},
        _CROSS,
        ema={"decay": 0.3, "warmup": True},
    ),
    "lamb": _recipe({"type": "lamb"}, _CROSS, example_weights=True),
    "lamb_always_adapt": _recipe({"type": "lamb", "always_adapt": True}, _BINARY),
    "lamb_no_decay": _recipe({"type": "lamb", "weight_decay": 0}, _CROSS),
    "lamb_no_decay_always_adapt": _recipe(
        {"type": "lamb", "weight_decay": 0, "always_adapt": True}, _CROSS
    ),
    "lion": _recipe({"type": "lion"}, _CROSS),
    "muon": _recipe({"type": "muon"}, _CROSS),
    "muon_match_rms": _recipe(
        {"type": "muon", "nesterov": False, "ns_steps": 3, "adjust_lr_fn": "match_rms_adamw"},
        _CROSS,
    ),
}


def model_with(recipe: dict[str, Any]) -> Model:
    return {"input": {"batch": BATCH, "shape": list(SHAPE)}, "layers": LAYERS, "train": recipe}


def learning_rate(recipe: dict[str, Any], step: int) -> float:
    """Changes at every step, which tells momentum before the rate from momentum after it."""
    rate: float = recipe["optimizer"]["lr"]
    return rate / (1 + step / 2)


def targets(recipe: dict[str, Any], step: int) -> NDArray[Any]:
    loss = recipe["loss"]
    if loss["type"] != "mean_squared_error" and loss.get("targets") != "dense":
        return seeded.labels(BATCH, CLASSES, step)
    return np.random.default_rng(step).dirichlet([0.3] * CLASSES, BATCH).astype(np.float32)


def example_weights(step: int) -> NDArray[np.float32]:
    """Of both signs, and one zero."""
    return np.roll(np.array([0.5, -0.2, 0, 0.1, 0.3, 0.25], np.float32), step)
