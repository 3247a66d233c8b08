"""The entries for one TODO: what the targets did, with a range or a mode only where they differ."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from cellspec.cases.case import Case
from cellspec.fill.drafts import Blank, Written
from cellspec.fill.sources import Source, by_release
from cellspec.judging.judge import meets
from cellspec.judging.missing_names import missing_name
from cellspec.records.outcome import Kind, Outcome
from cellspec.spec.releases import position, releases
from cellspec.spec.values import Tolerance, Value
from cellspec.support.errors import FileError

ByRelease = Mapping[str, Outcome | None]  # oldest first; None where nothing is to be written


@dataclass(frozen=True)
class Answer:
    entries: list[Written] | None  # None if the TODO must stay
    remarks: list[str]


def answer(blank: Blank, sources: Sequence[Source]) -> Answer:
    remarks = list(_remarks(blank, sources))
    by_mode = {case.mode: _outcomes(blank, case, sources) for case in blank.cases}
    seen = [outcome for outcomes in by_mode.values() for outcome in outcomes.values() if outcome]
    if not seen:
        return Answer(None, remarks)
    missing = [missing_name(outcome, blank.cases[0].scenario, blank.step) for outcome in seen]
    if all(missing):
        hint = f"no target finds {missing[0]!r}. Mend the name, or write `raises: {seen[0].detail}` if that is meant"
        return Answer(None, [*remarks, hint])
    tolerance = blank.step.allowed_error
    ranged = {
        mode: list(_ranges(_quirks(blank, mode, outcomes) if blank.key == "quirks" else outcomes, seen, tolerance))
        for mode, outcomes in by_mode.items()
    }
    # Compared as text, because Python takes 1, 1.0 and True for equal.
    spellings = [set(map(repr, entries)) for entries in ranged.values()]
    shared = set.intersection(*spellings)
    entries = [entry for entry in ranged[blank.cases[0].mode] if repr(entry) in shared]
    entries += [{"mode": mode, **entry} for mode, own in ranged.items() for entry in own if repr(entry) not in shared]
    return Answer([{**entry, "why": "TODO"} for entry in entries] if blank.key == "quirks" else entries, remarks)


def _outcomes(blank: Blank, case: Case, sources: Sequence[Source]) -> ByRelease:
    outcomes: dict[str, Outcome | None] = {}
    for release, group in by_release(sources).items():
        known = [(one, found) for one in group if isinstance(found := one.outcome(case, blank.index), Outcome)]
        for other, outcome in known[1:]:
            if not outcome.same_as(known[0][1], blank.step.allowed_error):
                cause = f"{known[0][0].subject} and {other.subject} differ in {case.name}, and both count as {release}"
                raise FileError.at(blank.location, f"{cause}; no range tells them apart, so give only one")
        outcomes[release] = known[0][1] if known else None
    return outcomes


def _quirks(blank: Blank, mode: str, outcomes: ByRelease) -> ByRelease:
    """The outcomes that the step's `expect` does not allow."""

    def is_quirk(release: str, outcome: Outcome) -> bool:
        expected = blank.step.expectation(release, mode)
        return expected is not None and not meets(outcome, expected, blank.step.allowed_error)

    return {release: seen if seen and is_quirk(release, seen) else None for release, seen in outcomes.items()}


def _ranges(outcomes: ByRelease, seen: Sequence[Outcome], tolerance: Tolerance | None) -> Iterator[Written]:
    """Runs of equal outcomes, open at the outer ends. Releases between two targets that differ are in no range."""

    def first_alike(release: str) -> int | None:
        outcome = outcomes[release]
        return next((at for at, other in enumerate(seen) if outcome and other.same_as(outcome, tolerance)), None)

    asked, listed = list(outcomes), list(releases())
    for at, group in groupby(asked, first_alike):
        run = list(group)
        if at is not None:
            since = {} if run[0] == asked[0] else {"since": run[0]}
            until = {} if run[-1] == asked[-1] else {"until": listed[position(run[-1]) + 1]}
            yield {**since, **until, **_expectation(seen[at])}


def _expectation(outcome: Outcome) -> Written:
    if outcome.kind is Kind.VALUE:
        return {"value": _as_people_write(outcome.detail)}
    during = {"during": "setup"} if outcome.during_setup else {}
    return {outcome.kind.value: outcome.detail if outcome.kind is Kind.RAISES else True, **during}


def _as_people_write(value: Value) -> Value:
    """A tensor needs no shape unless it is empty, and its dtype says that 3 is 3.0."""
    if isinstance(value, list):
        return [_as_people_write(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "dtype" in value:
        shape = {"shape": value["shape"]} if 0 in value["shape"] else {}
        return {"dtype": value["dtype"], "data": _without_zero_fractions(value["data"]), **shape}
    ((form, content),) = value.items()
    if form == "dict":
        return {form: {key: _as_people_write(item) for key, item in content.items()}}
    return {form: _as_people_write(content)}


def _without_zero_fractions(data: Value) -> Value:
    if isinstance(data, list):
        return [_without_zero_fractions(item) for item in data]
    return int(data) if isinstance(data, float) and repr(data).endswith(".0") else data


def _remarks(blank: Blank, sources: Sequence[Source]) -> Iterator[str]:
    """What the entries do not show, so that a mistake in a scenario is not taken for a rule."""
    witnesses: dict[str, list[str]] = {}
    for source in sources:
        for case in blank.cases:
            if remark := _remark(source.outcome(case, blank.index)):
                witnesses.setdefault(remark, []).append(f"{source.runs[0].header.release} {case.mode}")
    return (f"{', '.join(where)}: {remark}" for remark, where in witnesses.items())


def _remark(outcome: Outcome | str) -> str | None:
    if isinstance(outcome, str):
        return f"no expectation ({outcome})"
    if outcome.kind is not Kind.VALUE:
        return outcome.show()
    if _holds_object(outcome.detail):
        return f"only the class of an object is checked: {outcome.show()}"
    return f"warns, which `warns: true` would check: {outcome.warnings[0]}" if outcome.warnings else None


def _holds_object(value: Value) -> bool:
    if isinstance(value, list):
        return any(map(_holds_object, value))
    if not isinstance(value, dict) or "dtype" in value:
        return False
    ((form, content),) = value.items()
    return form == "object" or _holds_object(list(content.values()) if form == "dict" else content)
