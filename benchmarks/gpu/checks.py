"""Gradients against timm's, ones masks and a restart, on JAX's default device."""

import multiprocessing
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from safetensors.numpy import load_file, save_file

from benchmarks import processes
from benchmarks.contenders import operands
from templates.host import MASK_ROLES, XlaModule
from tests.reference import seeded
from tests.reference.cases import MICRO, Model, network_of, without_masks
from tests.reference.expected_values import Expected, Tensors, gradient_error
from tests.rendering import render

# The error's norm over the gradient's. `default` is TF32 on a GPU.
GRADIENT_LIMITS = {"highest": 1e-3, "default": 2e-2, "bf16": 1e-1, "f16": 3e-2}
BATCH = 8
STEPS, STOP = 6, 2

Verdict = tuple[bool, str]


def _timms_gradients(model: Model) -> Tensors:
    if model["name"] in MICRO:
        return Expected.load(model["name"]).groups["grad"]
    from tests.reference.make_expected import one_pass

    return one_pass(model).groups["grad"]


def judge_gradients(found: Tensors, expected: Tensors, limit: float) -> Verdict:
    error = gradient_error(found, expected)
    return error <= limit, f"error {error:.1e}"


def judge_bits(found: Tensors, expected: Tensors) -> Verdict:
    pairs = [(found[name].view(np.uint32), each.view(np.uint32)) for name, each in expected.items()]
    differing = sum(np.count_nonzero(a != b) for a, b in pairs)
    is_finite = all(np.isfinite(each).all() for each in expected.values())
    return is_finite and not differing, f"{differing} of {sum(a.size for a, _ in pairs)} differ"


def gradients(model: Model) -> Verdict:
    results = XlaModule(render(model, "grad", "xla-gpu"))(operands(model, "grad"))
    found = {name: np.asarray(each) for (role, name), each in results.items() if role == "grad"}
    limit = GRADIENT_LIMITS[model["train"]["precision"]]
    return judge_gradients(found, _timms_gradients(model), limit)


def ones_masks(model: Model) -> Verdict:
    masked, plain = (render(each, "forward", "xla-gpu") for each in (model, without_masks(model)))
    ones = {mask.key: np.ones(mask.shape, mask.dtype) for mask in masked.inputs_of(*MASK_ROLES)}
    if not ones:
        return False, "the model has no masks"
    values = operands(model, "forward") | ones
    with_ones, without = (XlaModule(each)(values)["logits", "logits"] for each in (masked, plain))
    return judge_bits({"logits": np.asarray(with_ones)}, {"logits": np.asarray(without)})


def restart(model: Model) -> Verdict:
    """Each of the three processes compiles for itself, as on a fresh node of a cluster."""
    count = 3 * model["input"]["batch"]
    images = seeded.images((count, *model["input"]["shape"]))
    labels = seeded.labels(count, network_of(model)["num_classes"])
    with processes.folder_with(model) as folder:
        save_file({"images": images, "labels": labels}, folder / "data")
        runs = [("whole",), ("stopped", f"--stop-after={STOP}"), ("stopped",)]
        for run in runs:
            processes.forget_compiled(folder)
            processes.train(folder, *run, f"--steps={STEPS}")
        stopped, whole = (folder / run / "checkpoint.safetensors" for run in ("stopped", "whole"))
        return judge_bits(load_file(stopped), load_file(whole))


CHECKS: dict[str, Callable[[Model], Verdict]] = {
    "gradients": gradients,
    "ones-masks": ones_masks,
    "restart": restart,
}


def run(part: str, model: Model) -> Verdict:
    if model["name"] not in MICRO:
        model = model | {"input": model["input"] | {"batch": BATCH}}
    try:
        return CHECKS[part](model)
    except Exception as error:  # One fault must not hide the other checks' results.
        return False, repr(error)


def run_all(cases: Sequence[tuple[str, Model]], jobs: int) -> bool:
    print("| Check | Model | Precision | Result | |\n|---|---|---|---|---|")
    all_passed = True
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
        verdicts = pool.map(run, *zip(*cases, strict=True))
        for (part, model), (passed, detail) in zip(cases, verdicts, strict=True):
            cells = part, model["name"], model["train"]["precision"], detail
            print(f"| {' | '.join(cells)} | {'passed' if passed else 'FAILED'} |", flush=True)
            all_passed &= passed
    return all_passed
