"""Spreads, norms and running sums."""

import math

import numpy as np

from cellref.core import Tensor, dtypes, refuse
from cellref.core.dtypes import DType
from cellref.ops import primitives as p
from cellref.ops.arguments import Axes, axes_of, axis_of, filled, refuse_gradient
from cellref.ops.arithmetic import absolute, maximum, power, sqrt, square
from cellref.ops.conversions import cast
from cellref.ops.primitives import Apply
from cellref.ops.reductions import at_least_single, mean, reduce_sum
from cellref.ops.repeating import flip
from cellref.ops.table import Primitive, op

_SPREADS = ("x", "image, (1, 2), 1", "x, axis=-1, keepdims=True")


def _variance(x: Tensor, axis: Axes, ddof: int, keepdims: bool) -> Tensor:
    count = math.prod(x.shape[at] for at in axes_of(filled(x), axis))
    if not 0 <= ddof < count:
        refuse("a variance without a degree of freedom")
    return reduce_sum(square(x - mean(x, axis, True)), axis, keepdims) / (count - ddof)


def _warily(x: Tensor, spread: Tensor) -> Tensor:
    if not spread.asnumpy().all():
        refuse_gradient(x, "a spread or a norm that is zero")
    return spread


op("Tensor.var", *_SPREADS)(lambda x, axis=None, ddof=0, keepdims=False: _variance(x, axis, ddof, keepdims))


@op("ops.var", *_SPREADS)
def var(x: Tensor, axis: Axes = None, ddof: int = 0, keepdims: bool = False) -> Tensor:
    """A release squares the standard deviation, whose gradient at zero is its own affair."""
    return _warily(x, at_least_single(lambda x: _variance(x, axis, ddof, keepdims), x))


@op("ops.std", *_SPREADS)
@op("Tensor.std", *_SPREADS)
def std(x: Tensor, axis: Axes = None, ddof: int = 0, keepdims: bool = False) -> Tensor:
    return sqrt(var(x, axis, ddof, keepdims))


def _vector_norm(x: Tensor, order: float, axis: Axes, keep: bool) -> Tensor:
    if not 1 <= order < math.inf:
        refuse("a norm of an order that is below one or infinite")
    if order == 2:
        return _warily(x, sqrt(reduce_sum(square(filled(x)), axis, keep)))
    return _warily(x, power(reduce_sum(power(absolute(filled(x)), order), axis, keep), 1 / order))


# Only the first sample is differentiated twice, and old releases fail at that with a float order.
@op("ops.norm Tensor.norm", "x, 2.0, -1", "image", "image, dim=(1, 2), keepdim=True", "row, 1")
def norm(x: Tensor, order: float | None = None, dim: Axes = None, keepdim: bool = False) -> Tensor:
    count = len(axes_of(x, dim))
    if x.ndim == 0 or (count > 1 if order is not None else count > 2 and dim is not None):
        refuse("a matrix norm other than Frobenius's, or the norm of a 0-d tensor")
    if x._data.dtype == np.float16:
        refuse("norm() in half precision")
    return _vector_norm(x, 2 if order is None else order, dim, keepdim)


@op("ops.LpNorm", "1; x", "axis=[1, 2], p=2, keep_dims=True; image", "-1, 1; x", "1, 3, True; x")
class LpNorm(Primitive):
    def __init__(self, axis: Axes, p: int = 2, keep_dims: bool = False, epsilon: float = 1e-12) -> None:
        self.axis, self.p, self.keep_dims, self.epsilon = axis, p, keep_dims, epsilon

    def __call__(self, x: Tensor) -> Tensor:
        if self.axis in ((), []):
            refuse("LpNorm over no axes")
        result = at_least_single(lambda x: _vector_norm(x, self.p, self.axis, self.keep_dims), x)
        return refuse("LpNorm below its epsilon") if (result.asnumpy() < self.epsilon).any() else result


@op("ops.L2Normalize", "x", "-1; image", "1, 1e-12; x")
class L2Normalize(Primitive):
    def __init__(self, axis: int = 0, epsilon: float = 1e-4) -> None:
        self.axis, self.epsilon = axis, epsilon

    def __call__(self, x: Tensor) -> Tensor:
        squares = reduce_sum(square(x), axis_of(self.axis, filled(x).ndim), True)
        if (squares.asnumpy() <= max(self.epsilon, self.epsilon**2)).any():
            refuse_gradient(x, "L2Normalize below its epsilon, where releases differentiate another function")
        return x / sqrt(maximum(squares, self.epsilon))


op("ops.L2Loss", "x")(lambda x: reduce_sum(square(filled(x))) / 2)

_running_sum: Apply = p.unary(
    "cumsum",
    lambda x, axis: np.cumsum(x, axis, x.dtype),
    lambda g, out, x, axis: flip(_running_sum(flip(g, [axis]), axis), [axis]),
    takes=p.REALS,
)


@op("ops.cumsum", "x, -1", "labels, 0, ms.float32")
def cumsum(x: Tensor, axis: int, dtype: DType | None = None) -> Tensor:
    return _running_sum(x if dtype is None else cast(x, dtype), axis_of(axis, filled(x).ndim))


op("ops.CumSum numpy.cumsum", "x, -1")(lambda x, axis: cumsum(x, axis))


@op("Tensor.cumsum", "x", "x, -1", "x, axis=0", "mask, 1", "mask, 1, dtype=ms.float32")
def _cumsum_method(x: Tensor, axis: int | None = None, dtype: DType | None = None) -> Tensor:
    """It widens small integers first, and casts to the dtype only afterwards."""
    is_small = x._data.dtype.kind in "biu" and x._data.dtype.itemsize < 4
    x = p.cast(x, dtypes.INT32) if is_small else x
    total = cumsum(p.reshape(x, (-1,)), 0) if axis is None else cumsum(x, axis)
    return total if dtype is None else cast(total, dtype)
