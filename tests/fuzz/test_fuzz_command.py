import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from cellspec.cases.case import plan
from cellspec.cli import cellspec, fuzz, targets
from cellspec.judging.judge import Status, judge
from cellspec.plugin import Launch
from cellspec.running.executor import Executor
from cellspec.spec.loader import load_scenarios

REFERENCE = "reference@2.7.1"
ADAPTER = Path(__file__).with_name("faulty_adapter.py")


@pytest.fixture
def run(monkeypatch, tmp_path):
    """A target that is a dict gives the options of the faulty adapter."""
    monkeypatch.chdir(tmp_path)

    def invoke(first, second, *arguments, examples=6):
        given = {"a": first, "b": second}

        def resolve(name, *_):
            return live(given[name]) if name in given else targets.resolve_live(name)

        monkeypatch.setattr(fuzz, "resolve_among_others", resolve)
        names = [name if isinstance(target, dict) else target for name, target in given.items()]
        line = ["fuzz", *names, "--seed", "4", "--examples", str(examples), "--mode", "pynative", *arguments]
        return CliRunner().invoke(cellspec, line, catch_exceptions=False)

    return invoke


def live(target):
    if isinstance(target, str):
        return targets.resolve_live(target)
    return targets.Live("faulty", Launch(adapter=ADAPTER, options=target))


def count(result, label):
    return int(re.search(rf"^ +(\d+) +[\d.]+%  {label}$", result.output, re.MULTILINE)[1])


def status(case, target):
    backend = live(target)
    with Executor(backend.name, backend.launch) as executor:
        return judge(case, executor.observe(case), "2.7.1").status


def test_equal_targets_agree_and_most_programs_give_a_value(run, tmp_path):
    result = run(REFERENCE, {}, examples=20)
    assert result.exit_code == 0
    assert count(result, "agree") + count(result, "refused") == 20
    assert count(result, "give a value on the oracle") >= 16
    assert not list(tmp_path.iterdir())


def test_a_run_in_which_no_program_gives_a_value_on_both_targets_is_no_answer(run, monkeypatch):
    monkeypatch.setattr(Executor, "observe", refuse_on_the_subject)
    result = run({}, REFERENCE)
    assert (result.exit_code, count(result, "refused")) == (3, 6)
    assert "this run shows nothing" in result.output


def refuse_on_the_subject(executor, case, observe=Executor.observe):
    executor.capabilities = frozenset() if executor.header.backend == "faulty" else executor.capabilities
    return observe(executor, case)


def test_one_fault_gives_one_small_scenario_that_expects_what_the_other_target_does(run, tmp_path):
    leaky = {"fault": "leak"}
    result = run(leaky, REFERENCE, "--out", "found")
    assert result.exit_code == 1
    assert count(result, "wrong") > 1
    assert "in 1 group." in result.output
    (path,) = (tmp_path / "found").iterdir()
    (case,) = plan(load_scenarios([path]))
    assert case.scenario.id == f"fuzz.{case.fingerprint}"
    assert "stop_gradient" in case.scenario.setup
    assert case.scenario.setup.count("class ") == 1
    assert (status(case, leaky), status(case, REFERENCE)) == (Status.PASS, Status.FAIL)
    assert CliRunner().invoke(cellspec, ["lint", str(path)]).exit_code == 0


def test_an_edited_finding_is_not_overwritten(run, tmp_path):
    run(REFERENCE, {"fault": "key_error"}, "--shrink", "0")
    paths = list((tmp_path / "fuzz-findings").iterdir())
    assert "raises: KeyError" in paths[0].read_text()
    paths[0].write_text("mine")
    assert "left as it is" in run(REFERENCE, {"fault": "key_error"}, "--shrink", "0").output
    assert paths[0].read_text() == "mine"


@pytest.mark.parametrize(("fault", "label"), [("crash", "crashed"), ("race", "unsteady"), ("refuse", "refused")])
def test_what_the_oracle_cannot_answer_is_counted_apart(run, fault, label):
    result = run(REFERENCE, {"fault": fault}, "--shrink", "0", "-j", "2")
    assert count(result, label) > 0
    assert count(result, "agree") > 0
    assert fault == "race" or (count(result, "wrong"), result.exit_code) == (0, 0)


def test_a_crash_of_the_subject_is_wrong(run):
    result = run({"fault": "crash"}, {}, "--shrink", "0")
    assert count(result, "wrong") > 0
    assert (count(result, "crashed"), result.exit_code) == (0, 1)


def test_two_different_exceptions_agree(run):
    result = run({"fault": "key_error"}, {"fault": "index_error"})
    assert count(result, "stop-gradient") > 0
    assert result.exit_code == 0


def test_a_cache_spares_the_oracle(run, tmp_path):
    tally = tmp_path / "tally"
    oracle = {"tally": str(tally)}
    first = run(REFERENCE, oracle, "--cache", "runs.jsonl", examples=5)
    runs = len(tally.read_text())
    assert run(REFERENCE, oracle, "--cache", "runs.jsonl", examples=5).output == first.output
    assert len(tally.read_text()) == runs
    run(REFERENCE, oracle, "--cache", "runs.jsonl", examples=7)
    assert len(tally.read_text()) == runs + 2

    other = run(REFERENCE, "reference@2.8.0", "--cache", "runs.jsonl")
    assert other.exit_code == 2
    assert "runs.jsonl records faulty 2.7.1" in other.output


def test_a_file_that_is_no_cache_is_kept(run, tmp_path):
    (tmp_path / "notes").write_text("mine")
    result = run(REFERENCE, {}, "--cache", "notes")
    assert (result.exit_code, (tmp_path / "notes").read_text()) == (2, "mine")


def test_features_that_the_oracle_lacks_are_named_and_left_out(run):
    result = run("reference@2.0.0", "reference@2.0.0", examples=10)
    assert re.search("Left out in pynative mode.*backward-pre-hook", result.output)
    assert "%  backward-pre-hook" not in result.output


@pytest.mark.parametrize(
    ("target", "message"), [({"capabilities": ["graph"]}, "do not both have pynative"), ("recorded@2.7.1", "record")]
)
def test_unusable_targets_are_bad_usage(run, target, message):
    result = run(REFERENCE, target)
    assert result.exit_code == 2
    assert message in result.output
