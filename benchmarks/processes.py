"""The `train` command beside PyTorch and the bare executable."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from benchmarks.contenders import operands
from benchmarks.timing import Contender, Row, median_seconds, require_same
from templates.host import WEIGHT_ROLES, Values
from tests.reference.cases import Model, network_of, with_recipe, without_masks
from tests.reference.photograph import wide_photograph
from tests.rendering import BUILD

BINARY = str(BUILD / "release/shlo-render")
PLUGINS = BUILD / "cache/plugins"
JPEG_SIZE = (500, 375)  # ImageNet's commonest


@contextmanager
def folder_with(model: Model) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        Path(name, "model.json").write_text(json.dumps(model))
        yield Path(name)


def training(folder: Path, data: str, steps: int, *flags: str) -> subprocess.Popen[bytes]:
    command = [BINARY, "train", "model.json", f"--data={data}", "--out=run", f"--steps={steps}"]
    return subprocess.Popen(
        [*command, *flags], cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )


def train(folder: Path, run: str, *flags: str) -> None:
    """`train` on the file or folder `data`, keeping its compiled programs inside `folder`."""
    cache = folder / "cache"
    if not cache.exists():
        cache.mkdir()
        PLUGINS.mkdir(parents=True, exist_ok=True)
        (cache / "plugins").symlink_to(PLUGINS)
    environment = os.environ | {"SHLO_RENDER_CACHE": str(cache)}
    command = [BINARY, "train", "model.json", "--data=data", f"--out={run}", *flags]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"train ended with status {done.returncode}: {done.stderr[-2000:]}")


def forget_compiled(folder: Path) -> None:
    for path in folder.glob("cache/executables/*"):
        path.unlink()


def logged(folder: Path, key: str) -> list[float]:
    return [json.loads(line)[key] for line in (folder / "run/log.jsonl").read_text().splitlines()]


def write_start(folder: Path, start: Values) -> None:
    """The weights and the one batch of `start`, as the files `weights` and `data`."""
    for file, roles in (("weights", WEIGHT_ROLES), ("data", ("input", "label"))):
        tensors = {name: each for (role, name), each in start.items() if role in roles}
        save_file(tensors, folder / file)


def beside_pytorch(model: Model, repeats: int) -> Iterator[Row]:
    """Without masks, which the two would draw differently."""
    from benchmarks.pytorch import on_pytorch

    model = without_masks(model)
    start = operands(model, "train")
    step, losses = on_pytorch(model, start).step, []

    def recorded_step() -> float:
        losses.append(float(step()))
        return losses[-1]

    (baseline,) = median_seconds([Contender("PyTorch", recorded_step)], repeats)
    with folder_with(model) as folder:
        write_start(folder, start)
        if training(folder, "data", len(losses), "--weights=weights").wait():
            raise SystemExit("training failed")
        require_same("train", np.array(logged(folder, "loss")[0]), np.array(losses[0]))
        ours = statistics.median(logged(folder, "seconds")[1:])
    batch = model["input"]["batch"]
    yield Row("train command against PyTorch", model["name"], batch, "s", baseline, ours)


@contextmanager
def with_jpegs(model: Model, classes: int = 0) -> Iterator[Path]:
    classes = classes or network_of(model)["num_classes"]
    augment = {"crop_scale": [0.08, 1], "flip": True}
    with folder_with(with_recipe(model, augment=augment)) as folder:
        photographs = [folder / f"{index}.jpg" for index in range(64)]
        for index, path in enumerate(photographs):
            wide_photograph().rotate(5 * index).resize(JPEG_SIZE).save(path, quality=95)
        for index in range(max(len(photographs), classes)):
            path = folder / f"data/{index % classes}/{index}.jpg"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.hardlink_to(photographs[index % len(photographs)])
        yield folder


def host_overhead(model: Model, repeats: int) -> Iterator[Row]:
    """`train` on JPEG files beside `bench`, which runs the bare executable."""
    steps = 10 * repeats
    with with_jpegs(model) as folder:
        bench = subprocess.check_output(
            [BINARY, "bench", "model.json", f"--steps={steps}"], cwd=folder
        )
        # The loader runs ahead, so the last steps would have the cores to themselves.
        if training(folder, "data", steps + 4).wait():
            raise SystemExit("training failed")
        ours = statistics.median(logged(folder, "seconds")[1:-3])
    bare = json.loads(bench)["step_seconds"]["median"]
    yield Row(
        "train on JPEG against its bare executable",
        model["name"],
        model["input"]["batch"],
        "s",
        bare,
        ours,
    )


def host_memory(model: Model, _repeats: int) -> Iterator[Row]:
    """Resident memory after 100 steps on JPEG files, and after 1,000."""
    resident: list[float] = []
    with with_jpegs(model) as folder, training(folder, "data", 2000) as process:
        log = folder / "run/log.jsonl"
        for step in (100, 1000):
            while not log.exists() or log.read_bytes().count(b"\n") < step:
                if process.poll() is not None:
                    raise SystemExit("training failed")
                time.sleep(0.1)
            status = Path(f"/proc/{process.pid}/status").read_text()
            resident.append(int(status.split("VmRSS:")[1].split()[0]) / 1e3)
        process.kill()
    yield Row(
        "train's memory at step 1,000 against 100",
        model["name"],
        model["input"]["batch"],
        "MB",
        *resident,
    )
