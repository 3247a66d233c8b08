"""Run tests under pytest, and note the outcome of each."""

from __future__ import annotations

import os
import sys
from collections.abc import Generator

import pytest

from .endings import describe
from .frames import Stack
from .process import Process

_NO_TEST_FAILED = (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED)


def run_pytest(arguments: list[str], process: Process) -> None:
    # pytest's own report goes to standard error, where it is not compared.
    plugin, sys.stdout = _Outcomes(process), open(2, "w", closefd=False, errors="backslashreplace")  # noqa: SIM115
    disabled = [part for name in ("cellspec", "randomly", "random_order") for part in ("-p", f"no:{name}")]
    status = pytest.main([*disabled, "--capture=no", "--tb=line", *arguments], plugins=[plugin])
    if status not in _NO_TEST_FAILED:
        sys.exit(int(status))


class _Outcomes:
    def __init__(self, process: Process) -> None:
        self.process, self.journal, self.stdout = process, process.journal, sys.stdout
        self.place: Stack = ()
        self.error: BaseException | None = None
        self.outcome = "passed"

    def pytest_sessionstart(self) -> None:
        sys.stdout = self.stdout

    def pytest_exception_interact(self, node: pytest.Item | pytest.Collector, call: pytest.CallInfo[object]) -> None:
        if isinstance(node, pytest.Collector) and call.excinfo:
            error = call.excinfo.value
            stack, facts = describe(error.__cause__ or error)
            self.journal.note("failure", stack, what="the program", value=facts)

    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        self.place = ((os.fspath(item.path), (item.location[1] or 0) + 1),)

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self.place, self.error, self.outcome = (), None, "passed"
        self.journal.note("scope", (), what=nodeid)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[object]) -> Generator[None, None, None]:
        yield
        if call.excinfo and self.error is None:
            self.error = call.excinfo.value

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self.outcome == "passed":
            self.outcome = "failed as expected" if report.skipped and hasattr(report, "wasxfail") else report.outcome

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        stack, value = self.place, self.outcome
        if self.outcome == "failed":
            raised, facts = describe(self.error or AssertionError("the test failed"))
            self.journal.note("test", stack, what=nodeid, value=facts, raised_at=raised)
        else:
            self.journal.note("test", stack, what=nodeid, value=value)
        self.journal.note("scope", (), what="")
