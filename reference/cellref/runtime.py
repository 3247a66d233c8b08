"""The state of the emulated process."""

from __future__ import annotations

import sys
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

if TYPE_CHECKING:
    import numpy as np

    from cellref.autodiff.relays import Relay
    from cellref.core.tape import Node
    from cellref.core.tensor import Tensor
    from cellref.graph.run import Run


def _print_warning(message: str) -> None:
    print(f"[WARNING] {message}", file=sys.stderr)


class Runtime:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.graph_mode = False
        self.settings: dict[str, Any] = {}  # what set_context was given, apart from the mode
        self.warn: Callable[[str], None] = _print_warning
        self.hook_version = 0  # counts registrations and removals, which compiled code may follow
        self.has_parameter_hooks = False  # so far
        self.buffer_hooks: dict[int, Any] = OrderedDict()
        self.next_handle = self.next_parameter = self.random_draws = 0
        self.defer_parameters = False  # under no_init_parameters

        self.tape: list[Node] = []
        self.depth = 0  # how many gradient calls are running their forward pass
        self.sources: tuple[Tensor, ...] = ()  # what they differentiate with respect to
        self.arguments: tuple[Any, ...] = ()  # what they were called with
        self.grad_enabled = True  # False under _no_grad
        self.recording = False  # depth > 0 and grad_enabled, kept ready for the hot path
        self.overwritten: dict[int, int] = {}  # id of a tensor written in place -> length of the tape then
        self.recorded_forwards: dict[int, Any] = {}  # see autodiff/replay.py
        self.first_tapes: dict[Any, Any] = {}
        self.weight_forms: dict[int, Any] = {}  # by function: whether its first gradient call gave its weight bare
        self.jvp_graphs: dict[Any, Any] = {}
        self.differentiating: Any = None  # the function of the innermost gradient call
        self.keeps_graphs = False  # whether the release may; see autodiff/first_graph.py
        self.first_graphs: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()
        self.filed_hook_ops: list[Relay] = []  # since the last start of a cell
        self.hooked_outputs: dict[int, Any] = {}  # of each hooked cell's last call in this gradient call
        self.mixed_up_cells: set[int] = set()  # hooked cells with calls that do not depend on one another
        self.hook_slots: dict[int, Any] = {}  # see cell/backward_hooks.py

        self.autocast: np.dtype[Any] | None = None  # the dtype of the innermost to_float cell
        self.run: Run | None = None  # the compiled code that is running, if any
        self.dry = False  # compiling: values are computed, and effects are dropped


runtime = Runtime()


@contextmanager
def changed(**fields: Any) -> Iterator[None]:
    """Set fields of the runtime for a block."""
    before = {name: getattr(runtime, name) for name in fields}
    _set(fields)
    try:
        yield
    finally:
        _set(before)


def _set(fields: dict[str, Any]) -> None:
    for name, value in fields.items():
        setattr(runtime, name, value)
    runtime.recording = runtime.depth > 0 and runtime.grad_enabled


def invoke(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Call a user's function: as Python, or as graph code when compiled code is running."""
    if runtime.run is None:
        return function(*args, **kwargs)
    return runtime.run.call(function, args, kwargs)
