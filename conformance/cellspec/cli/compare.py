import sys
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import click

from cellspec.cli import options
from cellspec.cli.options import say
from cellspec.cli.shipped import shipped_suite
from cellspec.cli.targets import resolve_among_others, shipped_evidence
from cellspec.compare import telling
from cellspec.compare.causes import causes
from cellspec.compare.differences import Difference, differences
from cellspec.compare.running import Runner, Target, Trace
from cellspec.errors import CellspecError
from cellspec.plugin import Launch
from cellspec.spec.releases import MODES, latest, releases, require_listed
from cellspec.supervisor import Limits

_DIFFERS, _NOT_MODELLED = 1, 3
_suite = cache(shipped_suite)


@click.command("compare")
@click.argument("script", type=click.Path(path_type=Path, exists=True, dir_okay=False))
@click.argument("arguments", nargs=-1, metavar="[-- ARGS...]")
@click.option("--on", "names", multiple=True, metavar="TARGET[:MODE]", help="A release, or a target that can run code.")
@click.option("--all", "every_release", is_flag=True, help="Group all releases by behaviour, on the reference.")
@click.option("--mode", type=click.Choice(MODES), help="Override the script's mode on every target.")
@options.environment
@click.option(
    "--timeout", type=click.FloatRange(0, 1e6, min_open=True), default=300, metavar="S", help="[default: 300]"
)
def command(
    script: Path,
    arguments: tuple[str, ...],
    names: tuple[str, ...],
    every_release: bool,
    mode: str | None,
    python: Path | None,
    device: str | None,
    timeout: float,
) -> None:
    """Show where an unedited script behaves differently, and why.

    A bare release means the reference: `--on 2.3.0 --on 2.7.1`. Add a mode to compare modes:
    `--on 2.7.1:pynative --on 2.7.1:graph`. The script runs several times.
    """
    targets = [_target(name, mode) for name in (*(releases() if every_release else ()), *names)]
    if len(targets) < 2:
        raise click.UsageError("give --on at least twice, or --all")

    def launch(target: Target) -> Launch:
        name = target.name + (f"@{target.release}" if target.release else "")
        return resolve_among_others(name, python, device).launch

    with Runner(script, arguments, launch, Limits(seconds=timeout)) as runner:
        traces = [runner.run(target) for target in targets]
        answered = [trace for trace in traces if not trace.refusal]
        groups, sections, rules = [answered[:1]], [], list[str]()
        for left, right in pairwise(answered):
            found = _beyond_chance(runner, left, right)
            if found:
                sections.append(_section(runner, left, right, found, rules, titled=len(targets) > 2))
                groups.append([])
            groups[-1].append(right)
    refusals = [telling.refusal_line(trace) for trace in traces if trace.refusal]
    if len(answered) > 1:
        if len(targets) > 2 and sections:
            sections.insert(0, [f"{len(groups)} behaviours:", *(f"  {_names(group)}" for group in groups)])
        if not sections:
            seen = f"No difference in what {script} prints, raises, or passes through cells, hooks and gradients"
            sections.append([f"{seen} on {_names(answered)}.", *telling.ending_line(answered[0])])
        cases = _suite().cases if rules else []
        sections.append(telling.evidence_lines(answered, rules, cases, shipped_evidence(), [str(script), *arguments]))
    say("\n\n".join("\n".join(section) for section in [*sections, refusals] if section))
    sys.exit(_NOT_MODELLED if refusals else _DIFFERS if len(groups) > 1 else 0)


def _target(text: str, default_mode: str | None) -> Target:
    backend, colon, mode = text.partition(":")
    if colon and mode not in MODES:
        raise CellspecError(f"{text!r}: the mode after ':' must be pynative or graph")
    name, _, release = ("reference@" + backend if backend[:1].isdigit() else backend).partition("@")
    if name == "reference":
        release = require_listed(release or latest())
    return Target(name, release or None, mode or default_mode)


def _names(traces: Sequence[Trace]) -> str:
    return ", ".join(str(trace.target).removeprefix("reference@") for trace in traces)


def _beyond_chance(runner: Runner, left: Trace, right: Trace) -> list[Difference]:
    """The differences, less those that also show between two runs of one target."""
    found = differences(left, right)
    for side in (left, right) if found else ():
        again = runner.run(side.target)
        unsteady = differences(side, again) if again.events else []
        if any(difference.event.kind != "print" for difference in unsteady):
            place = unsteady[0].event
            raise CellspecError(
                f"{place.file}:{place.line}: two runs on {side.target} differ here, so no comparison can be trusted; "
                "seed what is random, and remove what the script leaves behind for its next run"
            )
        found = [difference for difference in found if difference.key not in {noise.key for noise in unsteady}]
    return found


def _section(
    runner: Runner, left: Trace, right: Trace, found: list[Difference], rules: list[str], titled: bool
) -> list[str]:
    first = found[0]
    lines = [f"== {_names([left])} -> {_names([right])}"] if titled else []
    lines += telling.difference_lines(
        left, right, first, "Different end" if first.event.kind == "end" else "Silent change"
    )
    consequence = next((later for later in found[1:] if later.is_visible), None)
    if consequence and not first.is_visible:
        lines += telling.difference_lines(left, right, consequence, "It shows")
    behind = causes(runner, left, right, first)
    for cause in behind:
        lines += telling.cause_lines(left, right, cause, _suite().rules[cause.rule])
        rules.append(cause.rule)
    if not behind:
        modes_alone = left.version == right.version and left.target.name == right.target.name
        lines.append(
            "Cause: the mode." if modes_alone else "Cause: not found; no single switch of the engine changes this."
        )
    return lines
