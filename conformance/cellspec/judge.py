"""Hold an observation against a scenario's expectations."""

from dataclasses import dataclass
from enum import StrEnum

from cellspec.case import Case
from cellspec.outcome import Kind, Outcome
from cellspec.record import Observation
from cellspec.spec.scenario import Expectation, Quirk, Step
from cellspec.values import Tolerance, same


class Status(StrEnum):
    """From best to worst: a case takes the worst status of its steps."""

    UNSPECIFIED = "unspecified"
    PASS = "pass"
    QUIRK = "quirk"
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


_SEVERITY = {status: rank for rank, status in enumerate(Status)}


@dataclass(frozen=True)
class StepVerdict:
    step: Step
    status: Status
    observed: Outcome
    expected: Expectation | None
    quirk: Quirk | None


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
    steps = tuple(
        _judge_step(step, observed, release, case.mode, strict)
        for step, observed in zip(case.scenario.steps, observation.outcomes, strict=True)
    )
    return Verdict(case, max((step.status for step in steps), key=_SEVERITY.__getitem__), steps)


def _judge_step(step: Step, observed: Outcome, release: str, mode: str, strict: bool) -> StepVerdict:
    expected, quirk = step.expectation(release, mode), step.quirk(release, mode)
    if expected and meets(observed, expected, step.allowed_error):
        status = Status.PASS
    elif quirk and meets(observed, quirk, step.allowed_error):
        status = Status.FAIL if strict else Status.QUIRK
    elif expected is None:
        status = Status.UNSPECIFIED
    else:
        status = Status.FAIL if observed.kind in (Kind.VALUE, Kind.RAISES) else Status(observed.kind.value)
    return StepVerdict(step, status, observed, expected, quirk)


def meets(observed: Outcome, expected: Expectation, tolerance: Tolerance | None = None) -> bool:
    if expected.warns is not None and expected.warns != bool(observed.warnings):
        return False
    if expected.raises:
        # The exact class: a NotImplementedError must not pass for its base, RuntimeError.
        named = "any" in expected.raises or observed.detail in expected.raises
        return observed.kind is Kind.RAISES and named and observed.during_setup == bool(expected.during)
    if expected.crash or expected.timeout:
        return observed.kind is (Kind.CRASH if expected.crash else Kind.TIMEOUT)
    return observed.kind is Kind.VALUE and (not expected.has_value or same(observed.detail, expected.value, tolerance))
