"""set_inputs: the shapes that a cell declares, and how calls are checked against them."""

from __future__ import annotations

import inspect
from typing import Any, cast

from cellref.cell.attributes import Attributes
from cellref.core.lazy import Placeholder, Symbol
from cellref.core.mutable import Mutable
from cellref.core.tensor import Tensor
from cellref.profile.cell import DynamicLength, EagerInputCheck, InputCount, InputMismatch
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import runtime

AS_GIVEN = object()  # an argument that the keyword form of set_inputs did not name


class DeclaredInputs(Attributes):
    def set_inputs(self, *inputs: Any, **kwargs: Any) -> None:
        if inputs and kwargs:
            raise ValueError("For 'set_inputs', give positional or keyword arguments, not both.")
        if kwargs:
            names = list(inspect.signature(self.construct).parameters)
            if not kwargs.keys() <= set(names):
                refuse("set_inputs with a keyword that construct lacks")
            inputs = tuple(kwargs.get(name, AS_GIVEN) for name in names)
        self._cellref.declared_inputs = inputs
        if not kwargs and (runtime.graph_mode or holds(InputCount.ALWAYS_CHECKED)):
            inspect.signature(self.construct).bind(*inputs)

    def get_inputs(self) -> tuple[Any, ...] | None:
        declared = self._cellref.declared_inputs
        if any(value is AS_GIVEN for value in declared or ()):
            refuse("get_inputs after the keyword form of set_inputs")
        return declared


def check_eager_call(declared: tuple[Any, ...], args: tuple[Any, ...]) -> None:
    if holds(EagerInputCheck.CHECKED):
        checked_arguments(declared, args)


def checked_arguments(declared: Any, args: Any) -> tuple[Any, ...]:
    """The arguments that a compiled call runs with."""
    if len(declared) != len(args):
        if isinstance(declared, Mutable) and declared.dynamic_len and holds(DynamicLength.FREE):
            return tuple(_checked(cast(Any, declared)[0], given) for given in args)
        raise ValueError(f"set_inputs declared {len(declared)} inputs, but the call has {len(args)}.")
    return tuple(map(_checked, declared, args))


def _lenient() -> bool:
    return holds(InputMismatch.LENIENT)


def _checked(declared: Any, given: Any) -> Any:
    if declared is AS_GIVEN:
        return given
    if isinstance(declared, tuple | list) and isinstance(given, tuple | list):
        checked_arguments(declared, given)
    elif isinstance(declared, Tensor) and type(given) is type(declared):
        _check_tensor(declared, given)
    elif not (isinstance(declared, int | float) and type(given) is type(declared)):
        refuse(f"a {type(given).__name__} where set_inputs declared a {type(declared).__name__}")
    elif given != declared:
        if _lenient():
            return declared
        raise ValueError(f"set_inputs declared {declared!r}, but the call has {given!r}.")
    return given


def _check_tensor(declared: Tensor, given: Tensor) -> None:
    if declared.dtype is not given.dtype:
        raise (ValueError if _lenient() else TypeError)(f"set_inputs declared {declared.dtype}, not {given.dtype}.")
    sizes = declared._data.sizes if isinstance(declared._data, Placeholder) else declared.shape
    chosen: dict[int, int] = {}
    if len(sizes) != given.ndim or not all(
        wanted is None
        or (
            wanted._admits(size) and chosen.setdefault(id(wanted), size) == size
            if isinstance(wanted, Symbol)
            else wanted == size
        )
        for wanted, size in zip(sizes, given.shape, strict=True)
    ):
        raise ValueError(f"set_inputs declared the shape {declared.shape}, not {given.shape}.")
