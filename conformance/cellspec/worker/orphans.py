"""Find and end the processes that a case leaves behind, even daemons. Only Linux offers this."""

from __future__ import annotations

import contextlib
import ctypes
import os
import signal
import sys
from collections.abc import Collection

_PR_SET_CHILD_SUBREAPER = 36


def adopt_orphans() -> None:
    """From now on, a descendant whose parent ends becomes a child of this process."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def children() -> set[int]:
    if sys.platform != "linux":
        return set()
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:  # the usual answer, which spares the search
        return set()
    return {int(name) for name in os.listdir("/proc") if name.isdigit() and _parent(name) == os.getpid()}


def _parent(pid: str) -> int | None:
    try:
        with open(f"/proc/{pid}/stat", "rb") as file:
            return int(file.read().rpartition(b")")[2].split()[1])
    except (OSError, IndexError):
        return None


def end_children(spared: Collection[int] = ()) -> None:
    """Each round hands the children of the killed to this process, so it ends whole trees."""
    beyond_reach = set(spared)
    while doomed := children() - beyond_reach:
        for pid in doomed:
            try:
                os.kill(pid, signal.SIGKILL)
            except OSError:
                beyond_reach.add(pid)
            else:
                with contextlib.suppress(ChildProcessError):
                    os.waitpid(pid, 0)
