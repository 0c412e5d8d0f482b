"""Writes how far autocast's gradients are from f64: `python -m tests.reference.make_autocast`."""

import json
from typing import Any

import torch

from tests.reference import cases, seeded
from tests.reference.cases import Model
from tests.reference.expected_values import AUTOCAST, Expected, Tensors, gradient_error
from tests.reference.make_expected import seeded_images, seeded_network
from tests.reference.timm_network import TimmNetwork, snapshot

# Each with a loss scale at which nothing here overflows.
TYPES = {"bf16": (torch.bfloat16, 1), "f16": (torch.float16, 1024)}


def gradients(network: TimmNetwork, model: Model, images: Any, precision: str | None) -> Tensors:
    """With no precision, in f64."""
    dtype, scale = TYPES[precision] if precision else (torch.bfloat16, 1)
    network.module.to(torch.float32 if precision else torch.float64).zero_grad()
    with torch.autocast("cpu", dtype, enabled=bool(precision)):
        logits = network.logits(images, training=True, masks=seeded.mask)
        labels = torch.from_numpy(seeded.labels(*logits.shape)).long()
        smoothing = model["train"]["loss"]["smoothing"]
        loss = torch.nn.functional.cross_entropy(logits, labels, label_smoothing=smoothing)
    (loss * scale).backward()
    return snapshot({name: each.grad / scale for name, each in network.parameters().items()})


def main() -> None:
    errors = {
        name: {
            precision: gradient_error(
                gradients(seeded_network(model), model, seeded_images(model), precision),
                Expected.load(name).groups["grad"],
            )
            for precision in TYPES
        }
        for name, model in cases.SMALL.items()
    }
    AUTOCAST.write_text(json.dumps(errors, indent=1) + "\n")


if __name__ == "__main__":
    main()
