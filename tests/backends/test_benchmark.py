"""The benchmark's two sides do the same work. Nothing here is timed."""

import subprocess
import sys

import numpy as np
import pytest

from benchmarks.contenders import jax_function, on_xla, operands
from benchmarks.counts.hlo import Module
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


OPTIMIZED = """HloModule step

%fused (a: bf16[4,8], b: bf16[8,2]) -> f32[4,2] {
  %a = bf16[4,8]{1,0} parameter(0)
  %b = bf16[8,2]{1,0} parameter(1)
  ROOT %dot = f32[4,2]{1,0} dot(%a, %b), lhs_contracting_dims={1}, rhs_contracting_dims={0}
}

ENTRY %main (x: bf16[4,8], y: bf16[8,2], image: f16[1,5,5,3], kernel: f16[6,3,3,3]) -> f32[8] {
  %x = bf16[4,8]{1,0} parameter(0)
  %y = bf16[8,2]{1,0} parameter(1)
  %image = f16[1,5,5,3]{3,2,1,0} parameter(2)
  %kernel = f16[6,3,3,3]{3,2,1,0} parameter(3)
  %product = f32[4,2]{1,0} fusion(%x, %y), kind=kCustom, calls=%fused
  %conv = (f16[1,3,3,6]{3,2,1,0}, u8[999]{0}) custom-call(%image, %kernel), \
dim_labels=b01f_o01i->b01f, custom_call_target="__cudnn$convForward"
  %flat = f32[8]{0} bitcast(%product)
  ROOT %square = f32[8]{0} multiply(%flat, %flat)
}
"""


def test_the_counts_of_a_module_that_is_small_enough_to_work_out():
    module = Module(OPTIMIZED)
    counts = {each.name: (each.bytes, module.multiply_adds(each)) for each in module.kernels()}
    assert counts == {
        "product": (2 * 32 + 2 * 16 + 4 * 8, 4 * 8 * 2),
        "conv": (2 * (75 + 162 + 54), 54 * 27),
        "square": (4 * 8 + 4 * 8, 0),
    }
