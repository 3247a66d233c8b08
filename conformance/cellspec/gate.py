"""Decide which verdicts make a run red, given their evidence and a baseline."""

from dataclasses import dataclass, field
from enum import StrEnum

from cellspec.baseline import Baseline, Entry
from cellspec.case import Case
from cellspec.evidence import Evidence, Level
from cellspec.judge import Status, Verdict, judge
from cellspec.record import Header, Observation


class Standing(StrEnum):
    """What a verdict means for the run."""

    PASSED = "passed"
    KNOWN_FAILURE = "known failure"
    UNSUPPORTED = "unsupported"
    NOT_GATED = "not gated"
    FAILED = "failed"
    CHANGED = "failed differently from the baseline"
    NEWLY_UNSUPPORTED = "newly unsupported"
    UNEXPECTED_PASS = "unexpected pass"

    @property
    def is_red(self) -> bool:
        return self in (Standing.FAILED, Standing.CHANGED, Standing.NEWLY_UNSUPPORTED, Standing.UNEXPECTED_PASS)

    @property
    def is_judged(self) -> bool:
        return self not in (Standing.NOT_GATED, Standing.UNSUPPORTED, Standing.NEWLY_UNSUPPORTED)


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    level: Level
    standing: Standing
    entry: Entry | None = None

    @property
    def case(self) -> Case:
        return self.verdict.case


@dataclass
class Gate:
    header: Header
    release: str  # the listed release that the backend is judged as
    evidence: Evidence
    baseline: Baseline | None = None
    strict: bool = False
    results: list[Result] = field(default_factory=list)

    def add(self, case: Case, observation: Observation | None) -> Result:
        verdict = judge(case, observation, self.release, strict=self.strict)
        level = Level.FLAKY if observation and observation.flaky else self.evidence.level(case, self.release)
        entry = (self.baseline or {}).get(case.name)
        self.results.append(Result(verdict, level, self._standing(verdict, level, entry), entry))
        return self.results[-1]

    def _standing(self, verdict: Verdict, level: Level, entry: Entry | None) -> Standing:
        status = verdict.status
        if status is Status.MISSING:
            return Standing.FAILED
        if status is Status.UNSPECIFIED or not level.gates:
            return Standing.NOT_GATED
        if status.passed:
            return Standing.UNEXPECTED_PASS if entry else Standing.PASSED
        known = entry is not None and entry.describes(verdict)
        if status is Status.UNSUPPORTED:
            return Standing.UNSUPPORTED if known or self.baseline is None else Standing.NEWLY_UNSUPPORTED
        return Standing.KNOWN_FAILURE if known else Standing.CHANGED if entry else Standing.FAILED

    @property
    def red(self) -> list[Result]:
        return sorted((result for result in self.results if result.standing.is_red), key=lambda r: r.case.name)

    @property
    def judged_nothing(self) -> bool:
        return not any(result.standing.is_judged for result in self.results)

    @property
    def is_green(self) -> bool:
        return not self.red and not self.judged_nothing

    def updated_baseline(self) -> Baseline:
        """Entries of cases that this run did not gate stay as they are."""
        baseline = dict(self.baseline or {})
        kept = (Standing.PASSED, Standing.NOT_GATED, Standing.KNOWN_FAILURE)
        for result in self.results:
            if result.standing is Standing.UNEXPECTED_PASS:
                del baseline[result.case.name]
            elif result.standing not in kept and result.verdict.status is not Status.MISSING:
                baseline[result.case.name] = Entry.of(result.verdict, result.entry.reason if result.entry else None)
        return baseline

    def with_baseline(self, baseline: Baseline) -> "Gate":
        """The same verdicts, held against another baseline."""
        gate = Gate(self.header, self.release, self.evidence, baseline, self.strict)
        for result in self.results:
            entry = baseline.get(result.case.name)
            standing = gate._standing(result.verdict, result.level, entry)
            gate.results.append(Result(result.verdict, result.level, standing, entry))
        return gate
