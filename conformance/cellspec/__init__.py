"""Load scenarios, run them on a backend and judge what it did. Backends start at `cellspec.plugin`.

This file serves each module that has moved under the path that release 0.1.0 gave it. Both paths give the same module
object, and nothing is imported until a program asks for it.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_MOVED = {
    "cellspec.baseline": "cellspec.judging.baseline",
    "cellspec.case": "cellspec.cases.case",
    "cellspec.environments": "cellspec.running.environments",
    "cellspec.errors": "cellspec.support.errors",
    "cellspec.evidence": "cellspec.judging.evidence",
    "cellspec.executor": "cellspec.running.executor",
    "cellspec.files": "cellspec.support.files",
    "cellspec.gate": "cellspec.judging.gate",
    "cellspec.judge": "cellspec.judging.judge",
    "cellspec.lint": "cellspec.judging.lint",
    "cellspec.outcome": "cellspec.records.outcome",
    "cellspec.program": "cellspec.cases.program",
    "cellspec.record": "cellspec.records.record",
    "cellspec.recorder": "cellspec.running.recorder",
    "cellspec.selection": "cellspec.cases.selection",
    "cellspec.supervisor": "cellspec.running.supervisor",
    "cellspec.text": "cellspec.support.text",
    "cellspec.values": "cellspec.spec.values",
    "cellspec.worker_process": "cellspec.running.worker_process",
}


def __getattr__(name: str) -> ModuleType:
    """Give `cellspec.NAME` to a program that reaches it as an attribute, having imported only another module."""
    if f"cellspec.{name}" not in _MOVED:
        raise AttributeError(f"module 'cellspec' has no attribute {name!r}")
    return import_module(f"cellspec.{name}")


class _ReleasedPaths:
    """A finder and a loader. It does without the base classes of importlib.abc, which are slow to import."""

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in _MOVED else None  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, placeholder: ModuleType) -> None:
        # An import gives whatever sys.modules holds once this returns.
        sys.modules[placeholder.__name__] = import_module(_MOVED[placeholder.__name__])


sys.meta_path.append(_ReleasedPaths())
