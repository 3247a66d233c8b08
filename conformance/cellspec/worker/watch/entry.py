"""Run the program in the way that its kind is usually run."""

from __future__ import annotations

import ast
import os
import runpy
import sys
import traceback
from collections.abc import Mapping
from types import ModuleType

from .endings import note_failure
from .process import Process
from .settings import Settings


def run(settings: Settings) -> None:
    process = Process(settings, is_main=True)
    try:
        try:
            variables = _ENTRIES[settings.entry](settings, process)
        except SystemExit as stop:
            if not stop.code and settings.entry == "script":
                process.note_variables(vars(sys.modules["__main__"]))
            raise
        process.note_variables(variables)
    except SystemExit:
        raise
    except BaseException as error:
        note_failure(process.journal, "the program", error)
        traceback.print_exc()
        sys.exit(1)


def _new_main(file: str) -> dict[str, object]:
    # Graph mode and pickle look a function's module up, also in a thread that outlives the program's last line.
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = file
    return vars(main)


def _script(settings: Settings, _process: Process) -> Mapping[str, object]:
    sys.argv = [settings.program, *settings.arguments]
    sys.path.insert(0, os.path.dirname(os.path.realpath(settings.program)))
    with open(settings.program, "rb") as file:
        code = compile(file.read(), settings.program, "exec", dont_inherit=True)
    variables = _new_main(settings.program)
    exec(code, variables)
    return variables


def _module(settings: Settings, process: Process) -> Mapping[str, object]:
    sys.argv = [settings.program, *settings.arguments]
    sys.path.insert(0, os.getcwd())
    if settings.program == "pytest":
        return _run_pytest(settings.arguments, process)
    return runpy.run_module(settings.program, run_name="__main__", alter_sys=True)


def _tests(settings: Settings, process: Process) -> Mapping[str, object]:
    sys.path.insert(0, os.getcwd())
    return _run_pytest([settings.program, *settings.arguments], process)


def _run_pytest(arguments: list[str], process: Process) -> Mapping[str, object]:
    from .tests import run_pytest

    run_pytest(arguments, process)
    return {}


def _notebook(settings: Settings, process: Process) -> Mapping[str, object]:
    """The cells lie one after another in a file, because graph mode reads source."""
    sys.argv = [settings.program, *settings.arguments]
    sys.path.insert(0, os.getcwd())
    variables = _new_main(settings.program)
    variables["display"] = lambda *values, **_options: print(*map(repr, values), sep="\n")
    with open(settings.program, encoding="utf-8") as file:
        lines = file.read().split("\n")
    for first, last, may_raise in settings.cells:
        try:
            _run_cell("\n" * (first - 1) + "\n".join(lines[first - 1 : last]), settings.program, variables)
        except Exception as error:
            if not may_raise:
                raise
            process.journal.note("test", ((settings.program, first),), what="the cell", value=type(error).__name__)
        else:
            if may_raise:
                process.journal.note("test", ((settings.program, first),), what="the cell", value="passed")
    return variables


def _run_cell(text: str, file: str, variables: dict[str, object]) -> None:
    statements = ast.parse(text, file).body
    shows = bool(statements) and isinstance(statements[-1], ast.Expr) and not text.rstrip().endswith(";")
    exec(compile(ast.Module(statements[: len(statements) - shows], []), file, "exec", dont_inherit=True), variables)
    if shows:
        exec(compile(ast.Interactive(statements[-1:]), file, "single", dont_inherit=True), variables)


_ENTRIES = {"script": _script, "module": _module, "tests": _tests, "notebook": _notebook}
