"""Random models' losses and gradients on every target and back end, against the interpreter."""

import re

import pytest

from tests.backends.harness import BACKENDS, IREE_TARGETS, XLA_TARGETS, every_backend, every_target
from tests.backends.interpreted import assert_gives_the_interpreters_gradients
from tests.backends.random_models import random_model
from tests.backends.tool import tool, write_model
from tests.rendering import render

QUICK_SEEDS = range(4)
every_seed = pytest.mark.parametrize(
    "seed",
    [pytest.param(n, marks=[] if n in QUICK_SEEDS else pytest.mark.full) for n in range(100)],
)


@every_target
@every_backend
@every_seed
def test_on_each_compiler(seed, backend, target):
    model = random_model(seed)
    if backend == "iree" and target not in IREE_TARGETS:  # It refuses their 16-bit tensors.
        model["train"]["precision"] = "default"
    assert_gives_the_interpreters_gradients(BACKENDS[backend](render(model, "grad", target)), model)


@pytest.mark.parametrize("target", XLA_TARGETS)
@every_seed
def test_on_the_default_plugin(seed, target, tmp_path):
    write_model(tmp_path, random_model(seed))
    tool(tmp_path, "bundle", "model.json", "--emit", "grad", "--target", target, "--run")


@every_seed
def test_plain_on_xla(seed):
    model = random_model(seed)
    assert_gives_the_interpreters_gradients(BACKENDS["xla"](render(model, "grad", "plain")), model)


def test_a_planted_fault_in_the_backward_is_caught():
    model = random_model(0)
    program = render(model, "grad")
    program.text, count = re.subn(r"(\.backward\.\w+ = stablehlo\.)add", r"\1maximum", program.text)
    assert count
    with pytest.raises(AssertionError, match="grad"):
        assert_gives_the_interpreters_gradients(BACKENDS["xla"](program), model)


@pytest.mark.parametrize("seed", QUICK_SEEDS)
def test_the_quick_models_recompute(seed):
    assert ".backward.ready" in render(random_model(seed), "grad").text
