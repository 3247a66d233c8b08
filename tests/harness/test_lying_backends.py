"""Each kind of wrong answer fails a run, on its whole way from the backend to the exit status."""

from pathlib import Path

import pytest
from harness_kit import save, scenario, step

from cellspec.spec.values import Tolerance, canonical, same

PAIR = {"value": {"tuple": [{"dtype": "float32", "data": [1, 2]}, None]}}
TRUTH = "(Tensor([1, 2], 'float32'), None)"
NAN = {"value": {"dtype": "float32", "data": "nan"}}
# name: (expectation, the true answer, the lie)
LIES = {
    "number": (PAIR, TRUTH, "(Tensor([1, 2.001], 'float32'), None)"),
    "dtype": (PAIR, TRUTH, "(Tensor([1, 2], 'float64'), None)"),
    "shape": (PAIR, TRUTH, "(Tensor([[1, 2]], 'float32'), None)"),
    "container": (PAIR, TRUTH, "[Tensor([1, 2], 'float32'), None]"),
    "array": (PAIR, TRUTH, "(np.array([1, 2], 'float32'), None)"),
    "none": (PAIR, TRUTH, "(Tensor([1, 2], 'float32'), 0)"),
    "nan": (PAIR, TRUTH, "(Tensor([1, np.nan], 'float32'), None)"),
    "not_nan": (NAN, "Tensor(np.nan, 'float32')", "Tensor(np.inf, 'float32')"),
    "raising": (PAIR, TRUTH, "1 / 0"),
    "exception_class": ({"raises": "KeyError"}, "{}[0]", "[][0]"),
    "subclass": ({"raises": "ArithmeticError"}, "exec('raise ArithmeticError')", "1 / 0"),
    "not_raising": ({"raises": "any"}, "1 / 0", "1"),
    "silent": ({"warns": True}, "ms.warn('careful')", "None"),
}


def test_the_truth_passes_and_every_lie_fails(cli, fake):
    path = save(*(scenario(name, step(f"ops.{name}()", **expect)) for name, (expect, _, _) in LIES.items()))
    fake(ops={name: truth for name, (_, truth, _) in LIES.items()})
    assert f"{len(LIES)} passed, 0 failed" in cli("run", path, "--backend", "fake")
    fake(ops={name: lie for name, (_, _, lie) in LIES.items()})
    cli("run", path, "--backend", "fake", "--out", "lies.jsonl", status=1)
    for name in LIES:
        report = cli("run", path, "--backend", "lies.jsonl", "-k", f"{name}[", status=1)
        assert f"FAILED {name}[pynative]" in report
        assert " 0 passed" in report


def test_a_swallowed_refusal_is_not_a_pass_and_an_error_in_setup_is_not_the_steps(cli):
    path = save(
        scenario("swallowed", step("ms.refuse('ops.Conv9D') or 1")),
        scenario("early", step(raises="any"), setup="1 / 0"),
        scenario("meant", step(raises="ZeroDivisionError", during="setup"), setup="1 / 0"),
        scenario("needy", requires=["telepathy"]),
    )
    report = cli("run", path, "--backend", "fake", "-v", status=1)
    assert "1 passed, 1 failed, 2 unsupported" in report
    assert "FAILED early[pynative]" in report
    assert "ops.Conv9D" in report
    assert "lacks 'telepathy'" in report


def test_every_kind_of_input_comes_back_as_it_was_written(cli):
    written = [
        None,
        [True, 3, 3.0, "文 '\"\\\n"],
        {"tuple": [1]},
        {"set": [2, 1]},
        {"dict": {"dtype": 1}},
        {"pairs": [[0, "a"]]},
        {"complex": "3+4j"},
        {"float": "-inf"},
        {"array": {"dtype": "uint64", "data": [2**64 - 1]}},
        {"dtype": "float16", "data": [[0.1, "nan"]]},
        {"dtype": "complex64", "data": "1-2j"},
        {"dtype": "bool", "data": [], "shape": [0, 3]},
    ]
    steps = [step(f"x{index}", name=f"x{index}", value=value) for index, value in enumerate(written)]
    steps += [step("text", name="bound", do='text = """a\n b"""', value="a\n b"), step("text  # again", value="a\n b")]
    inputs = {f"x{index}": value for index, value in enumerate(written)}
    assert "1 passed" in cli("run", save(scenario("echo", *steps, inputs=inputs)), "--backend", "fake")


def test_the_worker_never_sees_what_is_expected(cli):
    path = save(scenario("peek", step("open(__file__).read()", value="the-secret-answer")))
    cli("run", path, "--backend", "fake", "--out", "peek.jsonl", status=1)
    source = Path("peek.jsonl").read_text()
    assert "CELLSPEC_STEPS" in source
    assert "the-secret-answer" not in source


@pytest.mark.parametrize(
    ("left", "right", "tolerance", "equal"),
    [
        (1, 1.0, None, False),
        (1, True, None, False),
        (1.0, 1.000001, None, True),
        (1.0, 1.01, Tolerance(0.1, 0), True),
        ({"dtype": "float64", "data": 1}, {"dtype": "float64", "data": 1.000001}, None, False),
        ({"dtype": "int64", "data": 2**60}, {"dtype": "int64", "data": 2**60 + 1}, Tolerance(0.1, 5), False),
        ({"dtype": "float32", "data": "inf"}, {"dtype": "float32", "data": "-inf"}, None, False),
        ({"dtype": "float32", "data": 1}, {"dtype": "float32", "data": [1]}, None, False),
        ({"dict": {"a": 1, "b": 2}}, {"dict": {"b": 2, "a": 1}}, None, True),
    ],
)
def test_comparison(left, right, tolerance, equal):
    assert same(canonical(left), canonical(right), tolerance) is equal
    assert same(canonical(right), canonical(left), tolerance) is equal
