"""Scenario files and cases as pytest's collectors and tests."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NoReturn

import pytest

from cellspec.cases.case import Case, plan
from cellspec.judging.gate import Gate, Result, Standing
from cellspec.pytest_plugin.runner import RUNNER
from cellspec.spec.loader import load_scenarios
from cellspec.summary.wording import details, heading, label, other_subject, why_not_gated
from cellspec.support.errors import CellspecError, FileError
from cellspec.support.text import one_line, printable

# Names of user properties, which is how facts reach the controller from a pytest-xdist worker.
STANDING, NOTICE, ERROR_STATUS = "cellspec-standing", "cellspec-notice", "cellspec-error-status"


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator["CaseItem"]:
        return _items(self, [self.path])


class ShippedSuite(pytest.Collector):
    """Not a File, so that test ids do not depend on where cellspec is installed."""

    def collect(self) -> Iterator["CaseItem"]:
        return _items(self, [])


def _items(parent: pytest.Collector, paths: Sequence[Path]) -> Iterator["CaseItem"]:
    runner = parent.config.stash[RUNNER]
    try:
        scenarios = load_scenarios(paths)
        for entry in scenarios:
            here = entry.locate("id")
            if (first := runner.locations.setdefault(entry.item.id, here)) != here:
                raise FileError.at(here, f"duplicate id {entry.item.id!r}, first given at {first}")
    except CellspecError as error:
        raise parent.CollectError(printable(str(error))) from None
    for case in plan(scenarios, runner.modes):
        # Left to itself, pytest 9.2 gives a name with brackets an id that --lf never finds again.
        yield CaseItem.from_parent(parent, name=case.name, nodeid=f"{parent.nodeid}::{case.name}", case=case)


class CaseItem(pytest.Item):
    def __init__(self, *, case: Case, **settings: Any) -> None:
        super().__init__(**settings)
        self.case = case
        self.extra_keyword_matches.update(case.scenario.rules)
        # It stays so if a marker skips the case, which then counts against --cellspec-min-judged.
        self.user_properties.append((STANDING, Standing.NOT_GATED.value))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.case.location.path, self.case.location.line - 1, f"case {self.name}"

    def runtest(self) -> None:
        runner = self.config.stash[RUNNER]
        try:
            result = runner.judge(self.case)
        except CellspecError as error:
            self.user_properties.append((ERROR_STATUS, error.status))
            self.session.shouldfail = "cellspec cannot go on"
            _fail(str(error))
        self.user_properties[0] = (STANDING, result.standing.value)
        new = f"{self.name} is new or edited since the baseline was made." if result.is_new else None
        for notice in filter(None, (runner.options.notice(runner.gate), other_subject(runner.gate), new)):
            self.user_properties.append((NOTICE, notice.replace("--as", "--cellspec-as")))
        if result.standing.is_red:
            lines = details(result, runner.gate.release, runner.options.rerun)
            _fail("\n".join([f"{heading(result)}: {lines[0]}", *lines[1:]]))
        if result.standing is Standing.KNOWN_FAILURE:
            pytest.xfail(_reason(runner.gate, result))
        if result.standing is not Standing.PASSED:
            pytest.skip(_reason(runner.gate, result))


def _fail(text: str) -> NoReturn:
    raise pytest.fail.Exception(printable(text), pytrace=False) from None


def _reason(gate: Gate, result: Result) -> str:
    if result.entry and result.entry.reason:
        cause = result.entry.reason
    elif result.standing is Standing.UNSUPPORTED:
        cause = result.verdict.deciding_steps[0].observed.detail
    elif result.standing is Standing.NOT_GATED:
        cause = why_not_gated(gate, result)
    else:
        cause = result.verdict.status
    return printable(one_line(f"{label(result)}: {cause}"))
