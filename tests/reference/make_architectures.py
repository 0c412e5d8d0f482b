"""Writes the size of each timm architecture that a preset or `shlo-render new` stands for."""

import hashlib
import json
from typing import Any

import timm
import torch

from tests.reference.cases import MODELS
from tests.reference.expected_values import FOLDER

TABLE = MODELS.parent / "src/starters/timm.json"


def measure(architecture: str) -> dict[str, Any]:
    with torch.device("meta"):
        network = timm.create_model(architecture)
    weights = {name: each for name, each in network.state_dict().items() if each.ndim}
    lines = sorted(f"{name} {list(each.shape)}\n" for name, each in weights.items())
    norms = [each for each in network.modules() if hasattr(each, "eps")]
    return {
        "parameters": sum(each.numel() for each in network.parameters()),
        "size": network.pretrained_cfg["input_size"][1],
        "eps": norms[0].eps,
        "pads_same": any("Same" in type(each).__name__ for each in network.modules()),
        "names_and_shapes": hashlib.sha256("".join(lines).encode()).hexdigest()[:16],
    }


def main() -> None:
    presets = [path.stem for path in MODELS.glob("*.json") if timm.is_model(path.stem)]
    names = sorted([*presets, *json.loads(TABLE.read_bytes())])
    rows = ",\n".join(f'  "{name}": {json.dumps(measure(name))}' for name in names)
    (FOLDER / "architectures.json").write_text(f"{{\n{rows}\n}}\n")


if __name__ == "__main__":
    main()
