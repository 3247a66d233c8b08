"""Start runs of a program, one at a time, and stay the ancestor of every process that they start.

It reads a run's settings from each line of standard input, and answers with the run's exit status. When
standard input closes, it ends whatever still runs.
"""

from __future__ import annotations

import contextlib
import gc
import importlib
import os
import select
import signal
import sys
import tempfile

from ..orphans import adopt_orphans, end_children
from . import entry
from .folders import overlay
from .settings import VARIABLE, Settings

_POLL_SECONDS = 0.005


def main(options: dict[str, list[str]], _arguments: list[str]) -> None:
    for name in options["preload"]:
        importlib.import_module(name)
    gc.freeze()  # Otherwise each run's collections would copy every page of what was preloaded.
    line = _serve() if hasattr(os, "fork") else sys.stdin.readline()
    os.environ[VARIABLE] = line.strip()
    settings = Settings.inherited()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for descriptor, name in enumerate(("stdout", "stderr"), 1):
        os.dup2(os.open(os.path.join(settings.folder, name), os.O_WRONLY | os.O_APPEND), descriptor)
    if settings.overlaid:
        overlay(settings.private, settings.folder)
    os.chdir(settings.start_in)
    temporary = tempfile.tempdir = os.path.join(settings.folder, "tmp")
    startup = os.path.join(os.path.dirname(__file__), "startup")
    os.environ.update(PWD=settings.start_in, TMPDIR=temporary)
    os.environ["PYTHONPATH"] = os.pathsep.join([startup, *settings.python_path])
    sys.path[:0] = settings.python_path
    entry.run(settings)


def _serve() -> str:
    """Returns only in a child, with the line that says what it is to run."""
    adopt_orphans()
    while line := sys.stdin.readline():
        if (pid := os.fork()) == 0:
            return line
        status = _wait(pid)
        if status is None:
            with contextlib.suppress(OSError):
                os.kill(pid, signal.SIGKILL)
            break
        print(status, flush=True)
    end_children()
    os._exit(0)


def _wait(first: int) -> int | None:
    """The first process's status, once its descendants have ended too. None if cellspec goes away before that."""
    status = None
    while True:
        try:
            pid, state = os.waitpid(-1, os.WNOHANG)
        except ChildProcessError:
            return status
        if pid == first:
            status = os.waitstatus_to_exitcode(state)
        if not pid and select.select([sys.stdin], [], [], _POLL_SECONDS)[0]:
            return None
