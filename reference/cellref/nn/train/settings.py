"""The settings that optimizers, schedules and losses are made with: how they are checked, and how they are read."""

import math
from typing import TypeVar, cast

from cellref.core import Function, runtime
from cellref.graph.run import current_run
from cellref.ops.table import EXPORTS, TABLE

T = TypeVar("T")


def require_type(kind: type, **settings: object) -> None:
    for name, value in settings.items():
        if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
            raise TypeError(f"{name!r} must be of type {kind.__name__}, but got {type(value).__name__}.")


def require_non_negative(kind: type, **settings: float) -> None:
    require_type(kind, **settings)
    for name, value in settings.items():
        if not 0 <= value < math.inf:
            raise ValueError(f"{name!r} must be finite and cannot be negative, but got {value}.")


def require_positive(kind: type, **settings: float) -> None:
    require_non_negative(kind, **settings)
    for name, value in settings.items():
        if value == 0:
            raise ValueError(f"{name!r} must be positive, but got {value}.")


def widened(value: float) -> float:
    """Some float settings also take an int."""
    return float(value) if isinstance(value, int) else value


class _Frozen:
    def __init__(self, owner: object) -> None:
        self._owner = owner

    def __getattr__(self, name: str) -> object:
        return current_run().graph.frozen(self._owner, name, lambda: getattr(self._owner, name))


def settings_of(owner: T) -> T:
    """Its attributes as running code sees them: compiled code keeps the values that it first read."""
    return owner if runtime.compiled is None else cast(T, _Frozen(owner))


def operator(name: str) -> object:
    """An op that a cell of the library keeps as an attribute, for its subclasses to use."""
    path = f"ops.{name}"
    return cast(Function, TABLE[path].member if path in TABLE else EXPORTS[path])()
