"""The job that `template ci` writes: linted, and its commands run."""

import json
import os
import shutil
import subprocess

import yaml

from tests.backends.tool import ENVIRONMENT, tool
from tests.reference.cases import MODELS
from tests.rendering import BUILD

SEARCHED = os.pathsep.join([str(BUILD / "actionlint/bin"), os.environ["PATH"]])


def lint(folder, workflow):
    """A pull request from a fork has no variables, so the configuration allows none."""
    actionlint = shutil.which("actionlint", path=SEARCHED)
    assert actionlint, "tests/run installs actionlint"
    (folder / "lint.yml").write_text("config-variables: []\n")
    command = [actionlint, "-config-file", "lint.yml", "-"]
    return subprocess.run(command, cwd=folder, input=workflow, capture_output=True, text=True)


def test_actionlint_passes_the_job_and_fails_one_that_reads_variables(tmp_path):
    workflow = tool(tmp_path, "template", "ci").decode()
    clean = lint(tmp_path, workflow)
    assert clean.returncode == 0, clean.stdout + clean.stderr
    assert "secrets." not in workflow
    planted = lint(tmp_path, workflow.replace("env.COMMIT", "vars.COMMIT"))
    assert planted.returncode == 1
    assert "configuration variable" in planted.stdout


def test_the_job_asks_for_its_pin_and_catches_a_new_drop_rate(tmp_path):
    job = yaml.safe_load(tool(tmp_path, "template", "ci"))["jobs"]["check"]
    # The step with a condition installs the binary, which the cache is taken to hold.
    script = "\n".join(step["run"] for step in job["steps"] if "run" in step and "if" not in step)

    def run(**filled):
        environment = ENVIRONMENT | job["env"] | filled
        command = ["bash", "-ec", script]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
        return done.returncode, (done.stdout + done.stderr).decode()

    model = json.loads((MODELS / "vit_micro.json").read_text())
    path = tmp_path / "models/vit.json"
    path.parent.mkdir()
    path.write_text(json.dumps(model | {"drop_path": {"rate": 0.1}}))
    tool(tmp_path, "models", "-o", "golden")
    status, printed = run(SOURCE="url")
    assert status != 0
    assert "COMMIT: fill it in" in printed
    assert run(SOURCE="url", COMMIT="abc") == (0, "")
    path.write_text(json.dumps(model | {"drop_path": {"rate": 0.2}}))
    status, printed = run(SOURCE="url", COMMIT="abc")
    assert status == 1
    assert "keep: 0.9 to 0.8" in printed
