"""Reads each step's collectives from XLA's compiled program: `python -m benchmarks.collectives`."""

import math
import re
import sys
from collections import Counter

import jax
import numpy as np
from jax.extend.backend import get_backend, get_compile_options

from tests.reference.cases import CHECKPOINTS, load_model
from tests.rendering import render

DEVICES = 8
BATCH_PER_DEVICE = 32
COLLECTIVE = re.compile(
    r" = (.*?) (all-reduce|all-gather|reduce-scatter|all-to-all|collective-permute)\("
)


def collectives(text: str) -> tuple[Counter[str], Counter[str]]:
    """By kind: how many there are, and the bytes of their results on one device."""
    options = get_compile_options(1, DEVICES, device_assignment=np.arange(DEVICES)[None])
    executable = get_backend().compile_and_load(text, jax.devices(), options)
    counts: Counter[str] = Counter()
    sizes: Counter[str] = Counter()
    for result, kind in COLLECTIVE.findall(executable.hlo_modules()[0].to_string()):
        counts[kind] += 1
        for shape in re.findall(r"32\[([\d,]*)\]", result):
            sizes[kind] += 4 * math.prod(map(int, re.findall(r"\d+", shape)))
    return counts, sizes


def main() -> None:
    jax.config.update("jax_num_cpu_devices", DEVICES)
    for name in sys.argv[1:] or CHECKPOINTS:
        for flags in ([], ["--shard-state"]):
            batch = DEVICES * BATCH_PER_DEVICE
            program = render(
                load_model(name), "train", "xla-gpu", batch, f"--devices={DEVICES}", *flags
            )
            counts, sizes = collectives(program.text)
            found = [f"{counts[kind]} {kind}, {sizes[kind] / 1e6:.1f} MB" for kind in counts]
            print(name, *flags, "; ".join(found), flush=True)


if __name__ == "__main__":
    main()
