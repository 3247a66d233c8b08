"""A baseline knows what it was made for, and holds a backend steady where the spec leaves it free."""

from pathlib import Path

import pytest
from harness_kit import save, save_record, scenario, step

from cellspec.judging.baseline import read_baseline

ONE, TWO, THREE = {"value": 1}, {"value": 2}, {"value": 3}
OPEN = step(until="2.0.0", value=0)
QUIRKY = {**step(), "quirks": {"value": 2, "why": "an accident"}}
KNOWN = Path("known.yaml")


@pytest.fixture
def gate(cli):
    def judge(outcome, *options, status=0, release="2.7.1", **others):
        record = save_record({"a": outcome, "b": ONE, **others}, release=release)
        return cli("run", "mine.yaml", "--backend", record, "--baseline", KNOWN, *options, status=status)

    return judge


@pytest.mark.parametrize(
    ("written", "before", "after"),
    [
        (OPEN, TWO, THREE),
        (OPEN, TWO, {"raises": "TypeError"}),
        (OPEN, TWO, {"unsupported": "no such op"}),
        (OPEN, {"crash": "SIGSEGV"}, TWO),
        (OPEN, {"value": list(range(5000))}, {"value": list(range(1, 5001))}),
        (QUIRKY, TWO, ONE),
        (QUIRKY, ONE, TWO),
    ],
)
def test_a_change_where_the_spec_demands_nothing_is_red_until_it_is_accepted(gate, written, before, after):
    save(scenario("a", written), scenario("b"))
    gate(before, "--update-baseline")
    gate(before)
    assert "CHANGED SINCE THE BASELINE a[pynative]" in gate(after, status=1)
    gate(after, "--update-baseline")
    gate(after)


def test_a_case_whose_evidence_is_too_weak_is_pinned(cli):
    chosen = ["-k", "autodiff.second-order-stop-gradient[pynative] or hooks.backward.arguments", "--baseline", KNOWN]
    cli("run", "--backend", "reference@2.4.1", *chosen, "--update-baseline", "--out", "seen.jsonl")
    Path("seen.jsonl").write_text(Path("seen.jsonl").read_text().replace('"unsupported":', '"value":', 1))
    cli("run", "--backend", "seen.jsonl", *chosen[:2])
    assert "CHANGED SINCE THE BASELINE autodiff.second-order" in cli(
        "run", "--backend", "seen.jsonl", *chosen, status=1
    )


def test_a_pin_allows_rounding_and_an_update_does_not_rewrite_it(gate):
    save(scenario("a", OPEN), scenario("b"))
    assert "It pins steps of 1 case" in gate({"value": 0.3}, "--update-baseline")
    written = KNOWN.read_text()
    gate({"value": 0.1 + 0.2}, "--update-baseline")
    assert KNOWN.read_text() == written


def test_a_step_that_varies_or_races_is_not_pinned(gate):
    save(scenario("a", OPEN), scenario("b"), scenario("racy", OPEN, races={"since": "2.7.0"}))
    gate(TWO, "--update-baseline", racy=TWO)
    KNOWN.write_text(KNOWN.read_text().replace("{value: 2}", "varies"))
    gate(THREE, racy=THREE)
    gate(ONE, "--update-baseline", racy=ONE)
    assert read_baseline(KNOWN).pinned == {"a[pynative]": {"result": "varies"}}
    KNOWN.write_text(KNOWN.read_text().replace("varies", "vareis"))
    assert "a pin is an outcome, or the word 'varies'" in gate(ONE, status=2)


@pytest.mark.parametrize(
    ("old", "new", "made_for"),
    [
        ("backend: fake", "backend: other", "other 2.7.1 on CPU"),
        ('"2.7.1"', '"2.9.0"', "fake 2.9.0 on CPU"),
        ("CPU", "GPU", "fake 2.7.1 on GPU"),
        ("CPU", "CPU\n  strict: true", "fake 2.7.1 on CPU, with --strict"),
    ],
)
def test_a_baseline_of_something_else_gives_a_notice(gate, old, new, made_for):
    save(scenario("a"), scenario("b"))
    gate(ONE, "--update-baseline")
    assert "baseline" not in gate(ONE)
    KNOWN.write_text(KNOWN.read_text().replace(old, new))
    assert f"The baseline was made for {made_for}, and this run is of fake 2.7.1 on CPU." in gate(ONE)


def test_a_case_that_the_suite_gained_or_edited_is_shown_as_new(gate):
    save(scenario("a", OPEN), scenario("b"))
    gate(TWO, "--update-baseline")
    save(scenario("a", {**OPEN, "eval": "3"}), scenario("b"), scenario("c"))
    assert "another suite. New or edited since: a[pynative], c[pynative]" in gate(THREE, c=ONE)
    assert "FAILED (NEW CASE) c[pynative]" in gate(THREE, c=TWO, status=1)
    assert "UNSUPPORTED (NEW CASE) c[pynative]" in gate(THREE, c={"unsupported": "no such op"}, status=1)
    assert "New or edited" not in gate(THREE, "--update-baseline", c=ONE)


def test_an_update_of_some_cases_keeps_the_pins_of_the_others(gate):
    save(scenario("a", OPEN), scenario("b"))
    gate(TWO, "--update-baseline")
    gate(THREE, "--update-baseline", "-k", "b[")
    gate(THREE, status=1)
