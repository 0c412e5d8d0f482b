"""The benchmark's two sides do the same work. Nothing here is timed."""

import numpy as np
import pytest

from benchmarks.contenders import jax_contender, rendered_contender
from tests.backends.harness import assert_close
from tests.reference import seeded
from tests.reference.cases import MICRO, network_of
from tests.rendering import render


@pytest.mark.parametrize("case", MICRO)
def test_jax_trains_as_the_rendered_step_does(case):
    model = MICRO[case]
    program = render(model, "train", "xla-cpu")
    start = seeded.starting_values(program)
    batch = seeded.batch_values(program, network_of(model)["num_classes"])
    ours, theirs = rendered_contender(program, start, batch), jax_contender(model, start, batch)
    for _ in range(3):
        assert_close(np.float32(ours.step()), np.float32(theirs.step()))
