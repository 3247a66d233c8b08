"""Compare an event with its counterpart on the other target."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cellspec.compare import printed
from cellspec.compare.differences import Change, Difference, failure_change, value_change
from cellspec.compare.likeness import Parts, gap, is_tensor, parts
from cellspec.compare.trace import Event
from cellspec.spec.values import Tolerance

# A first difference of up to this many tolerances, after steps that agreed, is rounding that has built up.
_DRIFT = 30


@dataclass
class Pairing:
    tolerance: Tolerance
    own_names: tuple[str, ...] = ()  # the targets' versions and folders
    noise: Mapping[str, set[int]] = field(default_factory=dict)  # for each site, the words that change by chance
    compared: int = 0  # tensors, and arrays from data sets
    unread: dict[str, tuple[Event, str]] = field(default_factory=dict)  # by site
    other_layout: dict[str, Event] = field(default_factory=dict)

    def compare(self, left: Event, right: Event) -> Difference | None:
        if left.failure or right.failure:
            is_alike = {**left.failure, "message": ""} == {**right.failure, "message": ""}
            return None if is_alike else Difference(left, right, failure_change(left, right))
        if left.kind in ("print", "file"):
            return self._compare_text(left, right)
        is_weights = left.kind == "weights" or left.record.get("is_weight", False)
        worst, first = 0.0, None
        for part in parts(left.value, right.value, common_keys=is_weights):
            if unread := next((side["unread"] for side in part[1:] if isinstance(side, dict) and "unread" in side), ""):
                self.unread.setdefault(left.site, (left, str(unread)))
                continue
            self.compared += is_tensor(part.left) and is_tensor(part.right)
            if (distance := gap(part.left, part.right, self.tolerance)) > 1:
                worst, first = max(worst, distance), first or part
        if first is None:
            return None
        change = value_change(left, first)
        if worst <= _DRIFT and left.step > 1 and change is not Change.DISTRIBUTION:
            change = Change.DRIFT
        return Difference(left, right, change, first, given_alike=self._given_alike(left, right))

    def are_alike(self, left: Event | None, right: Event | None) -> bool:
        """Nothing is counted or noted."""
        if left is None or right is None:
            return left is right
        return Pairing(self.tolerance, self.own_names, self.noise).compare(left, right) is None

    def _given_alike(self, left: Event, right: Event) -> bool | None:
        if "inputs" not in left.record or "inputs" not in right.record:
            return None
        given = [
            *parts(left.record["inputs"], right.record["inputs"]),
            *parts(left.record.get("weights"), right.record.get("weights"), common_keys=True),
        ]
        return all(gap(part.left, part.right, self.tolerance) <= 1 for part in given)

    def _compare_text(self, left: Event, right: Event) -> Difference | None:
        ours, theirs = (printed.without(str(side.value), self.own_names) for side in (left, right))
        words = printed.differing_words(ours, theirs, self.tolerance)
        noise = self.noise.get(left.site, set())
        if words <= noise or printed.ALL in noise:
            return None
        if left.record.get("is_native") or right.record.get("is_native"):
            ours, theirs = printed.content(ours), printed.content(theirs)
            if not printed.differing_words(ours, theirs, self.tolerance):
                self.other_layout.setdefault(left.site, max(left, right, key=lambda event: len(event.stack)))
                return None
        change = Change.VALUE if printed.differ_in_numbers_only(ours, theirs) else Change.TEXT
        return Difference(left, right, change, Parts("", left.value, right.value), words)
