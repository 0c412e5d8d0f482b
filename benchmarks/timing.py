"""Times contenders side by side, once they have shown that they compute the same thing."""

import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

TOLERANCE = 1e-3
TURNS = 2
SHORTEST_TURN = 2  # in seconds


@dataclass(frozen=True)
class Contender:
    name: str
    step: Callable[[], Any]  # returns the loss or the logits; reading them waits for the step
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


def require_same(name: str, found: Any, expected: Any, tolerance: float = TOLERANCE) -> None:
    if not np.abs(found - expected).max() <= tolerance * np.abs(expected).max():
        raise SystemExit(f"{name} computes {found}, not the baseline's {expected}")


def timed_steps(contender: Contender, fewest: int) -> list[float]:
    seconds: list[float] = []
    while len(seconds) < fewest or sum(seconds) < SHORTEST_TURN:
        began = time.perf_counter()
        np.asarray(contender.step())
        seconds.append(time.perf_counter() - began)
    return seconds


def median_seconds(contenders: Sequence[Contender], repeats: int) -> list[float]:
    """The contenders take turns, so that a slow spell of the machine meets them all.

    A turn's first step is not timed: XLA is then still freeing the last contender's memory.
    """
    firsts = []
    seconds: list[list[float]] = [[] for _ in contenders]
    for turn in range(TURNS):
        for contender, samples in zip(contenders, seconds, strict=True):
            result = np.asarray(contender.step())
            if turn == 0:
                firsts.append(result)
                require_same(contender.name, result, firsts[0])
            samples += timed_steps(contender, repeats)
    return [statistics.median(samples) for samples in seconds]
