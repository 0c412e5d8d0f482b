"""Counts the work in `xla-gpu`'s train step and in JAX's, as XLA compiles them for an H100.

`python -m benchmarks.counts` needs no GPU, only the requirements.txt beside this file.
"""

import argparse
import statistics

from benchmarks.counts.steps import Counts, of_jax, of_ours
from tests.reference.cases import load_model, with_recipe

MODELS = ("convnext_tiny", "vit_tiny", "efficientnet_b0", "vit_base", "resnet50")
# With the unit that each is printed in.
COLUMNS = {"GB moved": 1e9, "GB of temporaries": 1e9, "Kernels": 1, "G multiply-adds": 1e9}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.counts", description=__doc__)
    parser.add_argument("--models", nargs="+", default=MODELS, help="names in models/")
    parser.add_argument("--batch", type=int, default=96)
    parser.add_argument("--size", type=int, default=256, help="height and width of the images")
    parser.add_argument("--precision", default="bf16", choices=["default", "bf16"])
    return parser.parse_args()


def cells(ours: Counts, theirs: Counts) -> list[str]:
    return [
        f"{own / other:.2f} of {other / unit:.4g}"
        for own, other, unit in zip(ours, theirs, COLUMNS.values(), strict=True)
    ]


def main() -> None:
    options = parse_arguments()
    operands = {"batch": options.batch, "shape": [options.size, options.size, 3]}
    print("| Ours, as a share of JAX's |", " | ".join(COLUMNS), "|")
    print("|---" * (len(COLUMNS) + 1) + "|")
    ratios = []
    for name in options.models:
        model = with_recipe(load_model(name), precision=options.precision) | {"input": operands}
        ours, theirs = of_ours(model), of_jax(model)
        ratios.append([own / other for own, other in zip(ours, theirs, strict=True)])
        print(f"| {name} |", " | ".join(cells(ours, theirs)), "|", flush=True)
    for name, summary in (("Geometric mean", statistics.geometric_mean), ("Worst", max)):
        print(
            f"| {name} |", " | ".join(f"{summary(c):.2f}" for c in zip(*ratios, strict=True)), "|"
        )


if __name__ == "__main__":
    main()
