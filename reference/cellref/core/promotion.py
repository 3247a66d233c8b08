"""Bring an op's two operands to one dtype."""

from collections.abc import Callable
from typing import Any

import numpy as np

from cellref.core import dtypes
from cellref.core.tensor import Tensor, wrap
from cellref.profile.autodiff import ScalarTensorPromotion
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import runtime


def promoted(op: str, x: Any, y: Any, cast: Callable[..., Tensor]) -> tuple[Tensor, Tensor]:
    if isinstance(x, Tensor) and isinstance(y, Tensor):
        dtype = _common(x, y)
    else:
        tensor, number = (x, y) if isinstance(x, Tensor) else (y, x)
        if not isinstance(tensor, Tensor) or not isinstance(number, int | float):
            if isinstance(tensor, Tensor) and (number is None or isinstance(number, str)) and "equal" not in op:
                raise TypeError(f"For '{op}', an operand cannot be {type(number).__name__}.")
            refuse(f"{op} of {type(x).__name__} and {type(y).__name__}")
        dtype = dtypes.promote_scalar(tensor._data.dtype, number)
        if dtype.kind in "iu" and not np.iinfo(dtype).min <= number <= np.iinfo(dtype).max:
            refuse(f"{op} of a {dtype} tensor and a number outside its range")

    def operand(value: Any) -> Tensor:
        if not isinstance(value, Tensor):
            return wrap(dtype.type(value))
        return value if value._data.dtype == dtype else cast(value, dtype)

    return operand(x), operand(y)


def _common(x: Tensor, y: Tensor) -> dtypes.NumpyType:
    left, right = x._data.dtype, y._data.dtype
    if left == right:
        return left  # type: ignore[no-any-return]
    dtype = dtypes.promote(left, right)
    if (
        (x.ndim == 0) != (y.ndim == 0)
        and (left.kind == "f") == (right.kind == "f")
        and "b" not in (left.kind, right.kind)
    ):
        shaped = left if x.ndim else right
        if shaped != dtype and holds(ScalarTensorPromotion.LIKE_A_NUMBER):
            if runtime.run is not None:
                refuse("compiled promotion between a tensor and a wider 0-d tensor")
            return shaped  # type: ignore[no-any-return]
    return dtype
