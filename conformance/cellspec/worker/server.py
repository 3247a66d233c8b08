"""Answer the supervisor's requests, each case in a process of its own.

With fork, the backend is imported once and never runs an op here: MindSpore's fork hangs after the first op.
Without fork, this process runs one case and exits.
"""

from __future__ import annotations

import contextlib
import ctypes
import gc
import json
import os
import select
import shutil
import signal
import sys
import tempfile
import threading
import traceback
from typing import Any, NoReturn

from .backend import Backend, InvalidAdapter
from .steps import run_case

PREFIX = b"\x1ecellspec "
_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36


class Channel:
    """Takes over standard input and output, since frameworks print to them at will."""

    def __init__(self) -> None:
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)

    def send(self, message: dict[str, Any]) -> None:
        # The leading newline ends whatever a killed case left half written.
        self.replies.write(b"\n" + PREFIX + json.dumps(message).encode() + b"\n")
        self.replies.flush()


def main(settings: dict[str, Any], _arguments: list[str]) -> NoReturn:
    channel = Channel()
    try:
        backend = Backend(settings["adapter"], settings["options"])
        channel.send({"ready": backend.description()})
    except InvalidAdapter as error:
        channel.send({"error": f"its adapter is not valid: {error}"})
    except BaseException:
        channel.send({"error": traceback.format_exc()})
    else:
        with contextlib.suppress(BrokenPipeError):
            (_serve_by_fork if settings["fork"] else _serve_once)(backend, channel, settings["scratch"])
    _abandon(settings["scratch"])


def _abandon(scratch: str) -> NoReturn:
    """The supervisor has finished or died; in the second case nobody else will clean up."""
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)


def _run_and_exit(backend: Backend, channel: Channel, folder: str, request: bytes) -> NoReturn:
    status = 0
    try:
        tempfile.tempdir = os.environ["TMPDIR"] = folder
        run_case(backend, folder, json.loads(request)["text"], channel.send)
    except BaseException:
        status = 1
        channel.send({"error": traceback.format_exc()})
    finally:
        os._exit(status)  # skips the framework's slow and sometimes hanging teardown


def _serve_once(backend: Backend, channel: Channel, scratch: str) -> None:
    request = channel.requests.readline()

    def watch_supervisor() -> None:
        os.read(channel.requests.fileno(), 1)
        _abandon(scratch)

    if request:
        threading.Thread(target=watch_supervisor, daemon=True).start()
        _run_and_exit(backend, channel, scratch, request)


def _serve_by_fork(backend: Backend, channel: Channel, scratch: str) -> None:
    prctl = ctypes.CDLL(None).prctl if sys.platform == "linux" else lambda *_: 0
    prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # a case's orphans become ours, so they can be found
    gc.collect()
    gc.freeze()  # a collection in the child would copy every page of the framework's heap
    for number, request in enumerate(channel.requests):
        folder = os.path.join(scratch, str(number))
        try:
            os.mkdir(folder)
        except OSError as error:
            channel.send({"error": f"cannot create {folder}: {error.strerror}"})
            return
        ended, alive = os.pipe()
        pid = os.fork()
        if pid == 0:
            prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL), 0, 0, 0)
            _run_and_exit(backend, channel, folder, request)
        os.close(alive)
        status = _wait(pid, ended, channel)
        os.close(ended)
        if status is None:
            shutil.rmtree(scratch, ignore_errors=True)
            os.killpg(0, signal.SIGKILL)  # the supervisor gave this worker a process group of its own
        shutil.rmtree(folder, ignore_errors=True)
        channel.send({"exit": status, "strays": _has_children()})


def _wait(pid: int, ended: int, channel: Channel) -> int | None:
    """The child's exit code, or None if the supervisor goes away first."""
    while True:
        ready = select.select([ended, channel.requests], [], [], 0.05)[0]
        if channel.requests in ready:
            return None
        # The pipe may outlive the child in one of its descendants, hence the polling.
        done, status = os.waitpid(pid, 0 if ready else os.WNOHANG)
        if done:
            return os.waitstatus_to_exitcode(status)


def _has_children() -> bool:
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except ChildProcessError:
        return False
    return True
