"""The benchmark's two sides do the same work. Nothing here is timed."""

import pytest

from benchmarks.contenders import jax_function, on_xla, operands
from tests.backends.harness import assert_close
from tests.reference.cases import MICRO
from tests.rendering import render


@pytest.mark.parametrize("case", MICRO)
def test_jax_trains_as_the_rendered_step_does(case):
    model, start = MICRO[case], operands(MICRO[case], "train")
    ours = on_xla("ours", render(model, "train"), start)
    theirs = jax_function(model, "train", start).on_xla()
    for _ in range(3):
        assert_close(ours.step(), theirs.step())
