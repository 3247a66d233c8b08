"""How well each (case, release) of the shipped suite is known."""

from collections.abc import Mapping
from enum import StrEnum

from cellspec.cases.case import Case
from cellspec.judging.judge import judge
from cellspec.records.record import Observation, Record
from cellspec.spec.releases import position, releases


class Level(StrEnum):
    """From strongest to weakest."""

    MEASURED = "measured"
    DOCUMENTED = "documented"
    STATED = "stated"  # a user's own scenario, which is taken at its word
    INFERRED = "inferred"
    FLAKY = "flaky"
    UNKNOWN = "unknown"
    CONTRADICTED = "contradicted"

    def reaches(self, limit: "Level") -> bool:
        """Whether a gate that trusts nothing weaker than `limit` judges the case."""
        return self in (Level.STATED, Level.CONTRADICTED) or weakest(self, limit) is limit

    @property
    def gates(self) -> bool:
        """Whether a gate with the default limit judges the case."""
        return self.reaches(Level.INFERRED)


GATING_LEVELS = tuple(level.value for level in (Level.MEASURED, Level.DOCUMENTED, Level.INFERRED))


def weakest(*levels: Level) -> Level:
    return max(levels, key=list(Level).index)


class Evidence:
    def __init__(self, recordings: Mapping[str, Record]) -> None:
        self.recordings = recordings

    def recorded(self, case: Case, release: str) -> Observation | None:
        return self.recordings[release].fresh(case) if release in self.recordings else None

    def level(self, case: Case, release: str) -> Level:
        if not case.shipped:
            return Level.STATED
        recorded = self.recorded(case, release)
        if recorded is not None:
            if recorded.flaky:
                return Level.FLAKY
            return Level.CONTRADICTED if judge(case, recorded, release).status.failed else Level.MEASURED
        if any(citation.covers(release, case.mode) for citation in case.scenario.documented):
            return Level.DOCUMENTED
        return Level.INFERRED if self._neighbours_agree(case, release) else Level.UNKNOWN

    def _neighbours_agree(self, case: Case, release: str) -> bool:
        order, at = list(releases()), position(release)
        sides = [next((r for r in side if r in self.recordings), None) for side in (order[:at][::-1], order[at + 1 :])]
        before, after = (self.recorded(case, side) if side else None for side in sides)
        if not before or not after or before.flaky or after.flaky:
            return False
        return before.same_as(after) and not judge(case, before, release).status.failed
