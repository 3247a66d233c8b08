"""Line up two traces, and find every place at which they differ."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from cellspec.compare import printed
from cellspec.compare.differences import Change, Difference, failure_change
from cellspec.compare.likeness import rank
from cellspec.compare.losses import Losses
from cellspec.compare.pairing import Pairing
from cellspec.compare.trace import CALLS, Event, Trace
from cellspec.spec.values import Tolerance

_KEPT_PER_SITE = 200
# Python calls these for the program, and a release may do the same without them.
_IMPLICIT_READS = ("__array__", "__index__", "__bool__", "__getstate__", "__float__", "__int__", "__repr__", "__str__")
_NOTED_LATE = ("layer", "file", "variable")


@dataclass
class Alignment:
    left: Trace
    right: Trace
    pairing: Pairing
    losses: Losses
    differences: list[Difference] = field(default_factory=list)  # in the order in which they happen
    unseen_hooks: dict[str, tuple[Event, Trace]] = field(default_factory=dict)  # with the side that compiled each


def align(left: Trace, right: Trace, tolerance: Tolerance, noise: Mapping[str, set[int]] | None = None) -> Alignment:
    releases = [fact for side in (left, right) for fact in side.facts["release"]]
    names = (left.version, right.version, *(fact[key] for fact in releases for key in ("name", "folder")))
    alignment = Alignment(left, right, Pairing(tolerance, names, noise or {}), Losses(tolerance))
    _Aligner(alignment).run()
    return alignment


@dataclass
class _Lone:
    """An event that has no counterpart."""

    event: Event
    side: Trace
    position: float  # on the left trace's scale


class _Aligner:
    def __init__(self, alignment: Alignment) -> None:
        self.alignment, self.left, self.right, self.pairing = (
            alignment,
            alignment.left,
            alignment.right,
            alignment.pairing,
        )
        self.found: dict[tuple[str, Change], Difference] = {}
        self.lone: list[_Lone] = []
        self.lone_counts: Counter[tuple[str, bool]] = Counter()
        self.last_shared: dict[str, float] = {}  # for each test, or "" for the program

    def run(self) -> None:
        self.align_foreground()
        for site in sorted(self.left.events.background_sites() | self.right.events.background_sites()):
            self.align_background(site)
        for lone in self.without_moved([lone for lone in self.lone if self.is_missed(lone)]):
            self.add_lone(lone)
        self.align_ends()
        self.alignment.differences = sorted(self.found.values(), key=lambda difference: difference.position)

    def add(self, difference: Difference, position: float) -> None:
        difference.position = position
        first = self.found.setdefault((difference.event.site, difference.change), difference)
        if first is not difference:
            first.times += 1
            first.words |= difference.words

    def compare(self, ours: Event, theirs: Event) -> None:
        if ours.kind == "test" and ours.failure and theirs.failure:
            difference = _failure_difference(ours, theirs)
        else:
            difference = self.pairing.compare(ours, theirs)
        if difference:
            self.add(difference, ours.position)

    def note_lone(self, event: Event, side: Trace, position: float) -> None:
        self.lone_counts[event.site, side is self.left] += 1
        if self.lone_counts[event.site, side is self.left] <= _KEPT_PER_SITE:
            self.lone.append(_Lone(event, side, position))

    def align_foreground(self) -> None:
        for ours in self.left.events.in_order():
            if theirs := self.right.events.find(ours.site, ours.turn):
                self.compare(ours, theirs)
                self.alignment.losses.add(ours, theirs)
            else:
                self.note_lone(ours, self.left, ours.position)
        position = -1.0
        for theirs in self.right.events.in_order():
            if (same := self.left.events.find(theirs.site, theirs.turn)) is None:
                self.note_lone(theirs, self.right, position + 0.5)
            elif same.kind not in _NOTED_LATE:
                position = same.position
                if same.kind not in ("test", "weights") and not same.failure and not theirs.failure:
                    self.last_shared[same.scope] = position

    def align_background(self, site: str) -> None:
        """Threads and processes work in no fixed order, so what is alike is set aside, and the rest is paired."""
        lefts, rights = self.left.events.in_background(site), self.right.events.in_background(site)
        only_left: list[Event] = []
        only_right: list[Event] = []
        ours, theirs = next(lefts, None), next(rights, None)
        while (ours or theirs) and min(len(only_left), len(only_right)) < _KEPT_PER_SITE:
            if ours and theirs and self.pairing.are_alike(ours, theirs):
                self.compare(ours, theirs)
                ours, theirs = next(lefts, None), next(rights, None)
            elif ours and (theirs is None or _sort_key(ours) <= _sort_key(theirs)):
                only_left += [ours][: _KEPT_PER_SITE - len(only_left)]
                ours = next(lefts, None)
            elif theirs:
                only_right += [theirs][: _KEPT_PER_SITE - len(only_right)]
                theirs = next(rights, None)
        for pair in zip(only_left, only_right, strict=False):
            self.compare(*pair)
        for side, own, other in (self.left, only_left, only_right), (self.right, only_right, only_left):
            for event in own[len(other) :]:
                self.note_lone(event, side, event.position)

    def other(self, side: Trace) -> Trace:
        return self.right if side is self.left else self.left

    def is_missed(self, lone: _Lone) -> bool:
        """Whether the other target would have noted this event, had it happened there."""
        event, other = lone.event, self.other(lone.side)
        if event.kind == "sample" or (event.kind == "read" and (event.is_nested or event.what in _IMPLICIT_READS)):
            return False
        if event.kind == "weights" or (event.is_nested and event.kind in (*CALLS, "draw")):
            return False
        if event.kind in ("print", "file") and printed.ALL in self.pairing.noise.get(event.site, ()):
            return False
        if event.kind == "argument":  # The hook's own event stands for it.
            return False
        is_late = event.kind in _NOTED_LATE or not event.turn
        if other.end.failure and (is_late or lone.position > max(self.last_shared.values(), default=-2)):
            return False
        if event.scope and any(failure.scope == event.scope for failure in other.failures) and event.kind != "test":
            return not is_late and lone.position < self.last_shared.get(event.scope, -2)
        if event.kind == "hook" and any(
            fact["definition"] == event.record["definition"] for fact in other.facts["compiled"]
        ):
            if event.value is None:  # Otherwise its effect shows in the results.
                self.alignment.unseen_hooks.setdefault(event.site, (event, other))
            return False
        return True

    def without_moved(self, lones: list[_Lone]) -> Iterator[_Lone]:
        """Portable code does the same thing on another line, or through another class, for each release."""
        theirs = [lone for lone in lones if lone.side is not self.left]
        for ours in (lone for lone in lones if lone.side is self.left):
            candidates = (lone for lone in theirs[:_KEPT_PER_SITE] if self.could_be_moved(ours, lone))
            twin = next((lone for lone in candidates if self.pairing.are_alike(ours.event, lone.event)), None)
            if twin is None:
                yield ours
            else:
                self.compare(ours.event, twin.event)
                theirs.remove(twin)
        yield from theirs

    def could_be_moved(self, ours: _Lone, theirs: _Lone) -> bool:
        kinds = {ours.event.kind, theirs.event.kind}
        is_complete = all(self.lone_counts[lone.event.site, lone is ours] <= _KEPT_PER_SITE for lone in (ours, theirs))
        return is_complete and (
            kinds <= set(CALLS) or (len(kinds) == 1 and kinds <= {"print", "read", "layer", "draw"})
        )

    def add_lone(self, lone: _Lone) -> None:
        event, is_left = lone.event, lone.side is self.left
        change = {"layer": Change.DISTRIBUTION, "print": Change.TEXT}.get(event.kind, Change.ONE_SIDED)
        if event.kind == "failure":
            change = Change.STOPS_RAISING if is_left else Change.STARTS_RAISING
        ours, theirs = (event, None) if is_left else (None, event)
        self.add(Difference(ours, theirs, change, words={printed.ALL}), lone.position)

    def align_ends(self) -> None:
        ours, theirs = self.left.end, self.right.end
        if self.left.stopped_because or self.right.stopped_because:
            return
        if difference := _failure_difference(ours, theirs):
            self.add(difference, ours.position)


def _failure_difference(ours: Event, theirs: Event) -> Difference | None:
    """Two runs that fail at one statement tell nothing about the rest, whatever the classes of their errors."""
    if not (ours.failure or theirs.failure):
        return None
    if ours.failure and theirs.failure and ours.stack[-1:] == theirs.stack[-1:]:
        is_compiled = "graph" in (ours.mode, theirs.mode)  # An error in compiled code has no inner frames.
        if is_compiled or ours.stack == theirs.stack:
            return None
    return Difference(ours, theirs, failure_change(ours, theirs))


def _sort_key(event: Event) -> tuple[bool, float | str]:
    key = rank(event.value)
    return isinstance(key, str), key
