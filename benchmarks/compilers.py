"""Rendered functions beside JAX's, on the same back end."""

from collections.abc import Iterator

from benchmarks import contenders
from benchmarks.timing import Row, median_seconds
from tests.reference.cases import Model
from tests.rendering import render


def beside_jax(model: Model, repeats: int, backend: str, emit: str, *targets: str) -> Iterator[Row]:
    name, batch = model["name"], model["input"]["batch"]
    start = contenders.operands(model, emit)
    function = contenders.jax_function(model, emit, start)
    on_xla = backend == "XLA"
    baseline = function.on_xla() if on_xla else function.on_iree()
    run = contenders.on_xla if on_xla else contenders.on_iree
    ours = [run(target, render(model, emit, target), start) for target in targets]
    baseline_seconds, *seconds = median_seconds([baseline, *ours], repeats)
    for each, median in zip(ours, seconds, strict=True):
        measure = f"{each.name} {emit} on {backend}"
        yield Row(measure, name, batch, "s", baseline_seconds, median)
        if each.name == "xla-cpu" and emit == "train":
            megabytes = (baseline.temporary_bytes / 1e6, each.temporary_bytes / 1e6)
            yield Row("XLA temporaries", name, batch, "MB", *megabytes)
            yield Row(
                "XLA compile time", name, batch, "s", baseline.compile_seconds, each.compile_seconds
            )
