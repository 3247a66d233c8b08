import os
import subprocess
import sys
from pathlib import Path

import click

from cellspec.cli import options
from cellspec.cli.targets import resolve_live
from cellspec.running.worker_process import cannot_run, worker_command
from cellspec.support.errors import CellspecError


class _ProgramCommand(click.Command):
    """As for python itself, everything after `-m MODULE` belongs to the module."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        index = 0
        while index < len(args) and args[index].startswith("--") and args[index] != "--":
            index += 1 if "=" in args[index] else 2
        if args[index : index + 1] == ["-m"] and len(args) > index + 1:
            args = [*args[: index + 2], "--", *args[index + 2 :]]
        return super().parse_args(ctx, args)


@click.command("exec", cls=_ProgramCommand, context_settings={"allow_interspersed_args": False})
@options.backend
@options.environment
@click.option("-m", "module", metavar="MODULE", help="Run a module, as python -m does.")
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="(SCRIPT | -m MODULE) [ARGS]...")
def command(
    backend: str, python: Path | None, device: str | None, module: str | None, arguments: tuple[str, ...]
) -> None:
    """Run an unmodified program with `import mindspore` served by a backend.

    The exit status is the program's, or 3 if it used something that is not modelled.
    """
    if module is None and not arguments:
        raise click.UsageError("give a SCRIPT, or -m MODULE")
    if module is None and not Path(arguments[0]).exists():
        raise CellspecError(f"{arguments[0]}: there is no such script")
    launch = resolve_live(backend, python, device).launch
    line = [*worker_command(launch, "exec", module=module), *arguments]
    variables = {**os.environ, **launch.environment}
    try:
        if os.name == "posix":
            os.execve(line[0], line, variables)
        sys.exit(subprocess.call(line, env=variables))
    except OSError as error:
        raise cannot_run(launch, error) from None
