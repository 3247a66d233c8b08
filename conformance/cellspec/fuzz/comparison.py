"""Run programs on two targets, and say whether they agree."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from cellspec.fuzz.render import Rendered
from cellspec.fuzz.runner import Runner
from cellspec.records.outcome import Kind, Outcome

_ANSWERS = (Kind.VALUE, Kind.RAISES, Kind.UNSUPPORTED)


class Result(StrEnum):
    AGREE = "agree"
    REFUSED = "refused"
    WRONG = "wrong"
    CRASHED = "crashed"
    UNSTEADY = "unsteady"


@dataclass(frozen=True)
class Comparison:
    rendered: Rendered
    expected: Outcome
    observed: Outcome
    result: Result

    @property
    def symptom(self) -> tuple[str, ...]:
        """What a smaller program must still show to count as the same disagreement."""
        both = (self.expected, self.observed)
        return self.rendered.case.mode, *(side.detail if side.kind is Kind.RAISES else side.kind for side in both)


@dataclass(frozen=True)
class Pair:
    oracle: Runner  # what it does is expected
    subject: Runner

    def compare_all(self, programs: Sequence[Rendered]) -> Iterator[Comparison]:
        cases = [program.case for program in programs]
        for program, *outcomes in zip(programs, self.oracle.outcomes(cases), self.subject.outcomes(cases), strict=True):
            yield Comparison(program, outcomes[0], outcomes[1], self._result(program, *outcomes))

    def compare(self, program: Rendered) -> Comparison:
        return next(self.compare_all([program]))

    def _result(self, program: Rendered, expected: Outcome, observed: Outcome) -> Result:
        if expected.kind not in _ANSWERS:
            return Result.CRASHED
        if Kind.UNSUPPORTED in (expected.kind, observed.kind):
            return Result.REFUSED
        (step,) = program.case.scenario.steps
        if expected.same_as(observed, step.allowed_error) or expected.kind is observed.kind is Kind.RAISES:
            return Result.AGREE
        # A subject that changes its answer is wrong at least once, so only the oracle runs again.
        return Result.WRONG if self.oracle.is_steady(program.case) else Result.UNSTEADY
