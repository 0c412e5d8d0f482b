"""f16's loss scale: a step that overflows changes nothing but the scale."""

import numpy as np
import pytest
from safetensors.numpy import load_file

from tests.backends.harness import assert_close, compiled, every_backend, of_role, seeded_values
from tests.backends.test_devices import exit_codes, launch
from tests.backends.tool import attempt, log, train, write_data, write_model
from tests.reference import seeded

CLASSES, BATCH = 5, 8
SCALE, STREAK = ("state", "loss_scale"), ("state", "loss_scale.finite_steps")
SKIPPED = ("state", "loss_scale.skipped_steps")
MODEL = {
    "input": {"batch": BATCH, "shape": [4, 4, 3]},
    "layers": [
        {"type": "conv", "out": 6, "kernel": 3},
        {"type": "batch_norm"},
        {"type": "activation", "kind": "silu"},
        {"type": "flatten"},
        {"type": "linear", "out": CLASSES},
    ],
    "train": {"precision": "f16", "clip_norm": 1, "ema": {"decay": 0.9}},
}
TILED = MODEL | {"train": MODEL["train"] | {"tiles": 2, "per_tile_statistics": True}}
WEIGHTS = ("example_weight", "example_weights")
OVERFLOWING = np.float32(2**30)


def stepper(is_tiled, target, backend):
    """The operands before a first step, and a function from those of one step to the next's."""
    emits = ["accumulate", "accumulate", "apply"] if is_tiled else ["train"]
    modules = [compiled(TILED if is_tiled else MODEL, each, target, backend) for each in emits]

    def step(values):
        for module in modules:
            # Copied, since the module takes the memory of its operands.
            values = values | {key: np.array(each) for key, each in module(values).items()}
        return values

    weights = {WEIGHTS: np.full(BATCH, 1 / (2 * BATCH), np.float32)}
    return modules[-1].program.fills() | seeded_values(modules[0].program, CLASSES) | weights, step


def changed(before, after):
    kept = [key for key in before if key[0] in ("param", "buffer", "state")]
    return {key for key in kept if before[key].tobytes() != after[key].tobytes()}


@every_backend
@pytest.mark.parametrize("target", ["portable", "xla-gpu"])
@pytest.mark.parametrize("is_tiled", [False, True], ids=["whole", "tiled"])
def test_an_overflow_changes_only_the_scale(is_tiled, target, backend):
    start, step = stepper(is_tiled, target, backend)
    first = step(start)
    assert {("param", "0.weight"), ("buffer", "1.running_mean"), STREAK} <= changed(start, first)
    assert first[SCALE] == start[SCALE]

    before = first | {SCALE: OVERFLOWING}
    skipped = step(before)
    assert not np.isfinite(skipped["metric", "grad_norm"])
    scratch = {key for key in before if key[1].startswith("accumulator.1.running")}
    assert changed(before, skipped) - scratch == {SCALE, STREAK, SKIPPED}
    assert (skipped[SCALE], skipped[STREAK], skipped[SKIPPED]) == (OVERFLOWING / 2, 0, 1)

    # Nor is anything left over for the next step.
    after_skip, without = step(skipped | {SCALE: first[SCALE]}), step(first)
    assert changed(after_skip, without) == {STREAK, SKIPPED}


def test_the_scale_doubles_after_2000_finite_steps():
    start, step = stepper(False, "portable", "xla")
    last_but_one = step(start | {STREAK: np.float32(1998)})
    last = step(last_but_one)
    assert (last_but_one[SCALE], last[SCALE], last[STREAK]) == (start[SCALE], 2 * start[SCALE], 0)


def test_the_scale_keeps_small_gradients_from_vanishing():
    f32, f16 = (
        compiled(
            MODEL | {"train": {"precision": p, "example_weights": True}}, "grad", "portable", "xla"
        )
        for p in ("default", "f16")
    )
    values = seeded_values(f16.program, CLASSES)
    values[WEIGHTS] = np.full(BATCH, 1e-8, np.float32)
    expected, scaled, unscaled = (
        of_role(module(values | {SCALE: np.float32(scale)}), "grad")["0.weight"]
        for module, scale in ((f32, 1), (f16, 2**24), (f16, 1))
    )
    assert_close(scaled, expected, tolerance=1e-2)
    assert not unscaled.any()


def prepare(folder, model, faulty):
    """The `faulty` examples are past the range of f16."""
    images = seeded.images((4 * BATCH, 4, 4, 3))
    images[faulty] *= 1e6
    write_model(folder, model)
    write_data(folder, images, seeded.labels(len(images), CLASSES))


def checkpoint(run):
    return {tuple(k.split("/")): v for k, v in load_file(run / "checkpoint.safetensors").items()}


@pytest.mark.parametrize(
    ("model", "flags"),
    [(MODEL, []), (TILED, []), (MODEL, ["--devices=4", "--shard-state"])],
    ids=["whole", "tiled", "devices"],
)
def test_train_skips_a_step_and_restarts_after_it(tmp_path, model, flags):
    """One example overflows, and so one tile or one device alone."""
    prepare(tmp_path, model, 0)
    train(tmp_path, "whole", 8, *flags)
    records = log(tmp_path / "whole")
    assert [record["step"] for record in records] == list(range(1, 9))
    skip = next(record["step"] for record in records if record["grad_norm"] is None)
    assert records[skip]["loss_scale"] == records[skip - 1]["loss_scale"] / 2

    train(tmp_path, "parts", 8, *flags, f"--stop-after={skip - 1}")
    before = checkpoint(tmp_path / "parts")
    train(tmp_path, "parts", 8, *flags, f"--stop-after={skip}")
    assert changed(before, checkpoint(tmp_path / "parts")) - {STREAK} == {SCALE, SKIPPED}
    train(tmp_path, "parts", 8, *flags)
    assert not changed(checkpoint(tmp_path / "whole"), checkpoint(tmp_path / "parts"))


def test_the_launcher_skips_the_same_steps(tmp_path):
    prepare(tmp_path, MODEL, 0)
    train(tmp_path, "one", 8)
    assert exit_codes(launch(tmp_path, 8)) == [0, 0]
    one, hosts = ([r["loss_scale"] for r in log(tmp_path / run)] for run in ("one", "hosts"))
    assert one == hosts
    assert one[-1] < one[0]


def test_a_run_that_overflows_at_every_scale_is_stopped(tmp_path):
    prepare(tmp_path, MODEL, slice(None))
    done = attempt(
        tmp_path, "train", "model.json", "--data=data.safetensors", "--out=run", "--steps=99"
    )
    assert done.returncode == 2
    assert b"is not finite" in done.stderr
