"""Parameters: named tensors that a cell owns."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from cellref.core import dtypes, lazy, storage
from cellref.core.tensor import Tensor
from cellref.profile.cell import AssignmentInConstruct, CopiedParameter, DefaultName, NewDataShape
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import changed, runtime


def default_name() -> str:
    if names_are_shared():
        return "Parameter"
    runtime.next_parameter += 1
    return f"Parameter#{runtime.next_parameter - 1}"


class Parameter(Tensor):
    _deferred = False  # made under no_init_parameters, and not yet used by its cell

    def __init__(self, default_input: Any, name: str | None = None, requires_grad: bool = True) -> None:
        if isinstance(default_input, Tensor):
            self._deferred = runtime.defer_parameters and lazy.has_init(default_input)
            source = default_input._data.value if self._deferred else lazy.init_data(default_input)._data
            self._data = np.array(source)
        elif isinstance(default_input, bool):
            raise ValueError("Parameter data can not be `bool`.")
        elif isinstance(default_input, int):
            self._data = np.array(default_input, np.int32)
        elif isinstance(default_input, float | list | np.ndarray):
            self._data = Tensor(default_input)._data
        else:
            raise TypeError(f"A Parameter cannot be made from {type(default_input)}.")
        self.name = name  # type: ignore[assignment]
        self.requires_grad = requires_grad

    @property
    def name(self) -> str:
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        if name is not None and (not isinstance(name, str) or len(name.strip()) > 1024):
            raise ValueError("A Parameter's name must be None, or a string of at most 1024 characters.")
        self._name: str = (name or "").strip() or default_name()

    @property
    def requires_grad(self) -> bool:
        return self._trainable

    @requires_grad.setter
    def requires_grad(self, value: bool) -> None:
        if not isinstance(value, bool):
            raise TypeError("The argument `requires_grad` must be bool type.")
        self._trainable = value

    @property
    def data(self) -> Parameter:
        return self

    @property
    def has_init(self) -> bool:
        return self._deferred

    def init_data(self) -> Parameter:
        self._deferred = False
        return self

    def set_data(self, data: Any) -> Parameter:
        if not isinstance(data, Tensor | int | float):
            raise TypeError(f"Parameter data must be a Tensor, an int or a float, but got {type(data)}.")
        if isinstance(data, float) and self._data.dtype.kind in "iu":
            raise TypeError("Incoming Parameter dtype can not be converted to current dtype implicitly.")
        source = lazy.init_data(data) if isinstance(data, Tensor) else Tensor(data, self.dtype)
        if source.shape != self.shape and holds(NewDataShape.CHECKED):
            raise ValueError(f"Can not change the shape of a Parameter from {self.shape} to {source.shape}.")
        if (
            not runtime.settings.get("pynative_synchronize")
            and _inside_construct()
            and holds(AssignmentInConstruct.RACES)
        ):
            refuse("replacing a Parameter's data inside construct, which races with earlier ops on this release")
        if source is not self:
            storage.leave_group(self)  # the Parameter takes the new memory; nothing is written to the old
            storage.write(self, np.array(source._data, self._data.dtype))
            storage.may_share(source, self)
        self._deferred = False
        return self

    def clone(self, init: Any = "same") -> Parameter:
        from cellref.library.initializers import initializer

        source = self if init == "same" else initializer(init, self.shape, self.dtype)
        return Parameter(source, self.name, self.requires_grad)

    def __deepcopy__(self, memo: dict[int, Any]) -> Parameter:
        return Parameter(self, self.name, self.requires_grad or holds(CopiedParameter.UNFROZEN))

    def __copy__(self) -> Parameter:
        return Parameter(self, self.name, self.requires_grad)

    def __reduce_ex__(self, protocol: Any) -> Any:
        return Parameter, (self.asnumpy(), self.name, self.requires_grad)

    def __repr__(self) -> str:
        if self.name.startswith("Parameter#"):
            refuse("the number in an unnamed Parameter's name")
        dtype = dtypes.BY_NUMPY[self._data.dtype]
        return f"Parameter (name={self.name}, shape={self.shape}, dtype={dtype}, requires_grad={self.requires_grad})"

    __str__ = __repr__


def _inside_construct() -> bool:
    frame: Any = sys._getframe()
    while frame is not None and frame.f_code.co_name != "construct":
        frame = frame.f_back
    return frame is not None


def is_unnamed(parameter: Parameter) -> bool:
    return parameter.name == "Parameter" if names_are_shared() else parameter.name.startswith("Parameter#")


def names_are_shared() -> bool:
    return holds(DefaultName.SHARED)


class ParameterTuple(tuple[Parameter, ...]):
    def __new__(cls, iterable: Iterable[Parameter]) -> ParameterTuple:
        items = tuple(iterable)
        owners: dict[str, Parameter] = {}
        for item in items:
            if not isinstance(item, Parameter):
                raise TypeError(f"A ParameterTuple holds only Parameters, but got a {type(item)}.")
            if owners.setdefault(item.name, item) is not item:
                raise ValueError(f"The name {item.name!r} belongs to two Parameters; give each a name of its own.")
        return tuple.__new__(ParameterTuple, items)

    def clone(self, prefix: str, init: Any = "same") -> ParameterTuple:
        copies = [parameter.clone(init) for parameter in self]
        for copy in copies:
            copy.name = f"{prefix}.{copy.name}"
        return ParameterTuple(copies)


@contextmanager
def no_init_parameters() -> Iterator[None]:
    with changed(defer_parameters=True):
        yield
