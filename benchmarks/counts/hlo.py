"""Counts the work in an optimized HLO module, from its text."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

ELEMENT_BYTES = {"pred": 1, "8": 1, "16": 2, "32": 4, "64": 8}
# These launch nothing and move nothing.
FREE = {"parameter", "constant", "tuple", "get-tuple-element", "bitcast", "add-dependency"}
ARRAY = re.compile(r"\b(pred|[a-z]+(?:8|16|32|64))\[([\d,]*)\]")
HEADER = re.compile(r"(ENTRY )?%(\S+) \(.*\{$")
INSTRUCTION = re.compile(r"\s+(?:ROOT )?%(\S+) = (.*?) ([a-z][\w-]*)\((.*?)\)(,.*)?$")


@dataclass(frozen=True)
class Array:
    dtype: str
    shape: tuple[int, ...]

    @property
    def elements(self) -> int:
        return math.prod(self.shape)

    @property
    def bytes(self) -> int:
        return self.elements * ELEMENT_BYTES[re.sub(r"^[a-z]+(?=\d)", "", self.dtype)]


@dataclass(frozen=True)
class Instruction:
    name: str
    opcode: str
    results: list[Array]
    operands: list["Instruction"]
    attributes: str

    def attribute(self, pattern: str) -> str:
        found = re.search(pattern, self.attributes)
        return found[1] if found else ""

    @property
    def bytes(self) -> int:
        """Of its operands, each once, and its results, without a library's scratch space."""
        operands = {each.name: each for each in self.operands}.values()
        results = self.results[:1] if self.is_library_product else self.results
        return sum(each.bytes for each in results + [a for o in operands for a in o.results])

    @property
    def is_library_product(self) -> bool:
        return bool(self.attribute(r'custom_call_target="__(cublas|cudnn\$conv)'))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", text)))


class Module:
    def __init__(self, text: str) -> None:
        self.computations: dict[str, dict[str, Instruction]] = {}
        for line in text.splitlines():
            if header := HEADER.match(line):
                known = self.computations.setdefault(header[2], {})
                if header[1]:
                    self.entry = header[2]
            elif self.computations and (found := INSTRUCTION.match(line)):
                name, result, opcode, operands, attributes = found.groups("")
                results = [Array(dtype, _numbers(shape)) for dtype, shape in ARRAY.findall(result)]
                read = [known[each] for each in re.findall(r"%([\w.-]+)", operands)]
                known[name] = Instruction(name, opcode, results, read, attributes)

    def kernels(self, computation: str | None = None) -> Iterator[Instruction]:
        for each in self.computations[computation or self.entry].values():
            if each.opcode in ("while", "conditional"):
                raise ValueError(f"{each.name} runs an unknown number of times")
            if each.opcode == "call":
                yield from self.kernels(each.attribute(r"to_apply=%([\w.-]+)"))
            elif each.opcode not in FREE and not each.opcode.endswith("-done"):
                yield each

    def multiply_adds(self, instruction: Instruction) -> int:
        """In products and convolutions, with any that a fusion holds."""
        if called := instruction.attribute(r"calls=%([\w.-]+)"):
            return sum(map(self.multiply_adds, self.computations[called].values()))
        library = instruction.attribute(r'custom_call_target="__(\S+?)"')
        if instruction.opcode == "dot" or library.startswith("cublas"):
            axes = instruction.attribute(r'lhs_contracting_dim\w+"?[=:][{\[](.*?)[}\]]')
            left = instruction.operands[0].results[0].shape
            return instruction.results[0].elements * math.prod(left[a] for a in _numbers(axes))
        if instruction.opcode == "convolution" or library.startswith("cudnn$conv"):
            return _convolution_multiply_adds(instruction, library)
        return 0


def _convolution_multiply_adds(instruction: Instruction, library: str) -> int:
    """cuDNN's two gradients are labelled as the forward that they belong to."""
    first, second = (each.results[0] for each in instruction.operands[:2])
    kernel, output = {
        "cudnn$convBackwardInput": (second, first),
        "cudnn$convBackwardFilter": (instruction.results[0], second),
    }.get(library, (second, instruction.results[0]))
    outputs = kernel.shape[instruction.attribute(r"dim_labels=\w+?_(\w+)->").index("o")]
    return output.elements * kernel.elements // outputs
