"""The train step beside JAX's and PyTorch's.

Each contender has a process of its own. All compile at once, and then each in turn has the
device to itself.
"""

import multiprocessing
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection

from benchmarks import processes
from benchmarks.contenders import jax_function, on_xla, operands
from benchmarks.timing import Contender, require_same
from tests.reference.cases import Model, without_masks
from tests.rendering import render

# Steps are queued this many at a time, as in a loop that seldom reads its loss.
BURST = 10
BURSTS = 7
WARM_UP = 3
TRAIN_STEPS = 30
LOSS_TOLERANCE = 1e-2


@dataclass(frozen=True)
class Timing:
    seconds: float  # per step
    first_loss: float | None = None  # none where the data is not the others'


Measure = Callable[[], Timing]


def _timed(contender: Contender, first_loss: float | None = None) -> Timing:
    def burst() -> float:
        began = time.perf_counter()
        for _ in range(BURST - 1):
            contender.step()
        float(contender.step())
        return (time.perf_counter() - began) / BURST

    losses = [float(contender.step()) for _ in range(WARM_UP)]
    seconds = statistics.median(burst() for _ in range(BURSTS))
    return Timing(seconds, losses[0] if first_loss is None else first_loss)


@contextmanager
def module(target: str, model: Model) -> Iterator[Measure]:
    yield partial(_timed, on_xla(target, render(model, "train", target), operands(model, "train")))


@contextmanager
def jax(model: Model) -> Iterator[Measure]:
    yield partial(_timed, jax_function(model, "train", operands(model, "train")).on_xla())


@contextmanager
def pytorch(mode: str, model: Model) -> Iterator[Measure]:
    """PyTorch compiles in its first step, whose memory is then given back to the others."""
    import torch

    from benchmarks.pytorch import on_pytorch

    device = "cuda" if torch.cuda.is_available() else "cpu"
    contender = on_pytorch(model, operands(model, "train"), device, mode)
    first_loss = float(contender.step())
    torch.cuda.empty_cache()
    yield partial(_timed, contender, first_loss)


@contextmanager
def train_command(flags: Sequence[str], model: Model) -> Iterator[Measure]:
    """Decodes and augments JPEG files too. The first step leaves the program in the cache."""
    with processes.with_jpegs(model) as folder:

        def measure() -> Timing:
            processes.train(folder, "run", f"--steps={TRAIN_STEPS}", *flags)
            # The loader runs ahead, so the last steps would have the cores to themselves.
            return Timing(statistics.median(processes.logged(folder, "seconds")[WARM_UP:-WARM_UP]))

        processes.train(folder, "run", f"--steps={TRAIN_STEPS}", "--stop-after=1", *flags)
        yield measure


CONTENDERS: dict[str, Callable[[Model], AbstractContextManager[Measure]]] = {
    "xla-gpu": partial(module, "xla-gpu"),
    "jax": jax,
    "torch.compile": partial(pytorch, "reduce-overhead"),
    "train": partial(train_command, []),
    "train-nondeterministic": partial(train_command, ["--nondeterministic"]),
    "torch": partial(pytorch, ""),
    "portable": partial(module, "portable"),
    "xla-cpu": partial(module, "xla-cpu"),
}
USUAL = tuple(CONTENDERS)[:5]
RIVALS = ("jax", "torch.compile", "torch")


def _serve(name: str, model: Model, pipe: Connection) -> None:
    with CONTENDERS[name](without_masks(model)) as measure:
        pipe.send("ready")
        pipe.recv()
        pipe.send(measure())


class Worker:
    """A contender that fails prints its own traceback, and has no timing."""

    def __init__(self, name: str, model: Model) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(name, model, theirs))
        self.process.start()
        theirs.close()

    def wait_until_ready(self) -> None:
        with suppress(EOFError):
            self.pipe.recv()

    def measure(self) -> Timing | None:
        timing: Timing | None = None
        with suppress(EOFError, OSError):
            self.pipe.send("your turn")
            timing = self.pipe.recv()
        self.process.join()
        return timing


def _row(model: Model, timings: dict[str, Timing | None]) -> str:
    ours = timings.get("xla-gpu")
    best = min((each.seconds for name in RIVALS if (each := timings.get(name))), default=None)
    cells = [model["name"], model["train"]["precision"]]
    cells += [f"{1e3 * each.seconds:.1f} ms" if each else "FAILED" for each in timings.values()]
    cells += [f"{best / ours.seconds:.2f}" if best and ours else ""]
    return f"| {' | '.join(cells)} |"


def _require_one_loss(timings: dict[str, Timing | None]) -> None:
    losses = {name: each.first_loss for name, each in timings.items() if each and each.first_loss}
    for name, loss in losses.items():
        require_same(name, loss, next(iter(losses.values())), LOSS_TOLERANCE)


def compare(models: Sequence[Model], names: Sequence[str]) -> bool:
    """Prints a table, and says whether every contender ran."""
    teams = [{name: Worker(name, model) for name in names} for model in models]
    for team in teams:
        for worker in team.values():
            worker.wait_until_ready()
    print(f"| Model | Precision | {' | '.join(names)} | Best rival / xla-gpu |")
    print("|---" * (len(names) + 3) + "|")
    rows = []
    for model, team in zip(models, teams, strict=True):
        rows.append({name: worker.measure() for name, worker in team.items()})
        print(_row(model, rows[-1]), flush=True)
    for timings in rows:
        _require_one_loss(timings)
    return all(all(timings.values()) for timings in rows)
