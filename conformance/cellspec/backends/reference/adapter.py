"""Serves the reference engine to the worker."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import cellref
from cellref.graph.source import definition
from cellref.library.initializers import generator


class Reference:
    capabilities = ("pynative", "graph")
    # `compare` watches the first two functions, and takes the switches from the third.
    random_source = staticmethod(generator)
    source_reader = staticmethod(definition)
    behaviours = staticmethod(cellref.behaviours)

    def __init__(self, options: dict[str, Any]) -> None:
        self.release = options["release"]
        self.module = cellref.install(self.release, switches=options.get("switches"), on_read=options.get("on_switch"))

    def start_case(self) -> None:
        self.module.set_context(pynative_synchronize=True)  # as on a real release

    def capture_warnings(self, on_warning: Callable[[str], None]) -> None:
        cellref.on_warning(on_warning)

    def refusal(self) -> str | None:
        return cellref.refusal()

    def reset(self) -> None:
        cellref.reset()


load = Reference
