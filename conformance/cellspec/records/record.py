"""Run records: what a backend did, without verdicts. docs/formats.md describes the file."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from types import TracebackType
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from cellspec.cases.case import Case, case_name
from cellspec.records.outcome import Outcome, StoredOutcome
from cellspec.spec.validation import OpenModel, validate_data
from cellspec.support.errors import CellspecError, FileError, Location
from cellspec.support.files import read_text, write_text
from cellspec.support.text import counted

FORMAT = 1
MAX_BYTES = 128 << 20
_MAGIC = "cellspec-run"
_HEADER_TEXTS = ("backend", "release", "python", "numpy", "device")
_OPENING = f'{{"kind":"{_MAGIC}"'


@dataclass(frozen=True)
class Header:
    backend: str
    release: str
    python: str
    numpy: str
    device: str
    emulated: bool = False  # the reference engine answered, under whatever name

    @property
    def subject(self) -> str:
        return f"{self.backend} {self.release} on {self.device}"


@dataclass(frozen=True)
class Observation:
    scenario: str
    mode: str
    program: str  # the case's fingerprint
    steps: dict[str, Outcome]
    flaky: bool = False
    reports_warnings: bool = True

    @property
    def name(self) -> str:
        return case_name(self.scenario, self.mode)

    @property
    def outcomes(self) -> list[Outcome]:
        return list(self.steps.values())

    def same_as(self, other: "Observation") -> bool:
        return len(self.steps) == len(other.steps) and all(map(Outcome.same_as, self.outcomes, other.outcomes))


@dataclass
class Record:
    header: Header
    observations: dict[str, Observation] = field(default_factory=dict)

    def add(self, observations: Iterable[Observation]) -> None:
        self.observations.update((observation.name, observation) for observation in observations)

    def fresh(self, case: Case) -> Observation | None:
        """The case's observation, unless the scenario's code has changed since."""
        found = self.observations.get(case.name)
        if found is None or found.program != case.fingerprint or len(found.steps) != len(case.scenario.steps):
            return None
        return found


def _line(data: dict[str, Any]) -> str:
    return json.dumps(data, separators=(",", ":")) + "\n"


def _header_line(header: Header) -> str:
    texts = {key: getattr(header, key) for key in _HEADER_TEXTS}
    return _line({"kind": _MAGIC, "format": FORMAT, **texts, **({"emulated": True} if header.emulated else {})})


def _observation_line(seen: Observation) -> str:
    steps = [{"name": name, **outcome.to_json()} for name, outcome in seen.steps.items()]
    flags = {"flaky": True} if seen.flaky else {}
    flags |= {} if seen.reports_warnings else {"reports_warnings": False}
    return _line({"scenario": seen.scenario, "mode": seen.mode, "program": seen.program, **flags, "steps": steps})


def write_record(path: Path, record: Record) -> None:
    rows = [_observation_line(record.observations[name]) for name in sorted(record.observations)]
    write_text(path, "".join([_header_line(record.header), *rows, _line({"end": len(rows)})]))


class RecordWriter:
    """Appends each observation to PATH.partial, and replaces PATH only when the run is complete."""

    def __init__(self, path: Path, header: Header) -> None:
        self.path, self.record = path, Record(header)
        self.partial = path.with_name(path.name + ".partial")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = self.partial.open("wb", buffering=0)
        except OSError as error:
            raise CellspecError(f"{self.partial}: cannot be written: {error.strerror}") from None
        try:
            self._append(_header_line(header))
        except CellspecError:
            self._file.close()
            self.partial.unlink(missing_ok=True)
            raise

    def _append(self, line: str) -> None:
        data = line.encode()
        try:
            while data:
                data = data[self._file.write(data) :]
        except OSError as error:
            raise CellspecError(f"{self.partial}: cannot be written: {error.strerror}") from None

    def add(self, observation: Observation) -> None:
        self.record.add([observation])
        self._append(_observation_line(observation))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        self._file.close()
        note = f"The results so far are in {self.partial}"
        if error is not None:
            error.add_note(note)
            return
        try:
            write_record(self.path, self.record)
        except BaseException as failure:
            failure.add_note(note)
            raise
        self.partial.unlink(missing_ok=True)


def read_record(path: Path, *, allow_cut_off: bool = False) -> Record:
    """With `allow_cut_off`, an interrupted run gives the observations that it finished."""
    lines = [(number, line) for number, line in enumerate(read_text(path, MAX_BYTES).split("\n"), 1) if line.strip()]
    record, number = None, 1
    try:
        for number, line in lines:
            is_last = number == lines[-1][0]
            try:
                row = json.loads(line)
            except ValueError:
                if record is None:
                    if is_last and _OPENING.startswith(line[: len(_OPENING)]):
                        raise ValueError("the record is cut off inside its header") from None
                    break
                if not is_last:
                    raise ValueError("this line is not JSON") from None
                break
            if record is None:
                record = Record(_header(row))
            elif isinstance(row, dict) and "end" in row:
                if not is_last:
                    raise ValueError("more text follows the end line; join records with `cellspec merge`")
                if validate_data(_EndLine, row).end != len(record.observations):
                    raise ValueError(f"the record holds {len(record.observations)} cases, but its end line disagrees")
                return record
            else:
                observation = _observation(row)
                if observation.name in record.observations:
                    raise ValueError(f"{observation.name} is recorded twice")
                record.add([observation])
        if record is None:
            raise ValueError("this is not a cellspec run record")
        if not allow_cut_off:
            raise ValueError(
                f"the record is cut off after {counted(len(record.observations), 'case')}: its run did not finish. "
                "`cellspec merge --allow-cut-off` recovers them"
            )
    except ValueError as error:
        raise FileError.at(Location(path, number), str(error)) from None
    except RecursionError:
        raise FileError.at(Location(path, number), "this line is nested too deeply") from None
    return record


class _Opening(OpenModel):
    """What the first line holds in every format."""

    kind: Literal["cellspec-run"]
    format: int


class _HeaderLine(OpenModel):
    backend: str
    release: str
    python: str
    numpy: str
    device: str
    emulated: bool = False


class _Step(StoredOutcome):
    name: str


class _CaseLine(OpenModel):
    steps: list[_Step] = Field(min_length=1)
    scenario: str
    mode: str
    program: str
    flaky: bool = False
    reports_warnings: bool = True

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        if len({step.name for step in self.steps}) < len(self.steps):
            raise ValueError("two steps have the same name")
        return self


class _EndLine(OpenModel):
    end: int


def _header(row: object) -> Header:
    try:
        version = validate_data(_Opening, row).format
    except ValueError:
        raise ValueError("this is not a cellspec run record") from None
    if version != FORMAT:
        raise ValueError(f"record format {version} is not format {FORMAT}, which this cellspec reads; upgrade it")
    return Header(**dict(validate_data(_HeaderLine, row)))


def _observation(row: object) -> Observation:
    line = validate_data(_CaseLine, row)
    steps = {step.name: step.outcome() for step in line.steps}
    return Observation(line.scenario, line.mode, line.program, steps, line.flaky, line.reports_warnings)
