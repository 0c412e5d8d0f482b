"""`eval` with a batch of any length gives timm's logits."""

import numpy as np
import pytest
from jax._src.interpreters import mlir
from jaxlib.mlir import ir

from tests.backends.harness import BACKENDS, assert_close, seeded_values
from tests.reference.cases import MICRO, SMALL
from tests.reference.expected_values import Expected
from tests.rendering import render


def refined(dynamic, static):
    """A module that calls `dynamic` on the operands of `static`, with every shape worked out."""

    def tensor(operand):
        lengths = [str(length or "?") for length in operand.shape]
        return f"tensor<{'x'.join([*lengths, 'f32'])}>"

    names = [f"%operand{i}" for i in range(len(static.inputs))]
    fixed, open_ = ([tensor(each) for each in program.inputs] for program in (static, dynamic))
    result = tensor(dynamic.outputs[0])
    arguments = ", ".join(map(": ".join, zip(names, fixed, strict=True)))
    operands = ", ".join(["%images", *names[1:]])
    main = f"""
        func.func public @main({arguments}) -> {result} {{
          %images = stablehlo.convert {names[0]} : ({fixed[0]}) -> {open_[0]}
          %logits = func.call @eval({operands}) : ({", ".join(open_)}) -> {result}
          return %logits : {result}
        }}
        func.func private @eval("""
    with mlir.make_ir_context():
        module = ir.Module.parse(dynamic.text.replace("func.func public @main(", main))
        return str(mlir.refine_polymorphic_shapes(module))


def assert_gives_timms_logits(run, case, count):
    """`run` takes the operands in order."""
    static = render(SMALL[case], "eval")
    images, *weights = (seeded_values(static)[each.key] for each in static.inputs)
    rows = np.arange(count) % len(images)
    (found,) = run([images[rows], *weights])
    assert_close(found, Expected.load(case).groups["eval"]["logits"][rows])


@pytest.mark.parametrize("case", [*MICRO, "resnet_basic"])
def test_one_module_on_iree(case):
    module = BACKENDS["iree"](render(SMALL[case], "eval", "iree-cpu", "dynamic"))
    for count in (1, 2, 11):
        assert_gives_timms_logits(module.execute, case, count)


@pytest.mark.parametrize("target", ["portable", "xla-cpu", "xla-gpu", "plain"])
@pytest.mark.parametrize("case", MICRO)
def test_on_xla_once_its_shapes_are_refined(case, target):
    static = render(SMALL[case], "eval", target, 11)
    static.text = refined(render(SMALL[case], "eval", target, "dynamic"), static)
    assert_gives_timms_logits(BACKENDS["xla"](static).execute, case, 11)
