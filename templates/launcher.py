"""Trains one run over several hosts, under jax.distributed.

Start it once on each host, with the same arguments but for --process:

    python launcher.py --coordinator HOST:PORT --processes 2 --process 0 \\
        MODEL.json --data PATH --out RUN_DIR --steps N

RUN_DIR must be one folder that all hosts see. It is an ordinary run: `shlo-render train` can go on
with it, and this launcher with one of those. Data order, augmentation, masks and the learning rate
come from `shlo-render feed`, and checkpoints are written by `shlo-render checkpoint`.

Needs jax, numpy and safetensors, and shlo-render on the PATH.
"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jax
import numpy as np
import safetensors.numpy
from jax.experimental import multihost_utils
from jax.extend.backend import get_backend, get_compile_options
from jax.sharding import Mesh, NamedSharding, PartitionSpec

TOOL = "shlo-render"
TARGETS = {"cpu": "xla-cpu", "gpu": "xla-gpu"}
Slot = dict[str, Any]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Trains one run over several hosts.")
    parser.add_argument("model")
    parser.add_argument("--data", required=True)
    parser.add_argument("--out", required=True, type=Path)
    parser.add_argument("--steps", required=True, type=int)
    parser.add_argument("--weights")
    parser.add_argument("--class-order", choices=["natural", "bytewise"])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--shard-state", action="store_true")
    parser.add_argument("--checkpoint-every", type=int, default=500, help="in steps")
    parser.add_argument("--coordinator", required=True, help="HOST:PORT of process 0")
    parser.add_argument("--processes", required=True, type=int)
    parser.add_argument("--process", required=True, type=int)
    parser.add_argument("--timeout", type=int, default=100, help="seconds until a host is lost")
    return parser.parse_args()


def key(slot: Slot) -> str:
    return f"{slot['role']}/{slot['name']}"


class Step:
    """The train step, compiled for every device of every host."""

    def __init__(self, model: dict[str, Any], shard_state: bool) -> None:
        devices = sorted(jax.devices(), key=lambda device: (device.process_index, device.id))
        self.mesh = Mesh(np.array(devices), ("data",))
        target = TARGETS.get(devices[0].platform, "portable")
        with tempfile.TemporaryDirectory() as folder:
            path, manifest = Path(folder, "model.json"), Path(folder, "manifest.json")
            path.write_text(json.dumps(model))
            flags = [f"--devices={len(devices)}", f"--target={target}", f"--manifest={manifest}"]
            flags += ["--shard-state"] * shard_state
            text = subprocess.check_output([TOOL, *flags, "--", path], encoding="utf-8")
            signature = json.loads(manifest.read_bytes())
        self.inputs: list[Slot] = signature["inputs"]
        self.outputs: list[Slot] = signature["outputs"]
        options = get_compile_options(
            num_replicas=1,
            num_partitions=len(devices),
            device_assignment=np.array([[device.id for device in devices]]),
            env_options_overrides={"xla_gpu_deterministic_ops": "True"},
        )
        self.executable: Any = get_backend().compile_and_load(text, devices, options)

    def sharding(self, slot: Slot) -> NamedSharding:
        axes = ["data" if axis == slot.get("split") else None for axis in range(len(slot["shape"]))]
        return NamedSharding(self.mesh, PartitionSpec(*axes))

    def place(self, slot: Slot, local: Any) -> Any:
        """`local` is the whole array, or this process's share of the batch."""
        return jax.make_array_from_process_local_data(
            self.sharding(slot), local, tuple(slot["shape"])
        )

    def __call__(self, values: dict[str, Any]) -> dict[str, Any]:
        results = self.executable.execute_sharded([values[key(slot)] for slot in self.inputs])
        assemble = jax.make_array_from_single_device_arrays
        return {
            key(slot): assemble(tuple(slot["shape"]), self.sharding(slot), shards)
            for slot, shards in zip(
                self.outputs, results.disassemble_into_single_device_arrays(), strict=True
            )
        }


def frames(command: list[str]) -> Iterator[dict[str, Any]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE) as feeder:
        assert feeder.stdout
        while length := feeder.stdout.read(8):
            yield safetensors.numpy.load(feeder.stdout.read(int.from_bytes(length, "little")))
    if feeder.returncode:
        raise RuntimeError("the data feed failed")


def stored_model(checkpoint: Path) -> dict[str, Any]:
    """The run's model file, in the precision that the run began with."""
    with safetensors.safe_open(checkpoint, framework="numpy") as file:
        note = json.loads(file.metadata()[TOOL])
    model: dict[str, Any] = note["fingerprint"]["model"]
    if model.get("train", {}).get("precision") == "bf16" and not note.get("has_bf16_activations"):
        model["train"]["precision"] = "bf16_products"
    return model


def metrics(values: dict[str, Any], number: int) -> dict[str, float | None]:
    """In f16, a step that is not finite was skipped, and the run goes on while the scale falls."""
    names = [name for name in ("loss", "grad_norm", "loss_scale") if f"metric/{name}" in values]
    found = {name: float(values[f"metric/{name}"]) for name in names}
    is_skipped = "loss_scale" in found and float(values["state/loss_scale"]) < found["loss_scale"]
    if not is_skipped and not all(map(math.isfinite, found.values())):
        raise RuntimeError(f"step {number} is not finite; the last checkpoint is kept")
    return {name: value if math.isfinite(value) else None for name, value in found.items()}


def train(options: argparse.Namespace) -> None:
    job = [f"--data={options.data}", f"--steps={options.steps}", f"--seed={options.seed}"]
    job += [f"--class-order={options.class_order}"] * bool(options.class_order)
    job += [f"--weights={options.weights}"] * bool(options.weights) + ["--", options.model]
    is_chief = options.process == 0
    if is_chief:  # Starts the run, or checks that the folder holds this one.
        subprocess.run([TOOL, "train", f"--out={options.out}", "--stop-after=0", *job], check=True)
    multihost_utils.sync_global_devices("the run exists")
    checkpoint = options.out / "checkpoint.safetensors"
    saved = safetensors.numpy.load_file(checkpoint)
    done = int(saved["state/step"]) + int(saved.get("state/loss_scale.skipped_steps", 0))

    step = Step(stored_model(checkpoint), options.shard_state)
    fills = {key(slot): np.float32(slot["fill"]) for slot in step.inputs if slot["role"] == "hyper"}
    start = fills | saved
    values = {
        key(slot): step.place(slot, start[key(slot)]) for slot in step.inputs if key(slot) in start
    }
    share = [f"--from={done}", f"--shard={options.process}", f"--shards={options.processes}"]
    batch = step.inputs[0]["shape"][0]
    records = []
    for number, fed in enumerate(
        frames([TOOL, "feed", f"--run={options.out}", *share, *job]), done + 1
    ):
        began = time.perf_counter()
        values |= {
            key(slot): step.place(slot, fed[key(slot)]) for slot in step.inputs if key(slot) in fed
        }
        values |= step(values)
        record = metrics(values, number)
        if "metric/correct" in values:
            record["accuracy"] = int(values["metric/correct"]) / batch
        seconds = time.perf_counter() - began
        records.append({"step": number, "lr": float(fed["hyper/lr"]), "seconds": seconds} | record)
        if number % options.checkpoint_every == 0 or number == options.steps:
            state = multihost_utils.process_allgather({k: values[k] for k in saved}, tiled=True)
            if is_chief:
                content = safetensors.numpy.save(state, {TOOL: json.dumps(records)})
                subprocess.run([TOOL, "checkpoint", "--", options.out], input=content, check=True)
                print(f"step {number}: loss {float(values['metric/loss']):.4f}", flush=True)
            records.clear()


def main() -> None:
    options = parse_arguments()
    jax.distributed.initialize(
        options.coordinator,
        options.processes,
        options.process,
        heartbeat_timeout_seconds=options.timeout,
        coordinator_bind_address=options.coordinator,
    )
    try:
        train(options)
    except BaseException:
        # An orderly exit would wait for the other hosts, which may be gone or blocked on this one.
        traceback.print_exc()
        sys.stderr.flush()
        os._exit(1)


if __name__ == "__main__":
    main()
