"""Each way in which a run could end with status 0 without having checked what it claims."""

import re
import sys
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import pytest
from harness_kit import ISOLATIONS, linux_only, save, save_record, scenario, step

from cellspec.cli.targets import shipped_evidence
from cellspec.plugin import Launch
from cellspec.records.record import read_record

DIE = "import os; os._exit(9)"
PASSING_STOP_GRADIENT = """\
from types import SimpleNamespace

import cellref


def unchanged(value):
    return value


def load(options):
    ms = cellref.install("2.4.1")
    ms.ops.stop_gradient = unchanged
    return SimpleNamespace(
        module=ms, release="2.4.1", capabilities=["pynative", "graph"], refusal=cellref.refusal, reset=cellref.reset
    )
"""


def test_a_fault_that_only_inferred_cases_show_is_red_and_marked(cli, monkeypatch):
    assert "2.4.1" not in shipped_evidence().recordings, "choose a release that is known only from its source"
    adapter = Path("adapter.py").absolute()
    adapter.write_text(PASSING_STOP_GRADIENT)
    monkeypatch.setattr("fake_plugin.launch", lambda _: Launch(adapter=adapter))
    chosen = ["-k", "stop-gradient or hooks.backward.arguments"]
    cli("run", "--backend", "reference@2.4.1", *chosen)
    report = cli("run", "--backend", "fake", *chosen, "--out", "seen.jsonl", status=1)
    assert re.search(r"^FAILED \(INFERRED\) autodiff\.\S*stop-gradient", report, re.MULTILINE)
    lenient = cli("run", "--backend", "seen.jsonl", *chosen, "--evidence", "documented")
    assert "These differ from the spec, on evidence too weak to gate: autodiff." in lenient
    assert "No case was judged" in cli("run", "--backend", "seen.jsonl", *chosen, "--evidence", "measured", status=1)


def test_the_verdict_says_how_much_was_judged_and_can_demand_more(cli, fake):
    fake(capabilities=["pynative"])
    run = ["run", save(scenario("a", modes=["pynative", "graph"]), scenario("b")), "--backend", "fake"]
    assert "PASS: fake 2.7.1 on CPU; 2 of 3 judged (66%)" in cli(*run, "--min-judged", 66.6)
    report = cli(*run, "--min-judged", 90, "--junit", "j.xml", "--markdown", "s.md", status=1)
    assert "FAIL: fake 2.7.1 on CPU; 2 of 3 judged (66%)" in report
    for summary in (report, ElementTree.parse("j.xml").find(".//error").get("message"), Path("s.md").read_text()):
        assert "Fewer than the required 90" in summary
    for share in ("101", "-1", "nan"):
        assert "from 0 to 100" in cli(*run, "--min-judged", share, status=2)


@pytest.mark.parametrize("isolation", ISOLATIONS)
def test_a_crash_is_red_unless_the_spec_says_that_this_release_crashes_there(cli, isolation):
    elsewhere = step(name="dies", do=DIE, until="2.0.0", value=0)
    crashes = {"crash": True, "since": "2.0.0", "why": "an accident"}
    path = save(
        scenario("unjudged-step", step(name="fine"), elsewhere),
        scenario("unjudged-case", elsewhere),
        scenario("in-setup", step(crash=True), setup=DIE),
        scenario("quirk", {**elsewhere, "quirks": crashes}, step(name="after", until="2.0.0", value=0)),
        scenario("stated-setup", step(crash=True, during="setup"), setup=DIE),
    )
    report = cli("run", path, "--backend", "fake", "--isolation", isolation, status=1)
    assert re.findall(r"^CRASH (.*)\[", report, re.MULTILINE) == ["in-setup", "unjudged-case", "unjudged-step"]
    assert "5 cases: 2 passed" in report


def test_any_other_fault_in_an_unjudged_step_is_red(cli):
    path = save(scenario("a", step(name="fine"), step(until="2.0.0", value=0)))
    for fault in ("timeout", "memory", "flood"):
        record = save_record({"a": [{"value": 1}, {fault: "too much"}]})
        assert f"{fault.upper()} a[pynative]" in cli("run", path, "--backend", record, status=1)


def test_a_missing_name_does_not_meet_raises_any(cli):
    typos = {
        "nnn": step("nnn.Dense(-1, 2)", raises="any"),
        "Dnese": step("nn.Dnese(-1, 2)", raises="any"),
        "nmupy": step(do="import nmupy", raises="any"),
        "opz": step(do="from mindspore import opz", raises="any"),
        "has_auks": step("ms.grad(abs, has_auks=True)", raises="any"),
        "later": step("f()", do="def f():\n    later += 1", raises="any"),
    }
    meant = [step("nnn", raises="NameError"), step("int('x')", raises="any"), step("nnn", raises=["any", "NameError"])]
    path = save(*map(scenario, typos, typos.values()), *map(scenario, "abc", meant))
    report = cli("run", path, "--backend", "reference@2.7.1", status=1)
    assert set(re.findall(r"does not cover a missing name. Mend '(\w+)'", report)) == typos.keys()
    assert "3 passed, 6 failed" in report


def test_a_misspelt_keyword_is_known_in_the_words_of_the_oldest_compiler(cli):
    path = save(scenario("a", step("x.sum(axsi=0)", raises="any")))
    record = save_record({"a": {"raises": "RuntimeError", "message": "Got unexpected keyword argument: axsi"}})
    assert "Mend 'axsi'" in cli("run", path, "--backend", record, status=1)


def test_raises_any_covers_an_api_that_the_step_expects_of_another_release(cli):
    expect = [{"until": "2.9.0", "raises": "any"}, {"since": "2.9.0", "value": 1}]
    cli("run", save(scenario("a", {**step("ops.newer()"), "expect": expect})), "--backend", "fake")


@pytest.mark.parametrize(
    ("written", "meant"), [("pynatve", "pynative"), ("GRAPH_MODE", "graph"), ("flaot64", "float64")]
)
def test_a_near_miss_in_requires_is_an_error(cli, fake, written, meant):
    fake(capabilities=["pynative", "float64"])
    path = save(scenario("fine"), scenario("hidden", step(value=3), requires=[written]))
    message = f"requires {written!r}, which is not a known capability. Did you mean {meant!r}?"
    assert re.search(
        rf"mine.yaml:\d+:\d+: 'hidden' {re.escape(message)}", cli("run", path, "--backend", "fake", status=2)
    )
    if meant != "float64":  # a file or a record alone does not tell a backend's own capabilities
        assert message in cli("lint", path, status=2)
        record = save_record({"fine": {"value": 1}, "hidden": {"unsupported": "lacking"}})
        assert message in cli("run", path, "--backend", record, status=2)


def test_another_capability_is_no_near_miss(cli, fake):
    fake(capabilities=["pynative", "float16"])
    path = save(scenario("fine"), *(scenario(name, requires=[name]) for name in ("bfloat16", "float64", "graph")))
    assert "1 passed, 0 failed, 3 unsupported" in cli("run", path, "--backend", "fake")


@pytest.mark.parametrize("target", ["recorded@2.7.1", "fake"])
def test_a_device_that_the_target_does_not_run_on_is_an_error(cli, target):
    report = cli("run", "--backend", target, "--device", "Ascend", "-k", "too-few-gradients", status=2)
    assert "--device asks for Ascend, but the target reports CPU" in report


def test_a_device_may_be_reported_with_its_index(cli, fake):
    fake(on_load="self.device = 'GPU:0'")
    assert "on GPU:0" in cli("run", save(scenario("a")), "--backend", "fake", "--device", "gpu")


@linux_only
def test_a_release_or_an_interpreter_that_the_target_ignores_is_an_error(cli, fake):
    run = ["run", save(scenario("a")), "--backend"]
    Path("python").symlink_to(sys.executable)
    assert "ignores --python" in cli(*run, "fake", "--python", "./python", status=2)
    assert "--python does not apply" in cli(*run, save_record({"a": {"value": 1}}), "--python", "./python", status=2)
    fake(release="2.7.1")
    assert "names release 2.9.0, but its backend follows 2.7.1" in cli(*run, "fake@2.9.0", status=2)


def test_no_warning_is_not_shown_by_a_backend_that_reports_none(cli, fake):
    fake(on_load="del type(self).capture_warnings")
    path = save(scenario("quiet", step(value=1, warns=False)), scenario("fine"))
    for target in (["fake", "--out", "seen.jsonl"], ["seen.jsonl"]):
        report = cli("run", path, "--backend", *target)
        assert "Not gated: 1 warnings not reported" in report
        assert "1 of 2 judged" in report


def test_a_case_that_passes_with_an_unjudged_step_is_named(cli):
    path = save(scenario("a", step(name="fine"), step(until="2.0.0", value=0)))
    assert "Passed with a step that expects nothing of 2.7.1: a[pynative]" in cli("run", path, "--backend", "fake")


def test_two_targets_that_never_answer_are_not_the_same(cli):
    path = save(scenario("typo", step("nnn")), scenario("dies", step(do=DIE)), scenario("setup", setup="1 / 0"))
    report = cli("diff", "fake@2.7.1", "fake@2.9.0", path, status=1)
    assert "stopped by a fault, an error in setup or a missing name: 3" in report


def test_a_merge_remembers_that_the_engine_answered(cli, fake):
    path = save(scenario("a"), scenario("b"))
    cli("run", path, "--backend", "fake", "-k", "a[", "--out", "a.jsonl")
    fake(on_load="import cellref")
    cli("run", path, "--backend", "fake", "-k", "b[", "--out", "b.jsonl")
    cli("merge", "a.jsonl", "b.jsonl", "--out", "all.jsonl")
    assert [read_record(Path(f"{name}.jsonl")).header.emulated for name in ("a", "b", "all")] == [False, True, True]
