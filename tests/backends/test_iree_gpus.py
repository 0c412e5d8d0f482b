"""`portable` on IREE's GPU back ends. Vulkan runs on lavapipe, Mesa's driver for a CPU."""

import subprocess
from functools import partial
from importlib.metadata import version

import pytest
from iree.compiler import compile_str

from templates.host import _cached
from tests.backends.tool import ENVIRONMENT, tool, write_model
from tests.reference.cases import MICRO, with_recipe
from tests.rendering import BUILD, render

# IREE's default for Vulkan, with 16-bit types. Its named GPUs have wider subgroups than lavapipe.
LAVAPIPE = """#hal.device.target<"vulkan", [#hal.executable.target<"vulkan-spirv",
    "vulkan-spirv-fb", {iree_codegen.target_info = #iree_gpu.target<arch = "lavapipe",
    features = "spirv:v1.3,cap:Shader", wgp = <compute = fp32|fp16|int32|int16, storage = b32|b16,
    subgroup = none, subgroup_size_choices = [64], max_workgroup_sizes = [128, 128, 64],
    max_thread_count_per_workgroup = 128, max_workgroup_memory_bytes = 16384,
    max_workgroup_counts = [65535, 65535, 65535]>>}>]> : !hal.device"""
FLAGS = {
    "cuda": ["--iree-hal-target-device=cuda", "--iree-cuda-target=sm_80"],
    "hip": ["--iree-hal-target-device=hip", "--iree-rocm-target=gfx942"],
    "metal": ["--iree-hal-target-device=metal", "--iree-metal-compile-to-metallib=false"],
    "vulkan": [f"--iree-hal-target-device={LAVAPIPE}"],
}
WITH_BF16 = ("cuda", "hip")
QUICK = [("vit_micro", "cuda", "bf16"), ("vit_micro", "vulkan", "f16")]


def steps(*gpus):
    every = [
        (case, gpu, precision)
        for case in MICRO
        for gpu in gpus
        for precision in ["default", "f16"] + ["bf16"] * (gpu in WITH_BF16)
    ]
    marked = [pytest.param(*e, marks=[] if e in QUICK else pytest.mark.full) for e in every]
    return pytest.mark.parametrize(("case", "gpu", "precision"), marked)


def compiled(text, gpu):
    build = partial(compile_str, text, input_type="stablehlo", extra_args=FLAGS[gpu])
    return _cached(BUILD / "iree-cache", [version("iree-base-compiler"), FLAGS[gpu], text], build)


@steps("cuda", "hip", "metal")
def test_a_step_compiles(case, gpu, precision):
    program = render(with_recipe(MICRO[case], precision=precision), "train")
    assert gpu.encode() in compiled(program.text, gpu)


@steps("vulkan")
def test_a_step_gives_the_interpreters_results(tmp_path, case, gpu, precision):
    """Through `iree-run-module`, since IREE's Python package cannot read lavapipe's results."""
    write_model(tmp_path, with_recipe(MICRO[case], precision=precision))
    tool(tmp_path, "bundle", "model.json", "-o", "bundle")
    bundle = tmp_path / "bundle"
    (bundle / "module.vmfb").write_bytes(compiled((bundle / "module.mlir").read_text(), gpu))
    command = "iree-run-module --device=vulkan --module=module.vmfb --flagfile=iree-results.flags"
    subprocess.run(command.split(), cwd=bundle, env=ENVIRONMENT, check=True)
    assert b"every output is within" in tool(bundle, "bundle", ".", "--results", "results.npy")
