"""Put a comparison into words."""

import linecache
import os
import shlex
from collections.abc import Sequence
from dataclasses import replace

from cellspec.case import Case
from cellspec.compare.causes import Cause
from cellspec.compare.differences import Difference
from cellspec.compare.running import Event, Trace
from cellspec.evidence import Evidence, Level
from cellspec.spec.rule import Rule
from cellspec.text import one_line
from cellspec.values import show


def _place(event: Event) -> str:
    return os.path.relpath(event.file) + (f":{event.line}" if event.line else "")


def _value(event: Event | None) -> str:
    if event is None:
        return "does not happen"
    if event.kind == "print":
        return one_line(event.value, 300)
    if event.kind != "end":
        return "happens" if event.what.endswith("is called") else one_line(show(event.value), 300)
    if "raises" in event.value:
        return f"raises {event.value['raises']} at line {event.line}: {one_line(event.value['message'])}"
    if "crash" in event.value:
        return f"crashes ({event.value['crash']})"
    return f"exits with status {event.value['exit']}" if event.value["exit"] else "finishes"


def _two_rows(left: Trace, right: Trace, texts: Sequence[str]) -> list[str]:
    width = max(len(str(side.target)) for side in (left, right))
    return [f"    {side.target!s:{width}}  {text}" for side, text in zip((left, right), texts, strict=True) if text]


def difference_lines(left: Trace, right: Trace, difference: Difference, heading: str) -> list[str]:
    event = difference.event
    source = linecache.getline(event.file, event.line).strip()
    what = {"end": "the script", "print": "it prints"}.get(event.kind, event.what.removesuffix(" ="))
    rows = _two_rows(left, right, [_value(difference.left), _value(difference.right)])
    return [f"{heading} at {_place(event)}", *[f"  | {one_line(source)}"] * bool(source), f"  {what}", *rows]


def cause_lines(left: Trace, right: Trace, cause: Cause, rule: Rule) -> list[str]:
    lines = [f"Cause: {rule.title} ({rule.id})", *_two_rows(left, right, [cause.left, cause.right])]
    if rule.portable:
        lines.append(f"  Portable form: {one_line(rule.portable.text, 600)}")
        lines.append(f"  Tested example: cellspec repro {rule.portable.scenario}")
    return lines


def evidence_lines(
    traces: Sequence[Trace], rules: Sequence[str], cases: Sequence[Case], evidence: Evidence, command: Sequence[str]
) -> list[str]:
    """`command` is the script and its arguments."""
    emulated = {trace.version: trace for trace in traces if trace.target.is_emulated}
    if not emulated:
        return ["Evidence: measured by this run."]
    levels = ", ".join(f"{release} {_level(release, rules, cases, evidence)}" for release in emulated)
    real = [replace(trace.target, name="mindspore") if trace.target.is_emulated else trace.target for trace in traces]
    on = [part for target in real for part in ("--on", str(target))]
    unmeasured = [release for release in emulated if release not in evidence.recordings]
    lines = [f"Evidence: predicted by the reference engine, for CPU ({levels})."]
    if len(traces) == 2:
        steps = [["cellspec", "env", "install", release] for release in emulated]
        steps.append(["cellspec", "compare", *on, "--", *command])
        lines.append("Confirm: " + " && ".join(map(shlex.join, steps)))
        if unmeasured:
            lines.append(f"  ({' and '.join(unmeasured)} must be on your package index)")
    return lines


def _level(release: str, rules: Sequence[str], cases: Sequence[Case], evidence: Evidence) -> str:
    if release in evidence.recordings:
        return Level.MEASURED
    if not rules:
        return f"{Level.DOCUMENTED} or {Level.INFERRED}"

    def best(rule: str) -> Level:
        return min(
            (evidence.level(case, release) for case in cases if rule in case.scenario.rules), key=list(Level).index
        )

    return max(map(best, rules), key=list(Level).index)


def refusal_line(trace: Trace) -> str:
    last = trace.events[-1] if trace.events else None
    place = f" at {_place(last)}" if last and last.value.get("raises") == "NotModelled" else ""
    return f"Not modelled on {trace.target}{place}: {trace.refusal}"


def ending_line(trace: Trace) -> list[str]:
    """Two runs that fail in the same way agree, but the person should know."""
    last = trace.events[-1]
    return [] if last.value == {"exit": 0} else [f"On every target the script {_value(last)}"]
