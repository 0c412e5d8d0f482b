"""Writes saved/: tiny checkpoints from timm's `save_for_hf`, and what timm makes of each.

Run it as `python -m tests.reference.make_saved`.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import timm
import torch
from PIL import Image
from timm.data import create_transform, resolve_data_config
from timm.layers import resample_abs_pos_embed
from timm.models._hub import save_config_for_hf, save_for_hf

from tests.reference import seeded
from tests.reference.expected_values import Expected

FOLDER = Path(__file__).with_name("saved")
VIT = {"patch_size": 4, "embed_dim": 8, "depth": 1, "num_heads": 2}
# Each with its architecture, timm's arguments, and the names of its classes.
CHECKPOINTS: dict[str, tuple[str, dict[str, Any], Any]] = {
    "convnext": (
        "convnext_atto",
        {"depths": (1, 1, 1, 1), "dims": (4, 4, 8, 8)},
        ["ant", "bee", "cat"],
    ),
    "resnet": ("resnet18", {"layers": (1, 1, 1, 1), "channels": (4,) * 4, "in_chans": 1}, None),
    "vit": ("vit_tiny_patch16_224", VIT | {"img_size": (16, 36)}, {0: "ant", 2: "cat"}),
    "headless": ("vit_tiny_patch16_224", VIT | {"img_size": 16, "num_classes": 0}, None),
}
CONFIGS_ONLY = ("efficientnet_b0", "tf_efficientnet_b0", "mobilenetv2_100", "mobilenetv3_small_100")


def save(name: str) -> Any:
    architecture, arguments, labels = CHECKPOINTS[name]
    network = timm.create_model(architecture, **({"num_classes": 3} | arguments)).eval()
    for key, tensor in network.state_dict().items():
        if tensor.is_floating_point():
            tensor.copy_(torch.from_numpy(seeded.weight(key, tuple(tensor.shape))))
    height, width = network.patch_embed.img_size if "img_size" in arguments else (32, 32)
    channels = arguments.get("in_chans", 3)
    data = {"input_size": (channels, height, width), "crop_pct": 1.0}
    save_for_hf(network, FOLDER / name, {"label_names": labels}, None, True, data)
    # Of the network's own size and mode, so that no resampling comes into the comparison.
    with Image.open(FOLDER.with_name("cat.png")) as cat:
        image = cat.convert("L" if channels == 1 else "RGB").resize((width, height))
    image.save(FOLDER / name / "cat.png")
    return image


def main() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    probabilities, positions = {}, {}
    for name in CHECKPOINTS:
        image = save(name)
        network = timm.create_model(f"local-dir:{FOLDER / name}", pretrained=True).eval()
        pixels = create_transform(**resolve_data_config(model=network))(image)
        if network.num_classes:
            probabilities[name] = network(pixels[None])[0].softmax(0).detach().numpy()
        if name == "vit":
            for grid in ([6, 6], [9, 4], [5, 7]):
                stored = network.pos_embed.detach()
                resized = resample_abs_pos_embed(stored, grid, old_size=[4, 9])
                positions["{}x{}".format(*grid)] = resized.contiguous().numpy()
    Expected({}, {"probabilities": probabilities, "positions": positions}).save("saved")

    parameters = {}
    for name in CONFIGS_ONLY:
        network = timm.create_model(name, num_classes=5)
        save_config_for_hf(network, FOLDER / f"{name}.json")
        parameters[name] = sum(each.numel() for each in network.parameters())
    (FOLDER / "parameters.json").write_text(json.dumps(parameters) + "\n")


if __name__ == "__main__":
    main()
