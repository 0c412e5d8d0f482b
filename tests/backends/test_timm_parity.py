"""Small networks against timm, with masks that hold zeros and other values."""

from itertools import product

import numpy as np
import pytest

from tests.backends.harness import (
    BACKENDS,
    TARGETS,
    assert_all_close,
    assert_close,
    compiled,
    every_backend,
    logits,
    main_targets,
    of_role,
    ones_masks,
    seeded_values,
)
from tests.reference.cases import (
    CHECKPOINTS,
    FAMILIES,
    MICRO,
    SMALL,
    VARIANTS,
    load_model,
    network_of,
)
from tests.reference.expected_values import Expected
from tests.rendering import render

# The variants run on XLA alone, which saves IREE's compile time.
RUNS = [*product(MICRO, BACKENDS, TARGETS), *product(VARIANTS, ["xla"], TARGETS[:2])]
RUNS += [*product(FAMILIES, ["xla"], ["portable"]), ("resnet_basic", "xla", "xla-cpu")]
RUNS += [*product(SMALL, ["xla"], ["plain"])]
every_run = pytest.mark.parametrize(("case", "backend", "target"), RUNS)


def run(case, emit, target, backend):
    module = compiled(SMALL[case], emit, target, backend)
    return module(seeded_values(module.program, network_of(SMALL[case])["num_classes"]))


@pytest.mark.parametrize("case", [*SMALL, *CHECKPOINTS])
def test_names_and_shapes_are_timms(case):
    if case in SMALL:
        program = render(SMALL[case], "forward")
    else:
        program = render(load_model(case), "forward", batch=1)
    for role, shapes in Expected.load(case).signature.items():
        assert {each.name: list(each.shape) for each in program.inputs_of(role)} == shapes


@main_targets
@pytest.mark.parametrize("case", MICRO)
@every_backend
@pytest.mark.parametrize("emit", ["forward", "eval"])
def test_logits(emit, case, target, backend):
    outputs = run(case, emit, target, backend)
    assert_close(outputs["logits", "logits"], Expected.load(case).groups[emit]["logits"])


@pytest.mark.parametrize("case", VARIANTS | FAMILIES)
def test_eval_logits_of_variants(case):
    outputs = run(case, "eval", "xla-cpu", "xla")
    assert_close(outputs["logits", "logits"], Expected.load(case).groups["eval"]["logits"])


@every_run
def test_loss_and_every_gradient(case, backend, target):
    outputs = run(case, "grad", target, backend)
    expected = Expected.load(case).groups
    assert_close(outputs["metric", "loss"], expected["forward"]["loss"])
    assert_all_close(of_role(outputs, "grad"), expected["grad"])


def test_running_statistics_follow_bn_momentum():
    case = "efficientnet_same"
    module = compiled(SMALL[case], "train", "portable", "xla")
    before = of_role(seeded_values(module.program, classes=1), "buffer")
    after = of_role(run(case, "train", "portable", "xla"), "buffer")
    expected = Expected.load(case).groups["buffer"]
    assert expected
    # At momentum 0.01 the values themselves move too little to be compared.
    assert_all_close(
        {name: after[name] - before[name] for name in after},
        {name: expected[name] - before[name] for name in expected},
    )


@main_targets
@every_backend
@pytest.mark.parametrize("case", MICRO)
def test_eval_equals_forward_given_the_batch_statistics(case, backend, target):
    forward = compiled(MICRO[case], "forward", target, backend)
    evaluate = compiled(MICRO[case], "eval", target, backend)
    values = seeded_values(forward.program) | ones_masks(forward.program)
    statistics = Expected.load(case).groups["batch_statistics"]
    fed = values | {each.key: statistics[each.name] for each in forward.program.inputs_of("buffer")}
    assert_close(logits(evaluate, fed), logits(forward, values), tolerance=1e-4)
    # In training the running statistics are not read.
    np.testing.assert_array_equal(logits(forward, fed), logits(forward, values))
