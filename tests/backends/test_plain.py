"""The target `plain` as a portable artifact, and where its masks of ones are exact."""

import numpy as np
import pytest
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo

from tests.backends.harness import assert_close, compiled, logits, ones_masks, seeded_values
from tests.backends.test_masks import COMPOSED, elements_that_ones_change
from tests.reference.cases import MICRO, SMALL, with_recipe, without_masks
from tests.rendering import render


def through_an_artifact(text):
    """The module after a round trip through the oldest version that is promised to load."""
    requirement = stablehlo.StablehloCompatibilityRequirement.WEEK_12
    version = stablehlo.get_version_from_compatibility_requirement(requirement)
    artifact = stablehlo.serialize_portable_artifact_str(text, version)
    with ir.Context() as context:
        stablehlo.register_dialect(context)
        return str(stablehlo.deserialize_portable_artifact(context, artifact))


@pytest.mark.parametrize("flags", [(), ("--generic", "--locations")])
@pytest.mark.parametrize("case", [*MICRO, "resnet_basic"])
def test_a_step_serializes_with_its_composites(case, flags):
    text = render(with_recipe(SMALL[case], recompute=["*"]), "train", "plain", None, *flags).text
    count = text.count("stablehlo.composite")
    assert through_an_artifact(text).count("stablehlo.composite") == count > 0


def test_a_module_with_chlo_does_not():
    with pytest.raises(ValueError, match="serialize"):
        through_an_artifact(render(MICRO["vit_micro"], "forward", "xla-gpu").text)


def with_and_without_masks(model):
    return [compiled(each, "forward", "plain", "xla") for each in (model, without_masks(model))]


# A residual's sum reads no product here, but for a LayerScale at the branch's end.
EXACT = {
    name: SMALL[name] for name in [*MICRO, "vit_layer_scale_avg", "resnet_basic", "mobilenetv2"]
}
EXACT |= {
    name: COMPOSED[name] for name in ["branch_ends_in_layer_scale", "branch_ends_in_layer_norm"]
}


@pytest.mark.parametrize("case", EXACT)
def test_ones_masks_change_no_bit_where_no_other_product_meets_the_sum(case):
    assert elements_that_ones_change(*with_and_without_masks(EXACT[case])) == 0


@pytest.mark.parametrize("case", ["branch_ends_in_silu", "skip_from_silu", "skip_from_function"])
def test_elsewhere_they_move_a_rounding_at_most(case):
    masked, bare = with_and_without_masks(COMPOSED[case])
    values = seeded_values(masked.program) | ones_masks(masked.program)
    assert_close(logits(masked, values), logits(bare, values), tolerance=2 * np.finfo("f4").eps)
