"""Writes expected values for the worked examples in templates/, from PyTorch and timm."""

from typing import Any

import torch
from timm.layers import SwiGLU
from timm.models.mlp_mixer import MixerBlock
from torch import nn

from tests.reference import seeded
from tests.reference.cases import load_template
from tests.reference.expected_values import Expected
from tests.reference.timm_network import snapshot

CLASSES = 10


def masked(name: str, branch: Any) -> Any:
    return branch * torch.from_numpy(seeded.mask(name, branch.shape[:1]))[:, None, None]


def rms_norm(x: Any, layers: Any) -> Any:
    return layers("norm", nn.RMSNorm(16, eps=1e-6))(layers("embed", nn.Linear(6, 16))(x))


def swiglu(x: Any, layers: Any) -> Any:
    x = layers("embed", nn.Linear(6, 16))(x)
    return x + masked("ffn.drop_path", layers("ffn.mlp", SwiGLU(16, 40, bias=False))(x))


def mixer(x: Any, layers: Any) -> Any:
    x = layers("stem", nn.Conv2d(3, 16, 7, 7))(x.permute(0, 3, 1, 2)).flatten(2).transpose(1, 2)
    for path in ("blocks.0", "blocks.1"):
        block = MixerBlock(16, 20)
        tokens = layers(f"{path}.tokens.norm", block.norm1)(x).transpose(1, 2)
        tokens = layers(f"{path}.tokens.mlp", block.mlp_tokens)(tokens).transpose(1, 2)
        x = x + masked(f"{path}.tokens.drop_path", tokens)
        channels = layers(f"{path}.channels.norm", block.norm2)(x)
        channels = layers(f"{path}.channels", block.mlp_channels)(channels)
        x = x + masked(f"{path}.channels.drop_path", channels)
    return x


def expected_of(features: Any) -> Expected:
    parameters = {}

    def layers(path: str, module: Any) -> Any:
        for name, each in module.double().named_parameters(prefix=path):
            each.data.copy_(torch.from_numpy(seeded.weight(name, tuple(each.shape))))
            parameters[name] = each
        return module

    source = load_template(features.__name__)["input"]
    x = torch.from_numpy(seeded.images((source["batch"], *source["shape"]))).double()
    logits = layers("head", nn.Linear(16, CLASSES))(features(x, layers).mean(1))
    labels = torch.from_numpy(seeded.labels(len(x), CLASSES)).long()
    loss = nn.functional.cross_entropy(logits, labels)
    loss.backward()
    gradients = snapshot({name: each.grad for name, each in parameters.items()})
    return Expected({}, {"forward": snapshot({"loss": loss}), "grad": gradients})


if __name__ == "__main__":
    for example in (rms_norm, swiglu, mixer):
        expected_of(example).save(example.__name__)
