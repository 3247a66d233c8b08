"""Checks of the arguments that many ops take."""

from collections.abc import Sequence

from cellref.core import Tensor, refuse
from cellref.ops.primitives import Shape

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
    if axis is None or axis == ():
        return tuple(range(tensor_of(x).ndim))
    return tuple(axis_of(one, tensor_of(x).ndim) for one in (axis if isinstance(axis, tuple | list) else [axis]))


def shape_of(sizes: object) -> Shape:
    shape = tuple(sizes) if isinstance(sizes, tuple | list) else (sizes,)
    return shape if all(type(size) is int for size in shape) else refuse("a shape that is not made of Python integers")
