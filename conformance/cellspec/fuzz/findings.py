"""Shrink disagreements within a budget, and group those that have one cause."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from cellspec.fuzz.comparison import Comparison, Pair, Result
from cellspec.fuzz.render import Rendered
from cellspec.fuzz.shrink import shrink

RUNS_PER_DISAGREEMENT = 100
# Features that a small program needs in order to show a fault, but that seldom are its cause.
_INCIDENTAL = {"forward", "grad-operation", "nested-cell", "two-inputs", "product", "residual", "relu", "dense"}


@dataclass
class Finding:
    """Disagreements that shrink to the same features and symptom."""

    example: Comparison
    count: int = 1

    @property
    def cause(self) -> list[str]:
        return sorted(_cause(self.example))

    def could_explain(self, comparison: Comparison) -> bool:
        return self.example.symptom == comparison.symptom and _cause(self.example) <= _cause(comparison)


def _cause(comparison: Comparison) -> frozenset[str]:
    return comparison.rendered.features - _INCIDENTAL


def find_causes(
    pair: Pair,
    disagreements: Sequence[Comparison],
    budget: int,
    watch: Callable[[Iterator[Comparison]], Iterable[Comparison]] = iter,
) -> list[Finding]:
    """Most frequent first. `budget` bounds the programs that are tried in all."""
    findings: list[Finding] = []
    for comparison in watch(_unexplained_first(disagreements, findings)):
        if budget > 0:
            comparison, used = _shrunk(pair, comparison, min(budget, RUNS_PER_DISAGREEMENT))
            budget -= used
        # One that the budget left large joins any group that could explain it.
        known = [finding for finding in findings if finding.could_explain(comparison)]
        known = [finding for finding in known if budget == 0 or _cause(finding.example) == _cause(comparison)]
        if not known:
            findings.append(Finding(comparison))
            continue
        known[0].count += 1
        known[0].example = min(known[0].example, comparison, key=lambda one: (len(_cause(one)), one.rendered.size))
    return sorted(findings, key=lambda finding: -finding.count)


def _unexplained_first(disagreements: Sequence[Comparison], findings: list[Finding]) -> Iterator[Comparison]:
    """Small ones first, putting off those that the findings so far could explain."""
    later = []
    for comparison in sorted(disagreements, key=lambda one: one.rendered.size):
        if any(finding.could_explain(comparison) for finding in findings):
            later.append(comparison)
        else:
            yield comparison
    yield from later


def _shrunk(pair: Pair, comparison: Comparison, budget: int) -> tuple[Comparison, int]:
    def still_fails(candidate: Rendered) -> bool:
        found = pair.compare(candidate)
        return found.result is Result.WRONG and found.symptom == comparison.symptom

    smallest, used = shrink(comparison.rendered, still_fails, budget)
    return pair.compare(smallest), used
