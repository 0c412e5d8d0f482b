"""The full-size networks, from timm's published weights, on a photograph."""

import numpy as np
import pytest
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from templates.host import XlaModule
from tests.backends.harness import BACKENDS, assert_close, logits
from tests.reference.cases import CHECKPOINTS, MODELS, PUBLISHED, load_model
from tests.reference.expected_values import Expected
from tests.reference.photograph import photograph
from tests.rendering import render

BATCH = 4

every_checkpoint = pytest.mark.parametrize("case", CHECKPOINTS)


def published_weights(program, case):
    path = hf_hub_download(f"timm/{PUBLISHED[case]}", "model.safetensors")
    return program.bind_weights(load_file(path))


def normalized_photograph(case):
    return photograph(**Expected.load(case).groups["normalization"])


def training_values(program, case):
    """Four turns of the photograph, each with a label that the network has yet to learn."""
    (image,) = normalized_photograph(case)
    return {
        **program.fills(),
        **published_weights(program, case),
        **program.draw_masks(np.random.default_rng(0)),
        ("input", "images"): np.stack([np.rot90(image, turns) for turns in range(BATCH)]),
        ("label", "labels"): np.arange(BATCH, dtype=np.int32),
        ("hyper", "lr"): np.float32(2e-5),
    }


def losses_of_steps(case, target, backend, steps):
    module = BACKENDS[backend](render(load_model(case), "train", target, BATCH))
    values = training_values(module.program, case)
    losses = []
    for _ in range(steps):
        values |= module(values)
        losses.append(values["metric", "loss"])
    return np.array(losses)


@pytest.mark.parametrize("case", PUBLISHED)
def test_logits_are_timms(case):
    module = BACKENDS["xla"](render(load_model(case), "eval", "xla-cpu", batch=1))
    values = published_weights(module.program, case)
    values["input", "images"] = normalized_photograph(case)
    expected = Expected.load(case).groups["eval"]["logits"]
    np.testing.assert_allclose(logits(module, values), expected, rtol=0, atol=1e-3, strict=True)


@pytest.mark.full
@every_checkpoint
def test_the_loss_falls_on_xla(case):
    losses = losses_of_steps(case, "xla-cpu", "xla", steps=5)
    assert (np.diff(losses) < 0).all(), losses
    assert losses[-1] < 0.9 * losses[0], losses


@pytest.mark.full
@every_checkpoint
def test_portable_steps_have_xlas_losses_on_iree(case):
    # The second loss depends on the first step's gradients and update.
    on_iree, on_xla = (losses_of_steps(case, "portable", each, steps=2) for each in ("iree", "xla"))
    assert_close(on_iree, on_xla)


@pytest.mark.full
@pytest.mark.parametrize("case", sorted(path.stem for path in MODELS.glob("*.json")))
def test_every_preset_compiles_on_xla(case):
    module = XlaModule(render(load_model(case), "train", batch=2))
    assert module.executable.get_compiled_memory_stats().alias_size_in_bytes > 0
