"""A baseline: what a backend is known to fail or refuse, and what it does where the spec cannot judge."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator

from cellspec.cases.case import Case
from cellspec.judging.judge import StepVerdict, Verdict
from cellspec.records.outcome import Kind, Outcome
from cellspec.spec.validation import Model, Text, check_format, validate
from cellspec.spec.yaml_reader import read_documents
from cellspec.spec.yaml_writer import to_yaml
from cellspec.support.errors import FileError, Location
from cellspec.support.files import write_text

FORMAT = 2
VARIES = "varies"  # a user's word for a step whose outcome cannot be pinned
_MAX_OBSERVED_BYTES, _MAX_OBSERVED_DEPTH = 10_000, 50
_PREAMBLE = "# Known failures and unsupported cases. `--update-baseline` rewrites this file and keeps each `reason`.\n"


def _outcome(data: object) -> object:
    return Outcome.from_json(data).to_json()


def _outcome_or_varies(data: object) -> object:
    if isinstance(data, str) and data != VARIES:
        raise ValueError(f"a pin is an outcome, or the word {VARIES!r}")
    return data if data == VARIES else _outcome(data)


def _fits(observed: object) -> bool:
    """Whether a baseline that holds this stays within what the YAML reader accepts."""
    try:
        text = json.dumps(observed, ensure_ascii=False).encode()
    except UnicodeError:
        return False
    depths = accumulate((byte in b"[{") - (byte in b"]}") for byte in text)
    return len(text) <= _MAX_OBSERVED_BYTES and max(depths) <= _MAX_OBSERVED_DEPTH


def pin_of(step: StepVerdict) -> Outcome:
    """The step's outcome as a baseline keeps it. A value that is too large is kept as its hash."""
    outcome = step.observed.bare()
    if _fits(outcome.to_json()):
        return outcome
    return Outcome(Kind.VALUE, f"sha256:{hashlib.sha256(json.dumps(outcome.to_json()).encode()).hexdigest()}")


class Entry(Model):
    case: Text
    status: Literal["unsupported", "fail", "flood", "memory", "timeout", "crash"]
    reason: Text | None = None
    observed: dict[str, Annotated[object, AfterValidator(_outcome)]] = {}

    @classmethod
    def of(cls, verdict: Verdict, reason: str | None) -> "Entry":
        # Keeping what a failure gave lets the gate see one wrong answer turn into another.
        steps = verdict.unmet_steps if verdict.status.failed else []
        observed = {step.step.name: pin_of(step).to_json() for step in steps}
        return cls.model_validate(
            {"case": verdict.case.name, "status": verdict.status.value, "reason": reason, "observed": observed}
        )

    def describes(self, verdict: Verdict) -> bool:
        if verdict.status.value != self.status:
            return False
        steps = {step.step.name: step for step in verdict.unmet_steps}
        return not self.observed or (
            steps.keys() == self.observed.keys()
            and all(_is_kept(steps[name], was) for name, was in self.observed.items())
        )


def _is_kept(step: StepVerdict, pin: object) -> bool:
    was = Outcome.from_json(pin)
    return step.observed.same_as(was, step.step.allowed_error) or pin_of(step).same_as(was)


class MadeFor(Model):
    backend: Text
    release: Text
    device: Text
    judged_as: Text | None = None  # where it is not the release
    strict: bool = False

    def __str__(self) -> str:
        judged_as = f", judged as {self.judged_as}" if self.judged_as else ""
        return f"{self.backend} {self.release} on {self.device}{judged_as}{', with --strict' * self.strict}"


Pins = dict[str, Annotated[object, AfterValidator(_outcome_or_varies)]]  # by step


class BaselineFile(Model):
    format: Literal[1, 2]
    made_for: MadeFor | None = None
    cases: list[Entry]
    pinned: dict[str, Pins] = {}
    suite: dict[str, Text] | None = None


class Baseline(dict[str, Entry]):
    """The entries by case. Format 1 has nothing else."""

    def __init__(
        self,
        entries: Mapping[str, Entry] | None = None,
        made_for: MadeFor | None = None,
        pinned: Mapping[str, Pins] | None = None,
        suite: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(entries or {})
        self.made_for = made_for
        self.pinned = dict(pinned or {})
        self.suite = None if suite is None else dict(suite)  # the fingerprint of each case that it has seen

    @classmethod
    def of(cls, entries: Mapping[str, Entry]) -> "Baseline":
        return entries if isinstance(entries, Baseline) else cls(entries)

    @property
    def case_names(self) -> set[str]:
        return {*self, *self.pinned, *(self.suite or ())}

    def forget(self, names: Iterable[str]) -> None:
        for name in names:
            for section in (self, self.pinned, self.suite or {}):
                section.pop(name, None)

    def is_new(self, case: Case) -> bool:
        """Whether the case was added, or its code edited, since the baseline was made."""
        return self.suite is not None and self.suite.get(case.name) != case.fingerprint

    def pins(self, case: Case) -> Pins:
        return {} if self.is_new(case) else self.pinned.get(case.name, {})

    def broken_pin(self, case: Case, step: StepVerdict) -> Outcome | None:
        """What the step did when the baseline was made, if it now does something else."""
        pin = self.pins(case).get(step.step.name, VARIES)
        return None if pin == VARIES or _is_kept(step, pin) else Outcome.from_json(pin)


def read_baseline(path: Path) -> Baseline:
    documents = read_documents(path)
    if len(documents) != 1:
        raise FileError.at(Location(path), "a baseline is one YAML document with 'format' and 'cases'")
    (document,) = documents
    check_format(document, FORMAT)
    written = validate(BaselineFile, document.data, document)
    baseline = Baseline({}, written.made_for, written.pinned, written.suite)
    for index, entry in enumerate(written.cases):
        if baseline.setdefault(entry.case, entry) is not entry:
            raise FileError.at(document.locate(["cases", index]), f"the case {entry.case!r} is listed twice")
    return baseline


def write_baseline(path: Path, baseline: Mapping[str, Entry]) -> None:
    """A baseline that holds only entries is written in format 1, which every cellspec reads."""
    whole = Baseline.of(baseline)
    is_bare = whole.made_for is None and whole.suite is None and not whole.pinned
    sections = [to_yaml({"format": 1 if is_bare else FORMAT}, flow=False)]
    if whole.made_for:
        sections.append(to_yaml({"made_for": whole.made_for.model_dump(exclude_defaults=True)}))
    sections.append(to_yaml({"cases": [whole[name].model_dump(exclude_defaults=True) for name in sorted(whole)]}))
    if whole.pinned:
        sections.append(to_yaml({"pinned": dict(sorted(whole.pinned.items()))}))
    if whole.suite is not None:
        sections.append(to_yaml({"suite": dict(sorted(whole.suite.items()))}, flow=False))
    write_text(path, _PREAMBLE + "".join(sections))
