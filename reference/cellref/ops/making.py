"""Ops that make new tensors."""

import math
from collections.abc import Sequence

import numpy as np

from cellref.core import Array, Tensor, dtypes, refuse, wrap
from cellref.core.dtypes import DType
from cellref.ops.arguments import Sizes, shape_of, tensor_of
from cellref.ops.conversions import spelt_dtype
from cellref.ops.primitives import Operand
from cellref.ops.table import Primitive, op

_FLOAT32, _INT32, _INT64 = map(dtypes.named, ("float32", "int32", "int64"))


def _typed(data: Array, dtype: DType) -> Tensor:
    target = dtypes.to_numpy(dtype)
    if target.kind in "iu" and not ((np.iinfo(target).min <= data) & (data <= np.iinfo(target).max)).all():
        refuse(f"making a {dtype} tensor of numbers outside its range")
    return wrap(data.astype(target))


@op("ops.fill ops.Fill", "ms.float32, (2, 3), 1.5", "ms.int32, (2, 3), 1", "ms.float32, (), 1")
def fill(dtype: DType | None, shape: Sizes, value: float) -> Tensor:
    sizes = shape_of(shape)
    if min(sizes, default=1) < 1:
        refuse("making a tensor without elements")
    return wrap(np.full(sizes, _typed(np.asarray(value), dtype or _FLOAT32)._data))


def _constants(name: str, value: int) -> None:
    def shaped(shape: Sizes, dtype: DType | None = None) -> Tensor:
        return fill(dtype, shape, value)

    def like(x: Tensor, *, dtype: DType | None = None) -> Tensor:
        return fill(dtype or tensor_of(x).dtype, x.shape, value)

    typed = ("(2, 3), ms.int32", "3, ms.float32", "(), ms.float32")
    op(f"ops.{name}", *typed, "(2, 3)")(shaped)
    op(f"numpy.{name}", *typed[:2], "(2, 3)", "(2, 3), 'float32'")(
        lambda shape, dtype=None: shaped(shape, dtype and spelt_dtype(dtype))
    )
    op(f"ops.{name.title()}", *typed)(shaped)
    op(f"mint.{name}", "(2, 3)", "(2, 3), dtype=ms.int32")(lambda shape, *, dtype=None: shaped(shape, dtype))
    op(f"ops.{name}_like", "x", "x, dtype=ms.int32")(like)
    op(f"ops.{name.title()}Like ops.composite.{name}_like numpy.{name}_like", "x")(lambda x: like(x))
    op(f"Tensor.new_{name}", "x, (3, 2)")(lambda x, shape: shaped(shape, x.dtype))


_constants("ones", 1)
_constants("zeros", 0)


@op("ops.full", "(2, 3), 1.5", "(2, 3), 2.0, dtype=ms.float32")
def full(shape: Sizes, value: float, *, dtype: DType | None = None) -> Tensor:
    """Without a dtype it makes integers, even of a float."""
    return fill(dtype or _INT64, shape, value)


op("numpy.full", "(2, 3), 1.5", "(2,), 2.0, ms.float16")(
    lambda shape, value, dtype=None: fill(dtype or (_FLOAT32 if isinstance(value, float) else _INT32), shape, value)
)
op("Tensor.fill", "x, 2.0")(lambda x, value: fill(x.dtype, x.shape, value))


@op("ops.full_like", "x, 2.0")
def full_like(x: Tensor, value: float, *, dtype: DType | None = None) -> Tensor:
    return fill(dtype or tensor_of(x).dtype, x.shape, value)


@op("ops.scalar_to_tensor", "1.5", "2, ms.int32")
def scalar_to_tensor(value: float, dtype: DType = _FLOAT32) -> Tensor:
    return fill(dtype, (), value)


@op("ops.ScalarToTensor", "1.5", "2, ms.int32")
class ScalarToTensor(Primitive):
    def __call__(self, value: float, dtype: DType = _FLOAT32) -> Tensor:
        return scalar_to_tensor(value, dtype)


@op("ops.tuple_to_array ops.TupleToArray", "(1, 2)", "(1.5,)")
def tuple_to_array(values: Sequence[float]) -> Tensor:
    kinds = set(map(type, values))
    if kinds not in ({int}, {float}):
        refuse("tuple_to_array() of anything but integers alone or floats alone")
    return _typed(np.array(values), _INT32 if kinds == {int} else _FLOAT32)


@op("ops.eye", "2", "2, 3, ms.int32")
@op("mint.eye numpy.eye", "2", "2, 3")
def eye(rows: int, columns: int | None = None, dtype: DType | None = None) -> Tensor:
    shape = shape_of((rows, rows if columns is None else columns))
    return _typed(np.eye(shape[0], shape[1]), dtype or _FLOAT32) if min(shape) > 0 else refuse("eye() without elements")


op("ops.Eye", "2, 3, ms.float32")(lambda rows, columns, dtype: eye(rows, columns, dtype))


def _number(value: Operand) -> float:
    if not isinstance(value, Tensor):
        return value
    number: float = value.asnumpy().item() if value.ndim == 0 else refuse("an end of a range that is not 0-d")
    return number


def _steps(start: float, stop: float | None, step: float) -> Array:
    start, stop = (0, start) if stop is None else (start, stop)
    if (stop - start) * step <= 0 or max(abs(start), abs(stop)) > 2**24:
        refuse("a range that is empty, or that single precision cannot count")
    first, last, stride = np.array([start, stop, step], np.float32)
    counts = (stop - start) / step, (last - first) / stride, (float(last) - float(first)) / float(stride)
    if len(set(map(math.ceil, counts))) > 1 or counts[0] > 1_000_000:
        refuse("a range whose length depends on rounding, or is above a million")
    return start + np.arange(math.ceil(counts[0])) * step


_RANGES = ("4", "5, 0, -2", "0, 1, 0.25", "0.5, 2.0, 0.5", "4, dtype=ms.float32")


@op("ops.arange", *_RANGES)
def arange(start: float = 0, stop: float | None = None, step: float = 1, *, dtype: DType | None = None) -> Tensor:
    values = _steps(start, stop, step)
    return _typed(values, dtype or (_FLOAT32 if values.dtype.kind == "f" or isinstance(stop, float) else _INT64))


@op("numpy.arange", *_RANGES)
def _narrow_range(start: float, stop: float | None = None, step: float = 1, dtype: DType | None = None) -> Tensor:
    has_float = any(isinstance(number, float) for number in (start, stop, step))
    return arange(start, stop, step, dtype=dtype or (_FLOAT32 if has_float else _INT32))


@op("ops.range", "1, 6, 2", "ints(1), ints(6), ints(2)")
def _range(start: Operand, stop: Operand, step: Operand) -> Tensor:
    return arange(_number(start), _number(stop), _number(step))


@op("numpy.linspace", "0, 1, 4", "0.5, -2.0, 4")
@op("ops.linspace", "0, 1, 4", "0.5, -2.0, 4", "ms.Tensor(0.0), ms.Tensor(0.5), 4")
def linspace(start: Operand, stop: Operand, count: int) -> Tensor:
    if count < 1:
        refuse("linspace() without elements")
    values = np.linspace(_number(start), _number(stop), count)
    return _typed(values, start.dtype if isinstance(start, Tensor) else _FLOAT32)


_HOT = "labels, 3, ms.Tensor(1.0), ms.Tensor(0.0)"


@op("ops.one_hot", "labels, 3", "labels, 3, 1.0, 0.0", _HOT, f"{_HOT}, 0")
def one_hot(indices: Tensor, depth: int, on_value: Operand = 1, off_value: Operand = 0, axis: int = -1) -> Tensor:
    on_value, off_value = (value if isinstance(value, Tensor) else Tensor(value) for value in (on_value, off_value))
    if tensor_of(indices)._data.dtype.kind != "i" or on_value.dtype is not off_value.dtype:
        refuse("one_hot() with indices that are not integers, or values of different dtypes")
    if depth < 1 or not -1 <= axis <= indices.ndim or on_value.size != 1 or off_value.size != 1:
        refuse("one_hot() with a depth or an axis out of range, or with more than one value")
    hot = np.moveaxis(indices.asnumpy()[..., None] == np.arange(depth), -1, axis)
    return wrap(np.where(hot, on_value.asnumpy(), off_value.asnumpy()))


@op("ops.OneHot", _HOT, f"0; {_HOT}")
class OneHot(Primitive):
    def __init__(self, axis: int = -1) -> None:
        self.axis = axis

    def __call__(self, indices: Tensor, depth: int, on_value: Tensor, off_value: Tensor) -> Tensor:
        return one_hot(indices, depth, on_value, off_value, self.axis)


@op("numpy.array numpy.asarray", "[1, 2]", "[1.5]", "[[1.5]]", "[1.5], ms.float16", "1.5")
def _narrowed_array(obj: object, dtype: DType | None = None) -> Tensor:
    """mindspore.numpy narrows 64-bit types."""
    data = Tensor(obj, dtype).asnumpy()
    narrow = {"f8": np.float32, "i8": np.int32}.get(data.dtype.str[1:]) if dtype is None else None
    if narrow and not isinstance(obj, list | tuple | int | float):
        refuse("mindspore.numpy.array of a 64-bit array or tensor")
    return Tensor(data.astype(narrow or data.dtype))
