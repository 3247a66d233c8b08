"""Catch a misspelt name under `requires`, which would otherwise make its case unsupported for ever."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches

from cellspec.cases.case import Case
from cellspec.spec.releases import MODES
from cellspec.spec.scenario import Scenario
from cellspec.support.errors import FileError, Problem


def near_misses(scenario: Scenario, capabilities: Collection[str] = ()) -> Iterator[str]:
    """A sentence for each required name that is almost a mode, or almost one of a backend's capabilities."""
    known = {*MODES, *capabilities}
    for name in scenario.requires:
        kin = {other.lower(): other for other in sorted(known) if other in MODES or _family(other) == _family(name)}
        bare = re.sub(r"[-_.]?mode$", "", name.lower())  # as in GRAPH_MODE
        if name not in known and (close := get_close_matches(bare, kin, n=1, cutoff=0.8)):
            yield f"{scenario.id!r} requires {name!r}, which is not a known capability. Did you mean {kin[close[0]]!r}?"


def _family(name: str) -> tuple[str, list[str]]:
    """Another first letter or number makes another thing, as with float16, bfloat16 and float64."""
    return name[:1].lower(), re.findall(r"\d+", name)


def check_requirements(cases: Collection[Case], capabilities: Collection[str] = ()) -> None:
    problems = [Problem(case.location, cause) for case in cases for cause in near_misses(case.scenario, capabilities)]
    if problems:
        raise FileError(problems)
