"""Under a plan that no target would make, gradients are right and masks of ones are exact."""

import json

import pytest

from tests.backends.harness import BACKENDS, assert_all_close, of_role, seeded_values
from tests.backends.test_masks import elements_that_ones_change
from tests.reference.cases import MICRO, network_of, without_masks
from tests.reference.expected_values import Expected
from tests.rendering import render

CASE = "convnext_micro"
# For each compiler and its target, what takes the place of the target's own lowerings.
SWAPS = [
    ("xla", "xla-cpu", {"taps": "stacked", "row_major": "blocked"}),
    ("xla", "xla-cpu", {"taps": "convolution", "row_major": "dot_general"}),
    ("iree", "iree-cpu", {"stacked": "taps", "blocked": "row_major"}),
]


@pytest.mark.parametrize(("backend", "target", "swaps"), SWAPS)
def test_another_plan(backend, target, swaps, tmp_path):
    model, path = MICRO[CASE], tmp_path / "plan.json"
    own = render(model, "grad", target, None, "--dump-passes", str(tmp_path))
    plan = json.loads(path.read_bytes())
    assert swaps.keys() <= set(plan["ops"].values())
    plan["ops"] = {op: swaps.get(lowering, lowering) for op, lowering in plan["ops"].items()}
    path.write_text(json.dumps(plan))

    def planned(model, emit):
        return BACKENDS[backend](render(model, emit, target, None, "--plan", str(path)))

    step = planned(model, "grad")
    assert step.program.text != own.text
    outputs = step(seeded_values(step.program, network_of(model)["num_classes"]))
    assert_all_close(of_role(outputs, "grad"), Expected.load(CASE).groups["grad"])
    masked, bare = (planned(each, "forward") for each in (model, without_masks(model)))
    assert elements_that_ones_change(masked, bare) == 0
