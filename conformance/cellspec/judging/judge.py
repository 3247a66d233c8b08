"""Hold an observation against a scenario's expectations."""

from dataclasses import dataclass, replace
from enum import StrEnum

from cellspec.cases.case import Case
from cellspec.judging.missing_names import is_api_of_another_release, missing_name
from cellspec.records.outcome import Kind, Outcome
from cellspec.records.record import Observation
from cellspec.spec.scenario import Expectation, Quirk, Step
from cellspec.spec.values import Tolerance, same


class Status(StrEnum):
    """From best to worst: a case takes the worst status of its steps."""

    UNSPECIFIED = "unspecified"
    PASS = "pass"
    QUIRK = "quirk"
    UNCHECKED = "unchecked"  # it must give no warning, and the backend does not report warnings
    UNSUPPORTED = "unsupported"
    FAIL = "fail"
    FLOOD = "flood"
    MEMORY = "memory"
    TIMEOUT = "timeout"
    CRASH = "crash"
    MISSING = "missing"

    @property
    def passed(self) -> bool:
        return self in (Status.PASS, Status.QUIRK)

    @property
    def failed(self) -> bool:
        return _SEVERITY[self] >= _SEVERITY[Status.FAIL]

    @property
    def is_fault(self) -> bool:
        return self in (Status.FLOOD, Status.MEMORY, Status.TIMEOUT, Status.CRASH)


_SEVERITY = {status: rank for rank, status in enumerate(Status)}


@dataclass(frozen=True)
class StepVerdict:
    step: Step
    status: Status
    observed: Outcome
    expected: Expectation | None
    quirk: Quirk | None
    missing_name: str | None = None  # what the scenario wrote and the step did not find


@dataclass(frozen=True)
class Verdict:
    case: Case
    status: Status
    steps: tuple[StepVerdict, ...] = ()

    @property
    def deciding_steps(self) -> list[StepVerdict]:
        return [step for step in self.steps if step.status is self.status]

    @property
    def unmet_steps(self) -> list[StepVerdict]:
        return [step for step in self.steps if step.status.failed or step.status is Status.UNSUPPORTED]


def judge(case: Case, observation: Observation | None, release: str, *, strict: bool = False) -> Verdict:
    if observation is None:
        return Verdict(case, Status.MISSING)
    steps: list[StepVerdict] = []
    for step, observed in zip(case.scenario.steps, observation.outcomes, strict=True):
        verdict = _judge_step(case, step, observed, release, strict)
        entry = verdict.quirk if verdict.status is Status.QUIRK else verdict.expected
        if entry is None and steps and steps[-1].observed == observed and verdict.status.is_fault:
            verdict = replace(verdict, status=Status.UNSPECIFIED)  # the fault of an earlier step kept it from running
        elif entry and entry.warns is False and verdict.status.passed and not observation.reports_warnings:
            verdict = replace(verdict, status=Status.UNCHECKED)
        steps.append(verdict)
    return Verdict(case, max((step.status for step in steps), key=_SEVERITY.__getitem__), tuple(steps))


def _judge_step(case: Case, step: Step, observed: Outcome, release: str, strict: bool) -> StepVerdict:
    expected, quirk = step.expectation(release, case.mode), step.quirk(release, case.mode)
    takes_any = any(entry and "any" in entry.raises for entry in (expected, quirk))
    missing = missing_name(observed, case.scenario, step) if takes_any else None
    if missing and is_api_of_another_release(observed, case, step, release):
        missing = None

    def is_met(entry: Expectation | None) -> bool:
        if entry is None or (missing and observed.detail not in entry.raises):
            return False
        return meets(observed, entry, step.allowed_error)

    if is_met(expected):
        status = Status.PASS
    elif is_met(quirk):
        status = Status.FAIL if strict else Status.QUIRK
    else:
        status = Status.FAIL if observed.kind in (Kind.VALUE, Kind.RAISES) else Status(observed.kind.value)
        if expected is None and not status.is_fault:
            status = Status.UNSPECIFIED
    return StepVerdict(step, status, observed, expected, quirk, missing)


def meets(observed: Outcome, expected: Expectation, tolerance: Tolerance | None = None) -> bool:
    if expected.warns is not None and expected.warns != bool(observed.warnings):
        return False
    if expected.raises:
        # The exact class: a NotImplementedError must not pass for its base, RuntimeError.
        named = "any" in expected.raises or observed.detail in expected.raises
        return observed.kind is Kind.RAISES and named and observed.during_setup == bool(expected.during)
    if expected.crash or expected.timeout:
        fault = Kind.CRASH if expected.crash else Kind.TIMEOUT
        return observed.kind is fault and observed.during_setup == bool(expected.during)
    return observed.kind is Kind.VALUE and (not expected.has_value or same(observed.detail, expected.value, tolerance))
