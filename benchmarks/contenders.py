"""The rendered function and JAX's, each ready to run on XLA or IREE."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from benchmarks.jax_networks import NETWORKS, Arrays, Layers, is_kernel, to_jax_layout
from benchmarks.timing import Contender
from templates.host import MASK_ROLES, IreeModule, Program, Values, XlaModule
from tests.reference import seeded
from tests.reference.cases import Model, network_of
from tests.rendering import render

RESULTS = (("metric", "loss"), ("logits", "logits"))


def operands(model: Model, emit: str) -> Values:
    program = render(model, emit)
    classes = network_of(model).get("num_classes", 2)
    return seeded.starting_values(program) | seeded.batch_values(program, classes)


def on_xla(name: str, program: Program, start: Values) -> Contender:
    began = time.perf_counter()
    module = XlaModule(program)
    compile_seconds = time.perf_counter() - began
    values = {key: jnp.array(value) for key, value in start.items()}

    def step() -> Any:
        values.update(module(values))
        return next(values[key] for key in RESULTS if key in values)

    memory = module.executable.get_compiled_memory_stats()
    return Contender(name, step, compile_seconds, memory.temp_size_in_bytes)


def on_iree(name: str, program: Program, start: Values) -> Contender:
    """The operands stay on the device, and only the first result is read back."""
    from iree import runtime

    began = time.perf_counter()
    module = IreeModule(program)
    compile_seconds = time.perf_counter() - began
    placed = [runtime.asdevicearray(module.device, each.pick(start)) for each in program.inputs]

    def step() -> Any:
        results = module.function(*placed)
        return np.array((results[0] if len(program.outputs) > 1 else results).to_host())

    return Contender(name, step, compile_seconds)


def _on_device(values: Values, *roles: str) -> Arrays:
    return {
        name: jnp.array(to_jax_layout(name, value))
        for (role, name), value in values.items()
        if role in roles
    }


@dataclass(frozen=True)
class JaxFunction:
    """Maps a state and a batch to a result and the next state, which for inference is empty."""

    jitted: Any
    state: Any
    batch: Any

    def on_xla(self) -> Contender:
        lowered = self.jitted.lower(self.state, self.batch)
        began = time.perf_counter()
        executable = lowered.compile()
        compile_seconds = time.perf_counter() - began
        state = self.state

        def step() -> Any:
            nonlocal state
            result, state = executable(state, self.batch)
            return result

        temporaries = executable.memory_analysis().temp_size_in_bytes
        return Contender("JAX", step, compile_seconds, temporaries)

    def exported(self) -> Any:
        return jax.export.export(self.jitted)(self.state, self.batch)

    def on_iree(self) -> Contender:
        def slots(arrays: Any) -> list[dict[str, Any]]:
            dtypes = {"float32": "f32", "int32": "i32"}
            return [
                {"role": "leaf", "name": str(i), "shape": a.shape, "dtype": dtypes[a.dtype.name]}
                for i, a in enumerate(arrays)
            ]

        exported, leaves = self.exported(), jax.tree.leaves((self.state, self.batch))
        manifest = {"entry": "main", "inputs": slots(leaves), "outputs": slots(exported.out_avals)}
        values = {("leaf", str(i)): np.asarray(leaf) for i, leaf in enumerate(leaves)}
        return on_iree("JAX", Program(exported.mlir_module(), manifest), values)


def jax_function(model: Model, emit: str, start: Values) -> JaxFunction:
    config, recipe = network_of(model), model["train"]
    network: Callable[..., jax.Array] = NETWORKS[config["type"]]
    parameters, buffers = _on_device(start, "param"), _on_device(start, "buffer")
    data, masks = _on_device(start, "input", "label"), _on_device(start, *MASK_ROLES)

    if emit == "eval":

        def infer(state: Any, batch: Any) -> tuple[jax.Array, Any]:
            parameters, buffers, images = batch
            return network(config, Layers(parameters, buffers, {}, training=False), images), state

        return JaxFunction(
            jax.jit(infer, keep_unused=True), (), (parameters, buffers, data["images"])
        )

    optimizer = optax.adamw(
        recipe["optimizer"]["lr"],
        weight_decay=recipe["optimizer"]["weight_decay"],
        mask={name: is_kernel(name, value) for name, value in parameters.items()},
    )

    # In f16 this step has no loss scale, which can only make it quicker.
    half_types = {"bf16": jnp.bfloat16, "f16": jnp.float16}
    compute_type = half_types.get(recipe.get("precision"), jnp.float32)

    def objective(
        parameters: Arrays, buffers: Arrays, data: Arrays, masks: Arrays
    ) -> tuple[jax.Array, Arrays]:
        parameters, masks, images = jax.tree.map(
            lambda each: each.astype(compute_type), (parameters, masks, data["images"])
        )
        layers = Layers(parameters, buffers, masks)
        logits = network(config, layers, images).astype(jnp.float32)
        one_hot = jax.nn.one_hot(data["labels"], logits.shape[-1])
        targets = optax.smooth_labels(one_hot, recipe["loss"]["smoothing"])
        return optax.softmax_cross_entropy(logits, targets).mean(), layers.next_buffers

    def update(state: Any, batch: Any) -> tuple[jax.Array, Any]:
        parameters, buffers, moments = state
        differentiated = jax.value_and_grad(objective, has_aux=True)
        (loss, buffers), gradients = differentiated(parameters, buffers, *batch)
        changes, moments = optimizer.update(gradients, moments, parameters)
        return loss, (optax.apply_updates(parameters, changes), buffers, moments)

    state = parameters, buffers, optimizer.init(parameters)
    return JaxFunction(jax.jit(update, donate_argnums=0, keep_unused=True), state, (data, masks))
