"""Ops as functions. Arguments stand in MindSpore's order; api/signatures.py maps each release's names to them."""

import builtins
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cellref.core import dtypes
from cellref.core import primitives as p
from cellref.core.tensor import Tensor, wrap
from cellref.profile.autodiff import IntegerResults
from cellref.profile.library import SplitArguments, TensorExponent
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import runtime


def _unary(primitive: p.Primitive) -> Callable[[Any], Tensor]:
    return lambda x: primitive(x)


def _binary(primitive: p.Binary) -> Callable[[Any, Any], Tensor]:
    return lambda x, y: primitive(x, y)


abs, neg, square, sqrt, exp, log = map(_unary, (p.absolute, p.neg, p.square, p.sqrt, p.exp, p.log))
sin, cos, tanh, sigmoid, relu, sign = map(_unary, (p.sin, p.cos, p.tanh, p.sigmoid, p.relu, p.sign))
floor, round, real, imag, logical_not = map(_unary, (p.floor, p.rint, p.real, p.imag, p.logical_not))
add, sub, mul, maximum, minimum = map(_binary, (p.add, p.sub, p.mul, p.maximum, p.minimum))
equal, not_equal, less, less_equal = map(_binary, (p.equal, p.not_equal, p.less, p.less_equal))
greater, greater_equal = map(_binary, (p.greater, p.greater_equal))
logical_and, logical_or = map(_binary, (p.logical_and, p.logical_or))


def tensor_of(value: Any) -> Tensor:
    return value if isinstance(value, Tensor) else refuse(f"a {type(value).__name__} where an op takes a tensor")


def _widens_integers() -> bool:
    return holds(IntegerResults.WIDENED)


def _is_float(value: Any) -> bool:
    return value._data.dtype.kind in "fc" if isinstance(value, Tensor) else isinstance(value, float)


def div(x: Any, y: Any) -> Tensor:
    if isinstance(x, Tensor) and not _is_float(x) and not _is_float(y) and _widens_integers():
        x = p.cast(x, dtypes.FLOAT32)
    return p.div(x, y)


def pow(x: Any, y: Any) -> Tensor:
    many_exponents = isinstance(x, Tensor) and isinstance(y, Tensor) and y.size > 1
    if many_exponents and runtime.recording and holds(TensorExponent.UNRELIABLE):
        refuse("the gradient of a power with a tensor of exponents, which this release can get wrong")
    return p.power(x, y)


def cast(x: Any, dtype: Any) -> Tensor:
    x = x if isinstance(x, Tensor) else Tensor(x)
    on_device = x._on_device
    result = p.cast(x, dtypes.to_numpy(dtype))
    if runtime.keeps_graphs and result.dtype is x.dtype:  # the release runs no kernel
        x._on_device = result._on_device = on_device
    return result


def axis_of(axis: Any, rank: int) -> int:
    if type(axis) is not int or rank == 0:
        refuse("an axis that is not an int, or an axis of a 0-d tensor")
    if not -rank <= axis < rank:
        raise ValueError(f"The axis {axis} is out of range for {rank} dimensions.")
    return axis % rank


def axes_of(x: Any, axis: Any) -> tuple[int, ...]:
    if axis is None or axis == ():
        return tuple(range(tensor_of(x).ndim))
    return tuple(axis_of(one, tensor_of(x).ndim) for one in (axis if isinstance(axis, tuple | list) else [axis]))


def reduce_sum(x: Any, axis: Any = None, keep_dims: bool = False) -> Tensor:
    return p.reduce_sum(x, axes_of(x, axis), keep_dims)


def sum(x: Any, dim: Any = None, keepdim: bool = False) -> Tensor:
    if not _is_float(tensor_of(x)) and _widens_integers():
        x = p.cast(x, dtypes.INT64)
    elif x._data.dtype.kind == "b":
        x = p.cast(x, dtypes.INT32)
    return reduce_sum(x, dim, keepdim)


def mean(x: Any, axis: Any = None, keep_dims: bool = False) -> Tensor:
    return p.reduce_mean(x, axes_of(x, axis), keep_dims)


def amax(x: Any, axis: Any = None, keepdims: bool = False) -> Tensor:
    return p.reduce_max(x, axes_of(x, axis), keepdims)


def amin(x: Any, axis: Any = None, keepdims: bool = False) -> Tensor:
    return p.reduce_min(x, axes_of(x, axis), keepdims)


def _sizes(shape: Any) -> tuple[int, ...]:
    sizes = tuple(shape) if isinstance(shape, tuple | list) else (shape,)
    return sizes if all(type(size) is int for size in sizes) else refuse("a shape that is not made of Python integers")


def reshape(x: Any, shape: Any) -> Tensor:
    if not isinstance(shape, tuple):
        refuse("reshape() to a shape that is not a tuple")
    return p.reshape(x, _sizes(shape))


def expand_dims(x: Any, axis: int) -> Tensor:
    at = axis_of(axis, tensor_of(x).ndim + 1)
    return p.reshape(x, (*x.shape[:at], 1, *x.shape[at:]))


def squeeze(x: Any, axis: Any = None) -> Tensor:
    axes = axes_of(x, axis)
    if axis not in (None, ()) and any(x.shape[at] != 1 for at in axes):
        refuse("squeeze() of an axis that is not of size 1")
    return p.reshape(x, tuple(size for at, size in enumerate(x.shape) if size != 1 or at not in axes))


def transpose(x: Any, order: Any) -> Tensor:
    return p.transpose(x, tuple(axis_of(axis, tensor_of(x).ndim) for axis in order))


def broadcast_to(x: Any, shape: Any) -> Tensor:
    return p.broadcast_to(x, _sizes(shape)) if -1 not in shape else refuse("broadcast_to() with -1")


def cat(tensors: Sequence[Any], axis: int = 0) -> Tensor:
    if not isinstance(tensors, tuple | list) or len({tensor_of(x).dtype for x in tensors}) != 1:
        refuse("joining anything but a sequence of tensors of one dtype")
    return p.concatenate(tensors, axis_of(axis, tensors[0].ndim))


def stack(tensors: Sequence[Any], axis: int = 0) -> Tensor:
    return cat([expand_dims(x, axis) for x in tensors], axis)


def split(x: Any, split_size_or_sections: Any, axis: int = 0) -> tuple[Tensor, ...]:
    if holds(SplitArguments.AXIS_FIRST):
        refuse("split() on a release where it takes an axis first")
    return split_by_size(x, split_size_or_sections, axis)


def split_by_size(x: Any, split_size_or_sections: Any, axis: int) -> tuple[Tensor, ...]:
    at, size = axis_of(axis, tensor_of(x).ndim), split_size_or_sections
    total = x.shape[at]
    sizes = [builtins.min(size, total - start) for start in range(0, total, size)] if type(size) is int else list(size)
    if builtins.sum(sizes) != total:
        raise ValueError(f"The sections {sizes} do not add up to {total}.")
    ends = np.cumsum(sizes).tolist()
    return tuple(
        p.gather(x, (slice(None),) * at + (slice(end - size, end),)) for size, end in zip(sizes, ends, strict=True)
    )


def matmul(x: Any, y: Any) -> Tensor:
    if tensor_of(x).dtype is not tensor_of(y).dtype or 0 in (x.ndim, y.ndim):
        refuse("matmul of different dtypes, or of a 0-d tensor")
    product = p.matmul(
        p.reshape(x, (1, -1)) if x.ndim == 1 else x, p.reshape(y, (-1, 1)) if y.ndim == 1 else y, False, False
    )
    if 1 not in (x.ndim, y.ndim):
        return product
    *batch, rows, columns = product.shape
    return p.reshape(product, (*batch, *[rows] * (x.ndim > 1), *[columns] * (y.ndim > 1)))


def select(condition: Any, x: Any, y: Any) -> Tensor:
    shapes = {value.shape for value in (condition, x, y) if isinstance(value, Tensor)}
    if tensor_of(condition)._data.dtype.kind != "b" or len(shapes) > 1:
        refuse("select() with a condition that is not boolean, or with different shapes")
    return p.select(x, y, condition.asnumpy())


def clip_by_value(x: Any, low: Any = None, high: Any = None) -> Tensor:
    if low is None and high is None:
        raise ValueError("At least one of the two bounds must be given.")
    x = tensor_of(x) if low is None else p.maximum(x, low)
    return x if high is None else p.minimum(x, high)


def _shifted(x: Any, axis: Any) -> tuple[Tensor, tuple[int, ...]]:
    axes = (axis_of(axis, tensor_of(x).ndim),)
    return x - p.constant_max(x, axes), axes


def softmax(x: Any, axis: int = -1) -> Tensor:
    shifted, axes = _shifted(x, axis)
    powers = p.exp(shifted)
    return powers / p.reduce_sum(powers, axes, True)


def log_softmax(x: Any, axis: int = -1) -> Tensor:
    shifted, axes = _shifted(x, axis)
    return shifted - p.log(p.reduce_sum(p.exp(shifted), axes, True))


def one_hot(indices: Any, depth: int, on_value: Any, off_value: Any, axis: int = -1) -> Tensor:
    if tensor_of(indices)._data.dtype.kind != "i" or tensor_of(on_value).dtype is not tensor_of(off_value).dtype:
        refuse("one_hot() with indices that are not integers, or values of different dtypes")
    hot = np.moveaxis(indices.asnumpy()[..., None] == np.arange(depth), -1, axis)
    return wrap(np.where(hot, on_value.asnumpy(), off_value.asnumpy()))


def fill(dtype: Any, shape: Any, value: Any) -> Tensor:
    return wrap(np.full(_sizes(shape), np.asarray(value), dtypes.FLOAT32 if dtype is None else dtypes.to_numpy(dtype)))


def ones(shape: Any, dtype: Any = None) -> Tensor:
    return fill(dtype, shape, 1)


def zeros(shape: Any, dtype: Any = None) -> Tensor:
    return fill(dtype, shape, 0)


def ones_like(x: Any) -> Tensor:
    return fill(tensor_of(x).dtype, x.shape, 1)


def zeros_like(x: Any) -> Tensor:
    return fill(tensor_of(x).dtype, x.shape, 0)


def shape(x: Any) -> tuple[int, ...]:
    return tensor_of(x).shape


def dtype(x: Any) -> dtypes.DType:
    return tensor_of(x).dtype


def size(x: Any) -> int:
    return math.prod(tensor_of(x).shape)


def depend(value: Any, expr: Any) -> Any:
    return value


def index_dtype() -> dtypes.NumpyType:
    return dtypes.INT64 if _widens_integers() else dtypes.INT32


def remainder(x: Any, y: Any) -> Tensor:
    """Of integers that are not negative, where every convention agrees."""
    operands = [np.asarray(value) for value in (x, y)]
    if any(
        operand.dtype.kind != "i" or (operand < least).any() for operand, least in zip(operands, (0, 1), strict=True)
    ):
        refuse("the remainder of floats or of negative numbers")
    return p.sub(x, p.mul(wrap((operands[0] // operands[1]).astype(x._data.dtype)), y))
