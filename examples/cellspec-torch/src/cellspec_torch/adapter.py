"""Serves the facade to the worker. It runs in the interpreter that has torch, where cellspec may not be installed."""

import importlib
import importlib.util
import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

import torch


def _import_facade() -> ModuleType:
    spec = importlib.util.spec_from_file_location("mindspore", Path(__file__).parent / "facade" / "__init__.py")
    assert spec and spec.loader
    module = sys.modules["mindspore"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


class Torch:
    capabilities = ("pynative",)

    def __init__(self, options: dict[str, Any]) -> None:
        self.release = options["release"]
        self.module = _import_facade()
        torch.set_num_threads(1)
        # torch imports this at its first gradient, which would be once in every forked case.
        importlib.import_module("torch.fx.experimental.symbolic_shapes")

    def capture_warnings(self, on_warning: Callable[[str], None]) -> None:
        warnings.simplefilter("always", UserWarning)
        warnings.showwarning = lambda message, *_place, **_output: on_warning(str(message))

    def refusal(self) -> str | None:
        return next(iter(self.module._refusal.refused), None)


load = Torch
