"""The dtype that an op on two operands computes in."""

import numpy as np

from cellref.core import Tensor, dtypes, holds, refuse, runtime
from cellref.core.dtypes import NumpyType
from cellref.profile import ScalarTensorPromotion


def common_dtype(op: str, x: object, y: object) -> NumpyType:
    if isinstance(x, Tensor) and isinstance(y, Tensor):
        return _of_tensors(x, y)
    tensor, number = (x, y) if isinstance(x, Tensor) else (y, x)
    if not isinstance(tensor, Tensor) or not isinstance(number, int | float):
        if isinstance(tensor, Tensor) and isinstance(number, str | None) and "equal" not in op:
            raise TypeError(f"For '{op}', an operand cannot be {type(number).__name__}.")
        refuse(f"{op} of {type(x).__name__} and {type(y).__name__}")
    if isinstance(x, np.floating) and not runtime.compiled:
        refuse(f"{op} with a NumPy number on the left, which makes a NumPy array of the tensor")
    dtype = tensor._data.dtype
    if dtype.kind not in "fc" and not isinstance(number, bool):  # Only a number of a higher kind changes the dtype.
        dtype = dtypes.FLOAT32 if isinstance(number, float) else dtypes.INT64 if dtype.kind == "b" else dtype
    if dtype.kind in "iu" and not np.iinfo(dtype).min <= number <= np.iinfo(dtype).max:
        refuse(f"{op} of a {dtype} tensor and a number outside its range")
    return dtype


def _of_tensors(x: Tensor, y: Tensor) -> NumpyType:
    left, right = x._data.dtype, y._data.dtype
    kinds = left.kind + right.kind
    if left == right:
        return left
    if kinds == "cc":
        refuse("an op on complex64 and complex128")
    if "c" in kinds:
        raise TypeError(f"Type implicit conversion between {x.dtype} and {y.dtype} is not supported.")
    if any(dtype.kind == "u" and dtype.itemsize > 1 for dtype in (left, right)):
        refuse("promotion of unsigned integers wider than 8 bits")
    if kinds.count("f") == 1:  # Unlike in NumPy, a float type wins over every integer type without growing.
        return left if left.kind == "f" else right
    wider, of_shaped = np.promote_types(left, right), left if x.ndim else right
    has_wider_scalar = (x.ndim == 0) != (y.ndim == 0) and "b" not in kinds and of_shaped != wider
    if has_wider_scalar and holds(ScalarTensorPromotion.LIKE_A_NUMBER):
        return refuse("compiled promotion between a tensor and a wider 0-d tensor") if runtime.compiled else of_shaped
    return wider
