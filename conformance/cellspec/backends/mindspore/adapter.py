"""Serves real MindSpore to the worker. It must run no op while loading: a later fork would hang."""

from __future__ import annotations

import importlib
import logging
from collections.abc import Callable
from typing import Any


class _Forward(logging.Handler):
    def __init__(self, on_warning: Callable[[str], None]) -> None:
        super().__init__(logging.WARNING)
        self.on_warning = on_warning

    def emit(self, record: logging.LogRecord) -> None:
        self.on_warning(record.getMessage())


class MindSpore:
    capabilities = ("pynative", "graph")

    def __init__(self, options: dict[str, Any]) -> None:
        self.module: Any = importlib.import_module("mindspore")
        self.release = options.get("release") or self.module.__version__
        self.device = options["device"]
        if self.module.get_context("device_target") != self.device:
            self.module.set_context(device_target=self.device)

    def start_case(self) -> None:
        # Unsynchronised, an op's error surfaces in a later step or never.
        self.module.set_context(pynative_synchronize=True, runtime_num_threads=1)

    def capture_warnings(self, on_warning: Callable[[str], None]) -> None:
        # MindSpore's warnings bypass the `warnings` module.
        logger = self.module.log._get_logger()
        logger.setLevel(logging.WARNING)
        logger.addHandler(_Forward(on_warning))


load = MindSpore
