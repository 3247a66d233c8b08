import click

from cellspec.spec.loader import load_rules
from cellspec.spec.upstream import load_upstream
from cellspec_reports.coverage import coverage, markdown


@click.command("coverage")
def command() -> None:
    """Print, as Markdown, the rules that cover each of MindSpore's functions.

    Fails if a listed function has neither rules nor a reason that it cannot be observed, or has both.
    """
    tables = coverage(load_upstream(), (entry.item for entry in load_rules().values()))
    click.echo(markdown(tables), nl=False)
