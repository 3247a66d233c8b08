"""Checks across scenarios, rules and recordings that go beyond a single file's format. Nothing is executed."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from cellspec.cases.capabilities import near_misses
from cellspec.cases.case import plan
from cellspec.judging.evidence import Evidence
from cellspec.judging.judge import Status, judge
from cellspec.spec.loader import Loaded, is_shipped, load_rules, python_problems
from cellspec.spec.releases import releases
from cellspec.spec.rule import Rule
from cellspec.spec.scenario import Scenario
from cellspec.support.errors import Problem, did_you_mean


def scenario_problems(entry: Loaded[Scenario], evidence: Evidence) -> Iterator[Problem]:
    yield from python_problems(entry)
    yield from _range_problems(entry)
    yield from (Problem(entry.locate("requires"), cause) for cause in near_misses(entry.item))
    shipped = is_shipped(entry.document.path)
    for rule in entry.item.rules:
        if rule not in load_rules():
            yield Problem(entry.locate("rules"), f"unknown rule {rule!r}.{did_you_mean(rule, load_rules())}")
    if shipped:
        if not entry.item.rules:
            yield Problem(entry.locate(), f"{entry.item.id!r} names no rule")
        yield from _evidence_problems(entry, evidence)


def _range_problems(entry: Loaded[Scenario]) -> Iterator[Problem]:
    scenario = entry.item
    points = list(product(releases(), scenario.modes))
    for index, step in enumerate(scenario.steps):
        for key, expectations in (("expect", step.expect), ("quirks", step.quirks)):
            for number, expectation in enumerate(expectations):
                where = entry.locate("steps", index, key, number)
                covered = [point for point in points if expectation.covers(*point)]
                right = [step.expectation(*point) for point in covered]
                if not covered:
                    yield Problem(where, f"dead range: the scenario does not run in {expectation.mode} mode")
                elif key == "quirks" and None in right:
                    yield Problem(where, "a quirk needs an `expect` entry over its whole range, to say what is right")
                elif key == "quirks" and any(entry and entry.show() == expectation.show() for entry in right):
                    yield Problem(where, "dead range: this quirk is the same as `expect`")
    for index, citation in enumerate(scenario.documented):
        for release, mode in points:
            if citation.covers(release, mode) and not any(step.expectation(release, mode) for step in scenario.steps):
                yield Problem(entry.locate("documented", index), f"dead citation: nothing is expected of {release}")


def _evidence_problems(entry: Loaded[Scenario], evidence: Evidence) -> Iterator[Problem]:
    for case in plan([entry]):
        stale = [release for release in evidence.recordings if evidence.recorded(case, release) is None]
        if stale:
            cause = f"stale recording of {case.name} on {', '.join(stale)}: run `cellspec record --stale`"
            yield Problem(entry.locate(), cause)
        for release in evidence.recordings:
            recorded = evidence.recorded(case, release)
            if recorded is None or recorded.flaky:
                continue
            for index, step in enumerate(judge(case, recorded, release).steps):
                where = entry.locate("steps", index, "expect")
                if step.status.failed:
                    yield Problem(where, f"contradicted by {release} in {case.mode} mode: {step.observed.show()}")
                elif step.quirk and step.status is Status.PASS:
                    yield Problem(where, f"dead range: {release} in {case.mode} mode does not show the quirk")


def rule_problems(entry: Loaded[Rule], scenarios: Sequence[Scenario], evidence: Evidence) -> Iterator[Problem]:
    rule = entry.item
    own = [scenario for scenario in scenarios if rule.id in scenario.rules]
    if not own:
        yield Problem(entry.locate(), f"the rule {rule.id!r} has no scenario")
    for (_, first), (index, second) in combinations(enumerate(rule.statements), 2):
        if first.overlaps(second):
            yield Problem(entry.locate("statements", index), "this statement's range overlaps an earlier one")
    unstated = {
        f"{release} {mode}": None
        for scenario in own
        for release, mode in product(releases(), scenario.modes)
        if rule.statement(release, mode) is None
        and (release in evidence.recordings or any(cited.covers(release, mode) for cited in scenario.documented))
        and any(step.expectation(release, mode) for step in scenario.steps)
    }
    if unstated:
        yield Problem(entry.locate("statements"), f"scenarios show what no statement covers: {', '.join(unstated)}")
    if rule.portable:
        example = next((scenario for scenario in scenarios if scenario.id == rule.portable.scenario), None)
        if example is None:
            yield Problem(entry.locate("portable"), f"there is no scenario {rule.portable.scenario!r}")
        elif not _is_uniform(example):
            cause = f"{example.id!r} is not portable: each step needs one `expect` value for all releases, and no quirk"
            yield Problem(entry.locate("portable"), cause)


def _is_uniform(scenario: Scenario) -> bool:
    return all(
        not step.quirks
        and step.expect[0].has_value
        and all(step.expect[0].covers(*point) for point in product(releases(), scenario.modes))
        for step in scenario.steps
    )
