"""Ops that make new tensors."""

import numpy as np

from cellref.core import Tensor, dtypes, refuse, wrap
from cellref.core.dtypes import DType
from cellref.ops.arguments import Sizes, shape_of, tensor_of
from cellref.ops.table import Primitive, op


@op("ops.fill ops.Fill", "ms.float32, (2, 3), 1.5")
def fill(dtype: DType | None, shape: Sizes, value: float) -> Tensor:
    return wrap(np.full(shape_of(shape), np.asarray(value), dtypes.to_numpy(dtype) if dtype is not None else "float32"))


_SHAPED = "(2, 3), ms.int32"
op("ops.ones ops.Ones numpy.ones", _SHAPED)(lambda shape, dtype=None: fill(dtype, shape, 1))
op("ops.zeros ops.Zeros numpy.zeros", _SHAPED)(lambda shape, dtype=None: fill(dtype, shape, 0))
op("ops.ones_like ops.OnesLike", "x", "labels")(lambda x: fill(tensor_of(x).dtype, x.shape, 1))
op("ops.zeros_like ops.ZerosLike", "x", "labels")(lambda x: fill(tensor_of(x).dtype, x.shape, 0))
_HOT = "labels, 3, ms.Tensor(1.0), ms.Tensor(0.0)"


@op("ops.one_hot", _HOT, f"{_HOT}, 0")
def one_hot(indices: Tensor, depth: int, on_value: Tensor, off_value: Tensor, axis: int = -1) -> Tensor:
    if tensor_of(indices)._data.dtype.kind != "i" or tensor_of(on_value).dtype is not tensor_of(off_value).dtype:
        refuse("one_hot() with indices that are not integers, or values of different dtypes")
    hot = np.moveaxis(indices.asnumpy()[..., None] == np.arange(depth), -1, axis)
    return wrap(np.where(hot, on_value.asnumpy(), off_value.asnumpy()))


@op("ops.OneHot", _HOT, f"0; {_HOT}")
class OneHot(Primitive):
    def __init__(self, axis: int = -1) -> None:
        self.axis = axis

    def __call__(self, indices: Tensor, depth: int, on_value: Tensor, off_value: Tensor) -> Tensor:
        return one_hot(indices, depth, on_value, off_value, self.axis)


@op("numpy.array", "[1, 2]", "[1.5], ms.float16")
def _narrowed_array(obj: object, dtype: DType | None = None) -> Tensor:
    """mindspore.numpy narrows 64-bit types."""
    data = Tensor(obj, dtype).asnumpy()
    narrow = {"f8": np.float32, "i8": np.int32}.get(data.dtype.str[1:]) if dtype is None else None
    if narrow and not isinstance(obj, list | tuple | int | float):
        refuse("mindspore.numpy.array of a 64-bit array or tensor")
    return Tensor(data.astype(narrow or data.dtype))
