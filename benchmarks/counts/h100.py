"""Compiles for H100s on a machine that has none."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from jax.experimental import topologies
from jax.extend.backend import get_compile_options
from jax.extend.mlir import ir
from jax.interpreters import mlir
from jaxlib.xla_client import DeviceList

DESCRIPTION = Path(__file__).with_name("h100.txtpb")


@cache
def _devices(count: int) -> Any:
    description = DESCRIPTION.read_text()
    node = topologies.get_topology_desc(
        "h100", "cuda", target_config=description, topology=f"1x1x{count}"
    )
    return node.devices


def compile_module(text: str, device_count: int = 1) -> Any:
    """An executable that can be inspected and not run. Nothing in it is autotuned."""
    devices = _devices(device_count)
    options = get_compile_options(1, device_count, device_assignment=np.arange(device_count)[None])
    with mlir.make_ir_context():
        module = ir.Module.parse(text)
        return devices[0].client.compile(module, DeviceList(tuple(devices)), options)
