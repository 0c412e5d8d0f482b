"""Test inputs as a function of name and shape, so that only outputs need to be stored."""

import math
import zlib

import numpy as np
from numpy.typing import NDArray

from templates.host import MASK_ROLES, WEIGHT_ROLES, Program, Values

Shape = tuple[int, ...]


def _generator(name: str, step: int = 0) -> np.random.Generator:
    return np.random.default_rng([zlib.crc32(name.encode()), step])


def weight(name: str, shape: Shape) -> NDArray[np.float32]:
    """Sized as after training: no branch vanishes and no activation saturates."""
    rng = _generator(name)
    leaf = name.rpartition(".")[2]
    if leaf == "weight" and len(shape) > 1:
        values = rng.normal(0, 1 / math.sqrt(math.prod(shape[1:])), shape)
    elif leaf in ("weight", "running_var"):
        values = rng.uniform(0.6, 1.4, shape)
    elif leaf == "gamma":
        values = rng.uniform(0.3, 0.9, shape)
    else:
        values = rng.normal(0, 0.2, shape)
    return values.astype(np.float32)


def mask(name: str, shape: Shape, step: int = 0) -> NDArray[np.float32]:
    """A quarter zeros, at least one; the rest all differ, so a misplaced factor shows."""
    rng = _generator(name, step)
    values = rng.uniform(0.5, 1.75, math.prod(shape))
    values[: math.ceil(values.size / 4)] = 0
    return rng.permutation(values).reshape(shape).astype(np.float32)


def images(shape: Shape, step: int = 0) -> NDArray[np.float32]:
    """Noise over a colour per example, which keeps the examples apart after pooling."""
    rng = _generator("images", step)
    colours = rng.normal(0, 0.5, (shape[0], *[1] * (len(shape) - 2), shape[-1]))
    return (rng.normal(0, 1, shape) + colours).astype(np.float32)


def labels(batch: int, classes: int, step: int = 0) -> NDArray[np.int32]:
    return _generator("labels", step).integers(classes, size=batch).astype(np.int32)


def starting_values(program: Program) -> Values:
    """The operands that last from step to step."""
    weights = program.inputs_of(*WEIGHT_ROLES)
    return program.fills() | {each.key: weight(each.name, each.shape) for each in weights}


def batch_values(program: Program, classes: int, step: int = 0) -> Values:
    """The operands that are new at each step."""
    values: Values = {}
    for each in program.inputs:
        if each.role == "input":
            values[each.key] = images(each.shape, step)
        elif each.role == "label":
            values[each.key] = labels(each.shape[0], classes, step)
        elif each.role in MASK_ROLES:
            values[each.key] = mask(each.name, each.shape, step)
    return values


def moments(tensor: NDArray[np.float32]) -> NDArray[np.float64]:
    """Mean, deviation, and mean distance in deviations: 0.8 if normal, 0.87 if uniform."""
    values = tensor.astype(np.float64)
    if np.ptp(values) == 0:
        return np.array([values.mean(), 0, 0])
    standard = (values - values.mean()) / values.std()
    return np.array([values.mean(), values.std(), np.abs(standard).mean()])


def sketch(name: str, tensor: NDArray[np.floating]) -> NDArray[np.float64]:
    """The norm, and the product with a random direction, which any error is likely to move."""
    values = tensor.astype(np.float64).ravel()
    return np.array([np.linalg.norm(values), values @ _generator(name).normal(size=values.size)])
