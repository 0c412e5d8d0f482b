"""`iree-run-module` takes a bundle's flag file as it is."""

import subprocess

import numpy as np

from templates.host import IREE_CPU_FLAGS
from tests.backends.tool import ENVIRONMENT, tool
from tests.reference.cases import MODELS


def test_iree_passes_a_bundle_and_fails_a_changed_one(tmp_path):
    tool(tmp_path, "bundle", MODELS / "convnext_micro.json", "--block=stages.2.blocks.1", "-o", "b")

    def run(*command):
        return subprocess.run(command, cwd=tmp_path / "b", env=ENVIRONMENT).returncode

    check = "iree-run-module", "--module=module.vmfb", "--flagfile=iree.flags"
    assert run("iree-compile", "module.mlir", *IREE_CPU_FLAGS, "-o", "module.vmfb") == 0
    assert run(*check) == 0
    output = tmp_path / "b/outputs/0000.npy"
    np.save(output, np.load(output) * np.float32(1.2))
    assert run(*check) != 0
