"""Load a plugin's adapter, check it, and serve its module as `mindspore`."""

from __future__ import annotations

import importlib.util
import platform
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any


class InvalidAdapter(Exception):
    pass


def import_file(name: str, path: str) -> ModuleType:
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise ImportError(f"{path} is not a Python file")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _as_json(value: object) -> object:
    if isinstance(value, (list, tuple, set, frozenset)):
        return sorted(map(str, value))
    return value if isinstance(value, str) else {"object": type(value).__name__}


class Backend:
    def __init__(self, path: str, options: dict[str, Any]) -> None:
        load = getattr(import_file("_cellspec_adapter", path), "load", None)
        if not callable(load):
            raise InvalidAdapter(f"{path} defines no function load(options)")
        self.adapter = load(options)
        self._check()
        sys.modules["mindspore"] = self.adapter.module

    def _check(self) -> None:
        """Only live objects are checked here. cellspec checks the adapter's data in its description."""
        if not isinstance(getattr(self.adapter, "module", None), ModuleType):
            raise InvalidAdapter("what load() returns needs the attribute 'module', which is a module")
        for name in ("Tensor", "Parameter", "ParameterTuple", "nn", "ops", "set_context"):
            if not hasattr(self.adapter.module, name):
                raise InvalidAdapter(f"the module lacks {name!r}, which every case imports")
        for name in ("start_case", "capture_warnings", "refusal", "reset"):
            if not callable(getattr(self.adapter, name, callable)):
                raise InvalidAdapter(f"{name!r} must be a method")

    def description(self) -> dict[str, Any]:
        import numpy

        stated = [name for name in ("release", "capabilities") if hasattr(self.adapter, name)]
        return {
            **{name: _as_json(getattr(self.adapter, name)) for name in stated},
            "device": str(getattr(self.adapter, "device", "CPU")),
            "python": platform.python_version(),
            "numpy": numpy.__version__,
            "packages": [name for name in list(sys.modules) if "." not in name],
            "reports_warnings": hasattr(self.adapter, "capture_warnings"),
        }

    def start_case(self, on_warning: Callable[[str], None]) -> None:
        if hasattr(self.adapter, "start_case"):
            self.adapter.start_case()
        if hasattr(self.adapter, "capture_warnings"):
            self.adapter.capture_warnings(on_warning)

    @property
    def can_reset(self) -> bool:
        return hasattr(self.adapter, "reset")

    def refusal(self) -> str | None:
        """What the backend has declined to do in this process, even if the program swallowed the exception."""
        refused = self.adapter.refusal() if hasattr(self.adapter, "refusal") else None
        return None if refused is None else str(refused)
