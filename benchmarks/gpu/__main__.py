"""Checks and times `xla-gpu` on JAX's default device: `python -m benchmarks.gpu`.

It needs the release binary, JAX with optax, and PyTorch with timm.
"""

import argparse
import os

from benchmarks.gpu import checks, speed
from tests.reference.cases import load_model, with_recipe

MODELS = ("convnext_tiny", "vit_tiny", "efficientnet_b0", "vit_base", "resnet50")
PARTS = (*checks.CHECKS, "speed")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.gpu", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--models", nargs="+", default=MODELS, help="names in models/")
    parser.add_argument("--precisions", nargs="+", choices=checks.GRADIENT_LIMITS)
    parser.add_argument("--contenders", nargs="+", choices=speed.CONTENDERS, default=speed.USUAL)
    parser.add_argument("--batch", type=int, default=128, help="for the timed steps")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="checks at a time")
    return parser.parse_args()


def main() -> None:
    options = parse_arguments()
    # Many processes share the card.
    os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
    models = [load_model(name) for name in options.models]
    cases = [
        (part, with_recipe(model, precision=precision))
        for part in options.parts
        if part in checks.CHECKS
        for model in models
        for precision in options.precisions or checks.GRADIENT_LIMITS
    ]
    passed = checks.run_all(cases, options.jobs) if cases else True
    if "speed" in options.parts:
        for precision in options.precisions or ("default", "bf16"):
            timed = [
                with_recipe(model, precision=precision)
                | {"input": model["input"] | {"batch": options.batch}}
                for model in models
            ]
            passed &= speed.compare(timed, options.contenders)
    raise SystemExit(0 if passed else 1)


if __name__ == "__main__":
    main()
