"""The diffs of the site: every pair of targets, from records and the spec alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from cellspec.spec.releases import position, releases
from cellspec.spec.rule import Rule
from cellspec_reports.behaviour import Change
from cellspec_reports.diff.model import Diff, compare
from cellspec_reports.diff.side import Gap, Side
from cellspec_reports.history import Boundary
from cellspec_reports.site.backends import Backend
from cellspec_reports.suite import Suite


@dataclass(frozen=True)
class Target:
    slug: str
    name: str
    side: Side


@dataclass(frozen=True)
class Pair:
    first: Target
    second: Target
    diff: Diff
    unplaced: list[tuple[Rule, list[Boundary]]]  # changes that may fall between the two

    @property
    def file(self) -> str:
        return f"{self.first.slug}--{self.second.slug}.html"

    @property
    def is_step(self) -> bool:
        a, b = self.first.slug, self.second.slug
        return a in releases() and b in releases() and position(b) == position(a) + 1


def targets(suite: Suite, backends: Sequence[Backend]) -> list[Target]:
    """Other backends come first, so that their diffs read as guides to porting to MindSpore."""
    recordings = suite.history.evidence.recordings
    return [
        *(Target(backend.slug, backend.name, Side(backend.record, suite.history)) for backend in backends),
        *(Target(release, release, Side(recordings.get(release, release), suite.history)) for release in releases()),
    ]


def pairs(suite: Suite, listed: Sequence[Target]) -> Iterator[Pair]:
    for first, second in combinations(listed, 2):
        diff = compare(first.side, second.side, suite.cases, suite.rules)
        yield Pair(first, second, diff, _unplaced(suite, diff))


def _unplaced(suite: Suite, diff: Diff) -> list[tuple[Rule, list[Boundary]]]:
    """A case without evidence at one end is not compared, yet its change must not drop out of every guide."""
    if diff.releases is None:
        return []
    unknown = {entry.case for entry in diff.skipped if entry.gap is Gap.UNKNOWN}
    found: dict[str, list[Boundary]] = {}
    for case in (case for case in suite.cases if case.name in unknown):
        for index in range(len(case.scenario.steps)):
            for boundary in suite.history.boundaries(case, index, *diff.releases, Change.WARNING):
                found.setdefault(case.scenario.rules[0], []).append(boundary)
    return [(suite.rules[name], list(dict.fromkeys(boundaries))) for name, boundaries in sorted(found.items())]
