"""Reproduces the table in docs/speed.md: `python -m benchmarks`, from the repository's root."""

import argparse
import dataclasses
import json
from collections.abc import Callable, Iterator

from benchmarks import processes, report
from benchmarks.compilers import beside_jax
from benchmarks.exporting import rendering
from benchmarks.loading import beside_data_loader
from benchmarks.timing import Row
from tests.reference.cases import CHECKPOINTS, Model, load_model
from tests.rendering import BUILD

FOLDER = BUILD / "benchmark"


@dataclasses.dataclass(frozen=True)
class Suite:
    run: Callable[[Model, int], Iterator[Row]]
    batches: tuple[int, ...]
    models: tuple[str, ...] = tuple(CHECKPOINTS)


def against_jax(*setting: str) -> Callable[[Model, int], Iterator[Row]]:
    return lambda model, repeats: beside_jax(model, repeats, *setting)


SUITES = {
    "xla": Suite(against_jax("XLA", "train", "xla-cpu", "portable"), (8, 32)),
    "pytorch": Suite(processes.beside_pytorch, (8, 32)),
    "iree": Suite(against_jax("IREE", "train", "iree-cpu", "portable"), (8, 32)),
    "xla-eval": Suite(against_jax("XLA", "eval", "xla-cpu"), (1, 32)),
    "iree-eval": Suite(against_jax("IREE", "eval", "iree-cpu"), (1, 32)),
    "render": Suite(rendering, (32,), ("convnext_tiny",)),
    "host": Suite(processes.host_overhead, (8,)),
    "loading": Suite(beside_data_loader, (64,), ("resnet50",)),
    "host-memory": Suite(processes.host_memory, (8,), ("convnext_micro",)),
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Times shlo-render.")
    parser.add_argument("--suites", nargs="+", choices=SUITES, default=list(SUITES))
    parser.add_argument("--models", nargs="+", help="names in models/, in place of each suite's")
    parser.add_argument("--batches", nargs="+", type=int, help="in place of each suite's")
    parser.add_argument("--size", type=int, default=224, help="height and width of the images")
    parser.add_argument("--repeats", type=int, default=2, help="fewest timed steps in a turn")
    return parser.parse_args()


def main() -> None:
    options = parse_arguments()
    FOLDER.mkdir(parents=True, exist_ok=True)
    print(report.HEADER)
    for key in options.suites:
        suite, rows = SUITES[key], []
        for name in options.models or suite.models:
            for batch in options.batches or suite.batches:
                shape = [options.size, options.size, 3]
                model = load_model(name) | {"input": {"batch": batch, "shape": shape}}
                for row in suite.run(model, options.repeats):
                    print(report.line(row), flush=True)
                    rows.append(dataclasses.asdict(row))
        (FOLDER / f"{key}.json").write_text(json.dumps(rows))

    # Each suite's latest results, so that one can be run again by itself.
    files = [path for key in SUITES if (path := FOLDER / f"{key}.json").exists()]
    latest = [Row(**row) for path in files for row in json.loads(path.read_bytes())]
    measures = [row.measure for row in latest]
    latest.sort(key=lambda row: measures.index(row.measure))
    (FOLDER / "table.md").write_text("\n".join([report.HEADER, *map(report.line, latest), ""]))
    report.chart(latest, FOLDER / "speed.svg")


if __name__ == "__main__":
    main()
