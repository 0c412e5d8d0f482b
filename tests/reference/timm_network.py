"""A timm network in float64 that takes its drop-path and dropout masks from outside."""

from collections.abc import Callable
from functools import partial
from typing import Any

import timm
import torch
from numpy.typing import NDArray
from timm.models import efficientnet, mobilenetv3, resnet

from tests.reference import seeded
from tests.reference.cases import Model, network_of
from tests.reference.expected_values import Signature, Tensors

Masks = Callable[[str, seeded.Shape], NDArray[Any]]

# The dropout operand that stands before a family's classifier, unless it is classifier_drop.
DROPOUT_NAMES = {"convnext": "head.drop", "vit": "head_drop", "resnet": "fc_drop"}
RESNET_BLOCKS = {"basic": resnet.BasicBlock, "bottleneck": resnet.Bottleneck}


def build_network(model: Model) -> Any:
    keys: dict[str, Any] = network_of(model) | {"drop_rate": 0.0}
    family = keys.pop("type")
    height, width, keys["in_chans"] = model["input"]["shape"]
    if family == "convnext":
        return timm.models.ConvNeXt(**keys)
    if family == "vit":
        return timm.models.VisionTransformer(img_size=(height, width), **keys)
    if family == "resnet":
        return _resnet(RESNET_BLOCKS[keys.pop("block")], keys)
    # The private builders are the only way to both multipliers.
    variant = keys.pop("variant", None)
    if family == "mobilenetv3":
        return mobilenetv3._gen_mobilenet_v3(f"mobilenetv3_{variant}_100", **keys)
    if family == "mobilenetv2":
        return efficientnet._gen_mobilenet_v2("mobilenetv2_100", **keys)
    if family == "efficientnetv2":
        return getattr(efficientnet, f"_gen_efficientnetv2_{variant}")("efficientnetv2_s", **keys)
    return efficientnet._gen_efficientnet("efficientnet_b0", **keys)


def _resnet(block: Any, keys: dict[str, Any]) -> Any:
    """Unlike the other networks, it has no modules for its sites at rate 0."""
    network = resnet.ResNet(block, **keys)
    for child in list(network.modules()):
        if isinstance(child, block):
            child.drop_path = torch.nn.Identity()
    return network


class TimmNetwork:
    def __init__(self, model: Model) -> None:
        self.module = build_network(model).double()
        self._masks: Masks | None = None
        self._sites: Signature = {"drop_path": {}, "dropout": {}}
        # At rate 0 timm's sites are identities, and it calls only those that have a skip.
        for name, child in self.module.named_modules():
            if name.rpartition(".")[2].startswith("drop_path"):
                child.register_forward_pre_hook(partial(self._scale, "drop_path", name))
        if network_of(model).get("drop_rate"):
            name = DROPOUT_NAMES.get(network_of(model)["type"], "classifier_drop")
            hook = partial(self._scale, "dropout", name)
            self.module.get_classifier().register_forward_pre_hook(hook)

    def _scale(self, role: str, name: str, _module: Any, inputs: tuple[Any]) -> Any:
        (x,) = inputs
        shape = tuple(x.shape[:1] if role == "drop_path" else x.shape)
        self._sites[role][name] = list(shape)
        if self._masks is None:
            return x
        mask = torch.from_numpy(self._masks(name, shape))
        return (x * mask.reshape(shape + (1,) * (x.ndim - len(shape)))).to(x.dtype)

    def logits(self, images: NDArray[Any], *, training: bool, masks: Masks | None = None) -> Any:
        self._masks = masks
        pixels = torch.from_numpy(images).to(next(self.module.parameters()).dtype)
        return self.module.train(training)(pixels.permute(0, 3, 1, 2))

    def seed_weights(self) -> None:
        for name, tensor in (self.parameters() | self.buffers()).items():
            tensor.data.copy_(torch.from_numpy(seeded.weight(name, tuple(tensor.shape))))

    def parameters(self) -> dict[str, Any]:
        return dict(self.module.named_parameters())

    def buffers(self) -> dict[str, Any]:
        """The running statistics, without PyTorch's count of batches."""
        return {name: b for name, b in self.module.named_buffers() if b.is_floating_point()}

    def signature(self) -> Signature:
        """Sites are found as they run, so call this after `logits`."""
        weights = {"param": self.parameters(), "buffer": self.buffers()}
        return self._sites | {
            role: {name: list(tensor.shape) for name, tensor in tensors.items()}
            for role, tensors in weights.items()
        }


def snapshot(tensors: dict[str, Any]) -> Tensors:
    return {name: tensor.detach().numpy().copy() for name, tensor in tensors.items()}
