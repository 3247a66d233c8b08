"""The first process of a worker: it starts the server, and cleans up when the supervisor finishes or dies.

It runs none of the backend's code, so no hang or crash there can keep it from that.
"""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from typing import Any, NoReturn

from .channel import Channel
from .orphans import adopt_orphans, end_children


def main(settings: dict[str, Any], _arguments: list[str]) -> NoReturn:
    channel = Channel()
    adopt_orphans()
    command = [sys.executable, sys.argv[0], "serve", json.dumps(settings)]
    server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=channel.replies)
    assert server.stdin is not None

    def report_the_end() -> None:
        with contextlib.suppress(OSError):
            channel.send({"ended": server.wait()})

    threading.Thread(target=report_the_end, daemon=True).start()
    for request in channel.requests:
        with contextlib.suppress(OSError):
            server.stdin.write(request)
            server.stdin.flush()
    server.kill()
    server.wait()
    end_children()
    os.chdir(os.path.dirname(settings["scratch"]))  # Windows cannot delete the current folder
    shutil.rmtree(settings["scratch"], ignore_errors=True)
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)
    os._exit(0)
