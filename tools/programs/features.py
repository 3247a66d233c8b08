"""Derive graph/confirmed.json: the features of compiled Python that each release's recordings confirm."""

import json
from collections.abc import Mapping, Sequence

from cellref.graph.confirmed import EQUAL_OUTPUTS, TABLE
from cellspec.spec.releases import releases
from programs.recordings import Case, on_engine, topics
from real_releases import measured, neighbours


def witness_topics() -> list[str]:
    """Only the programs that were written to show a feature may confirm it."""
    return [topic for topic in topics() if topic.startswith("compiled_")]


def confirmed_by(cases: Sequence[Case]) -> set[str]:
    """A program that raises shows only the last feature that it reaches."""
    agreeing = [case for case in cases if case.verdict == "agrees"]
    found = {feature for case in agreeing if "is" in case.real for feature in case.features}
    found = found.union(*(case.features[-1:] for case in agreeing if found.issuperset(case.features[:-1])))
    is_refuted = any(
        case.verdict == "wrong" and EQUAL_OUTPUTS in case.features for case in _otherwise_confirmed(cases, found)
    )
    return found - {EQUAL_OUTPUTS} if is_refuted else found


def _otherwise_confirmed(cases: Sequence[Case], confirmed: set[str]) -> list[Case]:
    return [case for case in cases if confirmed.issuperset(case.features) and "is" in case.real]


def confirmed_on(release: str) -> set[str]:
    return confirmed_by(list(on_engine(release, *witness_topics(), any_feature=True)))


def write(by_release: Mapping[str, set[str]]) -> None:
    """A release that cannot be run has what both of its neighbours confirm."""
    columns = [
        by_release[release]
        if release in measured()
        else set.intersection(*(by_release[other] for other in neighbours(release)))
        for release in releases()
    ]
    rows = {name: "".join("-+"[name in column] for column in columns) for name in sorted(set().union(*columns))}
    TABLE.write_text(json.dumps(rows, indent=0) + "\n", "utf-8")
