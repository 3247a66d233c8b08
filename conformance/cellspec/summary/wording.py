"""The sentences that every form of summary shares."""

import shlex
from collections import Counter
from collections.abc import Sequence

from cellspec.evidence import Level
from cellspec.gate import Gate, Result, Standing
from cellspec.judge import Status, StepVerdict
from cellspec.outcome import Kind, Outcome
from cellspec.spec.loader import load_rules
from cellspec.text import counted, one_line


def subject(gate: Gate) -> str:
    header = gate.header
    judged_as = f", judged as {gate.release}" if gate.release != header.release else ""
    return f"{header.subject}{judged_as}"


def label(result: Result) -> str:
    """A fault goes by its own status, such as `crash`."""
    own = result.standing is Standing.FAILED and result.verdict.status is not Status.FAIL
    return result.verdict.status.value if own else result.standing.value


def details(result: Result, release: str, rerun: Sequence[str]) -> list[str]:
    """The rule, expected against observed, and how to rerun. `rerun` holds the options that chose the backend."""
    case = result.case
    lines = [f"{one_line(case.scenario.title)} ({case.location.path}:{case.location.line})"]
    for rule_id in case.scenario.rules:
        rule = load_rules().get(rule_id)
        statement = rule.item.statement(release, case.mode) if rule else None
        lines.append(f"rule {rule_id}" + (f": {one_line(statement.text, 500)}" if statement else ""))
    if result.verdict.status is Status.MISSING:
        lines.append("the record has no observation of this case, or the scenario has changed since")
    for step in _steps_to_show(result):
        lines.append(f"step {step.step.name!r}")
        if step.expected:
            lines.append(f"  expected  {one_line(step.expected.show(), 400)}")
        if step.quirk:
            lines.append(f"  quirk     {one_line(step.quirk.show(), 400)} ({one_line(step.quirk.why)})")
        lines.append(f"  observed  {step.observed.show()}")
        if step.expected and step.expected.warns is not None:
            lines.append(f"  warnings  {'; '.join(step.observed.warnings) or 'none'}")
    if result.entry:
        reason = f" ({one_line(result.entry.reason)})" if result.entry.reason else ""
        lines.append(f"the baseline says: {result.entry.status}{reason}")
        lines += [f"  step {name!r}: {Outcome.from_json(was).show()}" for name, was in result.entry.observed.items()]
    if result.level is Level.CONTRADICTED:
        lines.append("the recording of the real release contradicts this expectation too")
    files = [] if case.shipped else [str(case.location.path.absolute())]
    lines.append("rerun: " + shlex.join(["cellspec", "run", *files, *rerun, "-k", case.name]))
    lines.append("script: " + shlex.join(["cellspec", "repro", "--", case.name, *files]))
    return lines


def _steps_to_show(result: Result) -> list[StepVerdict]:
    """Every step that went wrong, but not those that an earlier fault kept from running."""
    steps = result.verdict.unmet_steps
    stopped = (index for index, step in enumerate(steps) if step.observed.kind in (Kind.CRASH, Kind.TIMEOUT))
    return steps[: next(stopped, len(steps)) + 1]


def tally(gate: Gate) -> str:
    counts = Counter(label(result) for result in gate.results)
    quirks = sum(r.standing is Standing.PASSED and r.verdict.status is Status.QUIRK for r in gate.results)
    parts = [f"{counts.pop('passed', 0)} passed" + (f" ({quirks} by a known quirk)" if quirks else "")]
    parts += [f"{counts.pop(name, 0)} {name}" for name in ("failed", "unsupported")]
    parts += [f"{count} {name}" for name, count in sorted(counts.items())]
    return f"{counted(len(gate.results), 'case')}: {', '.join(parts)}"


def notes(gate: Gate) -> list[str]:
    lines = []
    ungated = [result for result in gate.results if result.standing is Standing.NOT_GATED]
    if ungated:
        reasons = Counter("no expectation" if result.level.gates else result.level.value for result in ungated)
        lines.append(f"Not gated: {', '.join(f'{count} {reason}' for reason, count in sorted(reasons.items()))}.")
    differing = [r.case.name for r in ungated if r.level is Level.INFERRED and r.verdict.status.failed]
    if differing:
        lines.append(f"These differ from what both measured neighbours do: {', '.join(sorted(differing))}")
    if gate.judged_nothing:
        lines.append("No case was judged, so this run shows nothing and fails.")
    if gate.baseline is not None and gate.red:
        lines.append("If these changes are intended, run again with --baseline FILE --update-baseline.")
    return lines


def headline(gate: Gate) -> str:
    return f"{'PASS' if gate.is_green else 'FAIL'}: {subject(gate)}"
