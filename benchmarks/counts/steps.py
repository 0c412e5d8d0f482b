"""The counts of one train step, ours or JAX's."""

from typing import Any, NamedTuple

import numpy as np

from benchmarks.contenders import jax_function
from benchmarks.counts.h100 import compile_module
from benchmarks.counts.hlo import Module
from tests.reference.cases import Model
from tests.rendering import render


class Counts(NamedTuple):
    bytes: int
    temporary_bytes: int
    kernels: int
    multiply_adds: int


def count(executable: Any) -> Counts:
    module = Module(executable.hlo_modules()[0].to_string())
    kernels = list(module.kernels())
    return Counts(
        sum(each.bytes for each in kernels),
        executable.get_compiled_memory_stats().temp_size_in_bytes,
        len(kernels),
        sum(map(module.multiply_adds, kernels)),
    )


def of_ours(model: Model) -> Counts:
    return count(compile_module(render(model, "train", "xla-gpu").text))


def of_jax(model: Model) -> Counts:
    zeros = {each.key: np.zeros(each.shape, each.dtype) for each in render(model, "train").inputs}
    step = jax_function(model, "train", zeros)
    traced = step.jitted.trace(step.state, step.batch)
    return count(compile_module(traced.lower(lowering_platforms=("cuda",)).as_text()))
