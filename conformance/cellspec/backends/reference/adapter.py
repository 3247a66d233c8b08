"""Serves the reference engine to the worker."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import cellref


class Reference:
    capabilities = ("pynative", "graph")

    def __init__(self, options: dict[str, Any]) -> None:
        self.release = options["release"]
        self.module = cellref.install(self.release, switches=options.get("switches"))

    def start_case(self) -> None:
        self.module.set_context(pynative_synchronize=True)  # as on a real release

    def capture_warnings(self, on_warning: Callable[[str], None]) -> None:
        cellref.on_warning(on_warning)

    def refusal(self) -> str | None:
        return cellref.refusal()

    def reset(self) -> None:
        cellref.reset()


load = Reference

_consulted: list[str] = []


def emulate(release: str, switches: dict[str, str]) -> None:
    """For `compare`: become another release, perhaps with some behaviours changed."""
    cellref.install(release, switches=switches, on_read=_consulted.append)


def account() -> dict[str, Any]:
    """For `compare`: what the run depended on. The refusal goes with the trace, which knows the line."""
    found = {
        "behaviours": cellref.behaviours(),
        "consulted": list(dict.fromkeys(_consulted)),
        "refusal": cellref.refusal(),
    }
    cellref.reset()
    return found
