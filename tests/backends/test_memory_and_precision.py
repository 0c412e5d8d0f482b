"""Tiles, recomputation and bf16, executed."""

import re

import ml_dtypes
import numpy as np
import pytest

from templates.host import MASK_ROLES, XlaModule
from tests.backends.harness import (
    assert_all_close,
    assert_close,
    compiled,
    every_backend,
    every_target,
    logits,
    main_targets,
    of_role,
    seeded_values,
)
from tests.reference.cases import MICRO, load_model, network_of
from tests.reference.expected_values import Expected
from tests.rendering import render

VIT = MICRO["vit_micro"]
CLASSES = network_of(VIT)["num_classes"]


def with_recipe(model, **keys):
    return model | {"train": model["train"] | keys}


@every_backend
def test_uneven_and_empty_tiles_give_the_whole_step(backend):
    optimizer = {"type": "sgd", "lr": 1, "momentum": 0.9}
    model = with_recipe(VIT, optimizer=optimizer, clip_norm=0.1, example_weights=True)
    tiled = model | {"input": model["input"] | {"batch": 3}}
    train = compiled(model, "train", "portable", backend)
    accumulate, apply = (compiled(tiled, e, "portable", backend) for e in ("accumulate", "apply"))
    count = model["input"]["batch"]
    weights = np.linspace(-0.3, 0.7, count, dtype=np.float32)
    whole = seeded_values(train.program, CLASSES) | {("example_weight", "example_weights"): weights}

    values = whole | accumulate.program.fills()
    for examples in ([0, 1], [], *([each] for each in range(2, count))):
        rows = [*examples, 0, 0, 0][:3]
        tile = {
            e.key: whole[e.key][rows]
            for e in train.program.inputs_of("input", "label", *MASK_ROLES)
        }
        tile["example_weight", "example_weights"] = weights[rows] * (np.arange(3) < len(examples))
        values |= accumulate(values | tile)
    state = of_role(apply(values), "state")

    expected = of_role(train(whole), "state")
    assert_all_close({name: state[name] for name in expected}, expected)
    assert not any(each.any() for name, each in state.items() if name not in expected)


@main_targets
@every_backend
def test_recomputed_blocks_give_timms_gradients(backend, target):
    module = compiled(with_recipe(VIT, recompute=["blocks.*"]), "grad", target, backend)
    outputs = module(seeded_values(module.program, CLASSES))
    assert_all_close(of_role(outputs, "grad"), Expected.load("vit_micro").groups["grad"])


@pytest.mark.parametrize("target", ["portable", "xla-cpu"])
def test_recomputation_halves_convnext_tinys_temporaries(target):
    model = load_model("convnext_tiny")
    kept, recomputed = (
        XlaModule(render(each, "train", target, batch=32))
        .executable.get_compiled_memory_stats()
        .temp_size_in_bytes
        for each in (model, with_recipe(model, recompute=["stages.*.blocks.*"]))
    )
    print(f"{target}: {kept / 1e6:.0f} MB kept, {recomputed / 1e6:.0f} MB recomputed")
    assert recomputed <= kept / 2


def test_xla_updates_kernels_without_copying_them():
    layers = [{"type": "linear", "out": 96}, {"type": "activation", "kind": "gelu"}] * 5
    model = {"input": {"batch": 80, "shape": [96]}, "layers": layers}

    def copied_kernels(target):
        (compiled_text,) = XlaModule(render(model, "train", target)).executable.hlo_modules()
        entry = compiled_text.to_string().split("ENTRY")[1]
        return len(re.findall(r"f32\[96,96\]\S* copy\(", entry))

    # The first two layers end the backward, so no later signal can release their kernels.
    assert copied_kernels("xla-cpu") <= 2 < copied_kernels("portable")


def single_layer(layer, shape, precision):
    train = {"precision": precision, "loss": "mean_squared_error"}
    return {"input": {"batch": 3, "shape": shape}, "layers": [layer], "train": train}


@every_target
@every_backend
@pytest.mark.parametrize("precision", ["bf16", "bf16_products"])
def test_bf16_rounds_the_factors_and_sums_in_f32(precision, backend, target):
    model = single_layer({"type": "linear", "out": 5, "bias": False}, [512], precision)
    module = compiled(model, "forward", target, backend)
    values = seeded_values(module.program)
    x, weight = (
        v.astype(ml_dtypes.bfloat16).astype(np.float64)
        for v in (values["input", "images"], values["param", "0.weight"])
    )
    assert_close(logits(module, values), np.float32(x @ weight.T), tolerance=1e-5)
    ones = {key: np.ones_like(value) for key, value in values.items()}
    assert (logits(module, ones) == 512).all()


@main_targets
@every_backend
@pytest.mark.parametrize("groups", [2, 6])
@pytest.mark.parametrize(("precision", "tolerance"), [("highest", 1e-5), ("bf16", 2e-2)])
def test_convolution_gradients_at_each_precision(precision, tolerance, groups, backend, target):
    conv = {"type": "conv", "out": 6, "kernel": 3, "stride": 2, "padding": 1}
    layer = {"type": "sequence", "layers": [conv, conv | {"groups": groups}]}
    plain, module = (
        compiled(single_layer(layer, [9, 8, 4], each), "grad", target, backend)
        for each in ("default", precision)
    )
    values = seeded_values(plain.program, 1) | {
        ("label", "labels"): np.ones((3, 3, 2, 6), np.float32)
    }
    expected = of_role(plain(values), "grad")
    for name, gradient in of_role(module(values), "grad").items():
        assert_close(gradient, expected[name], name, tolerance)


@pytest.mark.parametrize(
    ("layers", "shape", "target", "backend"),
    [
        ([{"type": "transformer_block", "num_heads": 3}], [197, 192], "portable", "xla"),
        (
            [{"type": "convnext_block"}, {"type": "conv", "out": 64, "kernel": 3, "padding": 1}],
            [28, 28, 192],
            "iree-cpu",
            "iree",
        ),
    ],
    ids=["attention", "convolution"],
)
def test_bf16_gradients_of_full_size_layers(layers, shape, target, backend):
    """With bf16 tensors as operands, XLA cannot run the first nor IREE compile the second."""
    model = {"input": {"batch": 4, "shape": shape}, "layers": [*layers, {"type": "global_pool"}]}
    plain = compiled(model, "grad", "xla-gpu", "xla")
    module = compiled(model | {"train": {"precision": "bf16"}}, "grad", target, backend)
    values = seeded_values(plain.program, 64)
    expected = of_role(plain(values), "grad")
    for name, gradient in of_role(module(values), "grad").items():
        assert_close(gradient, expected[name], name, 5e-2)
