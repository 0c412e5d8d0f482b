"""The models that are compared with timm."""

import json
from pathlib import Path
from typing import Any

Model = dict[str, Any]

MODELS = Path(__file__).parents[2] / "models"

# Each step has its own rate and the decay is large, so that both operands show in the update.
LEARNING_RATES = (2e-3, 1e-3, 5e-4)
WEIGHT_DECAY = 0.5


def load_model(name: str, folder: Path = MODELS) -> Model:
    model: Model = json.loads((folder / f"{name}.json").read_bytes())
    return model


def load_template(name: str) -> Model:
    return load_model(name, MODELS.with_name("templates"))


def network_of(model: Model) -> dict[str, Any]:
    """The only layer of a model that is one whole network."""
    layers: list[dict[str, Any]] = model["layers"]
    (network,) = layers
    return network


def without_masks(entry: Any) -> Any:
    """A model, or a part of one, with every drop-path and dropout rate at 0."""
    if isinstance(entry, list):
        return [without_masks(each) for each in entry]
    if isinstance(entry, dict):
        rates = ("rate", "drop_rate")
        return {key: 0 if key in rates else without_masks(each) for key, each in entry.items()}
    return entry


def with_recipe(model: Model, **keys: object) -> Model:
    return model | {"train": model["train"] | keys}


def _variant(base: str, shape: list[int] | None = None, **keys: object) -> Model:
    model = load_model(base)
    network_of(model).update(keys)
    if shape:
        model["input"]["shape"] = shape
    return model


MICRO = {name: load_model(name) for name in ("convnext_micro", "vit_micro", "efficientnet_micro")}

# At 224x224 and full depth. Two examples are enough for a BatchNorm, and for a mask with a zero.
FULL_SIZE = {
    name: load_model(name) | {"input": {"batch": 2, "shape": [224, 224, 3]}}
    for name in ("convnext_tiny", "vit_tiny", "efficientnet_b0")
}

VARIANTS = {
    "convnext_conv_mlp_patch2": _variant(
        "convnext_micro", conv_mlp=True, patch_size=2, kernel_sizes=[3, 5, 7, 3]
    ),
    # With patches of 8 timm dilates the last stage in place of striding it.
    "convnext_grn_patch8": _variant(
        "convnext_micro",
        [110, 166, 3],
        use_grn=True,
        ls_init_value=None,
        patch_size=8,
        kernel_sizes=3,
    ),
    "convnext_conv_mlp_grn": _variant(
        "convnext_micro", conv_mlp=True, use_grn=True, kernel_sizes=3, drop_rate=0.0
    ),
    "vit_layer_scale_avg": _variant(
        "vit_micro", qkv_bias=False, init_values=0.1, global_pool="avg", mlp_ratio=2.5
    ),
    "vit_no_class_token": _variant(
        "vit_micro", [19, 37, 2], class_token=False, global_pool="avg", patch_size=5, num_heads=4
    ),
    "efficientnet_same": _variant(
        "efficientnet_micro", pad_type="same", bn_eps=1e-3, bn_momentum=0.01
    ),
    # Unlike in the micro network, the first block changes the width and so has no skip.
    "efficientnet_wider": _variant(
        "efficientnet_micro", channel_multiplier=0.3, depth_multiplier=0.25
    ),
}


def _shrunk(preset: str, **keys: object) -> Model:
    model = _variant(preset, [70, 44, 3], **keys, drop_rate=0.2, num_classes=10)
    model["input"]["batch"] = 7
    return model | {"drop_path": {"rate": 0.3}}


# A small form of each further network.
FAMILIES = {
    "resnet_basic": _shrunk("resnet18", layers=[2, 1, 1, 1], channels=[8, 12, 16, 20]),
    "resnet_grouped_bottleneck": _shrunk(
        "resnet50", layers=[1, 2, 1, 1], channels=[4, 6, 8, 10], cardinality=2, base_width=48
    ),
    "mobilenetv2": _shrunk("mobilenetv2_100", channel_multiplier=0.1, depth_multiplier=0.25),
    "mobilenetv3": _shrunk("mobilenetv3_small_100", channel_multiplier=0.1, depth_multiplier=0.25),
    "efficientnetv2": _shrunk("efficientnetv2_s", channel_multiplier=0.1, depth_multiplier=0.1),
    "deit3": _shrunk("deit3_small", embed_dim=12, depth=2, num_heads=2),
}

SMALL = MICRO | VARIANTS | FAMILIES

# Model file, and the timm name of its published weights.
CHECKPOINTS = {
    "convnext_tiny": "convnext_tiny.fb_in1k",
    "vit_tiny": "vit_tiny_patch16_224.augreg_in21k_ft_in1k",
    "efficientnet_b0": "efficientnet_b0.ra_in1k",
}
PUBLISHED = CHECKPOINTS | {"resnet18": "resnet18.a1_in1k"}
