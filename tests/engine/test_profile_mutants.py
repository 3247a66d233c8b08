"""Each switch matters: changing it changes the verdict on a scenario of its own rule."""

from functools import cache

import pytest
from in_process import gated, status_of, suite

from cellref.profile.bprop import ReturnedInput, UsedInputs
from cellref.profile.cell import AssignmentInConstruct
from cellref.profile.modes import DefaultMode
from cellref.profile.releases import PROFILES
from cellref.profile.switch import RULES
from cellspec.cli.targets import shipped_evidence
from cellspec.judge import Status
from cellspec.spec.loader import load_rules

# Every case sets its mode, so no scenario can see the default. test_engine_interface.py covers it.
SWITCHES = [switch for switch in RULES if switch is not DefaultMode]

# With these settings a release races or gives garbage, so no scenario can expect anything, and the engine refuses.
WITHOUT_EXPECTATION = {
    (AssignmentInConstruct.RACES, AssignmentInConstruct.IN_ORDER),
    (ReturnedInput.RACES_ON_SOURCE, ReturnedInput.COPIED),
    (UsedInputs.PLACEHOLDERS, UsedInputs.IGNORED),
}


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


@pytest.mark.parametrize("switch", SWITCHES, ids=lambda switch: switch.__name__)
def test_no_mutant_survives(switch):
    assert RULES[switch] in set(load_rules())
    mutants = [(original, mutant) for original in switch for mutant in switch if mutant is not original]
    survivors = {pair for pair in mutants if not is_caught(switch, *pair)}
    assert survivors == WITHOUT_EXPECTATION.intersection(mutants)


def test_every_release_sets_every_switch():
    for profile in PROFILES.values():
        assert profile.settings.keys() == RULES.keys()


def test_only_releases_that_were_not_run_have_unknown_switches():
    unsure = {release for release, profile in PROFILES.items() if None in profile.settings.values()}
    assert unsure.isdisjoint(shipped_evidence().recordings)
