"""Gradients in 16 bits beside autocast's, on published weights: `python -m benchmarks.rounding`.

IREE runs `iree-cpu`, since it keeps every rounding that the text has.
"""

import sys

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from templates.host import IreeModule
from tests.reference import seeded
from tests.reference.cases import PUBLISHED, load_model, with_recipe
from tests.reference.expected_values import gradient_error
from tests.reference.make_autocast import TYPES, gradients
from tests.reference.photograph import wide_photograph
from tests.reference.timm_network import TimmNetwork
from tests.rendering import render

BATCH, SIZE = 8, 224


def main() -> None:
    turned = (wide_photograph().rotate(45 * index).resize((SIZE, SIZE)) for index in range(BATCH))
    images = (np.array(list(turned), np.float32) / 255 - 0.45) / np.float32(0.25)
    print("| Model | Precision | Autocast's error | Ours | Ours / autocast's |")
    print("|---" * 5 + "|")
    for name in sys.argv[1:] or PUBLISHED:
        model = load_model(name) | {"input": {"batch": BATCH, "shape": [SIZE, SIZE, 3]}}
        model |= {"drop_path": {"rate": 0.1}}
        weights = load_file(hf_hub_download(f"timm/{PUBLISHED[name]}", "model.safetensors"))
        network = TimmNetwork(model)
        network.module.load_state_dict({key: torch.from_numpy(v) for key, v in weights.items()})
        exact = gradients(network, model, images, None)
        for precision in TYPES:
            program = render(with_recipe(model, precision=precision), "grad", "iree-cpu")
            values = program.fills() | program.bind_weights(weights)
            values |= seeded.batch_values(program, 1000) | {("input", "images"): images}
            results = IreeModule(program)(values)
            ours = gradient_error({key: results["grad", key] for key in exact}, exact)
            theirs = gradient_error(gradients(network, model, images, precision), exact)
            cells = name, precision, f"{theirs:.2%}", f"{ours:.2%}", f"{ours / theirs:.2f}"
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
