"""Run one case in this process, and report each step as it ends."""

from __future__ import annotations

import gc
import linecache
import os
import sys
from collections.abc import Callable
from typing import Any

from .backend import Backend, import_file
from .encoding import TooLarge, brief, encode

MAX_WARNINGS = 5
_MODULE = "cellspec_case"


def run_case(backend: Backend, folder: str, text: str, report: Callable[[dict[str, Any]], None]) -> None:
    """A report that holds `rest` is the outcome of every remaining step."""
    os.chdir(folder)  # a failed compile writes rank_0/ here
    # Graph mode reads source text, so the case must be a file and a module.
    path = os.path.join(folder, f"{_MODULE}.py")
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
    sys.dont_write_bytecode = True
    warnings: list[str] = []
    backend.start_case(warnings.append)
    try:
        _run_steps(backend, path, warnings, report)
    except Exception as error:  # the case has broken the interpreter, which must not end the run
        report({"rest": {"crash": f"the worker failed with {type(error).__name__}"}})


def run_case_and_reset(backend: Backend, folder: str, text: str, report: Callable[[dict[str, Any]], None]) -> None:
    """For a case that leaves the interpreter and the backend's package as they are, as the suite's own cases do."""
    here, environment = os.getcwd(), dict(os.environ)
    try:
        run_case(backend, folder, text, report)
    finally:
        os.chdir(here)
        if dict(os.environ) != environment:
            os.environ.clear()
            os.environ.update(environment)
        sys.modules.pop(_MODULE, None)
        linecache.cache.pop(os.path.join(folder, f"{_MODULE}.py"), None)
        backend.adapter.reset()
        gc.collect()  # or this case's finalizers would run in a later one


def _run_steps(backend: Backend, path: str, warnings: list[str], report: Callable[[dict[str, Any]], None]) -> None:
    steps: list[Any] = []

    def set_up() -> None:
        steps.extend(import_file(_MODULE, path).CELLSPEC_STEPS)

    outcome = _observe(backend, set_up)
    if "value" not in outcome:
        report({"rest": {**outcome, "during": "setup"} if "raises" in outcome else outcome})
        return
    report({"set_up": True})
    for _, step in steps:
        warnings.clear()
        outcome = _observe(backend, step)
        distinct = list(dict.fromkeys(brief(str(warning)) for warning in warnings[:100]))[:MAX_WARNINGS]
        report({"step": {**outcome, "warnings": distinct}})


def _observe(backend: Backend, action: Callable[[], Any]) -> dict[str, Any]:
    outcome: dict[str, Any]
    pid = os.getpid()
    try:
        outcome = {"value": encode(action())}
    except TooLarge as error:
        outcome = {"flood": str(error)}
    except MemoryError:
        outcome = {"memory": "an allocation failed"}
    except BaseException as error:
        outcome = {"raises": type(error).__name__, "message": _message(error)}
    if os.getpid() != pid:  # the case forked, and its copy must not answer too
        os._exit(0)
    refusal = backend.refusal()
    return outcome if refusal is None else {"unsupported": brief(refusal)}


def _message(error: BaseException) -> str:
    try:
        return brief(str(error))
    except Exception:
        return ""
