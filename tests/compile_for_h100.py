"""Compiles every preset's step for an H100 and for eight: `python -m tests.compile_for_h100`.

It needs no GPU, only benchmarks/counts/requirements.txt.
"""

import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor

from benchmarks.counts.h100 import compile_module
from benchmarks.counts.hlo import Module
from tests.reference.cases import MODELS, load_model
from tests.rendering import render

BATCH_PER_DEVICE = 8
PROCESSES = 2


def check(name: str, devices: int) -> str:
    model = load_model(name)
    model["train"] = model.get("train", {}) | {"precision": "bf16"}
    flags = [f"--devices={devices}", "--shard-state"] if devices > 1 else []
    program = render(model, "train", "xla-gpu", BATCH_PER_DEVICE * devices, *flags)
    executable = compile_module(program.text, devices)
    opcodes = [each.opcode for each in Module(executable.hlo_modules()[0].to_string()).kernels()]
    if any(each.startswith("all-to-all") for each in opcodes):
        raise AssertionError(f"{name} reshards activations")
    return f"{name} on {devices}: {len(opcodes)} kernels"


def main() -> None:
    names = sys.argv[1:] or sorted(path.stem for path in MODELS.glob("*.json"))
    with ProcessPoolExecutor(PROCESSES, multiprocessing.get_context("spawn")) as pool:
        for each in [pool.submit(check, name, devices) for name in names for devices in (1, 8)]:
            print(each.result(), flush=True)


if __name__ == "__main__":
    main()
