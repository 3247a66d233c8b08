"""Checks of the arguments that many ops take."""

import functools
from collections.abc import Callable, Sequence
from typing import ParamSpec, TypeVar, cast

import numpy as np

from cellref.core import Args, Array, Tensor, refuse, runtime
from cellref.core.recording import is_on_tape
from cellref.ops.primitives import Shape

P = ParamSpec("P")
R = TypeVar("R")
Axes = int | Sequence[int] | None
Sizes = int | Sequence[int]


def tensor_of(value: object) -> Tensor:
    return value if isinstance(value, Tensor) else refuse(f"a {type(value).__name__} where an op takes a tensor")


def is_float(value: object) -> bool:
    return value._data.dtype.kind in "fc" if isinstance(value, Tensor) else isinstance(value, float)


def axis_of(axis: object, rank: int) -> int:
    if type(axis) is not int or rank == 0:
        refuse("an axis that is not an int, or an axis of a 0-d tensor")
    if not -rank <= axis < rank:
        raise ValueError(f"The axis {axis} is out of range for {rank} dimensions.")
    return axis % rank


def axes_of(x: Tensor, axis: Axes) -> Shape:
    """None and an empty sequence both stand for every axis."""
    given = axis if isinstance(axis, tuple | list) else () if axis is None else [axis]
    return distinct_axes(cast(Sequence[int], given), tensor_of(x).ndim) or tuple(range(x.ndim))


def distinct_axes(given: Sequence[int], rank: int) -> Shape:
    axes = tuple(axis_of(axis, rank) for axis in given)
    return axes if len(set(axes)) == len(axes) else refuse("an axis that is given twice")


def shape_of(sizes: object) -> Shape:
    shape = tuple(sizes) if isinstance(sizes, tuple | list) else (sizes,)
    return shape if all(type(size) is int for size in shape) else refuse("a shape that is not made of Python integers")


def spread(arguments: Args) -> Shape:
    """A method takes its sizes or axes one by one, or in a sequence."""
    return tuple(arguments[0]) if len(arguments) == 1 and isinstance(arguments[0], tuple | list) else arguments


def filled(x: Tensor) -> Tensor:
    """Releases disagree about most ops on a tensor without elements."""
    return x if tensor_of(x).size else refuse("this op on an empty tensor")


def without_nan(data: Array, what: str) -> Array:
    """Where a kernel compares, what becomes of a NaN depends on its place in the tensor."""
    return refuse(f"{what} of NaN") if data.dtype.kind == "f" and np.isnan(data).any() else data


def refuse_gradient(x: Tensor, what: str) -> None:
    """For a point at which the value is known and the gradient is not."""
    if runtime.recording and not runtime.is_compiling and is_on_tape(x):
        refuse(f"the gradient of {what}")


def overloaded(method: Callable[P, R]) -> Callable[P, R]:
    """For a method that takes either NumPy's keywords or PyTorch's. No overload takes some of each."""

    @functools.wraps(method)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        if kwargs.keys() & {"dim", "keepdim"} and kwargs.keys() & {"axis", "keepdims", "keep_dims", "return_indices"}:
            refuse(f"the keywords {sorted(kwargs)} together, which belong to different overloads")
        return method(*args, **kwargs)

    return call
