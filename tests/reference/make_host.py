"""Writes expected/host.safetensors: `python -m tests.reference.make_host`."""

from typing import Any

import timm
import torch
from timm.data import ImageNetInfo, create_transform, resolve_data_config
from timm.layers import resample_abs_pos_embed

from tests.reference import cases, seeded
from tests.reference.expected_values import Expected, Tensors
from tests.reference.photograph import wide_photograph
from tests.reference.timm_network import snapshot


def top_classes(network: Any) -> Tensors:
    """The five likeliest classes under timm's own preprocessing, by timm's names for them."""
    transform = create_transform(**resolve_data_config(model=network))
    top = network.eval()(transform(wide_photograph())[None])[0].softmax(0).topk(5)
    name = ImageNetInfo().index_to_description
    return snapshot({name(int(i)): p for i, p in zip(top.indices, top.values, strict=True)})


def initial_moments(checkpoint: str) -> Tensors:
    torch.manual_seed(0)
    return {
        name: seeded.moments(tensor.numpy())
        for name, tensor in timm.create_model(checkpoint).state_dict().items()
        if tensor.is_floating_point()
    }


def resized_positions() -> Tensors:
    stored = torch.from_numpy(seeded.weight("pos_embed", (1, 37, 8)))
    return {
        f"{rows}x{columns}": resample_abs_pos_embed(stored, [rows, columns]).numpy()
        for rows, columns in ((9, 11), (4, 3))
    }


def main() -> None:
    groups = {"positions": resized_positions()}
    for name, checkpoint in cases.CHECKPOINTS.items():
        groups[f"{name}.top"] = top_classes(timm.create_model(checkpoint, pretrained=True))
        groups[f"{name}.init"] = initial_moments(checkpoint)
    Expected({}, groups).save("host")


if __name__ == "__main__":
    main()
