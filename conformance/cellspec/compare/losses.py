"""Find the training loop, and the step at which its losses part."""

import math
from dataclasses import dataclass

from cellspec.compare.likeness import leading_number
from cellspec.compare.sources import Place
from cellspec.compare.trace import CALLS, Event
from cellspec.spec.values import Tolerance


@dataclass
class Series:
    """A call that gives one number at each step."""

    place: Place
    likelihood: int  # that the number is the loss
    steps: int = 0
    parts_at: int | None = None
    parting: tuple[float, float] = (0, 0)
    last: tuple[float, float] = (0, 0)


class Losses:
    def __init__(self, tolerance: Tolerance) -> None:
        self._tolerance = tolerance
        self._series: dict[str, Series] = {}
        self._trains = False

    def add(self, left: Event, right: Event) -> None:
        self._trains |= left.step > 1 and (left.kind in ("gradient", "function") or _is_training_step(left))
        if left.is_nested or left.kind not in (*CALLS, "read") or not left.stack:
            return
        ours, theirs = leading_number(left.value), leading_number(right.value)
        if ours is None or theirs is None or left.record.get("api") in ("grad", "GradOperation"):
            return
        series = self._series.setdefault(left.site, Series(left.stack[0], _likelihood(left)))
        series.steps, series.last = series.steps + 1, (ours, theirs)
        is_close = math.isclose(ours, theirs, rel_tol=self._tolerance.relative, abs_tol=self._tolerance.absolute)
        if series.parts_at is None and not is_close and not (math.isnan(ours) and math.isnan(theirs)):
            series.parts_at, series.parting = series.steps, (ours, theirs)

    @property
    def loop(self) -> Series | None:
        candidates = [series for series in self._series.values() if series.steps > 1 and self._trains]
        return max(candidates, key=lambda series: (series.likelihood, series.steps), default=None)


def _is_training_step(event: Event) -> bool:
    return event.kind == "cell" and any(word in event.record["api"] for word in ("Train", "Step", "DataWrapper"))


def _likelihood(event: Event) -> int:
    if event.kind in ("gradient", "function") or _is_training_step(event):
        return 3
    return 0 if event.kind == "read" else 1 + ("loss" in event.what.lower())
