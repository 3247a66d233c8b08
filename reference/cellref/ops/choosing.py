"""Ops that take each element from one tensor or another."""

import numpy as np

from cellref.core import Tensor, holds, refuse, runtime
from cellref.ops import primitives as p
from cellref.ops.arguments import is_float, refuse_gradient, tensor_of
from cellref.ops.arithmetic import clip_by_value, where
from cellref.ops.primitives import Operand
from cellref.ops.table import op
from cellref.profile import ClampAtBound


@op("ops.where mint.where", "mask, x, y", "mask, x, 2.0", "mask, 2.0, x", "mask[0], x, row")
@op("numpy.where", "mask, x, y", "mask[0], x, row")
def broadcast_select(condition: Tensor, x: Operand, y: Operand) -> Tensor:
    if tensor_of(condition)._data.dtype.kind != "b":
        refuse("where() with a condition that is not boolean")
    return where(x, y, condition.asnumpy())


@op("ops.masked_fill Tensor.masked_fill", "x, mask, 1.5", "x, mask[0], 2", "x, mask, ms.Tensor(1.5)")
def masked_fill(x: Tensor, mask: Tensor, value: Operand) -> Tensor:
    if np.broadcast_shapes(tensor_of(x).shape, tensor_of(mask).shape) != x.shape or np.ndim(value):
        refuse("masked_fill() with a mask larger than the tensor, or a value that is not 0-d")
    if is_float(value) and not is_float(x):
        refuse("masked_fill() of integers with a float")
    with np.errstate(over="ignore"):  # A large number fills a float16 tensor with infinity.
        return broadcast_select(mask, p.as_dtype(value, x._data.dtype) if isinstance(value, Tensor) else value, x)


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
