"""A baseline: the cases that a backend is known to fail or refuse, one entry each."""

import json
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import AfterValidator

from cellspec.errors import FileError, Location
from cellspec.files import write_text
from cellspec.judge import Verdict
from cellspec.outcome import Outcome
from cellspec.spec.validation import Model, Text, check_format, validate
from cellspec.spec.yaml_reader import read_documents

FORMAT = 1
_MAX_OBSERVED_BYTES, _MAX_OBSERVED_DEPTH = 10_000, 50
_PREAMBLE = "# Known failures and unsupported cases. `--update-baseline` rewrites this file and keeps each `reason`.\n"


def _outcome(data: Any) -> Any:
    return Outcome.from_json(data).to_json()


def _fits(observed: dict[str, Any]) -> bool:
    """Whether a baseline that holds this stays within what the YAML reader accepts."""
    try:
        text = json.dumps(observed, ensure_ascii=False).encode()
    except UnicodeError:
        return False
    depths = accumulate((byte in b"[{") - (byte in b"]}") for byte in text)
    return len(text) <= _MAX_OBSERVED_BYTES and max(depths) <= _MAX_OBSERVED_DEPTH


class Entry(Model):
    case: Text
    status: Literal["unsupported", "fail", "flood", "memory", "timeout", "crash"]
    reason: Text | None = None
    observed: dict[str, Annotated[Any, AfterValidator(_outcome)]] = {}

    @classmethod
    def of(cls, verdict: Verdict, reason: str | None) -> "Entry":
        # Keeping what a failure gave lets the gate see one wrong answer turn into another.
        steps = verdict.unmet_steps if verdict.status.failed else []
        observed = {step.step.name: step.observed.bare().to_json() for step in steps}
        if not _fits(observed):
            observed = {}
        return cls.model_validate(
            {"case": verdict.case.name, "status": verdict.status.value, "reason": reason, "observed": observed}
        )

    def describes(self, verdict: Verdict) -> bool:
        if verdict.status.value != self.status:
            return False
        steps = {step.step.name: step for step in verdict.unmet_steps}
        return not self.observed or (
            steps.keys() == self.observed.keys()
            and all(
                step.observed.same_as(Outcome.from_json(self.observed[name]), step.step.allowed_error)
                for name, step in steps.items()
            )
        )


class BaselineFile(Model):
    format: Literal[1]
    cases: list[Entry]


Baseline = dict[str, Entry]


def read_baseline(path: Path) -> Baseline:
    documents = read_documents(path)
    if len(documents) != 1:
        raise FileError.at(Location(path), "a baseline is one YAML document with 'format' and 'cases'")
    (document,) = documents
    check_format(document, FORMAT)
    baseline: Baseline = {}
    for index, entry in enumerate(validate(BaselineFile, document.data, document).cases):
        if baseline.setdefault(entry.case, entry) is not entry:
            raise FileError.at(document.locate(["cases", index]), f"the case {entry.case!r} is listed twice")
    return baseline


class _Dumper(yaml.SafeDumper):
    """PyYAML leaves text such as `1e3` unquoted, which the strict reader takes for a number."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        is_plain = data[:1].isalpha() and data.isprintable()
        return self.represent_scalar("tag:yaml.org,2002:str", data, None if is_plain else '"')

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_str)


def write_baseline(path: Path, baseline: Baseline) -> None:
    cases = [baseline[name].model_dump(exclude_defaults=True) for name in sorted(baseline)]
    data = {"format": FORMAT, "cases": cases}
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=1000)
    write_text(path, _PREAMBLE + text)
