"""Serves the reference engine to the worker."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import cellref


class Reference:
    capabilities = ("pynative", "graph")
    behaviours = staticmethod(cellref.behaviours)

    def __init__(self, options: dict[str, Any]) -> None:
        self.release = options["release"]
        switches, on_read, quirks = options.get("switches"), options.get("on_switch"), options.get("quirks", True)
        self.module = cellref.install(self.release, switches=switches, on_read=on_read, quirks=quirks)
        # `compare` watches these two functions, and each installation has its own.
        from cellref.graph.source import definition
        from cellref.nn.initializers import generator

        self.random_source, self.source_reader = generator, definition

    def load_names(self) -> None:
        from cellref.api import package

        package.current().load_modelled()

    def start_case(self) -> None:
        self.module.set_context(pynative_synchronize=True)  # as on a real release

    def capture_warnings(self, on_warning: Callable[[str], None]) -> None:
        cellref.on_warning(on_warning)

    def refusal(self) -> str | None:
        return cellref.refusal()

    def reset(self) -> None:
        cellref.reset()


load = Reference
