"""Ops that reduce along axes, and the softmaxes that are built on them."""

import math

import numpy as np

from cellref.core import Tensor, dtypes, holds, refuse, runtime, wrap
from cellref.ops import primitives as p
from cellref.ops.arguments import Axes, axes_of, axis_of, is_float, tensor_of
from cellref.ops.arithmetic import equal, exp, log, real_div
from cellref.ops.conversions import cast
from cellref.ops.primitives import Apply, Shape
from cellref.ops.table import Primitive, op
from cellref.profile import IndexDtype, IntegerResults

_ALONG = ("x", "x, 1", "x, (0, 1)")
_KEEPING = (*_ALONG, "x, 0, True")


def reduce_sum(x: Tensor, axis: Axes = None, keep_dims: bool = False) -> Tensor:
    return p.reduce_sum(x, axes_of(x, axis), keep_dims)


@op("ops.sum", *_KEEPING, "labels", "mask")
def widened_sum(x: Tensor, dim: Axes = None, keepdim: bool = False) -> Tensor:
    if not is_float(tensor_of(x)) and holds(IntegerResults.WIDENED):
        x = p.cast(x, dtypes.INT64)
    return reduce_sum(p.cast(x, dtypes.INT32) if x._data.dtype.kind == "b" else x, dim, keepdim)


@op("Tensor.sum", *_ALONG, "x, 0, keepdims=True")
def _sum_method(x: Tensor, axis: Axes = None, dtype: dtypes.DType | None = None, keepdims: bool = False) -> Tensor:
    if isinstance(dtype, bool):
        refuse("Tensor.sum() with keepdim as its second argument")
    return widened_sum(x, axis, keepdims) if dtype is None else reduce_sum(cast(x, dtype), axis, keepdims)


@op("ops.mean Tensor.mean", *_KEEPING)
def mean(x: Tensor, axis: Axes = None, keep_dims: bool = False) -> Tensor:
    axes = axes_of(x, axis)
    return real_div(p.reduce_sum(x, axes, keep_dims), math.prod(x.shape[at] for at in axes))


op("ops.reduce_sum", *_ALONG)(lambda x, axis=None: reduce_sum(x, axis))
op("ops.reduce_mean", *_ALONG)(lambda x, axis=None: mean(x, axis))


def _to_the_extreme(g: Tensor, out: Tensor, x: Tensor, axes: Shape, keep: bool) -> Tensor:
    chosen = p.cast(equal(x, p.reshape(out, p.kept_shape(x, axes))), x._data.dtype)
    if chosen.asnumpy().sum() != out.size and not runtime.is_compiling:
        refuse("the gradient of max or min at a tie")
    return p.reshape(g, p.kept_shape(x, axes)) * chosen


_max = p.unary("max", lambda x, axes, keep: np.max(x, axes, keepdims=keep), _to_the_extreme, takes=p.REALS)
_min = p.unary("min", lambda x, axes, keep: np.min(x, axes, keepdims=keep), _to_the_extreme, takes=p.REALS)


@op("ops.amax Tensor.max", *_KEEPING)
def amax(x: Tensor, axis: Axes = None, keepdims: bool = False) -> Tensor:
    return _max(x, axes_of(x, axis), keepdims)


@op("ops.amin Tensor.min", *_KEEPING)
def amin(x: Tensor, axis: Axes = None, keepdims: bool = False) -> Tensor:
    return _min(x, axes_of(x, axis), keepdims)


def _reduction(name: str, reduce: Apply) -> None:
    class Reduction(Primitive):
        def __init__(self, keep_dims: bool = False) -> None:
            self.keep_dims = keep_dims

        def __call__(self, x: Tensor, axis: Axes = ()) -> Tensor:
            return reduce(x, axis, self.keep_dims)

    Reduction.__name__ = Reduction.__qualname__ = name
    op(f"ops.{name}", *_ALONG, "True; x, 0")(Reduction)


_reduction("ReduceSum", reduce_sum)
_reduction("ReduceMean", mean)
_reduction("ReduceMax", amax)
_reduction("ReduceMin", amin)


@op("ops.ArgMaxWithValue", "x", "1, True; x")
class ArgMaxWithValue(Primitive):
    def __init__(self, axis: int = 0, keep_dims: bool = False) -> None:
        self.axis, self.keep_dims = axis, keep_dims

    def __call__(self, x: Tensor) -> tuple[Tensor, Tensor]:
        index = np.argmax(tensor_of(x).asnumpy(), axis_of(self.axis, x.ndim), keepdims=self.keep_dims)
        dtype = dtypes.INT64 if holds(IndexDtype.INT64) else dtypes.INT32
        return wrap(index.astype(dtype)), amax(x, self.axis, self.keep_dims)


def _truths(x: Tensor) -> dtypes.Array:
    return x.asnumpy() if x._data.dtype.kind == "b" else refuse("all() or any() of numbers")


op("Tensor.all", "mask")(lambda x: Tensor(_truths(x).all()))
op("Tensor.any", "mask")(lambda x: Tensor(_truths(x).any()))

# A softmax does not depend on the shift that keeps it from overflowing, so the shift needs no gradient.
_shift = p.unary("constant_max", lambda x, axis: np.max(x, axis, keepdims=True), None, takes=p.FLOATS)


@op("ops.softmax", "x", "x, 0")
def softmax(x: Tensor, axis: int = -1) -> Tensor:
    powers = exp(x - _shift(x, axis_of(axis, tensor_of(x).ndim)))
    return powers / reduce_sum(powers, axis, True)


@op("ops.log_softmax", "x", "x, 0")
def log_softmax(x: Tensor, axis: int = -1) -> Tensor:
    shifted = x - _shift(x, axis_of(axis, tensor_of(x).ndim))
    return shifted - log(reduce_sum(exp(shifted), axis, True))


@op("ops.Softmax", "x", "0; x")
class Softmax(Primitive):
    def __init__(self, axis: int = -1) -> None:
        self.axis = axis

    def __call__(self, x: Tensor) -> Tensor:
        return softmax(x, self.axis)


@op("ops.LogSoftmax", "x", "0; x")
class LogSoftmax(Softmax):
    def __call__(self, x: Tensor) -> Tensor:
        return log_softmax(x, self.axis)
