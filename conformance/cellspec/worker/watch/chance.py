"""Take chance and time out of a program, in the same way on every target."""

from __future__ import annotations

import itertools
import os
import random
import sys
import time
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType

import numpy as np

from . import frames
from .frames import Owner
from .intercept import Arguments, Keywords, intercept

_CLOCKS = ("time", "perf_counter", "monotonic", "process_time")


class Numbers:
    """The source of what MindSpore would draw.

    Each kind and shape of draw has a sequence of its own, so one more draw on a target shifts nothing else.
    """

    def __init__(self) -> None:
        self.seed = ""
        self.counts: Counter[str] = Counter()

    def reseed(self, seed: object) -> None:
        self.seed = str(seed)
        self.counts.clear()

    def next(self, *purpose: object) -> np.random.RandomState:
        self.counts[str(purpose)] += 1
        return self.fixed(*purpose, self.counts[str(purpose)])

    def fixed(self, *purpose: object) -> np.random.RandomState:
        # NumPy promises that RandomState's numbers never change, and the targets have different versions of it.
        return np.random.RandomState(zlib.crc32(f"{self.seed}{purpose}".encode()))


def seed_python(numbers: Numbers) -> None:
    random.seed(0)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=lambda: random.seed(0))
    set_seed, make_generator, unseeded = np.random.seed, np.random.default_rng, itertools.count()
    set_seed(0)

    def seed(seed: int | None = None) -> None:
        set_seed(0 if seed is None else seed)
        if frames.is_program(frames.caller()):
            numbers.reseed(seed)

    def default_rng(seed: int | None = None) -> np.random.Generator:
        return make_generator(next(unseeded) if seed is None else seed)

    for replacement in (seed, default_rng):
        replacement.__module__, replacement.__qualname__ = "numpy.random", replacement.__name__  # for pickle
        setattr(np.random, replacement.__name__, replacement)


@contextmanager
def keeping_seeds() -> Iterator[None]:
    """Importing or seeding a release may draw numbers, or reset the generators that the program has seeded."""
    python, numpy = random.getstate(), np.random.get_state()
    try:
        yield
    finally:
        random.setstate(python)
        np.random.set_state(numpy)


def seed_mindspore(ms: ModuleType, numbers: Numbers) -> None:
    def on_set_seed(function: Callable[..., object], arguments: Arguments, keywords: Keywords) -> object:
        numbers.reseed([*arguments, *keywords.values()][0])
        return function(*arguments, **keywords)

    intercept(vars(ms).get("set_seed"), on_set_seed)
    if "mindspore.dataset" in sys.modules:
        sys.modules["mindspore.dataset"].config.set_seed(0)


def fix_clocks() -> None:
    ticks = itertools.count(1)

    class Clock:
        """Like the built-in function, and unlike one of Python, it does not become a method inside a class."""

        def __init__(self, real: Callable[[], float]) -> None:
            self.real = real

        def __call__(self) -> float:
            # The framework keys its caches by the time, so it keeps the real clock.
            return next(ticks) / 8 if frames.owner(sys._getframe(1)) is Owner.USER else self.real()

    for name in _CLOCKS:
        setattr(time, name, Clock(getattr(time, name)))
