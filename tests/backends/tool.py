"""Runs the binary as a user would."""

import json
import os
import subprocess

import numpy as np
import safetensors.numpy

from tests.rendering import BUILD

ENVIRONMENT = os.environ | {
    "PATH": os.pathsep.join([str(BUILD / "release"), str(BUILD / "venv/bin"), os.environ["PATH"]]),
    "SHLO_RENDER_CACHE": str(BUILD / "cache"),
}


def attempt(folder, *arguments):
    command = ["shlo-render", *map(str, arguments)]
    return subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True)


def tool(folder, *arguments):
    done = attempt(folder, *arguments)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def write_model(folder, model):
    (folder / "model.json").write_text(json.dumps(model))


def write_data(folder, images, labels, name="data.safetensors"):
    safetensors.numpy.save_file(
        {"images": np.ascontiguousarray(images), "labels": labels}, folder / name
    )


def train(folder, run, steps, *flags):
    data = ["--data", "data.safetensors"]
    tool(folder, "train", "model.json", *data, "--out", run, "--steps", steps, *flags)
    return weights(folder / run)


def weights(run):
    return safetensors.numpy.load_file(run / "model.safetensors")


def log(run):
    return [json.loads(line) for line in (run / "log.jsonl").read_text().splitlines()]


def feed(folder, steps, *flags, data="data.safetensors"):
    """Each step's operands, by role and name."""
    stream = tool(folder, "feed", "model.json", "--data", data, "--steps", steps, *flags)
    frames = []
    while stream:
        end = 8 + int.from_bytes(stream[:8], "little")
        tensors = safetensors.numpy.load(stream[8:end])
        frames.append({tuple(key.split("/")): each for key, each in tensors.items()})
        stream = stream[end:]
    return frames
