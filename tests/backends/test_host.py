"""What the host template does besides running a module."""

import numpy as np
import pytest

from templates.host import XlaModule
from tests.backends.harness import compiled, logits, seeded_values
from tests.reference.cases import MICRO
from tests.rendering import render

MODEL = MICRO["vit_micro"]


def test_masks_are_bernoulli_over_keep():
    program = render(MODEL, "forward", batch=4000)
    masks = program.draw_masks(np.random.default_rng(0))
    keeps = {
        ("drop_path", "blocks.0.drop_path1"): 1.0,
        ("drop_path", "blocks.0.drop_path2"): 1.0,
        ("drop_path", "blocks.1.drop_path1"): 0.7,
        ("drop_path", "blocks.1.drop_path2"): 0.7,
        ("dropout", "head_drop"): 0.8,
    }
    assert masks.keys() == keeps.keys()
    for key, keep in keeps.items():
        kept = masks[key] != 0
        assert kept.mean() == pytest.approx(keep, abs=0.03)
        assert masks[key][kept] == pytest.approx(1 / keep)


def test_a_missing_or_misshapen_value_is_named():
    module = compiled(MODEL, "forward", "portable", "xla")
    values = seeded_values(module.program)
    bias = values.pop(("param", "head.bias"))
    with pytest.raises(ValueError, match=r"no value for param head\.bias"):
        module(values)
    with pytest.raises(ValueError, match=r"head\.bias must be float32\[10\], not float32\[9\]"):
        module(values | {("param", "head.bias"): bias[1:]})


def test_a_damaged_cache_entry_is_compiled_again(tmp_path):
    program = render({"input": {"shape": [3]}, "layers": [{"type": "linear", "out": 2}]}, "eval")
    values = seeded_values(program)
    expected = logits(XlaModule(program, tmp_path), values)
    (entry,) = tmp_path.iterdir()
    damaged = entry.read_bytes()[:-200] + bytes(200)
    entry.write_bytes(damaged)
    np.testing.assert_array_equal(logits(XlaModule(program, tmp_path), values), expected)
    assert entry.read_bytes() != damaged
