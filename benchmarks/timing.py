"""Times contenders side by side, once they have shown that they compute the same thing."""

import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

TOLERANCE = 1e-3
FEWEST_SECONDS = 8  # of timed steps, all contenders together


@dataclass(frozen=True)
class Contender:
    name: str
    step: Callable[[], Any]  # returns the loss or the logits, once all its work is done
    compile_seconds: float = 0  # in the compiler alone: neither tracing nor rendering
    temporary_bytes: int = 0


@dataclass(frozen=True)
class Row:
    measure: str
    model: str
    batch: int
    unit: str
    baseline: float
    ours: float

    @property
    def ratio(self) -> float:
        """Above 1, ours is smaller."""
        return self.baseline / self.ours


def require_same(name: str, found: Any, expected: Any) -> None:
    if not np.abs(found - expected).max() <= TOLERANCE * np.abs(expected).max():
        raise SystemExit(f"{name} computes {found}, not the baseline's {expected}")


def median_seconds(contenders: Sequence[Contender], repeats: int) -> list[float]:
    """Alternates between the contenders, so that a slow spell of the machine meets them all."""
    firsts = [np.asarray(contender.step()) for contender in contenders]
    for contender, first in zip(contenders, firsts, strict=True):
        require_same(contender.name, first, firsts[0])
    seconds: list[list[float]] = [[] for _ in contenders]
    while len(seconds[0]) < repeats or sum(map(sum, seconds)) < FEWEST_SECONDS:
        for contender, samples in zip(contenders, seconds, strict=True):
            began = time.perf_counter()
            contender.step()
            samples.append(time.perf_counter() - began)
    return [statistics.median(samples) for samples in seconds]
