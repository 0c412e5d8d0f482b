"""`portable` on IREE's GPU back ends. Vulkan runs on lavapipe, Mesa's driver for a CPU."""

import pytest
from iree.compiler import compile_str

from templates.host import IreeModule
from tests.backends.harness import assert_close, of_role, seeded_values
from tests.backends.test_mixed_precision import AUTOCASTS_ERRORS
from tests.reference.cases import MICRO, network_of, with_recipe
from tests.reference.expected_values import Expected, gradient_error
from tests.rendering import BUILD, render

GPUS = {
    "cuda": ["--iree-hal-target-device=cuda", "--iree-cuda-target=sm_80"],
    "hip": ["--iree-hal-target-device=hip", "--iree-rocm-target=gfx942"],
    "metal": ["--iree-hal-target-device=metal", "--iree-metal-compile-to-metallib=false"],
    "vulkan": ["--iree-hal-target-device=vulkan"],
}
PRECISIONS = ("default", "bf16", "f16")


def steps(gpus):
    """Without `--full`, each network, back end and precision has a turn or more."""
    quick = {
        ("vit_micro", "cuda", "bf16"),
        ("vit_micro", "metal", "default"),
        ("convnext_micro", "hip", "f16"),
        ("efficientnet_micro", "vulkan", "default"),
        ("vit_micro", "vulkan", "f16"),
    }
    every = [(case, gpu, precision) for case in MICRO for gpu in gpus for precision in PRECISIONS]
    return [pytest.param(*each, marks=[] if each in quick else pytest.mark.full) for each in every]


@pytest.mark.parametrize(("case", "gpu", "precision"), steps(["cuda", "hip", "metal"]))
def test_a_step_compiles(case, gpu, precision):
    program = render(with_recipe(MICRO[case], precision=precision), "train")
    assert gpu.encode() in compile_str(program.text, input_type="stablehlo", extra_args=GPUS[gpu])


@pytest.mark.parametrize(("case", "gpu", "precision"), steps(["vulkan"]))
def test_a_step_has_timms_loss_and_gradients(case, gpu, precision):
    program = render(with_recipe(MICRO[case], precision=precision), "train")
    module = IreeModule(program, BUILD / "iree-cache", GPUS[gpu], driver=gpu)
    start = seeded_values(program, network_of(MICRO[case])["num_classes"])
    start["hyper", "clip_norm"] = start["hyper", "lr"] * 1e30
    outputs, expected = module(start), Expected.load(case).groups
    # After one step, Adam's mean is a tenth of the gradient.
    means = of_role(outputs, "state")
    found = {name: 10 * means[f"adamw.m.{name}"] for name in expected["grad"]}
    limit = 2 * AUTOCASTS_ERRORS[case].get(precision, 1e-4)
    assert gradient_error(found, expected["grad"]) <= limit
    assert_close(outputs["metric", "loss"], expected["forward"]["loss"], tolerance=limit)
