"""A backend's results, as the site shows them."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from cellspec.cases.case import Case
from cellspec.records.record import Record
from cellspec_reports.diff.side import name_of


class Mark(StrEnum):
    """From worst to best: some cases together take the worst."""

    FAILED = "failed"
    MISSING = "missing"
    UNSUPPORTED = "unsupported"
    PASSED = "passed"
    NOT_GATED = "not gated"

    @property
    def symbol(self) -> str:
        return {"failed": "✗", "missing": "?", "unsupported": "○", "passed": "✓", "not gated": "·"}[self]


@dataclass(frozen=True, eq=False)
class Backend:
    record: Record
    release: str  # the listed release that it is judged as
    marks: dict[Case, Mark]
    slug: str

    @property
    def name(self) -> str:
        device = self.record.header.device
        return name_of(self.record) + ("" if device == "CPU" else f" on {device}")

    def count(self, mark: str) -> int:
        return Counter(self.marks.values())[Mark(mark)]

    def mark(self, cases: Iterable[Case]) -> Mark:
        return min((self.marks[case] for case in cases), key=list(Mark).index, default=Mark.NOT_GATED)

    @property
    def score(self) -> str:
        """Cases that are unsupported or missing count against it, so that a partial run cannot look complete."""
        text = f"{self.count('passed')}/{len(self.marks) - self.count('not gated')} pass"
        return text + (f", {failed} fail" if (failed := self.count("failed")) else "")

    @property
    def colour(self) -> str:
        worst = self.mark(self.marks)
        return "#b3261e" if worst is Mark.FAILED else "#1b7040" if worst is Mark.PASSED else "#80600a"


def slug(record: Record, taken: Iterable[str]) -> str:
    """A file name for a backend that no other has, even where the file system ignores case."""
    base = re.sub(r"[^a-z0-9.]+", "-", f"{record.header.backend}-{record.header.release}".lower())[:80].strip("-.")
    used = set(taken)
    candidates = (f"{base or 'backend'}{f'-{n}' if n > 1 else ''}" for n in range(1, len(used) + 2))
    return next(name for name in candidates if name not in used)
