"""Renders a model held in memory with this checkout's release binary."""

import json
import tempfile
from pathlib import Path

from templates import host
from tests.reference.cases import Model

BUILD = Path(__file__).parents[1] / "target"


def render(
    model: Model, emit: str, target: str = "portable", batch: int | str | None = None, *more: str
) -> host.Program:
    flags = ["--emit", emit, "--target", target, *more]
    if batch is not None:
        flags += ["--batch", str(batch)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.json")
        path.write_text(json.dumps(model))
        return host.render(path, *flags, binary=BUILD / "release/shlo-render")
