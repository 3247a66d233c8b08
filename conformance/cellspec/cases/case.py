"""A case is one scenario in one mode. Planning chooses the cases of a run."""

import hashlib
import json
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from cellspec.cases.selection import matcher
from cellspec.spec.loader import Loaded, is_shipped
from cellspec.spec.releases import MODES, Mode
from cellspec.spec.scenario import Scenario
from cellspec.support.errors import Location


def case_name(scenario_id: str, mode: str) -> str:
    return f"{scenario_id}[{mode}]"


@dataclass(frozen=True, eq=False)
class Case:
    scenario: Scenario
    mode: Mode
    location: Location
    shipped: bool = False

    @property
    def name(self) -> str:
        return case_name(self.scenario.id, self.mode)

    @cached_property
    def fingerprint(self) -> str:
        """A hash of all that the case executes. Stored records depend on it: never change what goes in."""
        scenario = self.scenario
        steps = [[(step.do or "").strip(), step.eval.strip()] for step in scenario.steps]
        program = [self.mode, scenario.context, scenario.inputs, scenario.setup.strip(), steps]
        return hashlib.sha256(json.dumps(program).encode()).hexdigest()[:16]


def plan(
    scenarios: Iterable[Loaded[Scenario]],
    modes: Sequence[str] = MODES,
    keywords: str | None = None,
    shard: tuple[int, int] | None = None,
) -> list[Case]:
    entries = list(scenarios)
    shipped = {path: is_shipped(path) for path in {entry.document.path for entry in entries}}
    cases = [
        Case(entry.item, mode, entry.locate(), shipped[entry.document.path])
        for entry in entries
        for mode in entry.item.modes
    ]
    return select(cases, modes, keywords, shard)


def select(
    cases: Iterable[Case], modes: Sequence[str], keywords: str | None = None, shard: tuple[int, int] | None = None
) -> list[Case]:
    """`keywords` is a -k expression over case names and rule ids; `shard` is (I, N), counting from 1."""
    cases = [case for case in cases if case.mode in modes]
    if keywords:
        matches = matcher(keywords)
        cases = [case for case in cases if matches([case.name, *case.scenario.rules])]
    if shard:
        # By name, so that adding a scenario moves no other case to another shard.
        cases = [case for case in cases if zlib.crc32(case.name.encode()) % shard[1] == shard[0] - 1]
    return cases
