"""Rendering beside `jax.export`, each as a whole process."""

import json
import subprocess
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from benchmarks.processes import BINARY, folder_with
from benchmarks.timing import Contender, Row, median_seconds
from tests.reference.cases import Model, network_of

EXPORT = """
import json, sys, jax, numpy
from benchmarks.contenders import jax_function
model, slots = json.load(open(sys.argv[1])), json.load(open(sys.argv[2]))["inputs"]
zeros = {(s["role"], s["name"]): numpy.zeros(s["shape"], s["dtype"][0] + "4") for s in slots}
jax_function(model, "train", zeros).exported().mlir_module()
"""
# A process starts from its parent's peak, so a small one stands in between.
PEAK_KILOBYTES = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
DEEPER = 10


def wall_seconds(command: Sequence[Any], repeats: int) -> float:
    def run() -> int:
        return subprocess.run(command, check=True, stdout=subprocess.DEVNULL).returncode

    return median_seconds([Contender("the command", run)], repeats)[0]


def peak_megabytes(command: Sequence[Any]) -> float:
    return int(subprocess.check_output([sys.executable, "-c", PEAK_KILOBYTES, *command])) / 1e3


def rendering(model: Model, repeats: int) -> Iterator[Row]:
    network, case = network_of(model), (model["name"], model["input"]["batch"])
    deep_network = network | {"depths": [DEEPER * depth for depth in network["depths"]]}
    with folder_with(model) as folder:
        file, manifest, deep = (folder / f"{each}.json" for each in ("model", "manifest", "deep"))
        deep.write_text(json.dumps(model | {"layers": [deep_network]}))
        subprocess.run([BINARY, file, "--manifest", manifest, "-o", folder / "out"], check=True)
        export = [sys.executable, "-c", EXPORT, file, manifest]
        baseline = wall_seconds(export, repeats)
        render = [BINARY, "-o", folder / "out", "--target"]
        portable = wall_seconds([*render, "portable", file], repeats)
        yield Row("rendering portable", *case, "s", baseline, portable)
        tuned = wall_seconds([*render, "xla-cpu", file], repeats)
        yield Row("rendering xla-cpu", *case, "s", baseline, tuned)
        peaks = peak_megabytes(export), peak_megabytes([*render, "xla-cpu", file])
        yield Row("memory of rendering xla-cpu", *case, "MB", *peaks)
        deeper = wall_seconds([*render, "xla-cpu", deep], repeats)
        measure = f"rendering xla-cpu {DEEPER} times as deep, against {DEEPER} renderings"
        yield Row(measure, *case, "s", DEEPER * tuned, deeper)
