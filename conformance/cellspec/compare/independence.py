"""Tell the differences that stand on their own from those that follow from another."""

from collections.abc import Sequence

from cellspec.compare.differences import Change, Difference
from cellspec.compare.flow import Flow
from cellspec.compare.sources import Sources
from cellspec.compare.trace import CALLS, Event

# Both targets get the same numbers whatever these say, and nothing is computed from text.
_WITHOUT_EFFECT = ("layer", "sample", "print", "file", "test", "end", "failure")
_SEARCHED = 60  # A difference's source is looked for among this many that came just before it.


def independent(differences: Sequence[Difference], sources: Sources) -> list[Difference]:
    """Worst first. Each of the others is among the consequences of one of these."""
    flow = Flow(sources)
    root_of: dict[Difference, Difference] = {}
    # A child's journal is read last, but its parent waits for its results.
    ordered = sorted(differences, key=lambda difference: bool(difference.event.turn))
    for difference in _without_repeated_failures(ordered):
        origins = [earlier for earlier in root_of if earlier.event.kind not in _WITHOUT_EFFECT][-_SEARCHED:]
        origin = _origin(difference, origins[::-1], flow)
        root_of[difference] = root_of[origin] if origin else difference
        if origin:
            root_of[difference].consequences.append(difference)
    roots = [difference for difference, root in root_of.items() if root is difference]
    return _merged(sorted(roots, key=lambda root: (_worst(root), _is_constant_start(root), root.position)))


def _is_constant_start(difference: Difference) -> bool:
    """A bias that started at zero says less about a layer than its weight's distribution does."""
    return difference.event.kind == "layer" and not (difference.left and difference.right)


def _worst(difference: Difference) -> int:
    if difference.change is Change.DRIFT:
        return Change.DRIFT.rank
    return min(each.change.rank for each in (difference, *difference.consequences))


def _without_repeated_failures(differences: Sequence[Difference]) -> list[Difference]:
    """An exception leaves each open call on its way out. The last report of it has the message."""

    def is_passing_through(call: Event, later: Event) -> bool:
        is_same_error = call.failure.get("raises") == later.failure.get("raises") and call.position < later.position
        return is_same_error and call.stack[-1:] == later.stack[-1:]

    failures = [difference for difference in differences if difference.change.is_failure]
    repeated = [
        call
        for call in failures
        if call.event.kind in CALLS and any(is_passing_through(call.event, f.event) for f in failures)
    ]
    return [difference for difference in differences if difference not in repeated]


def _origin(difference: Difference, origins: Sequence[Difference], flow: Flow) -> Difference | None:
    event = difference.event
    origins = [origin for origin in origins if origin.event.scope == event.scope]
    if not origins or event.kind in ("layer", "sample", "draw"):
        return None
    if difference.change.is_failure and event.failure.get("raises") not in ("AssertionError", None):
        return next(
            (origin for origin in origins if origin.change is Change.ONE_SIDED and _reaches(origin, event, flow)), None
        )
    if difference.change is Change.TEXT and difference.left and difference.right:
        origins = [origin for origin in origins if origin.change is not Change.DRIFT]
    for origin in origins:
        if _contains(event, origin.event):
            return origin
    # A cell that was given the same inputs and weights has made the difference itself.
    if difference.given_alike and "weights" in event.record:
        return None
    found = next((origin for origin in origins if _reaches(origin, event, flow)), None)
    if found is None and difference.given_alike is False:
        return origins[0]
    if found is None and event.kind not in (*CALLS, "hook", "argument"):
        return next((origin for origin in origins if not origin.event.turn), None)
    return found


def _contains(outer: Event, inner: Event) -> bool:
    """Whether `inner` happened earlier in the same outermost call."""
    return (
        inner.is_nested and bool(inner.turn) and outer.call == inner.call and (outer.is_nested or outer.kind in CALLS)
    )


def _reaches(origin: Difference, event: Event, flow: Flow) -> bool:
    source = origin.event
    if source.kind == "variable":
        return False
    changes_weights = source.kind in ("weights", "draw") or source.record.get("is_weight", False)
    variable = event.record["name"] if event.kind == "variable" else ""
    return flow.reaches(source.stack, event.stack, through_weights=changes_weights, variable=variable)


def _merged(roots: Sequence[Difference]) -> list[Difference]:
    """One line of a helper, or one class of layer, gives the same change wherever it is used."""
    first: dict[object, Difference] = {}
    for root in roots:
        event = root.event
        key: object = root
        if event.kind == "layer":
            key = event.record["api"]
        elif event.kind != "test" and root.place and root.place.line:
            key = root.place, event.what, root.change
        kept = first.setdefault(key, root)
        if kept is not root:
            kept.repeats.append(root)
            kept.consequences += root.consequences
    return list(first.values())
