"""Write a finding as a scenario file."""

from typing import Any

import yaml

from cellspec.fuzz.findings import Finding
from cellspec.records.outcome import Kind, Outcome
from cellspec.records.record import Header
from cellspec.spec.releases import position, releases
from cellspec.spec.scenario import FORMAT
from cellspec.spec.yaml_writer import Dumper


class _Flow(dict[str, Any]):
    """A mapping that is written on one line."""


class _Dumper(Dumper):
    """It writes code as a block."""


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, "|") if "\n" in text else dumper.represent_str(text)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(_Flow, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, True))


def scenario_text(finding: Finding, oracle: Header, subject: Header) -> str:
    """It expects what the oracle did, of the oracle's release alone if that is a listed one."""
    example = finding.example
    scenario = example.rendered.case.scenario
    (step,) = scenario.steps
    why = f"{oracle.subject} does this; {subject.subject}: {example.observed.show(message=False)}"
    expectation = {**_range(oracle.release), **_expected(example.expected), "why": why}
    tolerance = {"tolerance": _Flow(step.tolerance.model_dump())} if step.tolerance else {}
    written = {
        "id": scenario.id,
        "title": f"A disagreement about {', '.join(finding.cause) or 'a plain cell'}",
        "modes": scenario.modes[0],
        "setup": scenario.setup,
        "inputs": {name: _Flow(dtype=value["dtype"], data=value["data"]) for name, value in scenario.inputs.items()},
        "steps": [{"name": step.name, "do": step.do, "eval": step.eval, **tolerance, "expect": expectation}],
    }
    return yaml.dump({"format": FORMAT, "scenarios": [written]}, Dumper=_Dumper, sort_keys=False, width=120)


def _range(release: str) -> dict[str, str]:
    if release not in releases():
        return {}
    return dict(zip(("since", "until"), list(releases())[position(release) :], strict=False))


def _expected(outcome: Outcome) -> dict[str, Any]:
    if outcome.kind is Kind.VALUE:
        return {"value": _Flow(outcome.detail) if isinstance(outcome.detail, dict) else outcome.detail}
    return {"raises": outcome.detail, **({"during": "setup"} if outcome.during_setup else {})}
