"""ConvNeXt, ViT, EfficientNet and ResNet as one would write them in JAX: the baseline to beat.

Channels are last, convolution kernels are HWIO and dense kernels [in, out]. Sizes come from
the parameters, which bear timm's names. Only the options that models/ uses are covered.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import jax
import jax.numpy as jnp
from jax import Array, lax

Arrays = dict[str, Array]
Config = Mapping[str, Any]

LAYER_NORM_EPS = 1e-6
BATCH_NORM_EPS = 1e-5
BATCH_NORM_MOMENTUM = 0.1
EFFICIENTNET_STRIDES = (1, 2, 2, 2, 1, 2, 1)


def to_jax_layout(name: str, tensor: Any) -> Any:
    if not is_kernel(name, tensor):
        return tensor
    return tensor.transpose(2, 3, 1, 0) if tensor.ndim == 4 else tensor.T


def is_kernel(name: str, tensor: Any) -> bool:
    return name.endswith(".weight") and tensor.ndim > 1


@dataclass
class Layers:
    """The layers of one forward. In training it collects the next running statistics."""

    parameters: Arrays
    buffers: Arrays
    masks: Arrays
    training: bool = True
    next_buffers: Arrays = field(default_factory=dict)

    def has(self, name: str) -> bool:
        return f"{name}.weight" in self.parameters

    def _add_bias(self, name: str, x: Array) -> Array:
        bias = self.parameters.get(f"{name}.bias")
        return x if bias is None else x + bias

    def dense(self, name: str, x: Array) -> Array:
        return self._add_bias(name, x @ self.parameters[f"{name}.weight"])

    def conv(self, name: str, x: Array, stride: int = 1, *, patches: bool = False) -> Array:
        kernel = self.parameters[f"{name}.weight"]
        size = kernel.shape[0]
        y = lax.conv_general_dilated(
            x,
            kernel,
            window_strides=(size, size) if patches else (stride, stride),
            padding="VALID" if patches else [(size // 2, size // 2)] * 2,
            dimension_numbers=("NHWC", "HWIO", "NHWC"),
            feature_group_count=x.shape[-1] // kernel.shape[2],
        )
        return self._add_bias(name, y)

    def _normalize(self, name: str, x: Array, mean: Array, variance: Array, eps: float) -> Array:
        scale = lax.rsqrt(variance + eps) * self.parameters[f"{name}.weight"]
        return self._add_bias(name, (x - mean) * scale)

    def layer_norm(self, name: str, x: Array) -> Array:
        mean, variance = x.mean(-1, keepdims=True), x.var(-1, keepdims=True)
        return self._normalize(name, x, mean, variance, LAYER_NORM_EPS)

    def batch_norm(self, name: str, x: Array) -> Array:
        if not self.training:
            mean, variance = (self.buffers[f"{name}.running_{each}"] for each in ("mean", "var"))
            return self._normalize(name, x, mean, variance, BATCH_NORM_EPS)
        mean, variance = x.mean((0, 1, 2)), x.var((0, 1, 2))
        count = x.size // x.shape[-1]
        unbiased = variance * (count / (count - 1))
        for key, value in ((f"{name}.running_mean", mean), (f"{name}.running_var", unbiased)):
            old = self.buffers[key]
            self.next_buffers[key] = old + BATCH_NORM_MOMENTUM * (value - old)
        return self._normalize(name, x, mean, variance, BATCH_NORM_EPS)

    def mlp(self, name: str, x: Array) -> Array:
        hidden = jax.nn.gelu(self.dense(f"{name}.fc1", x), approximate=False)
        return self.dense(f"{name}.fc2", hidden)

    def drop(self, name: str, x: Array) -> Array:
        mask = self.masks.get(name)
        return x if mask is None else x * jnp.expand_dims(mask, range(mask.ndim, x.ndim))


def convnext(config: Config, layers: Layers, x: Array) -> Array:
    x = layers.layer_norm("stem.1", layers.conv("stem.0", x, patches=True))
    for stage, depth in enumerate(config["depths"]):
        if stage > 0:
            x = layers.layer_norm(f"stages.{stage}.downsample.0", x)
            x = layers.conv(f"stages.{stage}.downsample.1", x, patches=True)
        for index in range(depth):
            block = f"stages.{stage}.blocks.{index}"
            y = layers.layer_norm(f"{block}.norm", layers.conv(f"{block}.conv_dw", x))
            y = layers.mlp(f"{block}.mlp", y) * layers.parameters[f"{block}.gamma"]
            x = x + layers.drop(f"{block}.drop_path", y)
    x = layers.layer_norm("head.norm", x.mean((1, 2)))
    return layers.dense("head.fc", layers.drop("head.drop", x))


def _attention(layers: Layers, name: str, x: Array, heads: int) -> Array:
    qkv = layers.dense(f"{name}.qkv", x).reshape(*x.shape[:2], 3, heads, -1)
    has_cudnn = jax.default_backend() == "gpu" and x.dtype == jnp.bfloat16
    mixed = jax.nn.dot_product_attention(
        *jnp.unstack(qkv, axis=2), implementation="cudnn" if has_cudnn else None
    )
    return layers.dense(f"{name}.proj", mixed.reshape(x.shape))


def vit(config: Config, layers: Layers, x: Array) -> Array:
    x = layers.conv("patch_embed.proj", x, patches=True)
    batch, width = x.shape[0], x.shape[-1]
    class_token = jnp.broadcast_to(layers.parameters["cls_token"], (batch, 1, width))
    x = jnp.concatenate([class_token, x.reshape(batch, -1, width)], axis=1)
    x = x + layers.parameters["pos_embed"]
    for index in range(config["depth"]):
        block = f"blocks.{index}"
        y = layers.layer_norm(f"{block}.norm1", x)
        y = _attention(layers, f"{block}.attn", y, config["num_heads"])
        x = x + layers.drop(f"{block}.drop_path1", y)
        y = layers.mlp(f"{block}.mlp", layers.layer_norm(f"{block}.norm2", x))
        x = x + layers.drop(f"{block}.drop_path2", y)
    x = layers.layer_norm("norm", x)[:, 0]
    return layers.dense("head", layers.drop("head_drop", x))


def _mbconv(layers: Layers, block: str, x: Array, stride: int) -> Array:
    expands = layers.has(f"{block}.conv_pwl")
    norms = (f"{block}.bn{number}" for number in (1, 2, 3))
    y = x
    if expands:
        y = jax.nn.silu(layers.batch_norm(next(norms), layers.conv(f"{block}.conv_pw", y)))
    y = jax.nn.silu(layers.batch_norm(next(norms), layers.conv(f"{block}.conv_dw", y, stride)))
    squeezed = jax.nn.silu(layers.conv(f"{block}.se.conv_reduce", y.mean((1, 2), keepdims=True)))
    y = y * jax.nn.sigmoid(layers.conv(f"{block}.se.conv_expand", squeezed))
    y = layers.conv(f"{block}.conv_pwl" if expands else f"{block}.conv_pw", y)
    y = layers.batch_norm(next(norms), y)
    has_skip = stride == 1 and x.shape == y.shape
    return x + layers.drop(f"{block}.drop_path", y) if has_skip else y


def efficientnet(_config: Config, layers: Layers, x: Array) -> Array:
    x = jax.nn.silu(layers.batch_norm("bn1", layers.conv("conv_stem", x, stride=2)))
    for stage, stride in enumerate(EFFICIENTNET_STRIDES):
        index = 0
        while layers.has(f"blocks.{stage}.{index}.conv_dw"):
            x = _mbconv(layers, f"blocks.{stage}.{index}", x, stride if index == 0 else 1)
            index += 1
    x = jax.nn.silu(layers.batch_norm("bn2", layers.conv("conv_head", x)))
    return layers.dense("classifier", layers.drop("classifier_drop", x.mean((1, 2))))


def _residual_block(layers: Layers, block: str, x: Array, stride: int) -> Array:
    convolutions = 3 if layers.has(f"{block}.conv3") else 2
    y = x
    for number in range(1, convolutions + 1):
        y = layers.conv(f"{block}.conv{number}", y, stride if number == convolutions - 1 else 1)
        y = layers.batch_norm(f"{block}.bn{number}", y)
        y = jax.nn.relu(y) if number < convolutions else layers.drop(f"{block}.drop_path", y)
    if layers.has(f"{block}.downsample.0"):
        x = layers.conv(f"{block}.downsample.0", x, stride)
        x = layers.batch_norm(f"{block}.downsample.1", x)
    return jax.nn.relu(x + y)


def resnet(config: Config, layers: Layers, x: Array) -> Array:
    x = jax.nn.relu(layers.batch_norm("bn1", layers.conv("conv1", x, stride=2)))
    padding = ((0, 0), (1, 1), (1, 1), (0, 0))
    x = lax.reduce_window(x, -jnp.inf, lax.max, (1, 3, 3, 1), (1, 2, 2, 1), padding)
    for stage, depth in enumerate(config["layers"], 1):
        for index in range(depth):
            stride = 2 if stage > 1 and index == 0 else 1
            x = _residual_block(layers, f"layer{stage}.{index}", x, stride)
    return layers.dense("fc", layers.drop("fc_drop", x.mean((1, 2))))


NETWORKS: dict[str, Callable[[Config, Layers, Array], Array]] = {
    "convnext": convnext,
    "vit": vit,
    "efficientnet": efficientnet,
    "resnet": resnet,
}
