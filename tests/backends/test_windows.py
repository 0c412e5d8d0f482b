"""Convolution and max pooling at awkward shapes, with gradients, against jax.lax."""

from functools import cache

import jax
import jax.numpy as jnp
import numpy as np
import optax
import pytest
from jax import lax

from tests.backends.harness import (
    assert_all_close,
    assert_close,
    compiled,
    every_backend,
    iree_targets,
    main_targets,
    of_role,
    seeded_values,
)
from tests.rendering import render

CHANNELS = 6
CLASSES = 7


def conv(out, kernel, stride=1, padding=0, groups=1, dilation=1):
    keys = {"out": out, "kernel": kernel, "stride": stride, "padding": padding}
    return {"type": "conv", "groups": groups, "dilation": dilation, **keys}


def depthwise(kernel, **keys):
    return conv(CHANNELS, kernel, groups=CHANNELS, **keys)


def max_pool(kernel, stride, padding=0):
    return {"type": "max_pool", "kernel": kernel, "stride": stride, "padding": padding}


LAYERS = {
    "pointwise_strided": conv(8, 1, stride=2),
    "patches_with_leftovers": conv(8, [3, 4], stride=[3, 4]),
    "strided_with_leftovers": conv(8, 3, stride=[3, 2], padding=[1, 0]),
    "even_kernel_same": conv(8, [2, 4], padding="same"),
    "strided_same": conv(8, 3, stride=2, padding="same"),
    "stride_beyond_kernel": conv(8, 2, stride=3),
    "padding_beyond_kernel": conv(8, 2, stride=2, padding=3),
    "dilated_strided": conv(8, 3, stride=2, padding=1, dilation=2),
    "grouped": conv(8, [3, 2], stride=2, padding=1, groups=2),
    "depthwise": depthwise([5, 3], padding=[2, 1]),
    "depthwise_strided_with_leftovers": depthwise(3, stride=[3, 2]),
    "depthwise_even_kernel_same": depthwise(4, stride=2, padding="same"),
    "depthwise_dilated": depthwise(3, padding="same", dilation=2),
    "depthwise_large": depthwise(7, padding=3),
    "depthwise_large_dilated": depthwise(5, padding="same", dilation=3),
    "depthwise_multiplier": conv(2 * CHANNELS, 3, stride=2, padding=1, groups=CHANNELS),
    "pool_with_leftovers": max_pool(3, 3),
    "pool_overlapping_padded": max_pool(3, 2, padding=1),
    "pool_even_kernel": max_pool(2, 1, padding=1),
}


def model_around(layer):
    """Images get no gradient, so a layer in front makes the input gradient visible."""
    return {
        "input": {"batch": 5, "shape": [11, 14, 3]},
        "layers": [
            {"type": "linear", "name": "front", "out": CHANNELS},
            layer | {"name": "window"},
            {"type": "flatten"},
            {"type": "linear", "name": "head", "out": CLASSES},
        ],
    }


def pair(value):
    return tuple(value) if isinstance(value, list) else (value, value)


def apply_window(layer, parameters, x):
    stride = pair(layer["stride"])
    padding = "SAME" if layer["padding"] == "same" else [(p, p) for p in pair(layer["padding"])]
    if layer["type"] == "max_pool":
        window = (1, *pair(layer["kernel"]), 1)
        edges = [(0, 0), *padding, (0, 0)]
        return lax.reduce_window(x, -jnp.inf, lax.max, window, (1, *stride, 1), edges)
    return parameters["window.bias"] + lax.conv_general_dilated(
        x,
        parameters["window.weight"],
        stride,
        padding,
        rhs_dilation=pair(layer["dilation"]),
        dimension_numbers=("NHWC", "OIHW", "NHWC"),
        feature_group_count=layer["groups"],
    )


@cache
def loss_and_gradients_in_jax(case):
    values = seeded_values(render(model_around(LAYERS[case]), "grad"), CLASSES)

    def loss(parameters, images, labels):
        x = images @ parameters["front.weight"].T + parameters["front.bias"]
        x = apply_window(LAYERS[case], parameters, x).reshape(len(x), -1)
        logits = x @ parameters["head.weight"].T + parameters["head.bias"]
        return optax.softmax_cross_entropy_with_integer_labels(logits, labels).mean()

    arguments = of_role(values, "param"), values["input", "images"], values["label", "labels"]
    return jax.tree.map(np.asarray, jax.jit(jax.value_and_grad(loss))(*arguments))


@main_targets
@every_backend
@pytest.mark.parametrize("case", LAYERS)
def test_loss_and_gradients(case, backend, target):
    module = compiled(model_around(LAYERS[case]), "grad", target, backend)
    outputs = module(seeded_values(module.program, CLASSES))
    loss, gradients = loss_and_gradients_in_jax(case)
    assert_close(outputs["metric", "loss"], loss, tolerance=1e-5)
    assert_all_close(of_role(outputs, "grad"), gradients)


@iree_targets
def test_large_max_pools_of_one_shape_run_on_iree(target):
    pools = [max_pool(3, 1, padding=1), conv(64, 1), max_pool(5, 1, padding=2)]
    layers = [conv(64, 1), *pools, {"type": "global_pool"}, {"type": "linear", "out": CLASSES}]
    model = {"input": {"batch": 3, "shape": [56, 56, 3]}, "layers": layers}
    on_iree, on_xla = (
        compiled(model, "grad", target, "iree"),
        compiled(model, "grad", "xla-gpu", "xla"),
    )
    values = seeded_values(on_xla.program, CLASSES)
    assert_all_close(of_role(on_iree(values), "grad"), of_role(on_xla(values), "grad"))
