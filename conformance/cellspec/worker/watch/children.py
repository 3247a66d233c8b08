"""Note each Python process that the program starts. One that then keeps no journal ran out of sight."""

from __future__ import annotations

import os
import re
import sys

from . import frames
from .journal import Journal

# For each audit event that starts a program: the position of its command.
_STARTS = {"subprocess.Popen": 1, "os.system": 0, "os.posix_spawn": 1, "os.exec": 1, "os.spawn": 2}
_PYTHON = re.compile(r"(^|[;&|(]|-c )\s*(\w+=\S*\s+|env\s+(-i\s+)?)*\S*\bpython[\d.]*(\.exe)?['\"]?\s+(?!-V|--version)")


def watch_children(journal: Journal) -> None:
    def on_event(event: str, arguments: tuple[object, ...]) -> None:
        if event not in _STARTS or not frames.is_program(frames.caller()):
            return
        if event == "os.posix_spawn" and frames.module_of(sys._getframe(1)) == "subprocess":
            return
        given = arguments[_STARTS[event]]
        words = given if isinstance(given, (list, tuple)) else [given]
        command = " ".join(os.fsdecode(word) for word in words if isinstance(word, (str, bytes, os.PathLike)))
        if _PYTHON.search(command.replace(sys.executable, "python")):
            journal.note("child", journal.stack(), what=command[:300])

    sys.addaudithook(on_event)
