"""Run a user's script or module with `import mindspore` served by the backend."""

from __future__ import annotations

import os
import runpy
import sys
import traceback
from typing import Any

from .backend import Backend

NOT_MODELLED = COULD_NOT_START = 3


def main(settings: dict[str, Any], arguments: list[str]) -> None:
    try:
        backend = Backend(settings["adapter"], settings["options"])
    except Exception:
        print(f"cellspec: the backend could not start:\n{traceback.format_exc()}", end="", file=sys.stderr)
        sys.exit(COULD_NOT_START)
    status = _run(settings["module"], arguments)
    refusal = backend.refusal()
    if refusal is not None:
        print(f"cellspec: not modelled: {refusal}", file=sys.stderr)
        status = NOT_MODELLED
    sys.exit(status)


def _run(module: str | None, arguments: list[str]) -> Any:
    try:
        if module is None:
            sys.argv = arguments
            sys.path.insert(0, os.path.dirname(os.path.realpath(arguments[0])))
            runpy.run_path(arguments[0], run_name="__main__")
        else:
            sys.argv = [module, *arguments]
            sys.path.insert(0, os.getcwd())
            runpy.run_module(module, run_name="__main__", alter_sys=True)
    except SystemExit as stop:
        return stop.code
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        frames = error.__traceback__
        while frames is not None and frames.tb_frame.f_globals.get("__name__") in (__name__, "runpy"):
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        return 1
    return 0
