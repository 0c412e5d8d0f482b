"""The `train` command beside PyTorch and the bare executable."""

import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from benchmarks.timing import Contender, Row, median_seconds, require_same
from tests.reference import seeded
from tests.reference.cases import Model, network_of
from tests.reference.photograph import wide_photograph
from tests.rendering import BUILD, render

BINARY = str(BUILD / "release/shlo-render")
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


def logged(folder: Path, key: str) -> list[float]:
    return [json.loads(line)[key] for line in (folder / "run/log.jsonl").read_text().splitlines()]


def beside_pytorch(model: Model, repeats: int) -> Iterator[Row]:
    """Without masks, which the two would draw differently."""
    import torch
    from timm.optim import param_groups_weight_decay

    from tests.reference.timm_network import TimmNetwork

    config, recipe = network_of(model) | {"drop_rate": 0}, model["train"]
    model = model | {"drop_path": {"rate": 0}, "layers": [config]}
    batch = model["input"]["batch"]
    images = seeded.images((batch, *model["input"]["shape"]))
    labels = seeded.labels(batch, config["num_classes"])

    network = TimmNetwork(model)
    network.seed_weights()
    module = network.module.float().train().to(memory_format=torch.channels_last)
    groups = param_groups_weight_decay(module, recipe["optimizer"]["weight_decay"])
    optimizer = torch.optim.AdamW(groups, lr=recipe["optimizer"]["lr"])
    criterion = torch.nn.CrossEntropyLoss(label_smoothing=recipe["loss"]["smoothing"])
    losses = []

    def step() -> float:
        optimizer.zero_grad()
        logits = module(torch.from_numpy(images).permute(0, 3, 1, 2))
        loss = criterion(logits, torch.from_numpy(labels).long())
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
        return float(losses[-1])

    (baseline,) = median_seconds([Contender("PyTorch", step)], repeats)
    with folder_with(model) as folder:
        weights = seeded.starting_values(render(model, "eval"))
        save_file({name: each for (_, name), each in weights.items()}, folder / "weights")
        save_file({"images": images, "labels": labels}, folder / "data")
        if training(folder, "data", len(losses), "--weights=weights").wait():
            raise SystemExit("training failed")
        require_same("train", np.array(logged(folder, "loss")[0]), np.array(losses[0]))
        ours = statistics.median(logged(folder, "seconds")[1:])
    yield Row("train command against PyTorch", model["name"], batch, "s", baseline, ours)


@contextmanager
def with_jpegs(model: Model) -> Iterator[Path]:
    augment = {"crop_scale": [0.08, 1], "flip": True}
    with folder_with(model | {"train": model["train"] | {"augment": augment}}) as folder:
        for index in range(64):
            path = folder / f"data/{index % 4}/{index}.jpg"
            path.parent.mkdir(parents=True, exist_ok=True)
            wide_photograph().rotate(5 * index).resize(JPEG_SIZE).save(path, quality=95)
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
