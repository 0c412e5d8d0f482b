"""Models whose textbook lowering IREE cannot compile, or compiles wrongly."""

import pytest

from templates.host import IreeModule
from tests.backends.harness import (
    IREE_TARGETS,
    TARGETS,
    assert_close,
    assert_same_step,
    compiled,
    iree_targets,
    logits,
    seeded_values,
)
from tests.backends.interpreted import assert_gives_the_interpreters_gradients
from tests.reference.cases import load_model
from tests.rendering import render

VMVX = ["--iree-hal-target-device=local", "--iree-hal-local-target-device-backends=vmvx"]
SILU = {"type": "activation", "kind": "silu"}


def one_step(axes, **step):
    return {"inputs": [{"name": "x", "axes": axes}], "steps": [{"name": "y", "of": ["x"], **step}]}


FUNCTIONS = {
    "size": one_step([], type="abs"),
    "crop": one_step(["height", "width", "channels"], type="slice", axis=0, start=1, length=3),
}


def call(function):
    return {"type": "call", "function": function}


def linear(out):
    return {"type": "linear", "out": out}


def residual(*layers):
    return {"type": "residual", "layers": list(layers)}


def around(shape, *layers, batch=2, **recipe):
    """The layer in front makes the input gradient count."""
    layers = [linear(shape[-1]), *layers, {"type": "flatten"}, linear(3)]
    return {
        "input": {"batch": batch, "shape": shape},
        "functions": FUNCTIONS,
        "layers": layers,
        "train": recipe,
    }


def conv(out, kernel, stride, padding, groups=1):
    keys = {"out": out, "kernel": kernel, "stride": stride, "padding": padding, "groups": groups}
    return {"type": "conv", **keys}


MODELS = {
    # Along some axis the window fits once, and leaves pixels over.
    "one_window": around([2, 2, 4], conv(4, 3, 2, 1), batch=1),
    "one_window_depthwise": around([2, 7, 6], conv(6, 5, 5, [2, 3], groups=6)),
    "one_window_multiplier": around([2, 5, 2], conv(6, [12, 4], 5, "same", groups=2)),
    "one_window_unpadded": around([9, 4, 4], conv(6, 3, 2, 0, groups=2)),
    "one_window_pool": around([4, 7, 4], {"type": "avg_pool", "kernel": 3, "stride": 2}),
    # The second layer's input gradient ends in a pad, and the first one's starts with another.
    "pad_then_interior_pad": around([9, 9, 4], conv(6, 3, 2, 1), call("crop")),
    "interior_pad_then_pad": around(
        [7, 5, 4], conv(8, 3, 1, 1), {"type": "max_pool", "kernel": 1, "stride": 2}
    ),
    # IREE cannot compile a depthwise convolution of bf16 tensors, nor some products of depth 1.
    "bf16_depthwise": around([6, 6, 4], conv(4, 3, 1, 0, groups=4), precision="bf16"),
    "bf16_one_channel": around(
        [1, 5, 1], conv(6, 1, 1, 0), residual(linear(12), SILU, linear(6)), precision="bf16"
    ),
}


@pytest.mark.parametrize(
    ("case", "target"),
    [(case, each) for case in MODELS for each in (IREE_TARGETS if "bf16" in case else TARGETS)],
)
def test_small_models(case, target):
    module = compiled(MODELS[case], "grad", target, "iree")
    assert_gives_the_interpreters_gradients(module, MODELS[case])


def at_32_pixels(name):
    """The last strided convolution of either network then reads a map of 2x2."""
    return load_model(name) | {"input": {"batch": 16, "shape": [32, 32, 3]}}


@pytest.mark.parametrize(
    "name", ["resnet18", pytest.param("efficientnet_b0", marks=pytest.mark.full)]
)
def test_logits_at_32_pixels(name):
    on_iree = compiled(at_32_pixels(name), "eval", "iree-cpu", "iree")
    on_xla = compiled(at_32_pixels(name), "eval", "xla-gpu", "xla")
    values = seeded_values(on_xla.program)
    assert_close(logits(on_iree, values), logits(on_xla, values))


@pytest.mark.full
@iree_targets
@pytest.mark.parametrize("name", ["resnet18", "efficientnet_b0"])
def test_gradients_at_32_pixels(name, target):
    on_iree = compiled(at_32_pixels(name), "grad", target, "iree")
    on_xla = compiled(at_32_pixels(name), "grad", "xla-gpu", "xla")
    values = seeded_values(on_xla.program, 1000)
    assert_same_step(on_iree(values), on_xla(values))


@pytest.mark.parametrize(
    "layer",
    [{"type": "activation", "kind": "gelu"}, call("size")],
    ids=["gelu", "abs"],
)
def test_portable_runs_on_vmvx(layer):
    model = around([3, 5], layer)
    assert_gives_the_interpreters_gradients(IreeModule(render(model, "grad"), flags=VMVX), model)
