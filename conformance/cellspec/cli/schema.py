import json

import click

from cellspec.spec.schema import scenario_schema


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of scenario files, for editors."""
    click.echo(json.dumps(scenario_schema(), indent=1))
