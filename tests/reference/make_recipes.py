"""Writes expected/recipes.safetensors: `python -m tests.reference.make_recipes`."""

from collections import OrderedDict
from typing import Any
from unittest import mock

import numpy as np
import timm.optim
import torch
from timm.loss import BinaryCrossEntropy
from timm.utils import ModelEmaV3
from torch import nn
from torch.nn import functional

from tests.reference import cases, recipes, seeded
from tests.reference.expected_values import Expected, Tensors
from tests.reference.timm_network import TimmNetwork, snapshot

OPTIMIZERS = {
    "sgd": torch.optim.SGD,
    "adam": torch.optim.Adam,
    "adamw": torch.optim.AdamW,
    "rmsprop": torch.optim.RMSprop,
    "rmsprop_tf": timm.optim.RMSpropTF,
    "lamb": lambda groups, **keys: timm.optim.Lamb(groups, max_grad_norm=None, **keys),
    "lion": timm.optim.Lion,
}


def weights_of(module: Any) -> dict[str, Any]:
    return {name: each for name, each in module.state_dict().items() if each.is_floating_point()}


def network() -> Any:
    layers = OrderedDict(
        conv=nn.Conv2d(3, 4, 2, bias=False),
        norm=nn.BatchNorm2d(4),
        silu=nn.SiLU(),
        hidden=nn.Linear(48, 7),
        tanh=nn.Tanh(),
        head=nn.Linear(7, recipes.CLASSES),
    )
    layers["hidden"].register_forward_pre_hook(lambda _, x: x[0].permute(0, 2, 3, 1).flatten(1))
    module = nn.Sequential(layers).double()
    for name, tensor in weights_of(module).items():
        tensor.copy_(torch.from_numpy(seeded.weight(name, tuple(tensor.shape))))
    module.get_parameter(recipes.FROZEN).requires_grad_(False)
    return module


def optimizers(module: Any, settings: dict[str, Any]) -> list[Any]:
    keys = dict(settings)
    kind = keys.pop("type")
    groups = timm.optim.param_groups_weight_decay(module, keys["weight_decay"])
    if kind != "muon":
        return [OPTIMIZERS[kind](groups, **keys)]
    exempt, kernels = groups
    # PyTorch's Muon takes matrices only, so it gets a view of each kernel and of its gradient.
    matrices = [kernel.detach().flatten(1) for kernel in kernels["params"]]

    def lend_gradients(*_: object) -> None:
        for matrix, kernel in zip(matrices, kernels["params"], strict=True):
            matrix.grad = kernel.grad.flatten(1)

    muon = torch.optim.Muon(matrices, **keys)
    muon.register_step_pre_hook(lend_gradients)
    return [muon, torch.optim.AdamW([exempt])]


def example_losses(settings: dict[str, Any], logits: Any, targets: Any) -> Any:
    smoothing = settings.get("smoothing", 0.0)
    if settings["type"] == "cross_entropy":
        return functional.cross_entropy(
            logits, targets, label_smoothing=smoothing, reduction="none"
        )
    if settings["type"] == "mean_squared_error":
        return functional.mse_loss(logits, targets, reduction="none").mean(1)
    if targets.ndim == 2:  # timm leaves the smoothing of dense targets to its mixup
        targets = targets * (1 - smoothing) + smoothing / recipes.CLASSES
    return BinaryCrossEntropy(smoothing, reduction="none")(logits, targets).mean(1)


def train(recipe: dict[str, Any]) -> Tensors:
    module = network()
    steppers = optimizers(module, recipe["optimizer"])
    average = ModelEmaV3(module)
    history: dict[str, list[float]] = {"loss": [], "correct": [], "grad_norm": [], "grad_max": []}
    for step in range(recipes.STEPS):
        images = torch.from_numpy(seeded.images((recipes.BATCH, *recipes.SHAPE), step)).double()
        targets = torch.from_numpy(recipes.targets(recipe, step))
        targets = targets.double() if targets.ndim == 2 else targets.long()
        weights = torch.full([recipes.BATCH], 1 / recipes.BATCH, dtype=torch.float64)
        if recipe.get("example_weights"):
            weights = torch.from_numpy(recipes.example_weights(step)).double()
        logits = module(images.permute(0, 3, 1, 2))
        loss = example_losses(recipe["loss"], logits, targets) @ weights
        module.zero_grad()
        loss.backward()

        gradients = [each.grad for each in module.parameters() if each.requires_grad]
        classes = targets.argmax(1) if targets.ndim == 2 else targets
        history["loss"].append(loss.item())
        history["correct"].append(((logits.argmax(1) == classes) & (weights != 0)).sum().item())
        history["grad_max"].append(max(each.abs().max().item() for each in gradients))
        norm = nn.utils.clip_grad_norm_(module.parameters(), recipes.CLIP_NORM)
        history["grad_norm"].append(norm.item())

        for stepper in steppers:
            for group in stepper.param_groups:
                group["lr"] = recipes.learning_rate(recipe, step)
            # PyTorch's Muon iterates in bf16, which is too coarse to compare with.
            with mock.patch.object(torch, "bfloat16", torch.float64):
                stepper.step()
        if ema := recipe.get("ema"):
            limit = (1 + step) / (10 + step) if ema.get("warmup") else 1
            average.decay = min(ema["decay"], limit)
            average.update(module)

    results = snapshot(weights_of(module)) | {key: np.array(each) for key, each in history.items()}
    if "ema" in recipe:
        averaged = snapshot(weights_of(average.module))
        results |= {
            f"ema.{name}": each for name, each in averaged.items() if name != recipes.FROZEN
        }
    return results


def layer_scales(model: cases.Model) -> Tensors:
    module = TimmNetwork(model).module
    names = {id(each): name for name, each in module.named_parameters()}
    groups = timm.optim.param_groups_layer_decay(module, layer_decay=recipes.LAYER_DECAY)
    return {
        names[id(each)]: np.array(group["lr_scale"]) for group in groups for each in group["params"]
    }


def main() -> None:
    groups = {name: train(recipe) for name, recipe in recipes.RECIPES.items()}
    groups |= {name: layer_scales(model) for name, model in cases.MICRO.items()}
    Expected({}, groups).save("recipes")


if __name__ == "__main__":
    main()
