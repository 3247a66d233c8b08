"""The state of the emulated process."""

from __future__ import annotations

import sys
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol, TypeVar

from cellref.core.calls import Args, Function, Kwargs
from cellref.core.dtypes import NumpyType
from cellref.core.tape import Tape
from cellref.core.tensor import Tensor


class CompiledCode(Protocol):
    """Compiled code while it runs. graph/ has the class."""

    def call(self, function: object, args: Args, kwargs: Kwargs) -> Any: ...
    def is_from_outside(self, tensor: Tensor) -> bool: ...


class _Container(Protocol):
    def clear(self) -> None: ...


C = TypeVar("C", bound=_Container)
_containers: list[_Container] = []


def per_process(container: C) -> C:
    """For a module's own state: a reset of the process empties it."""
    _containers.append(container)
    return container


class Runtime:
    def reset(self) -> None:
        self.graph_mode = False
        self.context: dict[str, object] = {}  # what set_context was given, apart from the mode
        self.warn: Callable[[str], None] = lambda message: print(f"[WARNING] {message}", file=sys.stderr)
        self.hook_changes = 0  # how often any hook was registered or removed
        self.buffer_hooks: dict[int, Function] = OrderedDict()
        self.next_handle = self.next_parameter = self.seed = self.random_draws = 0
        self.writes = 0  # how often any tensor was written in place
        self.defers_parameters = False  # under no_init_parameters
        self.autocast: NumpyType | None = None  # the dtype of the innermost to_float cell

        self.tape = Tape()
        self.depth = 0  # how many gradient calls are running their forward pass
        self.sources: tuple[Tensor, ...] = ()  # what they differentiate with respect to
        self.arguments: Args = ()  # what they were called with
        self.differentiating: object = None  # the function of the innermost one
        self.grad_enabled = True  # False under _no_grad
        self.recording = False  # depth > 0 and grad_enabled, kept ready because every op asks

        self.compiled: CompiledCode | None = None
        self.is_compiling = False  # Values are computed then, and effects are dropped.
        for container in _containers:
            container.clear()


runtime = Runtime()
runtime.reset()


@contextmanager
def changed(**fields: object) -> Iterator[None]:
    """Set fields of the runtime for a block."""
    before = {name: getattr(runtime, name) for name in fields}
    _set(fields)
    try:
        yield
    finally:
        _set(before)


def _set(fields: dict[str, object]) -> None:
    for name, value in fields.items():
        setattr(runtime, name, value)
    runtime.recording = runtime.depth > 0 and runtime.grad_enabled


def invoke(function: Function, /, *args: object, **kwargs: object) -> Any:
    """Call a user's function: as Python, or as graph code when compiled code is running."""
    return function(*args, **kwargs) if runtime.compiled is None else runtime.compiled.call(function, args, kwargs)
