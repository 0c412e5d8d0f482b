"""A timm network in float64 that takes its drop-path and dropout masks from outside."""

from collections.abc import Callable
from functools import partial
from typing import Any

import timm
import torch
from numpy.typing import NDArray
from timm.models.efficientnet import _gen_efficientnet  # the only way to both multipliers

from tests.reference import seeded
from tests.reference.cases import Model, network_of
from tests.reference.expected_values import Signature, Tensors

Masks = Callable[[str, seeded.Shape], NDArray[Any]]

# The dropout operand that stands before each family's classifier.
DROPOUT_NAMES = {"convnext": "head.drop", "vit": "head_drop", "efficientnet": "classifier_drop"}


def _build(model: Model) -> Any:
    keys = network_of(model) | {"drop_rate": 0.0}
    family = keys.pop("type")
    height, width, keys["in_chans"] = model["input"]["shape"]
    if family == "convnext":
        return timm.models.ConvNeXt(**keys)
    if family == "vit":
        return timm.models.VisionTransformer(img_size=(height, width), **keys)
    return _gen_efficientnet("efficientnet_b0", **keys)


class TimmNetwork:
    def __init__(self, model: Model) -> None:
        self.module = _build(model).double()
        self._masks: Masks | None = None
        self._sites: Signature = {"drop_path": {}, "dropout": {}}
        # At rate 0 timm's sites are identities, and it calls only those that have a skip.
        for name, child in self.module.named_modules():
            if name.rpartition(".")[2].startswith("drop_path"):
                child.register_forward_pre_hook(partial(self._scale, "drop_path", name))
        if network_of(model).get("drop_rate"):
            name = DROPOUT_NAMES[network_of(model)["type"]]
            hook = partial(self._scale, "dropout", name)
            self.module.get_classifier().register_forward_pre_hook(hook)

    def _scale(self, role: str, name: str, _module: Any, inputs: tuple[Any]) -> Any:
        (x,) = inputs
        shape = tuple(x.shape[:1] if role == "drop_path" else x.shape)
        self._sites[role][name] = list(shape)
        if self._masks is None:
            return x
        mask = torch.from_numpy(self._masks(name, shape))
        return x * mask.reshape(shape + (1,) * (x.ndim - len(shape)))

    def logits(self, images: NDArray[Any], *, training: bool, masks: Masks | None = None) -> Any:
        self._masks = masks
        return self.module.train(training)(torch.from_numpy(images).double().permute(0, 3, 1, 2))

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
