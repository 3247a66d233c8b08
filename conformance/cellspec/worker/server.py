"""Answer the supervisor's requests, each case in a process of its own.

With fork, the backend is imported once and never runs an op here: MindSpore's fork hangs after the first op.
Without fork, this process runs one case and exits. Either way, a backend that can reset itself runs the cases that
are marked `share` right here, one after another.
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
from .steps import run_case, run_case_and_reset


def main(settings: dict[str, Any], _arguments: list[str]) -> NoReturn:
    channel = Channel()
    try:
        backend = Backend(settings["adapter"], settings["options"])
        channel.send({"ready": backend.description()})
        _serve(backend, channel, settings["scratch"], fork=settings["fork"])
    except InvalidAdapter as error:
        channel.send({"error": f"its adapter is not valid: {error}"})
    except BaseException:
        channel.send({"error": traceback.format_exc()})
    finally:
        os._exit(0)


def _run_and_exit(backend: Backend, channel: Channel, folder: str, text: str) -> NoReturn:
    status = 0
    try:
        tempfile.tempdir = os.environ["TMPDIR"] = folder
        run_case(backend, folder, text, channel.send)
    except BaseException:
        status = 1
        channel.send({"error": traceback.format_exc()})
    finally:
        os._exit(status)  # skips the framework's slow and sometimes hanging teardown


def _serve(backend: Backend, channel: Channel, scratch: str, *, fork: bool) -> None:
    helpers = children()  # what the backend started while loading serves every case
    if fork:
        adopt_orphans()
        gc.collect()
    gc.freeze()  # a collection in a child would copy every page of the framework's heap
    for number, request in enumerate(map(json.loads, channel.requests)):
        folder, status = os.path.join(scratch, str(number)), 0
        os.mkdir(folder)
        if request["share"] and backend.can_reset:
            run_case_and_reset(backend, folder, request["text"], channel.send)
            gc.freeze()  # so that the next reset need not search the caches that this case filled
        elif not fork or (pid := os.fork()) == 0:
            _run_and_exit(backend, channel, folder, request["text"])
        else:
            status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
            end_children(helpers)
        shutil.rmtree(folder, ignore_errors=True)
        channel.send({"exit": status})
