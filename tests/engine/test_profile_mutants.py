"""Each switch matters: changing it turns the reference's gate red on a scenario of the switch's own rule.

The gate also holds the reference to its list of refusals, so a change that drops a refusal is caught too.
"""

from functools import cache

import pytest
from in_process import gated, status_of, suite

from cellref.profile.releases import PROFILES
from cellref.profile.switch import RULES
from cellspec.cli.targets import shipped_evidence
from cellspec.judge import Status
from cellspec.spec.loader import load_rules


@cache
def unmutated(case, release):
    return status_of(case, release)


def is_caught(switch, original, mutant):
    cases = [case for case in suite() if RULES[switch] in case.scenario.rules]
    holding = [release for release, profile in PROFILES.items() if profile.settings[switch] is original]
    return any(
        before is not after and Status.UNSPECIFIED not in (before, after)
        for release in sorted(holding, key=lambda release: release not in shipped_evidence().recordings)
        for case in gated(cases, release)
        for before, after in zip(
            unmutated(case, release), status_of(case, release, {switch.__name__: mutant.name}), strict=True
        )
    )


@pytest.mark.parametrize("switch", RULES, ids=lambda switch: switch.__name__)
def test_no_mutant_survives(switch):
    assert RULES[switch] in set(load_rules())
    mutants = [(original, mutant) for original in switch for mutant in switch if mutant is not original]
    assert [pair for pair in mutants if not is_caught(switch, *pair)] == []


def test_every_release_sets_every_switch():
    for profile in PROFILES.values():
        assert profile.settings.keys() == RULES.keys()


def test_only_releases_that_were_not_run_have_unknown_switches():
    unsure = {release for release, profile in PROFILES.items() if None in profile.settings.values()}
    assert unsure.isdisjoint(shipped_evidence().recordings)
