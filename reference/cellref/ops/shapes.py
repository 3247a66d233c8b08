"""Ops that rearrange, join and split."""

import math
from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from cellref.core import Args, Tensor, holds, refuse, seam
from cellref.ops import primitives as p
from cellref.ops.arguments import Axes, Sizes, axes_of, axis_of, shape_of, tensor_of
from cellref.ops.primitives import Apply, Shape
from cellref.ops.table import Primitive, op
from cellref.profile import SplitArguments

op("ops.shape ops.Shape", "x")(lambda x: tensor_of(x).shape)
op("ops.size ops.Size Tensor.numel", "x")(lambda x: math.prod(tensor_of(x).shape))
op("Tensor.dim", "x")(lambda x: x.ndim)
op("ops.Identity", "x")(lambda x: p.identity(x))
op("ops.depend ops.Depend", "x, y")(lambda value, expr: value)
op("Tensor.flatten", "x")(lambda x: p.reshape(x, (-1,)))


def _spread(arguments: Args) -> Shape:
    """A method takes its sizes or axes one by one, or in a sequence."""
    return tuple(arguments[0]) if len(arguments) == 1 and isinstance(arguments[0], tuple | list) else arguments


@op("ops.reshape ops.Reshape mint.reshape", "x, (3, -1)")
def reshape(x: Tensor, shape: Shape) -> Tensor:
    if not isinstance(shape, tuple):
        refuse("reshape() to a shape that is not a tuple")
    return p.reshape(x, shape_of(shape))


op("Tensor.reshape Tensor.view", "x, (3, -1)", "x, 3, 2")(lambda x, *shape: reshape(x, _spread(shape)))


@op("ops.expand_dims ops.unsqueeze ops.ExpandDims Tensor.expand_dims Tensor.unsqueeze", "x, 0", "x, -1")
def expand_dims(x: Tensor, axis: int) -> Tensor:
    at = axis_of(axis, tensor_of(x).ndim + 1)
    return p.reshape(x, (*x.shape[:at], 1, *x.shape[at:]))


@op("ops.squeeze Tensor.squeeze", "image", "image, 0")
def squeeze(x: Tensor, axis: Axes = None) -> Tensor:
    axes = axes_of(x, axis)
    if axis not in (None, ()) and any(x.shape[at] != 1 for at in axes):
        refuse("squeeze() of an axis that is not of size 1")
    return p.reshape(x, tuple(size for at, size in enumerate(x.shape) if size != 1 or at not in axes))


_permute: Apply = p.unary(
    "transpose", np.transpose, lambda g, out, x, order: _permute(g, tuple(np.argsort(order))), is_view=True
)


@op("ops.transpose ops.Transpose", "image, (2, 0, 3, 1)")
def transpose(x: Tensor, order: Sequence[int]) -> Tensor:
    return _permute(x, tuple(axis_of(axis, tensor_of(x).ndim) for axis in order))


@op("Tensor.transpose", "x", "image, 2, 0, 3, 1")
@seam
def transpose_method(x: Tensor, *axes: Sizes) -> Tensor:
    if axes and len(_spread(axes)) != x.ndim:
        refuse("Tensor.transpose() with fewer axes than the tensor has")
    if x.ndim == 2 and axes == (0, 1):
        refuse("Tensor.transpose(0, 1), which some releases read as a swap")
    return transpose(x, _spread(axes) or range(x.ndim)[::-1])


op("Tensor.T", "x")(property(transpose_method))


@op("ops.broadcast_to Tensor.broadcast_to", "row, (2, 3)")
def broadcast_to(x: Tensor, shape: Shape) -> Tensor:
    return p.broadcast_to(x, shape_of(shape)) if -1 not in shape else refuse("broadcast_to() with -1")


def _part(x: Tensor, axis: int, start: int | None, stop: int | None) -> Tensor:
    return p.gather(x, (slice(None),) * axis + (slice(start, stop),))


_join = p.binary(
    "concatenate",
    lambda x, y, axis: np.concatenate([x, y], axis),
    lambda g, out, x, y, axis: _part(g, axis, None, x.shape[axis]),
    lambda g, out, x, y, axis: _part(g, axis, x.shape[axis], None),
)


def _join_all(parts: Sequence[Tensor], axis: int) -> Tensor:
    half = len(parts) // 2
    return _join(_join_all(parts[:half], axis), _join_all(parts[half:], axis), axis) if half else p.identity(parts[0])


@op("ops.cat ops.concat mint.cat", "(x, y)", "[x, y, x], 1")
def cat(tensors: Sequence[Tensor], axis: int = 0) -> Tensor:
    if not isinstance(tensors, tuple | list) or len({tensor_of(x).dtype for x in tensors}) != 1:
        refuse("joining anything but a sequence of tensors of one dtype")
    return _join_all(tensors, axis_of(axis, tensors[0].ndim))


@op("ops.stack numpy.stack", "(x, y)", "[x, y], 1")
def stack(tensors: Sequence[Tensor], axis: int = 0) -> Tensor:
    return cat([expand_dims(x, axis) for x in tensors], axis)


@op("ops.Concat", "(x, y)", "1; (x, y)")
class Concat(Primitive):
    def __init__(self, axis: int = 0) -> None:
        self.axis = axis

    def __call__(self, x: Sequence[Tensor]) -> Tensor:
        return cat(x, self.axis)


@op("ops.Stack", "(x, y)", "1; (x, y)")
class Stack(Concat):
    def __call__(self, x: Sequence[Tensor]) -> Tensor:
        return stack(x, self.axis)


@op("ops.split Tensor.split", "x, 2, 1", "x, [1, 2], 1")
def split(x: Tensor, split_size_or_sections: Sizes, axis: int = 0) -> tuple[Tensor, ...]:
    if holds(SplitArguments.AXIS_FIRST):
        refuse("split() on a release where it takes an axis first")
    return _split(x, split_size_or_sections, axis_of(axis, tensor_of(x).ndim))


def _split(x: Tensor, size: Sizes, axis: int) -> tuple[Tensor, ...]:
    total = x.shape[axis]
    sizes = [min(size, total - start) for start in range(0, total, size)] if isinstance(size, int) else list(size)
    if sum(sizes) != total:
        raise ValueError(f"The sections {sizes} do not add up to {total}.")
    return tuple(_part(x, axis, end - size, end) for size, end in zip(sizes, accumulate(sizes), strict=True))


@op("ops.Split", "1, 3; x")
class Split(Primitive):
    def __init__(self, axis: int = 0, output_num: int = 1) -> None:
        self.axis, self.output_num = axis, output_num

    def __call__(self, x: Tensor) -> tuple[Tensor, ...]:
        axis = axis_of(self.axis, tensor_of(x).ndim)
        if x.shape[axis] % self.output_num:
            raise ValueError(f"The axis cannot be split into {self.output_num} equal parts.")
        return _split(x, x.shape[axis] // self.output_num, axis)
