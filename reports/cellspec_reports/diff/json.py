"""A diff for programs. docs/reports.md describes the format."""

import json
from dataclasses import asdict
from typing import Any

from cellspec.records.outcome import Outcome
from cellspec_reports.diff.model import Diff, Difference, Group
from cellspec_reports.diff.side import Side
from cellspec_reports.history import Reading

FORMAT = 1
_SIDES = ("first", "second")


def diff_json(diff: Diff) -> str:
    data = {
        "kind": "cellspec-diff",
        "format": FORMAT,
        "result": "different" if diff.groups else "same" if diff.compared else "nothing-compared",
        "between": "releases" if diff.releases else "backends",
        **{name: _side(side) for name, side in zip(_SIDES, diff.sides, strict=True)},
        "evidence_device": "CPU",
        "counts": {
            "compared": diff.compared,
            "different": diff.differing_cases(),
            "not_compared": len(diff.skipped),
            "from_spec": diff.differing_cases(from_spec=True),
        },
        "differences": [_difference(diff, group, entry) for group in diff.groups for entry in group.differences],
        "not_compared": [
            {"case": entry.case, "reason": entry.gap, "sides": [_SIDES[index] for index in entry.sides]}
            for entry in diff.skipped
        ],
    }
    return json.dumps(data, indent=2) + "\n"


def _side(side: Side) -> dict[str, Any]:
    return {"backend": side.backend, "release": side.version, "listed_release": side.release, "device": side.device}


def _difference(diff: Diff, group: Group, difference: Difference) -> dict[str, Any]:
    sides = zip(_SIDES, diff.sides, difference.readings, strict=True)
    return {
        "rule": group.rule.id if group.rule else None,
        "case": difference.case.name,
        "mode": difference.case.mode,
        "step": difference.step.name,
        "change": difference.change,
        "evidence": difference.level,
        "confirmed": difference.is_confirmed,
        "from_spec": difference.from_spec,
        "boundaries": [asdict(boundary) for boundary in difference.boundaries],
        **{name: _reading(group, side, reading, difference.case.mode) for name, side, reading in sides},
    }


def _reading(group: Group, side: Side, reading: Reading, mode: str) -> dict[str, Any]:
    source = reading.behaviour.source
    statement = None
    if group.rule and side.release and side.stands_for_mindspore:
        statement = group.rule.statement(side.release, mode)
    return {
        "text": reading.behaviour.show(),
        "outcome": source.to_json() if isinstance(source, Outcome) else None,
        "statement": statement.text if statement else None,
        "evidence": reading.level,
        "quirk": reading.quirk,
        "departs_from_spec": reading.departs,
    }
