"""What one compilation remembers."""

from collections.abc import Callable, Hashable
from typing import Any

import numpy as np

from cellref.core import lazy, tape
from cellref.core.parameter import Parameter, ParameterTuple
from cellref.core.tensor import Tensor


class Graph:
    def __init__(self) -> None:
        self._values: dict[tuple[int, Hashable], tuple[Any, Any]] = {}  # holding the owner keeps its id unique
        self._constants: dict[int, Any] = {}
        self.stored_attributes: set[tuple[int, str]] = set()  # the graph writes these, so it reads them afresh
        self.unnamed: set[int] = set()  # ids of hooked cells that ran before the graph named them
        self.named_beside_constants: set[int] = set()  # ids of cells, in functions that get a constant tensor
        self.branches_on_tensors = self.branches_in_bprop_cell = False
        self.references: dict[int, set[Hashable]] = {}  # by id of a cell: each evaluation of a name for it

    def frozen(self, owner: Any, name: Hashable, read: Callable[[], Any]) -> Any:
        """What `read` gave when the graph first asked."""
        key = id(owner), name
        if key not in self._values:
            self._values[key] = owner, self._snapshot(read())
        return self._values[key][1]

    def _snapshot(self, value: Any) -> Any:
        if isinstance(value, Parameter | ParameterTuple):
            return value
        if isinstance(value, Tensor):
            value = tape.alias(lazy.init_data(value))
        elif isinstance(value, np.ndarray):
            value = value.copy()
        elif type(value) in (list, tuple):
            value = type(value)(map(self._snapshot, value))
        elif isinstance(value, dict):
            value = {key: self._snapshot(item) for key, item in value.items()}
        else:
            return value
        self.add_constant(value)
        return value

    def add_constant(self, value: Any) -> None:
        self._constants[id(value)] = value

    def is_constant(self, value: Any) -> bool:
        return id(value) in self._constants
