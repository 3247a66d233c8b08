"""Files that users have stored keep opening, and damaged ones are named as such."""

import json
from pathlib import Path

import jsonschema
import pydantic
import pytest
from harness_kit import HERE, ROOT, save, save_record, scenario, step
from packaging.version import Version

from cellspec.cases.case import plan
from cellspec.judging.baseline import read_baseline, write_baseline
from cellspec.records.outcome import Kind
from cellspec.records.record import read_record, write_record
from cellspec.spec.loader import SCENARIO_FOLDER, load_scenarios
from cellspec.spec.schema import scenario_schema
from cellspec.spec.yaml_reader import read_documents
from cellspec.support.errors import FileError

SCENARIOS, RECORD, BASELINE = (HERE / "format_1" / name for name in ("scenarios.yaml", "record.jsonl", "baseline.yaml"))


def test_format_1_keeps_its_meaning(cli):
    report = cli("run", SCENARIOS, "--backend", RECORD, "--baseline", BASELINE)
    assert "5 cases: 2 passed, 0 failed, 1 unsupported, 2 known failure" in report
    assert read_baseline(BASELINE)["sample.wrong[pynative]"].reason == "已知问题"


def test_format_1_is_written_as_it_was():
    write_record(Path("record"), read_record(RECORD))
    write_baseline(Path("baseline"), read_baseline(BASELINE))
    assert Path("record").read_text("utf-8") == RECORD.read_text("utf-8")
    assert Path("baseline").read_text("utf-8") == BASELINE.read_text("utf-8")


def test_a_fingerprint_never_changes():
    case = plan(load_scenarios([SCENARIOS]))[0]
    assert (case.name, case.fingerprint) == ("sample.double[pynative]", "d4359fa6bed4fa16")


def test_edited_code_is_stale_and_an_edited_expectation_is_not(cli):
    path = save(scenario("a", step("1")))
    record = save_record({"a": {"value": 1}})
    save(scenario("a", step("1", name="renamed", value=2), title="Another title"))
    assert "observed  1" in cli("run", path, "--backend", record, status=1)
    save(scenario("a", step("+1")))
    assert "MISSING a[pynative]" in cli("run", path, "--backend", record, status=1)


def test_a_record_cut_at_any_byte_is_recognised():
    whole = RECORD.read_bytes().rstrip()
    for size in range(1, len(whole)):
        Path("cut").write_bytes(whole[:size])
        with pytest.raises(FileError, match="cut off"):
            read_record(Path("cut"))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda lines: [lines[0].replace('"format":1', '"format":2'), *lines[1:]], ":1:1: record format 2"),
        (lambda lines: [lines[0], *lines[2:]], ":6:1: the record holds 4 cases, but its end line disagrees"),
        (lambda lines: [*lines[:2], *lines[1:]], ":3:1: sample.crash[graph] is recorded twice"),
        (lambda lines: [lines[0], "<<<<<<< HEAD", *lines[1:]], ":2:1: this line is not JSON"),
        (lambda lines: lines * 2, ":7:1: more text follows the end line"),
        (lambda lines: [lines[0], "[" * 100_000, *lines[1:]], ":2:1: this line is nested too deeply"),
        (lambda lines: lines[1:], ":1:1: this is not a cellspec run record"),
    ],
)
def test_a_damaged_record(cli, damage, message):
    Path("bad.jsonl").write_text("\n".join(damage(RECORD.read_text("utf-8").splitlines())))
    assert f"bad.jsonl{message}" in cli("run", SCENARIOS, "--backend", "bad.jsonl", status=2)


def save_rows(header=(), case=(), outcome=(("value", 1),), end=()):
    rows = [
        json.loads(RECORD.read_text("utf-8").splitlines()[0]) | dict(header),
        {"scenario": "a", "mode": "graph", "program": "0", "steps": [{"name": "s", **dict(outcome)}]} | dict(case),
        {"end": 1} | dict(end),
    ]
    Path("rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return Path("rows.jsonl")


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"header": {"release": 2.7}}, "1:1: 'release' must be text"),
        ({"header": {"emulated": "true"}}, "1:1: 'emulated' must be true or false"),
        ({"header": {"format": True}}, "1:1: this is not a cellspec run record"),
        ({"case": {"steps": []}}, "2:1: 'steps' must not be empty"),
        ({"case": {"steps": [{"value": 1}]}}, "2:1: missing key 'name'"),
        ({"case": {"steps": [{"name": "s", "value": 1}] * 2}}, "2:1: two steps have the same name"),
        ({"case": {"flaky": 1}}, "2:1: 'flaky' must be true or false"),
        ({"outcome": {}}, "2:1: 'steps': an outcome has exactly one key of: value, raises"),
        ({"outcome": {"value": None, "crash": ""}}, "2:1: 'steps': an outcome has exactly one key of"),
        ({"outcome": {"raises": 1}}, "2:1: 'raises' in step 's' must be text"),
        ({"outcome": {"value": 1, "warnings": [1]}}, "2:1: 'warnings' in step 's' must be text"),
        ({"outcome": {"value": {"dtype": "flaot32", "data": 1}}}, "2:1: 'value' in step 's': unknown dtype 'flaot32'"),
        ({"end": {"end": "1"}}, "3:1: 'end' must be a whole number"),
    ],
)
def test_a_wrong_field_of_a_record_is_named(fault, message):
    with pytest.raises(FileError) as caught:
        read_record(save_rows(**fault))
    assert str(caught.value).startswith(f"rows.jsonl:{message}")


def test_unknown_keys_of_a_record_are_ignored():
    later = {"seconds": [1]}
    assert read_record(save_rows(later, later, {"value": 1, **later}, later)) == read_record(save_rows())


@pytest.mark.parametrize("outcome", [{"value": None}, *({kind.value: "\udcff"} for kind in Kind)])
def test_every_kind_of_outcome_is_read_whole(outcome):
    outcome = {**outcome, "message": "\udcff", "warnings": ["\udcff"], "during": "setup"}
    assert read_record(save_rows(outcome=outcome)).observations["a[graph]"].steps["s"].to_json() == outcome


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 3\nentries: {}", ":1:1: format 3 is newer"),
        (
            "format: 1\ncases:\n- {case: a, status: fail}\n- {case: a, status: crash}",
            ":4:3: the case 'a' is listed twice",
        ),
        (
            "format: 1\ncases:\n- {case: a, status: fail, raeson: x}",
            ":3:27: unknown key 'raeson'. Did you mean 'reason'?",
        ),
        ("", ":1:1: a baseline is one YAML document"),
    ],
)
def test_a_bad_baseline_is_refused_and_not_overwritten(cli, text, message):
    Path("known.yaml").write_text(text)
    report = cli("run", SCENARIOS, "--backend", RECORD, "--baseline", "known.yaml", "--update-baseline", status=2)
    assert f"known.yaml{message}" in report
    assert Path("known.yaml").read_text() == text


@pytest.mark.skipif(Version(pydantic.VERSION) < Version("2.11"), reason="an older pydantic spells the schema otherwise")
def test_the_published_schema_is_fresh(cli):
    published = json.loads((ROOT / "docs/scenarios.schema.json").read_text("utf-8"))
    assert json.loads(cli("schema")) == published, "run: cellspec schema > docs/scenarios.schema.json"


def test_the_schema_accepts_what_the_loader_does_and_catches_typos():
    jsonschema.Draft202012Validator.check_schema(scenario_schema())
    validator = jsonschema.Draft202012Validator(scenario_schema())
    for path in (SCENARIOS, min(SCENARIO_FOLDER.rglob("*.yaml"))):
        validator.validate(read_documents(path)[0].data)
    assert validator.is_valid([scenario("a")])
    assert not validator.is_valid([scenario("a", stup="")])
    assert not validator.is_valid([scenario("a", step(value=1, since="2.10"))])
