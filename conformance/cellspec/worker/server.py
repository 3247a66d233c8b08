"""Answer the supervisor's requests, each case in a process of its own.

With fork, the backend is imported once and never runs an op here: MindSpore's fork hangs after the first op.
Without fork, this process runs one case and exits.
"""

from __future__ import annotations

import gc
import json
import os
import shutil
import tempfile
import traceback
from typing import Any, NoReturn

from .backend import Backend, InvalidAdapter
from .channel import Channel
from .orphans import adopt_orphans, children, end_children
from .steps import run_case


def main(settings: dict[str, Any], _arguments: list[str]) -> NoReturn:
    channel = Channel()
    try:
        backend = Backend(settings["adapter"], settings["options"])
        channel.send({"ready": backend.description()})
        if settings["fork"]:
            _serve_by_fork(backend, channel, settings["scratch"])
        elif request := channel.requests.readline():
            _run_and_exit(backend, channel, settings["scratch"], request)
    except InvalidAdapter as error:
        channel.send({"error": f"its adapter is not valid: {error}"})
    except BaseException:
        channel.send({"error": traceback.format_exc()})
    finally:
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


def _serve_by_fork(backend: Backend, channel: Channel, scratch: str) -> None:
    helpers = children()  # what the backend started while loading serves every case
    adopt_orphans()
    gc.collect()
    gc.freeze()  # a collection in the child would copy every page of the framework's heap
    for number, request in enumerate(channel.requests):
        folder = os.path.join(scratch, str(number))
        os.mkdir(folder)
        pid = os.fork()
        if pid == 0:
            _run_and_exit(backend, channel, folder, request)
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        end_children(helpers)
        shutil.rmtree(folder, ignore_errors=True)
        channel.send({"exit": status})
