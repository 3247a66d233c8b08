"""Reading and writing parts of tensors."""

from typing import Any

import numpy as np

from cellref.core import primitives as p
from cellref.core import storage
from cellref.core.parameter import Parameter
from cellref.core.tape import alias, is_on_tape
from cellref.core.tensor import Tensor, wrap
from cellref.profile.autodiff import IndexSecondOrder
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import changed, runtime


def _numpy_index(x: Tensor, index: Any) -> tuple[Any, ...]:
    parts = []
    for part in index if isinstance(index, tuple) else (index,):
        if isinstance(part, Tensor | list):
            part = np.asarray(part)
            if part.dtype.kind != "i" or part.size == 0:
                refuse("indexing with anything but integers and slices")
        elif isinstance(part, slice):
            if not all(isinstance(end, int | None) for end in (part.start, part.stop, part.step)):
                refuse("a slice whose ends are not Python integers")
        elif type(part) is bool or not (isinstance(part, int | None) or part is Ellipsis):
            refuse(f"a {type(part).__name__} as an index")
        parts.append(part)
    if any(isinstance(part, np.ndarray) for part in parts):
        try:
            np.broadcast_to(0, x.shape)[tuple(parts)]
        except IndexError:
            refuse("a tensor index that is out of range")
    return tuple(parts)


def get_item(x: Tensor, index: Any) -> Tensor:
    if not x.shape:
        refuse("indexing a 0-d tensor")
    where = _numpy_index(x, index)
    if any(isinstance(part, slice) and (part.step or 1) < 0 for part in where) and is_on_tape(x):
        refuse("a gradient through a slice with a negative step, which releases get wrong")
    if runtime.depth > 1 and runtime.run is None and is_on_tape(x) and holds(IndexSecondOrder.UNRELIABLE):
        refuse("a second derivative through indexing, which can fail on this release")
    result = p.gather(x, where)
    return result if result.size else refuse("an index that selects nothing")


def with_item(x: Tensor, index: Any, value: Any) -> Tensor:
    """A new tensor, with one part replaced."""
    where = _numpy_index(x, index)
    if not isinstance(value, Tensor | int | float) or any(isinstance(part, np.ndarray) for part in where):
        refuse("item assignment of a sequence, or through a tensor index")
    chosen = np.zeros(x.shape, bool)
    chosen[where] = True
    part = p.as_dtype(value if isinstance(value, Tensor) else Tensor(value), x._data.dtype)
    return p.select(p.scatter(p.broadcast_to(part, chosen[where].shape), where, x.shape), x, chosen)


def overwrite(x: Tensor, result: Tensor, name: str) -> Tensor:
    """Make `x` hold `result`, as an in-place op does."""
    if is_on_tape(x) or is_on_tape(result) or runtime.run is not None:
        refuse(f"{name} on a tensor that is being differentiated, or in compiled code")
    storage.write(x, np.array(result._data))
    return x


def set_item(x: Tensor, index: Any, value: Any) -> None:
    overwrite(x, with_item(x, index, value), "item assignment")


def copy_(x: Tensor, source: Any) -> Tensor:
    return overwrite(x, p.broadcast_to(p.as_dtype(source, x._data.dtype), x.shape), "copy_")


def assign(variable: Any, value: Any) -> Tensor:
    if not isinstance(variable, Parameter):
        refuse("assign() to a tensor that is not a Parameter")
    data = np.array(value._data if isinstance(value, Tensor) else Tensor(value)._data)
    if data.shape != variable.shape and not (data.size == variable.size == 1):
        raise ValueError(f"Cannot assign a value of shape {data.shape} to a Parameter of shape {variable.shape}.")
    loses_fraction = data.dtype.kind == "f" and variable._data.dtype.kind != "f"
    if data.dtype != variable._data.dtype and (isinstance(value, Tensor) or loses_fraction):
        refuse("assign() of another dtype")
    storage.write(variable, data.astype(variable._data.dtype).reshape(variable.shape))
    return alias(variable)


def _updated(variable: Any, combine: Any, value: Any) -> Tensor:
    with changed(autocast=None):
        return assign(variable, wrap(combine(variable, value)._data))


def assign_add(variable: Any, value: Any) -> Tensor:
    return _updated(variable, p.add, value)


def assign_sub(variable: Any, value: Any) -> Tensor:
    return _updated(variable, p.sub, value)
