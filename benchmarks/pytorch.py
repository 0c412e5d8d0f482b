"""timm's train step on PyTorch, as a user who wants speed would write it."""

from typing import Any

import torch
from timm.optim import param_groups_weight_decay

from benchmarks.timing import Contender
from templates.host import WEIGHT_ROLES, Values
from tests.reference.cases import Model
from tests.reference.timm_network import build_network


def on_pytorch(model: Model, start: Values, device: str = "cpu", mode: str = "") -> Contender:
    """`mode` is `torch.compile`'s; without one the step is eager. The model has no masks."""
    recipe, on_gpu = model["train"], device == "cuda"
    if on_gpu:
        torch.backends.cudnn.benchmark = True
        torch.set_float32_matmul_precision("high")  # TF32, as XLA's default is
    network = build_network(model)
    weights = {name: each for (role, name), each in start.items() if role in WEIGHT_ROLES}
    network.load_state_dict({name: torch.from_numpy(each) for name, each in weights.items()})
    network.train().to(device, memory_format=torch.channels_last)
    groups = param_groups_weight_decay(network, recipe["optimizer"]["weight_decay"])
    optimizer = torch.optim.AdamW(groups, lr=recipe["optimizer"]["lr"], fused=on_gpu or None)
    criterion = torch.nn.CrossEntropyLoss(label_smoothing=recipe["loss"]["smoothing"])
    images = torch.from_numpy(start["input", "images"]).to(device).permute(0, 3, 1, 2)
    labels = torch.from_numpy(start["label", "labels"]).to(device).long()
    forward = torch.compile(network, mode=mode) if mode else network
    dtype = {"bf16": torch.bfloat16, "f16": torch.float16}.get(recipe.get("precision"))
    scaler = torch.amp.GradScaler(device, enabled=dtype == torch.float16)

    def step() -> Any:
        optimizer.zero_grad()
        with torch.autocast(device, dtype, enabled=dtype is not None):
            loss = criterion(forward(images), labels)
        scaler.scale(loss).backward()
        scaler.step(optimizer)
        scaler.update()
        return loss.detach()

    return Contender("PyTorch", step)
