"""The whole step: AdamW against PyTorch, and buffer donation."""

import jax.numpy as jnp
import numpy as np
import pytest

from tests.backends.harness import (
    assert_all_close,
    assert_close,
    compiled,
    every_backend,
    main_targets,
    of_role,
    seeded_values,
)
from tests.reference import seeded
from tests.reference.cases import FULL_SIZE, LEARNING_RATES, MICRO, WEIGHT_DECAY, network_of
from tests.reference.expected_values import Expected

every_network = pytest.mark.parametrize("case", MICRO)


@main_targets
@every_backend
@every_network
def test_three_adamw_steps(case, backend, target):
    module = compiled(MICRO[case], "train", target, backend)
    classes = network_of(MICRO[case])["num_classes"]
    start = seeded.starting_values(module.program)
    values = start | {("hyper", "weight_decay"): np.float32(WEIGHT_DECAY)}
    losses = []
    for step, rate in enumerate(LEARNING_RATES):
        values["hyper", "lr"] = np.float32(rate)
        values |= module(values | seeded.batch_values(module.program, classes, step))
        losses.append(values["metric", "loss"])

    expected = Expected.load(case).groups
    parameters, state = of_role(values, "param"), of_role(values, "state")
    assert_close(np.array(losses), expected["adamw"]["losses"])
    assert state["step"] == len(LEARNING_RATES)
    for moment in ("adamw.m", "adamw.v"):
        assert_all_close({name: state[f"{moment}.{name}"] for name in parameters}, expected[moment])

    # Adam divides a gradient by its own size, so one that is rounding noise moves at random.
    noise = 1e-9 * max(v.max() for v in expected["adamw.v"].values())
    compared = 0
    for name, change in expected["adamw.change"].items():
        steady = expected["adamw.v"][name] > noise
        error = (parameters[name] - start["param", name] - change)[steady]
        assert np.linalg.norm(error) <= 1e-3 * np.linalg.norm(change[steady]), name
        compared += steady.sum()
    assert compared > 0.7 * sum(each.size for each in parameters.values())


@pytest.mark.parametrize("case", FULL_SIZE)
def test_a_full_size_step_has_timms_loss_and_gradients(case):
    module = compiled(FULL_SIZE[case], "train", "xla-cpu", "xla")
    start = seeded_values(module.program, network_of(FULL_SIZE[case])["num_classes"])
    unclipped = {("hyper", "clip_norm"): np.float32(1e30), ("hyper", "weight_decay"): np.float32(0)}
    outputs = module(start | unclipped)

    expected = Expected.load(f"{case}_step").groups
    assert_close(outputs["metric", "loss"], expected["forward"]["loss"])
    floor = 1e-5 * max(norm for norm, _ in expected["sketch"].values())
    for name, sketch in expected["sketch"].items():
        # After one step, Adam's mean is a tenth of the gradient.
        gradient = 10 * np.asarray(outputs["state", f"adamw.m.{name}"])
        error = np.abs(seeded.sketch(name, gradient) - sketch).max()
        assert error < 2e-3 * sketch[0] + floor, name
        moved = np.asarray(outputs["param", name]) - start["param", name]
        step = -start["hyper", "lr"] * gradient / (np.abs(gradient) + 1e-8)
        np.testing.assert_allclose(moved, step, rtol=0, atol=1e-6, err_msg=name)


@main_targets
@every_backend
def test_a_step_updates_the_running_statistics(backend, target):
    # One step only: later means follow biases that Adam moves by rounding noise.
    case = "efficientnet_micro"
    module = compiled(MICRO[case], "train", target, backend)
    outputs = module(seeded_values(module.program, network_of(MICRO[case])["num_classes"]))
    assert_all_close(of_role(outputs, "buffer"), Expected.load(case).groups["buffer"])


@main_targets
@every_network
def test_xla_reuses_the_memory_of_exactly_the_updated_operands(case, target):
    module = compiled(MICRO[case], "train", target, "xla")
    values = seeded_values(module.program, network_of(MICRO[case])["num_classes"])
    values = {key: jnp.array(value, copy=True) for key, value in values.items()}
    updated = {each.key for each in module.program.inputs_of("param", "buffer", "state")}
    # XLA pairs donors with outputs by size, so the loss may take the step counter's four bytes.
    addresses = {key: values[key].unsafe_buffer_pointer() for key in updated if values[key].ndim}

    outputs = module(values)

    assert {key for key, value in values.items() if value.is_deleted()} == updated
    assert {key: outputs[key].unsafe_buffer_pointer() for key in addresses} == addresses
