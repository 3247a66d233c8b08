"""Every sample of the op table: its gradient against finite differences, and its value against real releases."""

import importlib
import json
import math
import re

import numpy as np
import pytest

import cellref
from cellspec.cli.targets import shipped_evidence
from cellspec.spec.releases import Range
from op_samples import FLOATS, outcome, vocabulary
from record_ops import TABLE, calls, read_recording

STEP = 1e-5
DIFFERENTIABLE = [
    call
    for op in TABLE.values()
    if op.checks_gradient
    for call in calls(op)
    if FLOATS.keys() & re.findall(r"\w+", call)
]
# Layers and compiled item assignment are made of the same primitives, in other ways.
COMPOSED = [
    "windows.convolve(image, ops.reshape(y[:, :2], (1, 2, 1, 2)), (2, 1), [(1, 0), (0, 1)])",
    "windows.max_pool(image, (2, 2), (1, 1))",
    "indexing.with_item(x, 1, number)",
    "ops.real(ops.Complex()(x, y)) * ops.imag(ops.Complex()(row, x * x))",
]
# docs/engine.md lists these. The test fails when one is mended, so that the list stays true.
_NIGHTLY = "2.5.0.dev20250119"
KNOWN_WRONG = {
    **{f"method('{name}', x, {rest})": Range(since=_NIGHTLY) for name in ("max", "min") for rest in ("1", "0, True")},
    "method('copy_', x, y)": Range(since=_NIGHTLY, until="2.6.0.dev20250323"),
    "mint.mul(x, 2.0)": Range(since=_NIGHTLY, until="2.8.0"),
    "ops.AssignSub()(weight, y)": Range(until="2.0.0"),
    "ops.assign_sub(weight, y)": Range(until="2.0.0"),
    "ops.clip_by_value(x, None, 1.0)": Range(until="2.0.0"),
    "method('__copy__', x)": Range(until="2.2.14"),
    "ops.sum(mask)": Range(since="2.0.0", until="2.2.14"),
}


def engine(module):
    """Each installation has modules of its own."""
    return importlib.import_module(f"cellref.{module}")


def as_function(ms, text):
    """The sample as a function of the float tensors that it names."""
    names = [name for name in FLOATS if re.search(rf"\b{name}\b", text)]
    scope = vocabulary(ms, text, "float64") | {"windows": engine("nn.windows"), "indexing": engine("ops.indexing")}

    def function(*tensors):
        results = engine("core.trees").tensors(eval(text, scope | dict(zip(names, tensors, strict=True))))
        return [result for result in results if result.dtype is ms.float64]

    return function, [np.array(FLOATS[name]) for name in names]


def check(ms, function, at, orders=(1, 2)):
    """Compare the gradient along a random direction with a central difference, then do so for the gradient."""
    random = np.random.default_rng(orders[0])
    direction = [random.normal(size=point.shape) for point in at]
    weights = [ms.Tensor(random.normal(size=result.shape)) for result in function(*map(ms.Tensor, at))]

    def scalar(*inputs):
        return sum(((y + y * y * 0.25) * w).sum() for y, w in zip(function(*inputs), weights, strict=True))

    def along_direction(*inputs):
        gradients = ms.ops.GradOperation(get_all=True)(scalar)(*inputs)
        return [sum((gradient * ms.Tensor(step)).sum() for gradient, step in zip(gradients, direction, strict=True))]

    ahead, behind = (
        float(scalar(*(ms.Tensor(np.asarray(x + sign * STEP * d)) for x, d in zip(at, direction, strict=True))))
        for sign in (1, -1)
    )
    computed = float(along_direction(*map(ms.Tensor, at))[0])
    assert computed == pytest.approx((ahead - behind) / (2 * STEP), rel=1e-4, abs=1e-6), f"order {orders[0]}"
    if orders[1:]:
        check(ms, along_direction, at, orders[1:])


def test_every_gradient_rule_matches_finite_differences_to_second_order():
    ms, used, wrong = cellref.install("2.7.1", quirks=False), set(), []
    primitives = engine("ops.primitives")
    for text in DIFFERENTIABLE + COMPOSED:
        if "value" in outcome(ms, text) or text in COMPOSED:
            function, at = as_function(ms, text)
            if function(*map(ms.Tensor, at)):
                primitives.watchers.append(lambda rule, *_: used.add(rule.name))
                try:
                    check(ms, function, at)
                except AssertionError as error:
                    wrong.append(f"{text}: {error}")
                primitives.watchers.clear()
    assert wrong == []
    assert {name for name, rule in primitives.RULES.items() if any(rule.gradients)} <= used


@pytest.mark.parametrize(
    ("rule", "order"),
    [(lambda ms, g, x: g * ms.ops.cos(x) * 1.01, 1), (lambda ms, g, x: g * ms.Tensor(np.cos(x.asnumpy())), 2)],
    ids=["wrong", "wrong only at second order"],
)
def test_a_wrong_rule_is_caught(ms, rule, order):
    engine("ops.primitives").RULES["sin"].gradients = [lambda g, out, x: rule(ms, g, x)]
    with pytest.raises(AssertionError, match=f"order {order}"):
        check(ms, *as_function(ms, "ops.sin(x)"))


def is_same(ours, real):
    if isinstance(ours, dict) and isinstance(real, dict):
        return ours.keys() == real.keys() and ("raises" in ours or is_same([*ours.values()], [*real.values()]))
    if isinstance(ours, list) and isinstance(real, list):
        return len(ours) == len(real) and all(map(is_same, ours, real))
    return math.isclose(ours, real, rel_tol=1e-3, abs_tol=1e-5) if type(ours) is type(real) is float else ours == real


def departures(release, recording):
    ms, found = cellref.install(release), {}
    for text, real in ((text, json.loads(on[release])) for text, on in recording.items() if release in on):
        ms.set_context(mode=ms.PYNATIVE_MODE, pynative_synchronize=True)
        try:
            if not is_same(ours := outcome(ms, text), real):
                found[text] = f"{ours}, but {release} has {real}"
        except cellref.NotModelled:
            cellref.reset()
    return found


@pytest.mark.parametrize("release", shipped_evidence().recordings)
def test_the_engine_matches_or_refuses_every_recorded_sample(release):
    known = {text for text, releases in KNOWN_WRONG.items() if releases.covers(release, None)}
    found = departures(release, read_recording())
    assert found.keys() == known, found


def test_another_value_is_a_departure():
    assert departures("2.7.1", {"ops.neg(number)": {"2.7.1": '{"value": ["float32", [], [1.25]]}'}})


def test_every_sample_has_been_recorded():
    recording = read_recording()
    assert [call for op in TABLE.values() for call in calls(op) if not recording[call]] == []
    assert [op.name for op in TABLE.values() if not op.samples] == ["Tensor.register_hook"]  # The suite has its rules.
