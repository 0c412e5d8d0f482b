"""A mask of ones changes no bit; a zero removes one branch for one example."""

import numpy as np
import pytest

from templates.host import Program
from tests.backends.harness import (
    BACKENDS,
    assert_close,
    compiled,
    every_backend,
    every_target,
    logits,
    main_targets,
    ones_masks,
    seeded_values,
)
from tests.reference import seeded
from tests.reference.cases import MICRO, without_masks

LINEAR = {"type": "linear", "out": 12}
WIDE = {"type": "linear", "out": 448}  # enough for `iree-cpu` to cut its kernel into panels
LAYER_SCALE = {"type": "layer_scale", "init": 0.1}
DEPTHWISE = {"type": "conv", "out": 12, "kernel": 3, "padding": 1, "groups": 12, "bias": False}
DROPOUT = {"type": "dropout", "rate": 0.2}


def activation(kind):
    return {"type": "activation", "kind": kind}


def residual(*layers):
    return {"type": "residual", "layers": list(layers)}


def parallel(join, *branches):
    return {"type": "parallel", "branches": list(branches), "join": join}


def call(function):
    return {"type": "call", "function": function}


def step(name, kind, *operands, **keys):
    return {"name": name, "type": kind, "of": list(operands), **keys}


ROW = [{"name": "x", "axes": ["width"]}]
FUNCTIONS = {
    "reversed_square": {
        "inputs": ROW,
        "steps": [step("square", "multiply", "x", "x"), step("y", "reverse", "square", axes=[0])],
    },
    "first_row": {
        "inputs": [{"name": "x", "axes": ["height", "width", "channels"]}],
        "steps": [step("y", "slice", "x", axis=0, start=0, length=1)],
    },
    "plus_square": {
        "inputs": [*ROW, {"name": "z", "axes": ["width"]}],
        "steps": [step("square", "multiply", "z", "z"), step("y", "add", "x", "square")],
    },
}
SILU = activation("silu")
GATED = {"type": "sequence", "layers": [LINEAR, SILU]}


def composed(*layers):
    """Ends in `flatten`, so that no sum can round a differing bit away."""
    return {
        "input": {"batch": 5, "shape": [7, 9, 3]},
        "functions": FUNCTIONS,
        "layers": [LINEAR, *layers, {"type": "flatten"}],
        "drop_path": {"rate": 0.3},
    }


# Each puts a product beside the residual's sum, where a compiler may fuse the two.
COMPOSED = {
    "branch_ends_in_silu": composed(residual(LINEAR, activation("silu"))),
    "branch_ends_in_gelu": composed(residual(LINEAR, activation("gelu"))),
    "branch_ends_in_gelu_tanh": composed(residual(LINEAR, activation("gelu_tanh"))),
    "branch_ends_in_layer_scale": composed(residual(LINEAR, LAYER_SCALE)),
    "branch_ends_in_layer_norm": composed(residual(LINEAR, {"type": "layer_norm"})),
    "branch_ends_in_depthwise": composed(residual(DEPTHWISE)),
    "branch_ends_in_dropout": composed(residual(LINEAR, activation("silu"), DROPOUT)),
    "skip_from_silu": composed(activation("silu"), residual(LINEAR)),
    "skip_from_layer_scale": composed(LAYER_SCALE, residual(LINEAR, LAYER_SCALE)),
    "products_on_both_sides": composed(activation("gelu"), residual(LINEAR, activation("silu"))),
    "branch_ends_in_function": composed(residual(LINEAR, call("reversed_square"))),
    "skip_from_function": composed(call("reversed_square"), residual(LINEAR)),
    "branch_ends_in_product_join": composed(residual(parallel("multiply", LINEAR, SILU))),
    "skip_from_product_join": composed(parallel("multiply", LINEAR, SILU), residual(LINEAR)),
    "dropout_into_sum_join": composed(residual(parallel("add", DROPOUT, GATED))),
    "dropout_into_function_join": composed(parallel(call("plus_square"), DROPOUT, LINEAR)),
    "shallow_product_before": composed(residual(activation("relu"))),
    "shallow_product_in_branch": composed(residual({"type": "linear", "out": 5}, LINEAR)),
    "branch_ends_in_panels": composed(WIDE, residual(WIDE)),
    "skip_from_panels": composed(WIDE, WIDE, residual(WIDE, LAYER_SCALE)),
    # Only a part of the residual is computed. In the second, the skip is cut from a whole product.
    "pruned_products": composed(SILU, residual(LINEAR, SILU), call("first_row")),
    "pruned_skip": composed(SILU, residual(DEPTHWISE, LINEAR), call("first_row")),
    "nested": composed(residual(LINEAR, residual(LINEAR, activation("silu")))),
}
MODELS = MICRO | COMPOSED


def elements_that_ones_change(masked, plain, step=0):
    assert ones_masks(masked.program)
    assert not ones_masks(plain.program)
    values = seeded_values(masked.program) | ones_masks(masked.program)
    values |= {e.key: seeded.images(e.shape, step) for e in masked.program.inputs_of("input")}
    with_ones, without = logits(masked, values), logits(plain, values)
    assert np.isfinite(without).all()
    return np.count_nonzero(with_ones.view(np.uint32) != without.view(np.uint32))


@every_target
@every_backend
@pytest.mark.parametrize("case", MODELS)
def test_ones_masks_change_no_bit(case, backend, target):
    masked = compiled(MODELS[case], "forward", target, backend)
    plain = compiled(without_masks(MODELS[case]), "forward", target, backend)
    assert elements_that_ones_change(masked, plain) == 0


def scaled_residual(*factors):
    """Module text for `x` plus the product of `factors`, multiplied from the left."""
    tensor = "tensor<5x64xf32>"
    names = ["x", *factors]
    first, *rest = factors
    products = "\n".join(
        f"%product{i} = stablehlo.multiply %{f'product{i - 1}' if i else first}, %{name} : {tensor}"
        for i, name in enumerate(rest)
    )
    text = f"""
        func.func @main({", ".join(f"%{name}: {tensor}" for name in names)}) -> {tensor} {{
          {products}
          %sum = stablehlo.add %x, %product{len(rest) - 1} : {tensor}
          return %sum : {tensor}
        }}"""

    def entry(role, name):
        return {"role": role, "name": name, "shape": [5, 64], "dtype": "f32"}

    inputs = [entry("dropout" if name == "mask" else "param", name) for name in names]
    return Program(text, {"entry": "main", "inputs": inputs, "outputs": [entry(*["logits"] * 2)]})


@every_backend
def test_the_audit_catches_a_mask_after_layer_scale(backend):
    plain = BACKENDS[backend](scaled_residual("y", "gamma"))
    right = BACKENDS[backend](scaled_residual("y", "mask", "gamma"))
    wrong = BACKENDS[backend](scaled_residual("y", "gamma", "mask"))
    assert elements_that_ones_change(right, plain) == 0
    assert elements_that_ones_change(wrong, plain) > 0


# By site, the layers that may end its branch, the latest first.
BRANCH_ENDS = {
    "drop_path": ("gamma", "bn3.", "bn2."),
    "drop_path1": ("attn.proj.",),
    "drop_path2": ("mlp.fc2.",),
}


def silenced_branch(program, site):
    """Zeros for the parameters of the last layer in the site's branch."""
    block, _, leaf = site.name.rpartition(".")
    for end in BRANCH_ENDS[leaf]:
        found = [p for p in program.inputs_of("param") if p.name.startswith(f"{block}.{end}")]
        if found:
            return {each.key: np.zeros(each.shape, each.dtype) for each in found}
    raise LookupError(f"no branch for {site.name}")


@main_targets
@every_backend
@pytest.mark.parametrize("case", MICRO)
def test_a_zero_mask_removes_its_branch(case, backend, target):
    module = compiled(MICRO[case], "forward", target, backend)
    values = seeded_values(module.program) | ones_masks(module.program)
    whole = logits(module, values)
    sites = module.program.inputs_of("drop_path")
    assert sites
    for index, site in enumerate(sites):
        dropped = np.arange(len(whole)) == index % len(whole)
        if module.program.inputs_of("buffer"):
            dropped[:] = True  # Batch statistics would carry one example's change to the others.
        masked = logits(module, values | {site.key: (~dropped).astype(site.dtype)})
        removed = logits(module, values | silenced_branch(module.program, site))
        assert_close(masked[dropped], removed[dropped], site.name, tolerance=1e-5)
        assert np.abs(masked[dropped] - whole[dropped]).max() > 1e-3, site.name
        np.testing.assert_array_equal(masked[~dropped], whole[~dropped], site.name)
