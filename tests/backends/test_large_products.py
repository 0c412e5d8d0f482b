"""The lowerings that only large products get, beside the simple one that timm's values check."""

import pytest

from tests.backends.harness import assert_all_close, compiled, every_backend, of_role, seeded_values

CLASSES = 7
MODEL = {
    "input": {"batch": 3, "shape": [197, 5]},
    "layers": [
        {"type": "linear", "out": 224},
        {"type": "transformer_block", "num_heads": 4},
        {"type": "global_pool"},
        {"type": "linear", "out": CLASSES},
    ],
}
# A line that only the lowering under test has: a zero for each row of attention, or 14 panels.
MARKS = {"xla-cpu": "stablehlo.minimum", "iree-cpu": "tensor<14x224x64xf32>"}


@every_backend
@pytest.mark.parametrize("target", MARKS)
def test_gradients_of_a_wide_transformer_block(target, backend):
    tuned, plain = (
        compiled(MODEL, "grad", target, backend),
        compiled(MODEL, "grad", "plain", "xla"),
    )
    assert MARKS[target] in tuned.program.text
    assert MARKS[target] not in plain.program.text
    values = seeded_values(plain.program, CLASSES)
    assert_all_close(of_role(tuned(values), "grad"), of_role(plain(values), "grad"))
