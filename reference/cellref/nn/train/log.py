"""mindspore.log. Its lines go to the standard error, without the release's prefix of time and place."""

import os
import sys

from cellref.core import refuse, runtime
from cellref.ops.table import export

_LEVELS = ("debug", "info", "warning", "error")  # in the order in which the variable GLOG_v numbers them


def _serve(level: str) -> None:
    def write(msg: object, *args: object) -> None:
        if runtime.compiled:
            refuse("logging in compiled code")
        if str(_LEVELS.index(level)) < os.environ.get("GLOG_v", "2"):  # noqa: SIM112
            return
        try:
            text = str(msg) % args if args else str(msg)
        except (TypeError, ValueError):
            refuse("a log message that does not fit its arguments")
        if level == "warning":
            runtime.warn(text)
        else:
            print(f"[{level.upper()}] {text}", file=sys.stderr)

    export(f"log.{level}")(write)


for _level in _LEVELS:
    _serve(_level)
