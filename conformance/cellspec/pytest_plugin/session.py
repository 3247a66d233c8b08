"""The hooks that are active once a cellspec option is given."""

import math
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

from cellspec.cli.gating import GateOptions
from cellspec.cli.options import interpreter
from cellspec.judging.evidence import Level
from cellspec.judging.gate import Judged, Standing
from cellspec.pytest_plugin.nodes import ERROR_STATUS, NOTICE, STANDING, ScenarioFile, ShippedSuite
from cellspec.pytest_plugin.runner import RUNNER, Runner
from cellspec.running.supervisor import Limits
from cellspec.spec.loader import SUFFIXES
from cellspec.spec.releases import MODES
from cellspec.support.errors import CellspecError
from cellspec.support.text import printable

# With these, pytest only lists what it would run.
_LISTING_OPTIONS = ("collectonly", "setuponly", "showfixtures", "show_fixtures_per_test", "cacheshow")


def register(config: pytest.Config, given: dict[str, Any]) -> None:
    try:
        options = _gate_options(given)
    except CellspecError as error:
        raise pytest.UsageError(printable(str(error))) from None
    own_files = config.args_source is pytest.Config.ArgsSource.ARGS
    runner = config.stash[RUNNER] = Runner(options, [given["mode"]] if "mode" in given else MODES, own_files)
    config.add_cleanup(runner.close)
    config.pluginmanager.register(_Collection(runner), "cellspec-collection")
    if not hasattr(config, "workerinput"):  # under pytest-xdist, only the controller sees every result
        config.pluginmanager.register(_Conclusion(options.min_judged), "cellspec-conclusion")


def _gate_options(given: dict[str, Any]) -> GateOptions:
    seconds, memory = given.get("timeout", Limits.seconds), given.get("memory", Limits.memory_mib)
    if not (math.isfinite(seconds) and seconds > 0 and memory > 0):
        raise CellspecError("--cellspec-timeout and --cellspec-memory take a positive number")
    if given.get("isolation") == "fork" and not Limits.fork:
        raise CellspecError("--cellspec-isolation=fork needs Linux")
    return GateOptions(
        backend=given.get("backend", "reference"),
        python=interpreter(given.get("python")),
        device=given.get("device"),
        judged_as=given.get("as"),
        strict="strict" in given,
        baseline_path=Path(given["baseline"]).absolute() if "baseline" in given else None,
        limits=Limits.of(seconds, memory, given.get("isolation", "auto")),
        weakest=Level(given.get("evidence", Level.INFERRED)),
        min_judged=given.get("min-judged", 0),
    )


class _Collection:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> ScenarioFile | None:
        if not self.runner.own_files or file_path.suffix.lower() not in SUFFIXES:
            return None
        baseline = self.runner.options.baseline_path
        if file_path.name.startswith(".") or (baseline and file_path.resolve() == baseline.resolve()):
            return None
        return ScenarioFile.from_parent(parent, path=file_path)

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session) and not self.runner.own_files:
            report.result.append(ShippedSuite.from_parent(collector, name="cellspec", nodeid="cellspec"))
        return report


class _Conclusion:
    """Gives the run the exit status that `cellspec run` would."""

    def __init__(self, min_judged: float) -> None:
        self.min_judged = min_judged
        self.standings: dict[str, Standing] = {}
        self.error_status: int | None = None
        self.notes: dict[str, None] = {}

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        for name, fact in report.user_properties:
            if name == STANDING:
                self.standings[report.nodeid] = Standing(str(fact))
            elif name == ERROR_STATUS:
                self.error_status = int(str(fact))
            elif name == NOTICE:
                self.notes[str(fact)] = None

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self.error_status is not None:
            session.exitstatus = self.error_status
        elif not any(session.config.getoption(name, None) for name in _LISTING_OPTIONS):
            judged = Judged(sum(standing.is_judged for standing in self.standings.values()), len(self.standings))
            self.notes[str(judged)] = None
            has_not_failed = session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
            if has_not_failed and (shortfall := judged.shortfall(self.min_judged)):
                self.notes[shortfall] = None
                session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        for note in self.notes:
            terminalreporter.write_line(printable(f"cellspec: {note}"), yellow=True)
