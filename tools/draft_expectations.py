"""Fill in a shipped scenario file from what real releases do.

usage: python tools/draft_expectations.py FILE... [--releases R,R] [--no-write]

The tool records the file's new and edited cases on each installed release. Then it replaces
- `expect: TODO` with the recorded outcomes, grouped by range and mode, and
- `quirks: TODO` with the recorded outcomes that the step's `expect` does not allow, each with `why: TODO`.
It never consults the reference engine. Read what it wrote: only you can tell an accident from a rule.
"""

import argparse
import itertools
import json
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cellspec.backends.mindspore import launch_in
from cellspec.case import Case, plan
from cellspec.environments import Environment
from cellspec.errors import CellspecError
from cellspec.executor import Executor
from cellspec.judge import meets
from cellspec.outcome import Kind, Outcome
from cellspec.plugin import Request
from cellspec.recorder import record_twice
from cellspec.spec.loader import load_scenarios
from cellspec.spec.releases import position, releases
from cellspec.supervisor import Limits
from cellspec_reports.recordings import Recordings, recording_path

_TODO = re.compile(r"^( *)(expect|quirks): TODO *$", re.MULTILINE)
_STAND_INS = {"expect": "expect: {value: TODO}", "quirks": "quirks: []"}


def flow(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(flow, value))}]"
    if isinstance(value, dict) and isinstance(value.get("shape"), list) and "data" in value:
        shape = f", shape: {value['shape']}" if 0 in value["shape"] else ""
        data = re.sub(r"\.0\b", "", json.dumps(value["data"]))
        return f"{{dtype: {value['dtype']}, data: {data}{shape}}}"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    is_word = isinstance(value, str) and re.fullmatch(r"(?i)(?!(true|false|null)$)[a-z_][\w.]*", value)
    return str(value) if is_word else json.dumps(value)


def written(outcome: Outcome) -> str:
    if outcome.kind is Kind.VALUE:
        return f"value: {flow(outcome.detail)}"
    if outcome.kind is Kind.RAISES:
        return f"raises: {outcome.detail}{', during: setup' * outcome.during_setup}"
    return f"{outcome.kind}: true"


def ranges(outcomes: dict[str, Outcome | None]) -> Iterator[str]:
    """Runs of equal outcomes. A change across unrecorded releases leaves them in neither range."""
    order, seen = list(releases()), list[Outcome]()

    def representative(release: str) -> str | None:
        outcome = outcomes[release]
        if outcome is None:
            return None
        seen.append(outcome)
        return written(next(earlier for earlier in seen if earlier.same_as(outcome)))

    for text, group in itertools.groupby(outcomes, representative):
        run = list(group)
        first, after = position(run[0]), position(run[-1]) + 1
        since = f'since: "{order[first]}", ' if first else ""
        until = f'until: "{order[after]}", ' if after < len(order) else ""
        if text:
            yield since + until + text


def entries(cases: list[Case], index: int, key: str, recordings: Recordings) -> list[str]:
    by_mode = {}
    for case in cases:
        step, outcomes = case.scenario.steps[index], dict[str, Outcome | None]()
        for release in recordings:
            recorded = recordings[release].fresh(case)
            outcome = recorded.outcomes[index] if recorded and not recorded.flaky else None
            expected = step.expectation(release, case.mode)
            if key == "quirks" and outcome and (expected is None or meets(outcome, expected, step.allowed_error)):
                outcome = None
            outcomes[release] = outcome
        by_mode[case.mode] = list(ranges(outcomes))
    shared = [entry for entry in by_mode[cases[0].mode] if all(entry in other for other in by_mode.values())]
    return shared + [f"mode: {mode}, {entry}" for mode, own in by_mode.items() for entry in own if entry not in shared]


def record(cases: list[Case], wanted: list[str]) -> None:
    for release in wanted:
        recordings = Recordings()
        stale = [case for case in cases if release not in recordings or not recordings[release].fresh(case)]
        if stale:
            print(f"recording {len(stale)} cases on {release}", file=sys.stderr)
            launch = launch_in(Environment(release), Request())
            with Executor("mindspore", launch, Limits(seconds=30)) as executor:
                record_twice(executor, stale, recording_path(release))


def report(cases: list[Case], recordings: Recordings) -> None:
    """Show each exception's message, so that a mistake in a scenario is not taken for a rule."""
    for case in cases:
        messages: dict[str, list[str]] = {}
        for release in recordings:
            recorded = recordings[release].fresh(case)
            for name, outcome in recorded.steps.items() if recorded else ():
                if recorded and recorded.flaky:
                    messages.setdefault("flaky", []).append(release)
                elif outcome.kind is not Kind.VALUE or outcome.warnings:
                    text = f"warns: {outcome.warnings[0]}" if outcome.kind is Kind.VALUE else outcome.show()
                    messages.setdefault(f"{name}: {text[:110]}", []).append(release)
        for text, seen_on in messages.items():
            print(f"{case.name} {seen_on[0][:8]}..{seen_on[-1][:8]} {text}")


def draft(path: Path, wanted: list[str], write: bool) -> None:
    text = path.read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, path.name)
        copy.write_text(_TODO.sub(lambda match: match[1] + _STAND_INS[match[2]], text), encoding="utf-8")
        scenarios = load_scenarios([copy])
    record(plan(scenarios), wanted)
    recordings, lines, drafted = Recordings(), text.split("\n"), []
    for entry in scenarios:
        cases = plan([entry])
        for index, key in itertools.product(range(len(entry.item.steps)), _STAND_INS):
            line = entry.locate("steps", index, key).line - 1
            if (todo := _TODO.match(lines[line])) and todo[2] == key:
                why = ", why: TODO" * (key == "quirks")
                found = [f"{{{item}{why}}}" for item in entries(cases, index, key, recordings)]
                items = f" {found[0]}" if len(found) == 1 else "".join(f"\n{todo[1]}  - {item}" for item in found)
                lines[line] = f"{todo[1]}{key}:{items}" if found else "\0" if why else lines[line]
                drafted += [case for case in cases if case not in drafted]
    report(drafted, recordings)
    if write:
        path.write_text("\n".join(line for line in lines if line != "\0"), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--releases", type=lambda text: text.split(","), help="record only these, for a quick trial")
    parser.add_argument("--no-write", action="store_true", help="record and report, but leave each TODO")
    arguments = parser.parse_args()
    wanted = arguments.releases or [release for release in releases() if Environment(release).is_ready]
    try:
        for path in arguments.files:
            draft(path, wanted, write=not (arguments.no_write or arguments.releases))
    except CellspecError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
