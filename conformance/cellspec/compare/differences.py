"""Line up two traces, and find where they part."""

import math
import re
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass

from cellspec.compare.running import Event, Trace
from cellspec.values import Tolerance, same

# Wider than a scenario's: rounding differences between backends grow over a training loop.
TOLERANCE = Tolerance(1e-3, 1e-5)
_NUMBER = re.compile(r"([-+]?(?:\d+\.\d*|\.\d+|\d+)(?:[eE][-+]?\d+)?)")
_ADDRESS = re.compile(r"0x[0-9a-fA-F]{6,}|\b\d{12,}\b")


@dataclass(frozen=True)
class Difference:
    key: Hashable
    left: Event | None  # None where it does not happen
    right: Event | None

    @property
    def event(self) -> Event:
        """The side whose line tells most: an exception's rather than a normal end's."""
        return max((event for event in (self.left, self.right) if event), key=lambda event: event.line > 0)

    @property
    def is_visible(self) -> bool:
        return self.event.kind in ("print", "end")


def keyed(trace: Trace) -> dict[Hashable, Event]:
    """The events by place and occurrence, so that one missing event does not shift the rest."""
    counts: Counter[Hashable] = Counter()
    events: dict[Hashable, Event] = {}
    for event in trace.events:
        place = "end" if event.kind == "end" else (event.file, event.line, event.what)
        counts[place] += 1
        events[place, counts[place]] = event
    return events


def alike(left: Event | None, right: Event | None, versions: tuple[str, ...] = ()) -> bool:
    if left is None or right is None:
        return left is right
    if left.kind == "end":
        return {**left.value, "message": ""} == {**right.value, "message": ""} and left.line == right.line
    if isinstance(left.value, str) and isinstance(right.value, str):
        return _same_text(left.value, right.value, versions)
    return same(left.value, right.value, TOLERANCE)


def _same_text(left: str, right: str, versions: tuple[str, ...]) -> bool:
    def parts(text: str) -> list[str]:
        for version in sorted(versions, key=len, reverse=True):
            text = text.replace(version, "VERSION")
        return _NUMBER.split(_ADDRESS.sub("ADDRESS", text))

    ours, theirs = parts(left), parts(right)
    return len(ours) == len(theirs) and all(
        _same_number(one, other) if index % 2 else one.split() == other.split()
        for index, (one, other) in enumerate(zip(ours, theirs, strict=True))
    )


def _same_number(one: str, other: str) -> bool:
    if one.lstrip("+-").isdigit() or other.lstrip("+-").isdigit():
        return one == other
    return math.isclose(float(one), float(other), rel_tol=TOLERANCE.relative, abs_tol=TOLERANCE.absolute)


def differences(left: Trace, right: Trace) -> list[Difference]:
    """Changes of value in the order in which they happen, and then a different end."""
    ours, theirs = keyed(left), keyed(right)
    ends_differ = not alike(left.events[-1], right.events[-1])
    order = {key: index for events in (theirs, ours) for index, key in enumerate(events)}
    found = []
    for key in sorted(order, key=lambda key: (key == ("end", 1), order[key])):
        difference = Difference(key, ours.get(key), theirs.get(key))
        if alike(difference.left, difference.right, (left.version, right.version)):
            continue
        if difference.left is None or difference.right is None:
            kind = difference.event.kind
            # Compiled code runs cells and hooks out of sight, and a run that stopped early lacks all that follows.
            if ends_differ or kind == "call" or (kind == "hook" and (left.compiled or right.compiled)):
                continue
        found.append(difference)
    return found
