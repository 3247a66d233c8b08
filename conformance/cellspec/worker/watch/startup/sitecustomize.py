"""Python imports this file as it starts, so each Python process that a program starts is watched as well."""

import importlib.machinery
import importlib.util
import os
import runpy
import sys

_HERE = os.path.dirname(os.path.abspath(__file__))


def _start() -> None:
    if "CELLSPEC_WATCH" in os.environ and sys.version_info >= (3, 9) and importlib.util.find_spec("numpy"):
        boot = runpy.run_path(os.path.join(_HERE, os.pardir, os.pardir, "boot.py"))
        settings = boot["load"]("watch.settings").Settings.inherited()
        boot["load"]("watch.process").Process(settings, is_main=False)
    # The interpreter may have a file of this name too, which this one hides.
    hidden = importlib.machinery.PathFinder.find_spec(__name__, [entry for entry in sys.path if entry != _HERE])
    if hidden and hidden.loader:
        hidden.loader.exec_module(importlib.util.module_from_spec(hidden))


_start()
