"""The implementations of a train step that the benchmark compares, each ready to run."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
import optax

from benchmarks.jax_networks import NETWORKS, Arrays, Layers, is_kernel, to_jax_layout
from templates.host import MASK_ROLES, Program, Values, XlaModule
from tests.reference.cases import Model, network_of


@dataclass(frozen=True)
class Contender:
    name: str
    compile_seconds: float  # in the compiler alone: neither tracing nor rendering
    temporary_bytes: int
    step: Callable[[], float]  # returns the loss once the whole update is done


def rendered_contender(program: Program, start: Values, batch: Values) -> Contender:
    began = time.perf_counter()
    module = XlaModule(program)
    compile_seconds = time.perf_counter() - began
    values = {key: jnp.array(value) for key, value in (start | batch).items()}

    def step() -> float:
        values.update(jax.block_until_ready(module(values)))
        return float(values["metric", "loss"])

    temporary_bytes = module.executable.get_compiled_memory_stats().temp_size_in_bytes
    return Contender("shlo-render", compile_seconds, temporary_bytes, step)


def _on_device(values: Values, *roles: str) -> Arrays:
    return {
        name: jnp.array(to_jax_layout(name, value))
        for (role, name), value in values.items()
        if role in roles
    }


def jax_contender(model: Model, start: Values, batch: Values) -> Contender:
    config, recipe = network_of(model), model["train"]
    parameters = _on_device(start, "param")
    optimizer = optax.adamw(
        recipe["optimizer"]["lr"],
        weight_decay=recipe["optimizer"]["weight_decay"],
        mask={name: is_kernel(name, value) for name, value in parameters.items()},
    )

    def objective(
        parameters: Arrays, buffers: Arrays, data: Arrays, masks: Arrays
    ) -> tuple[jax.Array, Arrays]:
        layers = Layers(parameters, buffers, masks)
        logits = NETWORKS[config["type"]](config, layers, data["images"])
        one_hot = jax.nn.one_hot(data["labels"], logits.shape[-1])
        targets = optax.smooth_labels(one_hot, recipe["loss"]["smoothing"])
        return optax.softmax_cross_entropy(logits, targets).mean(), layers.next_buffers

    def update(state: Any, data: Arrays, masks: Arrays) -> tuple[Any, jax.Array]:
        parameters, buffers, moments = state
        differentiated = jax.value_and_grad(objective, has_aux=True)
        (loss, buffers), gradients = differentiated(parameters, buffers, data, masks)
        changes, moments = optimizer.update(gradients, moments, parameters)
        return (optax.apply_updates(parameters, changes), buffers, moments), loss

    state = parameters, _on_device(start, "buffer"), optimizer.init(parameters)
    data, masks = _on_device(batch, "input", "label"), _on_device(batch, *MASK_ROLES)
    lowered = jax.jit(update, donate_argnums=0).lower(state, data, masks)
    began = time.perf_counter()
    executable: Any = lowered.compile()
    compile_seconds = time.perf_counter() - began

    def step() -> float:
        nonlocal state
        state, loss = jax.block_until_ready(executable(state, data, masks))
        return float(loss)

    return Contender("JAX", compile_seconds, executable.memory_analysis().temp_size_in_bytes, step)
