"""Whatever a file holds, a reader gives a usable result or an error that names the file."""

import copy
import json
import os
from pathlib import Path

from harness_kit import HERE
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cellspec.cases.case import plan
from cellspec.cases.program import module_text
from cellspec.judging.baseline import Entry, read_baseline, write_baseline
from cellspec.judging.judge import Status, judge
from cellspec.records.outcome import Kind, Outcome
from cellspec.records.record import Observation, read_record, write_record
from cellspec.spec.loader import load_scenarios
from cellspec.spec.yaml_reader import read_documents
from cellspec.support.errors import CellspecError

seeded = settings(
    max_examples=int(os.environ.get("CELLSPEC_FUZZ_EXAMPLES", 120)),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
SCENARIOS, RECORD = HERE / "format_1/scenarios.yaml", HERE / "format_1/record.jsonl"
CASES = plan(load_scenarios([SCENARIOS]))

KEYS = "dtype data shape tuple set dict pairs array float complex object value raises end since steps id <<"
WORDS = st.sampled_from([*KEYS.split(), "float32", "bool", "int8", "complex64", "nan", "1e3", "2.7.1", "graph", ""])
TEXT = WORDS | st.text(st.sampled_from("a1 :#'\"\\\n\r\t\0\x85\u2028\ufeff文\ud800(),="), max_size=6)
DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)
PIECES = st.binary(max_size=3) | st.sampled_from(
    [
        *(bytes([byte]) for byte in b"[]{}:,-?|>'\"\n\t#%"),
        b"&a ",
        b"*a ",
        b"<<: ",
        b"!!x ",
        b"\n---\n",
        b"\\ud800",
        b"1e999",
    ]
)


@st.composite
def spliced(draw, path):
    content = path.read_bytes()
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(content)))
        content = content[:at] + draw(PIECES) + content[at + draw(st.integers(0, 4)) :]
    return content


def slots(node):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from slots(node[key])


@st.composite
def with_one_part_replaced(draw, original):
    data = copy.deepcopy(original)
    places = list(slots(data))
    parent, key = places[draw(st.integers(0, len(places) - 1))]
    parent[key] = draw(DATA)
    return data


def read(reader, content):
    Path("fuzzed").write_bytes(content)
    try:
        return reader(Path("fuzzed"))
    except CellspecError as error:
        assert str(error).startswith("fuzzed:")
        return None


@seeded
@given(spliced(SCENARIOS) | with_one_part_replaced(read_documents(SCENARIOS)[0].data).map(json.dumps).map(str.encode))
def test_the_loader(content):
    for case in plan(read(lambda path: load_scenarios([path]), content) or []):
        compile(module_text(case).encode(), case.fingerprint, "exec")
        assert all(entry.show() for step in case.scenario.steps for entry in step.expect)


@seeded
@given(
    spliced(RECORD)
    | with_one_part_replaced([json.loads(line) for line in RECORD.read_bytes().splitlines()]).map(
        lambda rows: "\n".join(map(json.dumps, rows)).encode()
    )
)
def test_the_record_reader(content):
    if record := read(read_record, content):
        write_record(Path("again"), record)
        assert read_record(Path("again")) == record
        for case in CASES:
            assert all(step.observed.show() for step in judge(case, record.fresh(case), "2.7.1").steps)


@seeded
@given(st.lists(TEXT | st.integers() | st.floats(allow_nan=False, allow_infinity=False)), TEXT)
def test_a_baseline_describes_the_failure_that_it_was_written_from(items, key):
    (case,) = [case for case in CASES if case.scenario.id == "sample.wrong"]
    outcome = Outcome(Kind.VALUE, {"dict": {key: items}})
    verdict = judge(case, Observation("", "", "", {"result": outcome}), "2.7.1")
    assert verdict.status is Status.FAIL
    write_baseline(Path("known.yaml"), {case.name: Entry.of(verdict, None)})
    assert read_baseline(Path("known.yaml"))[case.name].describes(verdict)
