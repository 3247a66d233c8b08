"""What a step does, whether a run or the spec says so, and the ways in which two of them differ."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Self

from cellspec.records.outcome import Kind, Outcome
from cellspec.spec import values
from cellspec.spec.scenario import Expectation, Step


class Change(StrEnum):
    """In the order in which a reader should meet them."""

    VALUE = "value"
    STARTS_RAISING = "starts-raising"
    STOPS_RAISING = "stops-raising"
    CRASH = "crash"
    EXCEPTION_CLASS = "exception-class"
    WARNING = "warning"

    @property
    def rank(self) -> int:
        return _RANKS[self]


_RANKS = {change: rank for rank, change in enumerate(Change)}


@dataclass(frozen=True)
class Behaviour:
    """The spec may leave open the value, the class or the warning. What is left open never differs."""

    kind: Kind
    source: Outcome | Expectation
    has_value: bool
    value: values.Value
    classes: frozenset[str]
    during_setup: bool
    warns: bool | None

    @classmethod
    def observed(cls, outcome: Outcome, step: Step, mode: str) -> Self:
        watched = any(e.warns is not None and e.mode in (None, mode) for e in (*step.expect, *step.quirks))
        is_value = outcome.kind is Kind.VALUE
        classes = frozenset([outcome.detail] if outcome.kind is Kind.RAISES else [])
        warns = bool(outcome.warnings) if watched else None
        return cls(outcome.kind, outcome, is_value, outcome.detail, classes, outcome.during_setup, warns)

    @classmethod
    def specified(cls, entry: Expectation) -> Self:
        kind = Kind.CRASH if entry.crash else Kind.TIMEOUT if entry.timeout else Kind.VALUE
        classes = frozenset([] if "any" in entry.raises else entry.raises)
        kind = Kind.RAISES if entry.raises else kind
        return cls(kind, entry, entry.has_value, entry.value, classes, bool(entry.during), entry.warns)

    def show(self, *, message: bool = True) -> str:
        if isinstance(self.source, Expectation):
            return self.source.show()
        text = values.show(self.value) if self.has_value else self.source.show(message=message)
        return text + {None: "", True: ", with a warning", False: ", without a warning"}[self.warns]

    @cached_property
    def _spelling(self) -> str:
        """Most steps are alike to the letter, and text compares fast. Unlike `==`, it tells 1 from 1.0."""
        return repr((self.kind.value, self.value, sorted(self.classes), self.during_setup, self.warns))

    def change_to(self, other: "Behaviour", step: Step) -> Change | None:
        if self._spelling == other._spelling:
            return None
        if self.kind is not other.kind:
            if {self.kind, other.kind} != {Kind.VALUE, Kind.RAISES}:
                return Change.CRASH
            return Change.STARTS_RAISING if other.kind is Kind.RAISES else Change.STOPS_RAISING
        if self.has_value and other.has_value and not values.same(self.value, other.value, step.allowed_error):
            return Change.VALUE
        other_class = self.classes and other.classes and self.classes.isdisjoint(other.classes)
        if self.kind is Kind.RAISES and (other_class or self.during_setup != other.during_setup):
            return Change.EXCEPTION_CLASS
        return Change.WARNING if {self.warns, other.warns} == {True, False} else None
