"""Times ConvNeXt blocks written in a model file beside the built-in ones, on XLA.

From the repository's root, after tests/run:

    target/venv/bin/python -m benchmarks.user_block
"""

from benchmarks.contenders import on_xla
from benchmarks.timing import median_seconds
from tests.reference import seeded
from tests.reference.cases import load_template
from tests.rendering import render

CLASSES = 10
REPEATS = 10


def main() -> None:
    own = load_template("own_convnext")
    models = {"built-in": own | {"blocks": {"convnext": {"type": "convnext_block"}}}, "own": own}
    programs = {name: render(model, "train", "xla-cpu") for name, model in models.items()}
    first = programs["built-in"]
    values = seeded.starting_values(first) | seeded.batch_values(first, CLASSES)
    contenders = []
    for name, program in programs.items():
        # LayerScale's name differs, so operands are paired by position.
        pairs = zip(program.inputs, first.inputs, strict=True)
        contenders.append(on_xla(name, program, {a.key: values[b.key] for a, b in pairs}))
    built_in, written = median_seconds(contenders, REPEATS)
    print(f"built-in {built_in:.4f} s, own {written:.4f} s, ratio {written / built_in:.3f}")


if __name__ == "__main__":
    main()
