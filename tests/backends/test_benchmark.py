"""The benchmark's two sides do the same work. Nothing here is timed."""

import subprocess
import sys

import numpy as np
import pytest

from benchmarks.contenders import jax_function, on_xla, operands
from benchmarks.gpu import checks
from tests.backends.harness import assert_close
from tests.reference.cases import FAMILIES, MICRO
from tests.rendering import BUILD, render

CASES = MICRO | {"resnet_basic": FAMILIES["resnet_basic"]}


@pytest.mark.parametrize("case", CASES)
def test_jax_trains_as_the_rendered_step_does(case):
    model, start = CASES[case], operands(CASES[case], "train")
    ours = on_xla("ours", render(model, "train"), start)
    theirs = jax_function(model, "train", start).on_xla()
    for _ in range(3):
        assert_close(ours.step(), theirs.step())


def test_the_gpu_command_runs_on_a_cpu():
    flags = "--models vit_micro --precisions default --batch 4 --jobs 1 --contenders xla-gpu train"
    command = [sys.executable, "-m", "benchmarks.gpu", *flags.split()]
    printed = subprocess.check_output(command, cwd=BUILD.parent, text=True)
    assert printed.count("| passed |") == len(checks.CHECKS)
    assert printed.count(" ms |") == 2


def test_the_gpu_checks_fail_on_planted_faults():
    right = {"a": np.ones(4, np.float32), "b": np.ones(4, np.float32)}
    one_bit_off = right | {"b": np.nextafter(right["b"], 2)}
    not_finite = right | {"b": right["b"] * np.nan}
    assert checks.judge_bits(right, right)[0]
    assert not checks.judge_bits(one_bit_off, right)[0]
    assert not checks.judge_bits(not_finite, not_finite)[0]
    limit = max(checks.GRADIENT_LIMITS.values())
    assert checks.judge_gradients(one_bit_off, right, limit)[0]
    assert not checks.judge_gradients(right | {"b": 2 * right["b"]}, right, limit)[0]
    assert not checks.judge_gradients(not_finite, right, limit)[0]
