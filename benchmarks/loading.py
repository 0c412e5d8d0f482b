"""`train`'s input pipeline beside PyTorch's `DataLoader`, on the same JPEG files and cores."""

import os
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks import processes
from benchmarks.timing import Row
from tests.reference.cases import Model

CLASSES = 1000
WARM_UP, STEPS = 8, 60


def _seconds_per_batch(data: Path, batch: int, size: int) -> float:
    """With torchvision's usual transforms, and a worker for each core."""
    from torch.utils.data import DataLoader, RandomSampler
    from torchvision import datasets, transforms

    steps = [
        transforms.RandomResizedCrop(size, interpolation=transforms.InterpolationMode.BICUBIC),
        transforms.RandomHorizontalFlip(),
        transforms.ToTensor(),
        transforms.Normalize([0.485, 0.456, 0.406], [0.229, 0.224, 0.225]),
    ]
    images = datasets.ImageFolder(data, transforms.Compose(steps))
    order = RandomSampler(images, num_samples=(2 * WARM_UP + STEPS) * batch)
    workers = len(os.sched_getaffinity(0))
    batches = DataLoader(images, batch, sampler=order, num_workers=workers)
    arrivals = [time.perf_counter() for _ in batches]
    return (arrivals[WARM_UP + STEPS] - arrivals[WARM_UP]) / STEPS


def beside_data_loader(model: Model, _repeats: int) -> Iterator[Row]:
    """`train` runs a network that costs next to nothing, and so waits for its images."""
    batch, size = model["input"]["batch"], model["input"]["shape"][0]
    layers = [{"type": "global_pool"}, {"type": "linear", "out": CLASSES}]
    with processes.with_jpegs(
        model | {"layers": layers, "drop_path": {"rate": 0}}, CLASSES
    ) as folder:
        baseline = _seconds_per_batch(folder / "data", batch, size)
        if processes.training(folder, "data", 2 * WARM_UP + STEPS).wait():
            raise SystemExit("training failed")
        ours = sum(processes.logged(folder, "seconds")[WARM_UP:-WARM_UP]) / STEPS
    yield Row("input pipeline against DataLoader", "none", batch, "s", baseline, ours)
