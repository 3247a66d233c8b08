"""Observe cases on a backend, on one worker or several. Every front end runs cases through this."""

import queue
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import Self

from cellspec.cases.capabilities import check_requirements
from cellspec.cases.case import Case
from cellspec.cases.program import module_text
from cellspec.plugin import Launch
from cellspec.records.outcome import Kind, Outcome
from cellspec.records.record import Header, Observation
from cellspec.running.supervisor import Limits, Supervisor


class Executor:
    """Use it in a `with` statement: entering starts the backend, and leaving stops every worker."""

    header: Header

    def __init__(self, name: str, launch: Launch, limits: Limits | None = None, jobs: int = 1) -> None:
        self._name = name
        self._supervisors = [Supervisor(launch, limits or Limits()) for _ in range(jobs)]
        self._idle: queue.SimpleQueue[Supervisor] = queue.SimpleQueue()
        self._pool = ThreadPoolExecutor(jobs)

    def __enter__(self) -> Self:
        try:
            found, *_ = self._pool.map(Supervisor.start, self._supervisors)
        except BaseException:
            self.close()
            raise
        for supervisor in self._supervisors:
            self._idle.put(supervisor)
        self.capabilities = frozenset(found["capabilities"])
        self._reports_warnings = found["reports_warnings"]
        self.header = Header(
            self._name, found["release"], found["python"], found["numpy"], found["device"], found["emulated"]
        )
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for supervisor in self._supervisors:
            supervisor.interrupt.set()
        self._pool.shutdown(cancel_futures=True)
        for supervisor in self._supervisors:
            supervisor.close()

    def observe(self, case: Case) -> Observation:
        scenario = case.scenario
        lacking = [name for name in (case.mode, *scenario.requires) if name not in self.capabilities]
        if lacking:
            check_requirements([case], self.capabilities)
            outcomes = [Outcome(Kind.UNSUPPORTED, f"the backend lacks {lacking[0]!r}")] * len(scenario.steps)
        else:
            supervisor = self._idle.get()
            try:
                outcomes = supervisor.run(module_text(case), len(scenario.steps), may_share=case.shipped)
            finally:
                self._idle.put(supervisor)
        steps = {step.name: outcome for step, outcome in zip(scenario.steps, outcomes, strict=True)}
        return Observation(scenario.id, case.mode, case.fingerprint, steps, reports_warnings=self._reports_warnings)

    def observe_all(self, cases: Sequence[Case]) -> Iterator[Observation]:
        """In the order in which they finish."""
        check_requirements(cases, self.capabilities)
        if len(self._supervisors) == 1:
            return map(self.observe, cases)
        return (future.result() for future in as_completed([self._pool.submit(self.observe, case) for case in cases]))
