"""A target that runs each program once, and remembers what it did."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cellspec.cases.case import Case
from cellspec.records.outcome import Outcome
from cellspec.records.record import Record, write_record
from cellspec.running.executor import Executor
from cellspec.running.recorder import earlier_recording

_BATCH = 100  # runs between saves, which is the most that a killed process loses


class Runner:
    """With `cache`, outcomes also come from and go to that run record."""

    def __init__(self, executor: Executor, cache: Path | None = None) -> None:
        self.header = executor.header
        self._executor, self._cache = executor, cache
        self._record = earlier_recording(cache, self.header) if cache else Record(self.header)
        self._unsaved = 0

    def outcomes(self, cases: Sequence[Case]) -> Iterator[Outcome]:
        running = self._executor.observe_all([case for case in cases if not self._record.fresh(case)])
        for case in cases:
            while (observation := self._record.fresh(case)) is None:
                self._record.add([next(running)])
                self._unsaved += 1
                if self._unsaved >= _BATCH:
                    self.save()
            yield observation.outcomes[0]

    def outcome(self, case: Case) -> Outcome:
        return next(self.outcomes([case]))

    def is_steady(self, case: Case) -> bool:
        """Whether a second run gives the same outcome."""
        again = replace(case, scenario=case.scenario.model_copy(update={"id": f"{case.scenario.id}.again"}))
        return self.outcome(case).same_as(self.outcome(again))

    def save(self) -> None:
        if self._cache and self._unsaved:
            write_record(self._cache, self._record)
        self._unsaved = 0
