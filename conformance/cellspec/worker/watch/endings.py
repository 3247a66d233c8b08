"""Note how a process, or one of its threads, ends."""

from __future__ import annotations

import atexit
import os
import sys
import threading
import traceback
from collections.abc import Callable
from types import FrameType, TracebackType
from typing import NoReturn

from ..encoding import brief
from . import frames
from .frames import Owner, Stack
from .journal import Journal


def describe(error: BaseException) -> tuple[Stack, dict[str, object]]:
    """Where in the user's files an exception came from, and what it is."""
    passed = list(traceback.walk_tb(error.__traceback__))[::-1]
    stack = [(frame.f_code.co_filename, line) for frame, line in passed if frames.owner(frame) is Owner.USER]
    if isinstance(error, SyntaxError) and error.filename and error.lineno and os.path.isfile(error.filename):
        stack.insert(0, (error.filename, error.lineno))
    facts: dict[str, object] = {"raises": type(error).__name__, "message": brief(str(error))}
    if isinstance(error, ModuleNotFoundError) and not str(error.name).startswith("mindspore."):
        facts["missing"] = error.name
    if passed and _is_watching(passed[0][0]):
        facts["in_cellspec"] = True
    return tuple(stack), facts


def _is_watching(frame: FrameType) -> bool:
    return frames.owner(frame) is Owner.CELLSPEC and not frames.module_of(frame).endswith((".entry", ".folders"))


def note_failure(journal: Journal, what: str, error: BaseException) -> None:
    stack, facts = describe(error)
    journal.note("failure", stack, what=what, value=facts)


def watch_endings(journal: Journal, finish: Callable[[], None]) -> None:
    """`finish` runs once the program's own threads and exit handlers are done, and also before a hard exit."""
    report_thread, report, exit_at_once = threading.excepthook, sys.excepthook, os._exit

    def on_thread_error(details: threading.ExceptHookArgs) -> None:
        if details.exc_value is not None and not isinstance(details.exc_value, SystemExit):
            note_failure(journal, "a thread", details.exc_value)
        report_thread(details)

    def on_error(kind: type[BaseException], error: BaseException, frames: TracebackType | None) -> None:
        note_failure(journal, "a child process", error)
        report(kind, error, frames)

    def on_exit() -> None:
        for thread, frame in sys._current_frames().items():
            stack = [(at.f_code.co_filename, line) for at, line in traceback.walk_stack(frame) if _is_users(at)]
            if stack and thread != threading.get_ident() and thread != threading.main_thread().ident:
                journal.say("unfinished", place=stack[0])
        finish()

    def _exit(status: int) -> NoReturn:
        try:
            if status and not journal.is_main:
                journal.note("failure", (), what="a child process", value={"exit": status})
            on_exit()
        finally:
            exit_at_once(status)

    threading.excepthook, sys.excepthook = on_thread_error, on_error
    os._exit = _exit
    atexit.register(on_exit)


def _is_users(frame: FrameType) -> bool:
    return frames.owner(frame) is Owner.USER
