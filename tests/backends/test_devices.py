"""Data parallelism over devices and over processes on loopback."""

import json
import socket
import subprocess
import sys
import time

import numpy as np
import pytest

from tests.backends.harness import assert_all_close, assert_close
from tests.backends.tool import (
    ENVIRONMENT,
    feed,
    log,
    tool,
    train,
    weights,
    write_data,
    write_model,
)
from tests.reference import recipes, seeded
from tests.reference.cases import MICRO
from tests.rendering import BUILD

CLIP_NORM = 0.2
RECIPE = {"optimizer": {"type": "sgd", "lr": 0.3, "momentum": 0.9}, "clip_norm": CLIP_NORM}
BLOCK = {"type": "residual", "layers": [{"type": "linear", "out": 3}]}
SMALL = recipes.model_with(RECIPE) | {
    "layers": [BLOCK | {"name": "a"}, BLOCK | {"name": "b"}, *recipes.LAYERS],
    "drop_path": {"rate": 0.5},
}


def prepare(folder, model):
    write_model(folder, model | {"input": model["input"] | {"batch": 8}, "train": RECIPE})
    write_data(folder, seeded.images((20, *model["input"]["shape"])), seeded.labels(20, 5))


def assert_same_run(folder, run, other):
    start = train(folder, "start", 1, "--stop-after=0")
    moved = [{n: w - start[n] for n, w in weights(folder / each).items()} for each in (run, other)]
    largest = max(
        np.abs(change).max() for name, change in moved[1].items() if "running" not in name
    )
    for name, change in moved[1].items():
        assert_close(moved[0][name], change, name, floor=1e-4 * largest)
    losses = [{"loss": np.array([r["loss"] for r in log(folder / each)])} for each in (run, other)]
    assert_all_close(*losses)


@pytest.mark.parametrize("case", ["efficientnet_micro", "vit_micro"])
def test_devices_match_one_and_a_checkpoint_moves_between_counts(tmp_path, case):
    prepare(tmp_path, MICRO[case])
    (frame,) = feed(tmp_path, 1)
    masks = [mask for (role, _), mask in frame.items() if role == "drop_path"]
    assert any((mask[:4] != mask[4:]).any() for mask in masks)
    train(tmp_path, "one", 5)
    assert all(record["grad_norm"] > CLIP_NORM for record in log(tmp_path / "one"))
    four = ["--devices=4", "--shard-state"]
    train(tmp_path, "two", 5, "--devices=2")
    train(tmp_path, "four", 5, *four)
    train(tmp_path, "moved", 5, *four, "--stop-after=2")
    train(tmp_path, "moved", 5, "--devices=2")
    for run in ("two", "four", "moved"):
        assert_same_run(tmp_path, run, "one")


def test_sharding_the_state_divides_its_memory(tmp_path):
    layers = [{"type": "linear", "out": 512}, {"type": "linear", "out": 100}]
    write_model(tmp_path, {"input": {"batch": 4, "shape": [256]}, "layers": layers})
    copied, sharded = (
        json.loads(tool(tmp_path, "bench", "model.json", "--devices=4", *flags))["memory"]
        for flags in ([], ["--shard-state"])
    )
    assert copied["argument_bytes"] / sharded["argument_bytes"] == pytest.approx(4, rel=0.01)


def test_sharding_the_state_leaves_activations_where_they_are():
    command = [sys.executable, "-m", "benchmarks.collectives", "convnext_micro"]
    copied, sharded = subprocess.check_output(command, cwd=BUILD.parent, text=True).splitlines()
    assert "all-gather" not in copied
    assert "all-gather" in sharded
    assert "all-to-all" not in sharded


def launch(folder, steps, *flags):
    tool(folder, "template", "launcher", "-o", "launcher.py")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        coordinator = f"--coordinator=127.0.0.1:{probe.getsockname()[1]}"
    job = ["model.json", "--data=data.safetensors", "--out=hosts", f"--steps={steps}", *flags]
    command = [sys.executable, "launcher.py", *job, coordinator, "--processes=2", "--timeout=10"]
    return [
        subprocess.Popen([*command, f"--process={index}"], cwd=folder, env=ENVIRONMENT)
        for index in range(2)
    ]


def exit_codes(processes):
    try:
        return [process.wait(timeout=120) for process in processes]
    finally:
        for process in processes:
            process.kill()


def test_two_processes_match_one(tmp_path):
    prepare(tmp_path, SMALL)
    train(tmp_path, "one", 5)
    train(tmp_path, "hosts", 5, "--stop-after=1")
    assert exit_codes(launch(tmp_path, 5, "--shard-state")) == [0, 0]
    assert_same_run(tmp_path, "hosts", "one")


def test_a_killed_process_ends_the_job_which_then_resumes(tmp_path):
    steps = 200
    prepare(tmp_path, SMALL)
    assert exit_codes(launch(tmp_path, steps)) == [0, 0]
    (tmp_path / "hosts").rename(tmp_path / "whole")

    chief, other = launch(tmp_path, steps, "--checkpoint-every=2")
    while not (tmp_path / "hosts/plot.svg").exists():
        assert chief.poll() is None
        time.sleep(0.01)
    other.kill()
    assert all(exit_codes([chief, other]))
    assert 0 < len(log(tmp_path / "hosts")) < steps

    assert exit_codes(launch(tmp_path, steps)) == [0, 0]
    np.testing.assert_equal(weights(tmp_path / "hosts"), weights(tmp_path / "whole"))
    assert [record["step"] for record in log(tmp_path / "hosts")] == list(range(1, steps + 1))
