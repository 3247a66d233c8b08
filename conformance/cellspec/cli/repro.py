from pathlib import Path

import click

from cellspec.cases.case import plan
from cellspec.cases.program import module_text
from cellspec.cli import options
from cellspec.spec.loader import load_scenarios
from cellspec.spec.releases import MODES
from cellspec.support.errors import CellspecError, did_you_mean


@click.command("repro")
@click.argument("name", metavar="ID")
@options.paths
@click.option("--mode", type=click.Choice(MODES), help="[default: the scenario's first]")
def command(name: str, paths: tuple[Path, ...], mode: str | None) -> None:
    """Print a case as a script that needs only MindSpore.

    ID is a scenario's id, or a case such as 'bprop.too-few-gradients[graph]'. PATH holds your own scenarios.
    """
    cases = plan(load_scenarios(paths))
    named = [case for case in cases if name in (case.name, case.scenario.id)]
    if not named:
        known = [case.name if "[" in name else case.scenario.id for case in cases]
        raise CellspecError(f"there is no scenario {name!r}.{did_you_mean(name, known)}")
    case = next((case for case in named if mode in (None, case.mode)), None)
    if case is None:
        raise CellspecError(f"{name} does not run in {mode} mode")
    click.echo(module_text(case).encode(), nl=False)  # as bytes: Python source is UTF-8 whatever the locale
