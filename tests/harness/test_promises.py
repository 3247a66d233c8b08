"""What was written for release 0.1.0 keeps working, and what it stored keeps opening."""

import json
import shutil
from pathlib import Path

import pytest
from harness_kit import HERE
from public_surface import surface

import cellref
from cellspec.judging.baseline import read_baseline, write_baseline
from cellspec.records.record import read_record, write_record

RELEASED = HERE / "release_0.1.0"
RECORD, BASELINE = RELEASED / "record.jsonl", RELEASED / "baseline.yaml"
SURFACE = json.loads((RELEASED / "surface.json").read_text("utf-8"))


def only(names):
    """The options that leave out whatever the suite has gained since."""
    return "-k", " or ".join(names)


@pytest.fixture
def early(monkeypatch):
    monkeypatch.syspath_prepend(RELEASED / "plugin")
    return "--backend", "early"


def test_every_released_name_still_exists():
    today = surface()
    assert [(kind, name) for kind, names in SURFACE.items() for name in names if name not in today[kind]] == []


def test_install_accepts_every_released_switch():
    untried = [setting.split(".") for setting in SURFACE["switches"]]
    while untried:
        # Each install loads the engine again, so one install tries a setting of every switch.
        switches = dict(untried)
        cellref.install("2.7.1", switches=switches)
        behaviours = cellref.behaviours()
        assert {name: behaviours[name]["setting"] for name in switches} == switches
        untried = [(name, value) for name, value in untried if switches[name] != value]
    cellref.install("2.7.1")


def test_a_scenario_file_still_passes(cli):
    assert "No problem in 3 scenarios" in cli("lint", RELEASED / "scenarios.yaml")
    assert "4 cases: 4 passed" in cli("run", RELEASED / "scenarios.yaml", "--backend", "reference@2.7.1")


def test_a_record_and_a_baseline_open_whole():
    write_record(Path("record"), read_record(RECORD))
    write_baseline(Path("baseline"), read_baseline(BASELINE))
    assert Path("record").read_text("utf-8") == RECORD.read_text("utf-8")
    assert Path("baseline").read_text("utf-8") == BASELINE.read_text("utf-8")


def test_a_record_of_the_suite_is_judged_as_it_was_and_its_baseline_can_be_updated(cli):
    run = ["run", "--backend", RECORD, "--as", "2.9.0", *only(read_record(RECORD).observations)]
    assert "4 failed" in cli(*run, status=1)
    known = Path(shutil.copy(BASELINE, "known.yaml"))
    for more in ([], ["--update-baseline"], []):
        report = cli(*run, "--baseline", known, *more)
        assert "0 failed, 0 unsupported, 4 known failure" in report
        assert "61 of 61 judged" in report
    assert read_baseline(known).made_for.judged_as == "2.9.0"
    assert dict(read_baseline(known)) == dict(read_baseline(BASELINE))


def key_paths(data, path=""):
    if isinstance(data, list):
        return {found for item in data for found in key_paths(item, path)}
    items = data.items() if isinstance(data, dict) else ()
    return {path, *(found for key, item in items for found in key_paths(item, f"{path}.{key}"))}


def test_the_json_of_a_diff_keeps_its_keys(cli):
    cli("diff", "recorded@2.9.0", RECORD, "-k", "hooks.compiled.added-after", "--out", "diff.json", status=1)
    before, now = (json.loads(path.read_text("utf-8")) for path in (RELEASED / "diff.json", Path("diff.json")))
    assert key_paths(before) <= key_paths(now)
    assert (now["kind"], now["format"]) == (before["kind"], before["format"])


def test_a_site_folder_is_rewritten_and_the_users_own_file_stays(cli):
    site = Path(shutil.copytree(RELEASED / "site", "site"))
    (old_badge,) = (site / "badges").iterdir()
    for name in [*json.loads((site / ".cellspec-report.json").read_text("utf-8"))["files"], "CNAME"]:
        (site / name).parent.mkdir(exist_ok=True)
        (site / name).touch()
    cli("report", "--out", site)
    assert not old_badge.exists()
    assert [path.name for path in site.rglob("*") if path.is_file() and not path.stat().st_size] == ["CNAME"]


def test_a_plugin_still_runs_with_its_own_baseline(cli, early):
    cases = only(name for name in SURFACE["cases"] if "too-few-gradients" in name)
    report = cli("run", *early, *cases, "--device", "NPU")
    assert "0 failed" in report
    assert "PASS: early 2.4.1 on NPU" in report
    assert "the early backend has no GPU" in cli("run", *early, *cases, "--device", "GPU", status=3)
    assert "3 passed, 0 failed, 1 unsupported" in cli("run", RELEASED / "scenarios.yaml", "--backend", "early@2.7.1")
