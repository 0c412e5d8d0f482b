"""Runs a rendered module on XLA or IREE, binding operands by the roles and names in its manifest.

    program = render("model.json", "--target", "xla-cpu")
    step = XlaModule(program)
    values = program.fills() | program.bind_weights(safetensors.numpy.load_file(checkpoint))
    rng = numpy.random.default_rng(0)
    for images, labels in batches:
        values |= {("input", "images"): images, ("label", "labels"): labels}
        values |= step(values | program.draw_masks(rng))
        print(values["metric", "loss"])

Needs numpy, and either jax or iree-base-compiler with iree-base-runtime.
"""

import hashlib
import json
import subprocess
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

Key = tuple[str, str]  # role and name
Array = Any  # a numpy array, or one that a back end returned and still holds
Values = dict[Key, Array]

DTYPES = {"f32": np.float32, "i32": np.int32}
MASK_ROLES = ("drop_path", "dropout")
WEIGHT_ROLES = ("param", "buffer")
IREE_CPU_FLAGS = (
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
)


@dataclass(frozen=True)
class Operand:
    role: str
    name: str
    shape: tuple[int, ...]
    dtype: np.dtype[Any]
    fill: float | None
    keep: float

    @staticmethod
    def from_manifest(entry: Mapping[str, Any]) -> "Operand":
        return Operand(
            role=entry["role"],
            name=entry["name"],
            shape=tuple(entry["shape"]),
            dtype=np.dtype(DTYPES[entry["dtype"]]),
            fill=entry.get("fill"),
            keep=entry.get("keep", 1.0),
        )

    @property
    def key(self) -> Key:
        return self.role, self.name

    def pick(self, values: Mapping[Key, Array]) -> Array:
        if self.key not in values:
            raise ValueError(f"no value for {self.role} {self.name}")
        value = values[self.key]
        if tuple(value.shape) != self.shape or value.dtype != self.dtype:
            raise ValueError(
                f"{self.role} {self.name} must be {self.dtype}{list(self.shape)}, "
                f"not {value.dtype}{list(value.shape)}"
            )
        return value


class Program:
    """A module's text and its signature."""

    def __init__(self, text: str, manifest: Mapping[str, Any]) -> None:
        self.text = text
        self.entry: str = manifest["entry"]
        self.inputs = [Operand.from_manifest(entry) for entry in manifest["inputs"]]
        self.outputs = [Operand.from_manifest(entry) for entry in manifest["outputs"]]

    def inputs_of(self, *roles: str) -> list[Operand]:
        return [operand for operand in self.inputs if operand.role in roles]

    def fills(self) -> Values:
        """The model file's hyperparameters and the optimizer's starting state."""
        return {
            operand.key: np.full(operand.shape, operand.fill, operand.dtype)
            for operand in self.inputs
            if operand.fill is not None
        }

    def bind_weights(self, tensors: Mapping[str, Array]) -> Values:
        """The parameters and buffers, from a checkpoint that uses their names."""
        return {operand.key: tensors[operand.name] for operand in self.inputs_of(*WEIGHT_ROLES)}

    def draw_masks(self, rng: np.random.Generator) -> Values:
        """One training step's masks: `bernoulli(keep) / keep`."""
        return {
            mask.key: ((rng.random(mask.shape) < mask.keep) / mask.keep).astype(mask.dtype)
            for mask in self.inputs_of(*MASK_ROLES)
        }


def render(model: str | Path, *flags: str, binary: str | Path = "shlo-render") -> Program:
    with tempfile.TemporaryDirectory() as folder:
        manifest = Path(folder, "manifest.json")
        command = [binary, model, "--manifest", manifest, *flags]
        text = subprocess.check_output(command, encoding="utf-8")
        return Program(text, json.loads(manifest.read_bytes()))


class Module(ABC):
    """A compiled program. Values that its signature does not name are ignored."""

    program: Program

    def __call__(self, values: Mapping[Key, Array]) -> Values:
        results = self.execute([operand.pick(values) for operand in self.program.inputs])
        keys = [operand.key for operand in self.program.outputs]
        return dict(zip(keys, results, strict=True))

    @abstractmethod
    def execute(self, arguments: list[Array]) -> Sequence[Array]: ...


class XlaModule(Module):
    """Results stay on the device. A device array passed for a donated operand is used up."""

    def __init__(self, program: Program, cache: Path | None = None) -> None:
        from jax.extend.backend import get_backend, get_compile_options

        backend: Any = get_backend()
        options = get_compile_options(num_replicas=1, num_partitions=1)
        devices = backend.local_devices()[:1]
        self.program = program
        if cache is None:
            self.executable: Any = backend.compile_and_load(program.text, devices, options)
        else:
            device = [backend.platform, backend.platform_version, devices[0].device_kind]
            identity = [version("jaxlib"), device, program.text]
            code = _cached(cache, identity, lambda: XlaModule(program).executable.serialize())
            self.executable = backend.deserialize_executable(code, devices, options)

    def execute(self, arguments: list[Array]) -> Sequence[Array]:
        import jax

        placed = [a if isinstance(a, jax.Array) else jax.device_put(a) for a in arguments]
        results = self.executable.execute_sharded(placed)
        return [shards[0] for shards in results.disassemble_into_single_device_arrays()]


class IreeModule(Module):
    """Runs on the CPU."""

    def __init__(
        self, program: Program, cache: Path | None = None, flags: Sequence[str] = IREE_CPU_FLAGS
    ) -> None:
        from iree import runtime
        from iree.compiler import compile_str

        self.program = program
        config = runtime.Config("local-task")
        self.device = config.device
        context = runtime.SystemContext(config=config)
        build = partial(compile_str, program.text, input_type="stablehlo", extra_args=list(flags))
        identity = [version("iree-base-compiler"), list(flags), program.text]
        code = _cached(cache, identity, build) if cache else build()
        module = runtime.VmModule.copy_buffer(context.instance, code)
        context.add_vm_module(module)
        self.function = context.modules[module.name][program.entry]

    def execute(self, arguments: list[Array]) -> Sequence[Array]:
        results = self.function(*arguments)
        if len(self.program.outputs) == 1:
            results = [results]
        return [np.array(result.to_host()) for result in results]


def _cached(cache: Path, identity: object, build: Callable[[], bytes]) -> bytes:
    """Compiled code is tuned to this machine, so do not share the folder.

    An entry is a digest and then the code, since running damaged code would crash the process.
    """
    path = cache / hashlib.sha256(json.dumps(identity).encode()).hexdigest()
    stored, size = path.read_bytes() if path.exists() else b"", hashlib.sha256().digest_size
    if stored[:size] == hashlib.sha256(stored[size:]).digest():
        return stored[size:]
    code = build()
    cache.mkdir(parents=True, exist_ok=True)
    # Renamed into place, so that another process never reads a half-written module.
    with tempfile.TemporaryDirectory(dir=cache) as folder:
        unfinished = Path(folder, path.name)
        unfinished.write_bytes(hashlib.sha256(code).digest() + code)
        unfinished.replace(path)
    return code
