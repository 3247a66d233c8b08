"""Decide which verdicts make a run red, given their evidence and a baseline."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from cellspec.cases.case import Case
from cellspec.judging.baseline import Baseline, Entry, MadeFor, Pins, pin_of
from cellspec.judging.evidence import Evidence, Level
from cellspec.judging.judge import Status, StepVerdict, Verdict, judge
from cellspec.records.outcome import Outcome
from cellspec.records.record import Header, Observation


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
    MOVED = "changed since the baseline"

    @property
    def is_red(self) -> bool:
        return self not in (Standing.PASSED, Standing.KNOWN_FAILURE, Standing.UNSUPPORTED, Standing.NOT_GATED)

    @property
    def is_judged(self) -> bool:
        return self not in (Standing.NOT_GATED, Standing.UNSUPPORTED, Standing.NEWLY_UNSUPPORTED)


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    level: Level
    standing: Standing
    entry: Entry | None = None
    is_new: bool = False  # the baseline has not seen the case
    moved_steps: tuple[tuple[StepVerdict, Outcome], ...] = ()  # each with the pinned outcome that it no longer has

    @property
    def case(self) -> Case:
        return self.verdict.case


@dataclass(frozen=True)
class Judged:
    """How much of a run was held against something."""

    count: int
    total: int

    def __str__(self) -> str:
        # Rounded down, so that a run never seems to meet a limit that it misses.
        return f"{self.count} of {self.total} judged ({100 * self.count // max(self.total, 1)}%)"

    def shortfall(self, min_percent: float) -> str | None:
        """Why the run shows too little to pass."""
        if not self.count:
            return "No case was judged, so this run shows nothing and fails."
        if 100 * self.count < min_percent * self.total:
            return f"Fewer than the required {min_percent:g}% of the cases were judged, so this run fails."
        return None


@dataclass
class Gate:
    header: Header
    release: str  # the listed release that the backend is judged as
    evidence: Evidence
    baseline: Mapping[str, Entry] | None = None
    strict: bool = False
    results: list[Result] = field(default_factory=list)
    weakest: Level = Level.INFERRED  # the weakest evidence that gates
    min_judged: float = 0  # per cent

    def __post_init__(self) -> None:
        self.known = Baseline.of({} if self.baseline is None else self.baseline)

    def add(self, case: Case, observation: Observation | None) -> Result:
        verdict = judge(case, observation, self.release, strict=self.strict)
        level = Level.FLAKY if observation and observation.flaky else self.evidence.level(case, self.release)
        self.results.append(self._result(verdict, level))
        return self.results[-1]

    def _result(self, verdict: Verdict, level: Level) -> Result:
        case, entry = verdict.case, self.known.get(verdict.case.name)
        standing = self._standing(verdict, level, entry)
        pins = ((step, self.known.broken_pin(case, step)) for step in self._open_steps(verdict, level))
        moved = tuple((step, was) for step, was in pins if was)
        standing = Standing.MOVED if moved and not standing.is_red else standing
        is_new = self.known.is_new(case) and verdict.status is not Status.MISSING
        return Result(verdict, level, standing, entry, is_new, moved)

    def _standing(self, verdict: Verdict, level: Level, entry: Entry | None) -> Standing:
        status = verdict.status
        if status is Status.MISSING:
            return Standing.FAILED
        if not self._gates(verdict, level):
            # A fault needs no evidence, so neither does its end.
            was_fault = entry is not None and Status(entry.status).is_fault and level is not Level.FLAKY
            return Standing.MOVED if was_fault and not status.is_fault else Standing.NOT_GATED
        if status.passed:
            return Standing.UNEXPECTED_PASS if entry else Standing.PASSED
        known = entry is not None and entry.describes(verdict)
        if status is Status.UNSUPPORTED:
            # Format 1 could not list an inferred case, so its silence does not say that the case once ran.
            is_unlistable = level is Level.INFERRED and self.known.made_for is None and entry is None
            is_news = self.baseline is not None and not known and not is_unlistable
            return Standing.NEWLY_UNSUPPORTED if is_news else Standing.UNSUPPORTED
        return Standing.KNOWN_FAILURE if known else Standing.CHANGED if entry else Standing.FAILED

    def _gates(self, verdict: Verdict, level: Level) -> bool:
        if verdict.status.is_fault:
            return level is not Level.FLAKY
        return verdict.status not in (Status.UNSPECIFIED, Status.UNCHECKED) and level.reaches(self.weakest)

    def _open_steps(self, verdict: Verdict, level: Level) -> list[StepVerdict]:
        """The steps for which the spec does not demand one outcome, which a baseline therefore pins."""
        if level is Level.FLAKY or verdict.case.scenario.races_at(self.release, verdict.case.mode):
            return []
        is_gated = level.reaches(self.weakest)
        return [step for step in verdict.steps if not is_gated or step.expected is None or step.quirk]

    @property
    def made_for(self) -> MadeFor:
        header = self.header
        return MadeFor.model_construct(
            backend=header.backend,
            release=header.release,
            device=header.device,
            judged_as=None if self.release == header.release else self.release,
            strict=self.strict,
        )

    @property
    def red(self) -> list[Result]:
        return sorted((result for result in self.results if result.standing.is_red), key=lambda r: r.case.name)

    @property
    def judged(self) -> Judged:
        return Judged(sum(result.standing.is_judged for result in self.results), len(self.results))

    @property
    def judged_nothing(self) -> bool:
        return not self.judged.count

    @property
    def shortfall(self) -> str | None:
        return self.judged.shortfall(self.min_judged)

    @property
    def is_green(self) -> bool:
        return not self.red and not self.shortfall

    def updated_baseline(self) -> Baseline:
        """What the baseline says of cases that did not run stays as it is."""
        baseline = Baseline(self.known, self.made_for, self.known.pinned)
        baseline.suite = dict(self.known.suite or {})
        for result in self.results:
            if result.verdict.status is Status.MISSING:
                continue
            name = result.case.name
            baseline.forget([name])
            baseline.suite[name] = result.case.fingerprint
            if entry := self._updated_entry(result):
                baseline[name] = entry
            if pins := self._updated_pins(result):
                baseline.pinned[name] = pins
        return baseline

    def _updated_entry(self, result: Result) -> Entry | None:
        verdict, entry = result.verdict, result.entry
        standing = self._standing(verdict, result.level, entry)
        if standing in (Standing.PASSED, Standing.UNEXPECTED_PASS, Standing.MOVED):
            return None
        if standing in (Standing.NOT_GATED, Standing.KNOWN_FAILURE):
            return entry
        return Entry.of(verdict, entry.reason if entry else None)

    def _updated_pins(self, result: Result) -> Pins:
        """A pin that still holds is kept, so that rounding does not rewrite the file."""
        earlier, moved = self.known.pins(result.case), {step.step.name for step, _ in result.moved_steps}
        kept = {name: pin for name, pin in earlier.items() if name not in moved}
        return {
            step.step.name: kept.get(step.step.name) or pin_of(step).to_json() for step in self._pinnable_steps(result)
        }

    def lacks_pins(self, result: Result) -> bool:
        return any(step.step.name not in self.known.pins(result.case) for step in self._pinnable_steps(result))

    def _pinnable_steps(self, result: Result) -> list[StepVerdict]:
        """The open steps, less those that the case's entry speaks for."""
        listed = result.verdict.unmet_steps if self._gates(result.verdict, result.level) else []
        return [step for step in self._open_steps(result.verdict, result.level) if step not in listed]

    def with_baseline(self, baseline: Mapping[str, Entry]) -> "Gate":
        """The same verdicts, held against another baseline."""
        gate = replace(self, baseline=baseline, results=[])
        gate.results += [gate._result(result.verdict, result.level) for result in self.results]
        return gate
