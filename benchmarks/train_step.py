"""Times the rendered train step beside idiomatic JAX with optax, on the same jaxlib.

From the repository's root, after tests/run:

    target/venv/bin/python -m benchmarks.train_step
"""

import argparse
import math
import statistics
import time
from collections.abc import Sequence
from importlib.metadata import version

from benchmarks.contenders import Contender, jax_contender, rendered_contender
from tests.reference import seeded
from tests.reference.cases import CHECKPOINTS, load_model, network_of
from tests.rendering import render

LOSS_TOLERANCE = 1e-3
COLUMNS = ("model", "step", "seconds", "range", "speed-up", "compile s", "temporaries MB", "loss")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description="Times the rendered train step beside idiomatic JAX with optax.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--models", nargs="+", default=list(CHECKPOINTS), help="names in models/")
    parser.add_argument("--batch", type=int, default=8, help="examples per step")
    parser.add_argument("--size", type=int, default=224, help="height and width of the images")
    parser.add_argument("--target", default="xla-cpu", help="the target to render for")
    parser.add_argument("--repeats", type=int, default=5, help="timed steps of each side")
    return parser.parse_args()


def warm_up(contenders: Sequence[Contender]) -> list[float]:
    """Takes the first step of each, and stops the run unless their losses agree."""
    losses = [contender.step() for contender in contenders]
    if not all(math.isclose(loss, losses[0], rel_tol=LOSS_TOLERANCE) for loss in losses):
        named = ", ".join(f"{c.name} {loss}" for c, loss in zip(contenders, losses, strict=True))
        raise SystemExit(f"the losses differ: {named}")
    return losses


def time_in_turns(contenders: Sequence[Contender], repeats: int) -> list[list[float]]:
    """Alternates between the contenders, so that a slow spell of the machine meets them all."""
    seconds: list[list[float]] = [[] for _ in contenders]
    for _ in range(repeats):
        for contender, samples in zip(contenders, seconds, strict=True):
            began = time.perf_counter()
            contender.step()
            samples.append(time.perf_counter() - began)
    return seconds


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def compare(name: str, contenders: Sequence[Contender], repeats: int) -> None:
    """Prints a row for each contender. The first is the baseline."""
    losses = warm_up(contenders)
    seconds = time_in_turns(contenders, repeats)
    for contender, samples, loss in zip(contenders, seconds, losses, strict=True):
        median = statistics.median(samples)
        print_row(
            name,
            contender.name,
            f"{median:.3f}",
            f"{min(samples):.3f} to {max(samples):.3f}",
            f"{statistics.median(seconds[0]) / median:.2f}x",
            f"{contender.compile_seconds:.1f}",
            f"{contender.temporary_bytes / 1e6:.0f}",
            f"{loss:.5f}",
        )


def main() -> None:
    options = parse_arguments()
    print(
        f"jaxlib {version('jaxlib')}, target {options.target}, batch {options.batch}, "
        f"{options.size}x{options.size}, median of {options.repeats} steps\n"
    )
    print_row(*COLUMNS)
    print_row(*["---"] * len(COLUMNS))
    for name in options.models:
        model = load_model(name)
        model["input"] = {"batch": options.batch, "shape": [options.size, options.size, 3]}
        program = render(model, "train", options.target)
        start = seeded.starting_values(program)
        batch = seeded.batch_values(program, network_of(model)["num_classes"])
        contenders = jax_contender(model, start, batch), rendered_contender(program, start, batch)
        compare(name, contenders, options.repeats)


if __name__ == "__main__":
    main()
