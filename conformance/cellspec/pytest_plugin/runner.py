"""One backend and one gate for all the cases that a pytest process runs."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial

import pytest

from cellspec.cases.case import Case
from cellspec.cli.gating import GateOptions
from cellspec.cli.observing import recorded_observation
from cellspec.cli.targets import Live, resolve_alone
from cellspec.judging.gate import Gate, Result
from cellspec.records.record import Observation
from cellspec.running.executor import Executor
from cellspec.support.errors import CellspecError, Location


class Runner:
    """Starts the backend at the first case, so collecting needs none."""

    gate: Gate

    def __init__(self, options: GateOptions, modes: Sequence[str], own_files: bool) -> None:
        self.options, self.modes, self.own_files = options, modes, own_files
        self.locations: dict[str, Location] = {}  # of the scenario ids collected so far
        self._observe: Callable[[Case], Observation | None] | None = None
        self._error: CellspecError | None = None
        self._stack = ExitStack()

    def judge(self, case: Case) -> Result:
        if self._error:
            raise self._error
        try:
            self._observe = self._observe or self._start()
            return self.gate.add(case, self._observe(case))
        except CellspecError as error:
            self._error = error
            raise

    def _start(self) -> Callable[[Case], Observation | None]:
        options = self.options
        target = resolve_alone(options.backend, options.python, options.device)
        baseline = options.baseline(target, own_files=self.own_files)
        if not isinstance(target, Live):
            self.gate = options.gate(target.header, baseline)
            return partial(recorded_observation, target)
        executor = self._stack.enter_context(Executor(target.name, target.launch, options.limits))
        self.gate = options.gate(executor.header, baseline)
        return executor.observe

    def close(self) -> None:
        self._stack.close()


RUNNER = pytest.StashKey[Runner]()
