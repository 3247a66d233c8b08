"""One place at which two runs differ, and what kind of change that is."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from cellspec.compare.likeness import Parts
from cellspec.compare.sources import Place, Stack
from cellspec.compare.trace import Event


class Change(StrEnum):
    """Worst first. What is silent is worse than what is loud."""

    GRADIENT = "gradient"
    VALUE = "value"
    ONE_SIDED = "one-sided"
    STARTS_RAISING = "starts-raising"
    STOPS_RAISING = "stops-raising"
    CRASH = "crash"
    EXCEPTION_CLASS = "exception-class"
    DISTRIBUTION = "distribution"
    DRIFT = "drift"
    TEXT = "text"

    @property
    def rank(self) -> int:
        return list(Change).index(self)

    @property
    def is_failure(self) -> bool:
        return self in (Change.STARTS_RAISING, Change.STOPS_RAISING, Change.CRASH, Change.EXCEPTION_CLASS)


@dataclass(frozen=True)
class Cause:
    rule: str
    is_proven: bool
    left: str  # what the behaviour is on each side
    right: str


@dataclass(eq=False)
class Difference:
    """The first time that it happens."""

    left: Event | None  # None where it does not happen
    right: Event | None
    change: Change
    part: Parts | None = None  # the first that differs
    words: set[int] = field(default_factory=set)  # of a text: those that differ, in any of the times
    given_alike: bool | None = None  # whether a call's inputs and weights were alike, where they were noted
    position: float = 0
    times: int = 1
    consequences: list["Difference"] = field(default_factory=list)
    repeats: list["Difference"] = field(default_factory=list)  # the same change at other places
    causes: list[Cause] = field(default_factory=list)

    def anew(self) -> "Difference":
        """Without what was concluded about it."""
        return replace(self, consequences=[], repeats=[], causes=[])

    @property
    def event(self) -> Event:
        """The side that tells more: one that fails, or has the deeper stack."""
        return max(filter(None, (self.left, self.right)), key=lambda event: (bool(event.failure), len(event.stack)))

    @property
    def stack(self) -> Stack:
        return self.event.stack

    @property
    def place(self) -> Place | None:
        return self.stack[0] if self.stack else None


def failure_change(left: Event, right: Event) -> Change:
    if "crash" in left.failure or "crash" in right.failure:
        return Change.CRASH
    if left.failure and right.failure:
        return Change.EXCEPTION_CLASS
    return Change.STOPS_RAISING if left.failure else Change.STARTS_RAISING


def value_change(event: Event, part: Parts) -> Change:
    api = event.record.get("api", "")
    if event.kind in ("layer", "draw", "sample"):
        return Change.DISTRIBUTION
    if event.kind == "gradient":
        return Change.VALUE if api in ("value_and_grad", "vjp", "jvp") and part.path[:3] == "[0]" else Change.GRADIENT
    return Change.GRADIENT if event.kind in ("hook", "argument") and "forward" not in api else Change.VALUE
