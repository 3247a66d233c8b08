"""Compare two sides case by case, and group what differs by rule."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cellspec.cases.case import Case
from cellspec.judging.evidence import Level, weakest
from cellspec.spec.rule import Rule
from cellspec.spec.scenario import Step
from cellspec_reports.behaviour import Change
from cellspec_reports.diff.side import Gap, Side
from cellspec_reports.history import CONFIRMED, Boundary, Reading


@dataclass(frozen=True)
class Difference:
    """One step that differs."""

    case: Case
    step: Step
    change: Change
    readings: tuple[Reading, Reading]
    boundaries: tuple[Boundary, ...]
    from_spec: bool  # the reference refuses the case, and these are the spec's outcomes

    @property
    def level(self) -> Level:
        return weakest(*(reading.level for reading in self.readings))

    @property
    def is_confirmed(self) -> bool:
        return self.level in (*CONFIRMED, Level.STATED)


@dataclass(frozen=True)
class Group:
    """The differences under one rule, or under a scenario that names none. The first is the best example."""

    id: str
    title: str
    rule: Rule | None
    differences: list[Difference]

    @property
    def example(self) -> Difference:
        return self.differences[0]


@dataclass(frozen=True)
class Skipped:
    case: str
    gap: Gap
    sides: tuple[int, ...]  # 0 is the first


@dataclass
class Diff:
    sides: tuple[Side, Side]
    compared: int = 0
    groups: list[Group] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    @cached_property
    def releases(self) -> tuple[str, str] | None:
        """The two listed releases, when this is MindSpore against another release of itself."""
        a, b = self.sides
        if a.release and b.release and a.stands_for_mindspore and b.stands_for_mindspore:
            return (a.release, b.release) if a.version != b.version and a.device == b.device else None
        return None

    @property
    def is_clean(self) -> bool:
        return self.compared > 0 and not self.groups

    def differing_cases(self, *, from_spec: bool = False) -> int:
        return len({d.case for group in self.groups for d in group.differences if d.from_spec == from_spec})

    def sections(self) -> dict[Change, list[Group]]:
        """Each rule stands once, under its most serious change."""
        found = {change: [group for group in self.groups if group.example.change is change] for change in Change}
        return {change: groups for change, groups in found.items() if groups}


def compare(first: Side, second: Side, cases: Sequence[Case], rules: Mapping[str, Rule]) -> Diff:
    diff = Diff((first, second))
    found: dict[tuple[str, bool], list[Difference]] = defaultdict(list)
    for case in cases:
        for difference in _compare_case(diff, case):
            rule = _rule_of(case, diff, rules)
            found[(rule.id, True) if rule else (case.scenario.id, False)].append(difference)
    for (name, is_rule), differences in found.items():
        differences.sort(key=_example_order)
        title = rules[name].title if is_rule else differences[0].case.scenario.title
        diff.groups.append(Group(name, title, rules[name] if is_rule else None, differences))
    diff.groups.sort(key=_group_order)
    return diff


def _compare_case(diff: Diff, case: Case) -> Iterator[Difference]:
    a, b = (side.readings(case) for side in diff.sides)
    if not isinstance(a, Gap) and not isinstance(b, Gap):
        differences = list(_compare_steps(diff, case, a, b, from_spec=False))
        if not differences and diff.sides[0].is_unanswered(case, a) and diff.sides[1].is_unanswered(case, b):
            diff.skipped.append(Skipped(case.name, Gap.UNANSWERED, (0, 1)))
        else:
            diff.compared += 1
        yield from differences
        return
    gaps = {index: gap for index, gap in enumerate((a, b)) if isinstance(gap, Gap)}
    gap = min(gaps.values(), key=list(Gap).index)
    diff.skipped.append(Skipped(case.name, gap, tuple(index for index in gaps if gaps[index] is gap)))
    if diff.releases and all(gap is Gap.REFUSED and diff.sides[index].is_emulated for index, gap in gaps.items()):
        a, b = (
            [reading for reading in diff.sides[0].history.readings(case, at) if reading and reading.level in CONFIRMED]
            for at in diff.releases
        )
        if len(a) == len(b) == len(case.scenario.steps):
            yield from _compare_steps(diff, case, a, b, from_spec=True)


def _compare_steps(
    diff: Diff, case: Case, first: list[Reading], second: list[Reading], *, from_spec: bool
) -> Iterator[Difference]:
    for index, (step, a, b) in enumerate(zip(case.scenario.steps, first, second, strict=True)):
        change = a.behaviour.change_to(b.behaviour, step)
        if change is None:
            continue
        boundaries: tuple[Boundary, ...] = ()
        if diff.releases and not (a.departs or b.departs):
            boundaries = diff.sides[0].history.boundaries(case, index, *diff.releases, change)
        readings = diff.sides[0].against(case, index, a, b), diff.sides[1].against(case, index, b, a)
        yield Difference(case, step, change, readings, boundaries, from_spec)


def _rule_of(case: Case, diff: Diff, rules: Mapping[str, Rule]) -> Rule | None:
    """Of a scenario's rules, the first that reads differently at the two releases explains it best."""
    named = [rules[name] for name in case.scenario.rules if name in rules]
    changed = [rule for rule in named if len({id(rule.statement(at, case.mode)) for at in diff.releases or ()}) > 1]
    return next(iter(changed or named), None)


def _example_order(difference: Difference) -> tuple[int, bool, bool, bool]:
    """The sort is stable, so among equals the suite's order decides, and that starts with the plainest scenario."""
    has_quirk = any(reading.quirk for reading in difference.readings)
    return difference.change.rank, not difference.is_confirmed, difference.from_spec, has_quirk


def _group_order(group: Group) -> tuple[int, bool, int, str]:
    """Within a section, the rule that the most cases bear out comes first."""
    example = group.example
    witnesses = {difference.case for difference in group.differences if difference.change is example.change}
    return example.change.rank, not example.is_confirmed, -len(witnesses), group.id
