"""Take chance out of a script, in the same way on every backend, so that only behaviour can differ."""

from __future__ import annotations

import itertools
import random
import sys
import time
from collections import Counter
from collections.abc import Callable
from types import FrameType
from typing import Any

import numpy as np

_NOT_RANDOM = ("Initializer", "Zero", "One", "Constant", "Identity", "Dirac")
_CLOCKS = ("time", "perf_counter", "monotonic", "process_time")


def steady(ms: Any, is_users: Callable[[FrameType], bool]) -> None:
    random.seed(0)
    np.random.seed(0)
    make_generator = np.random.default_rng
    np.random.default_rng = lambda seed=None: make_generator(0 if seed is None else seed)
    _fix_initial_values(ms, is_users)
    _fix_clocks(is_users)
    if "Dropout" in vars(ms.nn):
        ms.nn.Dropout.construct = construct


def construct(self: Any, x: Any) -> Any:
    """Stands in for Dropout's mask. Graph mode compiles it, so it is a plain function of that name."""
    if self.training:
        return x * 0.5
    return x


def _fix_initial_values(ms: Any, is_users: Callable[[FrameType], bool]) -> None:
    draws: Counter[tuple[int, ...]] = Counter()

    def fill(_initializer: Any, array: Any) -> None:
        # Releases differ in whether a layer's default bias is random or zero.
        if array.ndim == 1 and _is_for_a_layer(ms, is_users):
            array[...] = 0
            return
        draws[array.shape] += 1
        bound = (array.size / max(len(array), 1) if array.ndim else 1) ** -0.5
        array[...] = np.random.RandomState([draws[array.shape], *array.shape]).uniform(-bound, bound, array.shape)

    for name, kind in list(vars(sys.modules.get("mindspore.common.initializer", sys)).items()):
        if isinstance(kind, type) and "_initialize" in vars(kind) and name not in _NOT_RANDOM:
            kind._initialize = fill  # type: ignore[attr-defined]


def _is_for_a_layer(ms: Any, is_users: Callable[[FrameType], bool]) -> bool:
    frame: FrameType | None = sys._getframe()
    while frame is not None and not is_users(frame):
        if frame.f_code.co_name == "__init__" and isinstance(frame.f_locals.get("self"), ms.nn.Cell):
            return True
        frame = frame.f_back
    return False


def _fix_clocks(is_users: Callable[[FrameType], bool]) -> None:
    ticks = itertools.count(1)

    def for_the_script_only(clock: Callable[[], float]) -> Callable[[], float]:
        # The framework keys its caches by the time, so it keeps the real clock.
        return lambda: next(ticks) / 8 if is_users(sys._getframe(1)) else clock()

    for name in _CLOCKS:
        setattr(time, name, for_the_script_only(getattr(time, name)))
