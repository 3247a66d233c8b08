"""Ops that take each element from one tensor or another."""

import numpy as np

from cellref.core import Tensor, holds, refuse, runtime, trees, wrap
from cellref.ops import primitives as p
from cellref.ops.arguments import is_float, refuse_gradient, tensor_of
from cellref.ops.arithmetic import maximum, minimum, where
from cellref.ops.forms import special
from cellref.ops.logic import NOT_FINITE
from cellref.ops.primitives import Operand
from cellref.ops.table import op
from cellref.profile import ClampAtBound


@op("ops.select", "mask, x, y", "mask, x, 2.0", "mask, 2.0, x")
@op("ops.Select", "mask, x, y")
def select(condition: Tensor, x: Operand, y: Operand) -> Tensor:
    if len({value.shape for value in (condition, x, y) if isinstance(value, Tensor)}) > 1:
        refuse("select() of different shapes")
    return broadcast_select(condition, x, y)


@op("ops.where mint.where", "mask, x, y", "mask, x, 2.0", "mask, 2.0, x", "mask[0], x, row")
@op("numpy.where", "mask, x, y", "mask[0], x, row")
@special("broadcast", lambda condition, x, y: len({each.shape for each in trees.tensors((condition, x, y))}) > 1)
def broadcast_select(condition: Tensor, x: Operand, y: Operand) -> Tensor:
    if tensor_of(condition)._data.dtype.kind != "b":
        refuse("where() with a condition that is not boolean")
    return where(x, y, condition.asnumpy())


op("Tensor.where", "x, mask, y")(lambda x, condition, y: broadcast_select(condition, x, y))


@op("ops.masked_fill Tensor.masked_fill", "x, mask[0], 1.5", "x, mask, 2", "x, mask, ms.Tensor(1.5)")
def masked_fill(x: Tensor, mask: Tensor, value: Operand) -> Tensor:
    if np.broadcast_shapes(tensor_of(x).shape, tensor_of(mask).shape) != x.shape or np.ndim(value):
        refuse("masked_fill() with a mask larger than the tensor, or a value that is not 0-d")
    if is_float(value) and not is_float(x):
        refuse("masked_fill() of integers with a float")
    with np.errstate(over="ignore"):  # A large number fills a float16 tensor with infinity.
        return broadcast_select(mask, p.as_dtype(value, x._data.dtype) if isinstance(value, Tensor) else value, x)


_BY_TENSORS = ("x, -number, number", "x, clip_value_min=-number", "x, clip_value_max=number")


@op("ops.clip_by_value", "x, -1.0, 1.0", "x, -1, 1", "x, None, 1.0", "x, -1.0", *_BY_TENSORS)
@op("numpy.clip", "x, -1.0, 1.0", "x, -1, 1")
def clip_by_value(x: Tensor, low: Operand | None = None, high: Operand | None = None) -> Tensor:
    if low is None and high is None:
        raise ValueError("At least one of the two bounds must be given.")
    for bound in (bound for bound in (low, high) if bound is not None):
        fits = np.shape(bound) == tensor_of(x).shape or (np.size(bound) == 1 and np.ndim(bound) <= x.ndim)
        if not fits or is_float(bound) > is_float(x):
            refuse("clipping to a bound of another shape, or of integers to a float")
    if low is not None and high is not None and (np.asarray(low) > np.asarray(high)).any():
        refuse("clipping to a lower bound that is above the upper one")
    x = tensor_of(x) if low is None else maximum(x, low)
    return x if high is None else minimum(x, high)


_BOUNDS = ("x, -1.0, 1.0", "x, -1, 1", "x, min=1.0", "x, max=1.0")


@op("ops.clamp Tensor.clamp", *_BOUNDS, "x, -number, number")
@op("ops.clip mint.clamp Tensor.clip", *_BOUNDS)
def clamp(x: Tensor, min: Operand | None = None, max: Operand | None = None) -> Tensor:
    bounds = [bound for bound in (min, max) if bound is not None]
    clipped, data = clip_by_value(x, min, max), x.asnumpy()
    at_bound = np.any([data == np.asarray(bound, data.dtype) for bound in bounds], 0) if runtime.recording else False
    if not np.any(at_bound) or not holds(ClampAtBound.PASSES):
        return clipped
    for bound in bounds:
        if isinstance(bound, Tensor):
            refuse_gradient(bound, "clamp() in a bound that an element meets")
    return where(x, clipped, at_bound & (data == clipped.asnumpy()))


@op("ops.nan_to_num Tensor.nan_to_num", f"{NOT_FINITE}, 2.0, 3.0, -4.0", NOT_FINITE)
def nan_to_num(x: Tensor, nan: float | None = None, posinf: float | None = None, neginf: float | None = None) -> Tensor:
    data = tensor_of(x).asnumpy()
    return where(x, wrap(np.nan_to_num(data, nan=nan or 0, posinf=posinf, neginf=neginf)), np.isfinite(data))
