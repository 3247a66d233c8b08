"""The engine's main text is the rule. Every accident of the newest release is in quirks/."""

from in_process import observe, refusals, suite, unchanged

from cellref import RELEASES
from cellspec.judging.judge import Status, judge

NEWEST = RELEASES[-1]


def not_strictly_right(observations):
    listed = refusals(NEWEST)
    return [
        f"{case.name}, step {step.step.name!r}: {step.observed.show()}"
        for case in suite()
        if case.name not in listed
        for step in judge(case, observations(case), NEWEST).steps
        if step.status not in (Status.PASS, Status.UNSPECIFIED)
    ]


def test_without_quirks_the_newest_release_meets_every_expectation():
    assert not_strictly_right(lambda case: observe(case, NEWEST, quirks=False)) == []


def test_with_quirks_it_does_not():
    assert len(not_strictly_right(lambda case: unchanged(case, NEWEST))) > 50
