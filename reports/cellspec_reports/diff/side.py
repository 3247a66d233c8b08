"""One of the two targets of a diff: what it does in each case, or why that cannot be used."""

from dataclasses import replace
from enum import StrEnum

from cellspec.case import Case
from cellspec.errors import CellspecError
from cellspec.evidence import Level
from cellspec.outcome import Kind
from cellspec.record import Record
from cellspec.spec.releases import nearest_earlier
from cellspec_reports.history import History, Reading, observed_readings


class Gap(StrEnum):
    """Why a case is not compared."""

    MISSING = "missing"
    STALE = "stale"
    FLAKY = "flaky"
    RACY = "racy"
    REFUSED = "refused"
    UNKNOWN = "unknown"
    NO_SCENARIO = "no-scenario"


class Side:
    """`source` is a run record, or a listed release that only the spec speaks for."""

    def __init__(self, source: Record | str, history: History) -> None:
        self.history = history
        self.record = None if isinstance(source, str) else source
        self.backend = "spec" if isinstance(source, str) else source.header.backend
        self.version = source if isinstance(source, str) else source.header.release
        self.subject = f"{source} as the spec gives it" if isinstance(source, str) else source.header.subject
        self.device = "CPU" if isinstance(source, str) else source.header.device
        try:
            self.release: str | None = nearest_earlier(self.version)
        except CellspecError:
            self.release = None
        self._readings: dict[Case, list[Reading] | Gap] = {}

    @property
    def is_emulated(self) -> bool:
        return self.record is not None and self.backend == "reference"

    @property
    def stands_for_mindspore(self) -> bool:
        return self.release is not None and (self.record is None or self.backend in ("mindspore", "reference"))

    def readings(self, case: Case) -> list[Reading] | Gap:
        if case not in self._readings:
            self._readings[case] = self._read(case)
        return self._readings[case]

    def _read(self, case: Case) -> list[Reading] | Gap:
        if self.record is None:
            specified = self.history.readings(case, self.version)
            return list(filter(None, specified)) if all(specified) else Gap.UNKNOWN
        observation = self.record.fresh(case)
        if observation is None:
            return Gap.STALE if case.name in self.record.observations else Gap.MISSING
        if observation.flaky:
            return Gap.FLAKY
        recorded = None
        if self.release and self.stands_for_mindspore:
            recorded = self.history.evidence.recorded(case, self.release) if case.shipped else None
            if recorded and recorded.flaky:
                return Gap.FLAKY
            if self.history.is_racy(case, self.release):
                return Gap.RACY
        if any(outcome.kind is Kind.UNSUPPORTED for outcome in observation.outcomes):
            return Gap.REFUSED
        if observation is recorded:
            return list(filter(None, self.history.readings(case, self.version)))
        readings = observed_readings(case, observation, self.release, Level.MEASURED)
        if not (self.is_emulated and self.release):
            return readings
        # The reference only predicts, so each step is worth what backs that prediction.
        backing = self.history.readings(case, self.release)
        return [
            replace(reading, level=Level.CONTRADICTED if reading.departs else known.level if known else Level.UNKNOWN)
            for reading, known in zip(readings, backing, strict=True)
        ]
