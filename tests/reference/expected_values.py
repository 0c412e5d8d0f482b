"""How expected values are stored: groups of named tensors, and timm's names and shapes."""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save_file

FOLDER = Path(__file__).parent / "expected"
AUTOCAST = FOLDER / "autocast.json"

Tensors = dict[str, NDArray[Any]]
Signature = dict[str, dict[str, list[int]]]  # role, then name, gives a shape


@dataclass(frozen=True)
class Expected:
    signature: Signature
    groups: dict[str, Tensors]

    def save(self, case: str) -> None:
        tensors = {
            f"{group}/{name}": np.array(tensor, np.float32, order="C")
            for group, members in self.groups.items()
            for name, tensor in members.items()
        }
        save_file(tensors, _path(case), metadata={"signature": json.dumps(self.signature)})

    @staticmethod
    def load(case: str) -> "Expected":
        groups: dict[str, Tensors] = defaultdict(dict)
        with safe_open(_path(case), framework="numpy") as file:
            for key in file.offset_keys():
                group, name = key.split("/")
                groups[group][name] = file.get_tensor(key)
            return Expected(json.loads(file.metadata()["signature"]), groups)


def gradient_error(found: Tensors, expected: Tensors) -> float:
    """The norm of the whole gradient's error, over the norm of that gradient."""

    def norm(tensors: Any) -> float:
        return float(np.linalg.norm([np.linalg.norm(each) for each in tensors]))

    return norm(found[name] - each for name, each in expected.items()) / norm(expected.values())


def _path(case: str) -> Path:
    return FOLDER / f"{case}.safetensors"
