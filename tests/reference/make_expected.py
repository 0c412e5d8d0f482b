"""Writes expected/ from timm and PyTorch: `python -m tests.reference.make_expected`."""

from functools import partial
from typing import Any

import numpy as np
import timm
import torch
from timm.optim import param_groups_weight_decay

from tests.reference import cases, seeded
from tests.reference.cases import Model
from tests.reference.expected_values import Expected, Tensors
from tests.reference.photograph import photograph
from tests.reference.timm_network import TimmNetwork, snapshot


def seeded_network(model: Model) -> TimmNetwork:
    network = TimmNetwork(model)
    network.seed_weights()
    return network


def seeded_images(model: Model, step: int = 0) -> Any:
    return seeded.images((model["input"]["batch"], *model["input"]["shape"]), step)


def backward(network: TimmNetwork, model: Model, step: int = 0) -> Tensors:
    """Leaves the gradients in the network and returns the logits and the loss."""
    masks = partial(seeded.mask, step=step)
    logits = network.logits(seeded_images(model, step), training=True, masks=masks)
    batch, classes = logits.shape
    labels = torch.from_numpy(seeded.labels(batch, classes, step)).long()
    smoothing = model["train"]["loss"]["smoothing"]
    loss = torch.nn.functional.cross_entropy(logits, labels, label_smoothing=smoothing)
    network.module.zero_grad()
    loss.backward()
    return snapshot({"logits": logits, "loss": loss})


def one_pass(model: Model) -> Expected:
    network = seeded_network(model)
    evaluated = snapshot({"logits": network.logits(seeded_images(model), training=False)})
    groups = {
        "eval": evaluated,
        "forward": backward(network, model),
        "grad": snapshot({name: each.grad for name, each in network.parameters().items()}),
        "buffer": snapshot(network.buffers()),
    }
    return Expected(network.signature(), groups)


def batch_statistics(model: Model) -> Tensors:
    """What each BatchNorm normalizes the unmasked first batch by, under its buffers' names."""
    network = seeded_network(model)
    statistics = {}

    def record(name: str, _module: Any, inputs: tuple[Any]) -> None:
        variance, mean = torch.var_mean(inputs[0], dim=(0, 2, 3), correction=0)
        statistics[f"{name}.running_mean"] = mean
        statistics[f"{name}.running_var"] = variance

    for name, child in network.module.named_modules():
        if isinstance(child, torch.nn.BatchNorm2d):
            child.register_forward_pre_hook(partial(record, name))
    network.logits(seeded_images(model), training=True)
    return snapshot(statistics)


def adamw_steps(model: Model) -> dict[str, Tensors]:
    network = seeded_network(model)
    start = snapshot(network.parameters())
    exempt: set[str] = getattr(network.module, "no_weight_decay", set)()
    groups = param_groups_weight_decay(
        network.module, cases.WEIGHT_DECAY, no_weight_decay_list=exempt
    )
    optimizer = torch.optim.AdamW(groups)
    losses = []
    for step, rate in enumerate(cases.LEARNING_RATES):
        for group in optimizer.param_groups:
            group["lr"] = rate
        losses.append(backward(network, model, step)["loss"])
        optimizer.step()
    end = snapshot(network.parameters())
    states = {name: optimizer.state[each] for name, each in network.parameters().items()}
    return {
        "adamw": {"losses": np.array(losses)},
        "adamw.change": {name: end[name] - start[name] for name in end},
        "adamw.m": snapshot({name: state["exp_avg"] for name, state in states.items()}),
        "adamw.v": snapshot({name: state["exp_avg_sq"] for name, state in states.items()}),
    }


def published(model: Model, checkpoint: str) -> Expected:
    """Logits come from timm's own network of that name, not from one built from the model file."""
    pretrained = timm.create_model(checkpoint, pretrained=True).double().eval()
    normalization = {key: np.array(pretrained.pretrained_cfg[key]) for key in ("mean", "std")}
    image = photograph(**normalization)
    logits = pretrained(torch.from_numpy(image).double().permute(0, 3, 1, 2))
    network = TimmNetwork(model)
    network.module.load_state_dict(pretrained.state_dict(), strict=True)
    network.logits(image, training=False)
    groups = {"normalization": normalization, "eval": snapshot({"logits": logits})}
    return Expected(network.signature(), groups)


def sketched_step(model: Model) -> Expected:
    """A full-size network's gradients are too large to store."""
    whole = one_pass(model).groups
    sketches = {name: seeded.sketch(name, each) for name, each in whole["grad"].items()}
    return Expected({}, {"forward": {"loss": whole["forward"]["loss"]}, "sketch": sketches})


def main() -> None:
    for name, model in cases.SMALL.items():
        expected = one_pass(model)
        if name in cases.MICRO:
            expected.groups.update(adamw_steps(model), batch_statistics=batch_statistics(model))
        expected.save(name)
    for name, model in cases.FULL_SIZE.items():
        sketched_step(model).save(f"{name}_step")
    for name, checkpoint in cases.PUBLISHED.items():
        published(cases.load_model(name), checkpoint).save(name)


if __name__ == "__main__":
    main()
