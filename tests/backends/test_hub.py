"""Downloads, from a mock of the Hub."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import hf_hub_download
from safetensors.numpy import load, load_file, save

from tests.backends.hub_mock import PAGE, Hub
from tests.backends.tool import ENVIRONMENT, write_model

NAME = "someone/tiny"
MODEL = {"input": {"shape": [2]}, "layers": [{"type": "linear", "out": 2, "bias": False}]}


def files(value):
    weights = {"0.weight": np.full((2, 2), value, np.float32)}
    return {"config.json": b"{}", "model.safetensors": save(weights)}


@pytest.fixture
def hub():
    with Hub({"main": files(1), "refs/pr/2": files(2)}) as server:
        yield server


@pytest.fixture
def run(tmp_path, hub):
    """Runs the binary with none of the machine's own Hub settings, caches or proxies."""
    write_model(tmp_path, MODEL)
    places = {"HOME": str(tmp_path), "HF_ENDPOINT": hub.url, "PATH": ENVIRONMENT["PATH"]}

    def run(*arguments, **variables):
        command = ["shlo-render", *arguments]
        environment = places | {name: str(value) for name, value in variables.items()}
        options = {"capture_output": True, "text": True, "timeout": 20}
        return subprocess.run(command, cwd=tmp_path, env=environment, **options)

    return run


@pytest.fixture
def fetch(tmp_path, run):
    """The value in the weights that arrive, or else the error."""

    def fetch(name=NAME, **variables):
        done = run("init", "model.json", "--weights", name, "-o", "out", **variables)
        assert done.returncode in (0, 2), done.stderr
        return done.stderr if done.returncode else load_file(tmp_path / "out")["0.weight"][0, 0]

    return fetch


def test_a_revision_is_followed_and_nothing_is_downloaded_twice(hub, fetch):
    assert (fetch(), fetch(f"{NAME}@refs/pr/2")) == (1, 2)
    hub.requests.clear()
    assert fetch() == 1
    assert {method for method, _, _ in hub.requests} == {"HEAD"}
    hub.revisions["main"] = files(3)
    assert fetch() == 3
    assert "no such model, revision or file" in fetch(f"{NAME}@missing")


def test_new_records_the_revision(hub, run):
    config = Path(__file__).parents[1] / "reference/saved/vit/config.json"
    hub.revisions["v1"] = {"config.json": config.read_bytes()}
    assert json.loads(run("new", f"{NAME}@v1").stdout)["weights"] == f"{NAME}@v1"


def test_the_cache_is_shared_with_huggingface_hub(tmp_path, hub, fetch):
    theirs = {"cache_dir": tmp_path / "home/hub", "endpoint": hub.url, "token": False}
    for name in files(2):
        hf_hub_download(NAME, name, revision="refs/pr/2", **theirs)
    assert fetch(HF_HOME=tmp_path / "home") == 1

    hub.requests.clear()
    offline = {"HF_HOME": tmp_path / "home", "HF_HUB_OFFLINE": "1"}
    assert fetch(f"{NAME}@refs/pr/2", **offline) == 2
    ours = hf_hub_download(NAME, "model.safetensors", local_files_only=True, **theirs)
    assert load(Path(ours).read_bytes())["0.weight"][0, 0] == 1
    assert "HF_HUB_OFFLINE" in fetch("someone/other", **offline)
    assert hub.requests == []


def test_the_token_goes_to_the_hub_and_not_to_its_storage(tmp_path, hub, fetch):
    with Hub(hub.revisions) as storage:
        # The storage redirects once more, within itself.
        hub.token, hub.storage, storage.storage = "made-up", storage.url, storage.url
        assert "HF_TOKEN" in fetch()
        assert fetch(HF_TOKEN="made-up") == 1
        (tmp_path / ".cache/huggingface/token").write_text("made-up\n")
        assert fetch(f"{NAME}@refs/pr/2") == 2
        assert {authorization for _, _, authorization in storage.requests} == {None}


@pytest.mark.parametrize(
    ("method", "fault"),
    [("HEAD", "busy"), ("HEAD", "silent"), ("GET", "busy"), ("GET", "cut"), ("GET", "stalled")],
)
def test_a_passing_fault_is_retried(hub, fetch, method, fault):
    hub.faults[method] = [fault]
    assert fetch(HF_HUB_ETAG_TIMEOUT=1, HF_HUB_DOWNLOAD_TIMEOUT=1) == 1
    assert hub.faults[method] == []


def test_a_silent_hub_is_given_up_on_and_the_cache_stands_in(hub, fetch):
    assert fetch() == 1
    hub.faults["HEAD"] = ["silent"] * 9
    assert fetch(HF_HUB_ETAG_TIMEOUT=1) == 1
    assert "timed out" in fetch("someone/other", HF_HUB_ETAG_TIMEOUT=1)


@pytest.mark.parametrize("faults", [["page"] * 3, ["denied"] * 3, [None, *["page"] * 3]], ids=str)
def test_an_error_page_is_not_kept(tmp_path, hub, fetch, faults):
    hub.faults["GET"] = list(faults)
    assert "what the server sent is not that file" in fetch()
    assert all(path.read_bytes() != PAGE for path in tmp_path.rglob("*") if path.is_file())
    assert fetch() == 1


def test_what_the_first_release_cached_is_used_if_it_is_sound(tmp_path, hub, fetch):
    folder = tmp_path / "cache/models" / NAME
    folder.mkdir(parents=True)
    for name, content in files(7).items():
        (folder / name).write_bytes(content)
    assert fetch(SHLO_RENDER_CACHE=tmp_path / "cache") == 7
    assert hub.requests == []
    (folder / "model.safetensors").write_bytes(PAGE)
    assert fetch(SHLO_RENDER_CACHE=tmp_path / "cache") == 1
    assert (tmp_path / "cache/hub").is_dir()
