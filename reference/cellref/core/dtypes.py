"""Data types, and the type that an op on two of them gives."""

from typing import Any

import numpy as np

from cellref.refusing import refuse

NumpyType = np.dtype[Any]
Array = Any  # an ndarray, or the NumPy scalar that an op on 0-d arrays gives


class DType:
    def __init__(self, name: str, label: str) -> None:
        self._name, self._label = name, label

    def __str__(self) -> str:
        return self._label

    def __repr__(self) -> str:
        return f"mindspore.{self._name}" if self._name != "bool" else refuse("repr() of the bool dtype")

    def __reduce__(self) -> Any:
        return named, (self._name,)


_LABELS = "Bool Int8 Int16 Int32 Int64 UInt8 UInt16 UInt32 UInt64 Float16 Float32 Float64 Complex64 Complex128 BFloat16"
BY_NAME = {label.lower(): DType(label.lower(), label) for label in _LABELS.split()}
BY_NUMPY = {np.dtype(name): dtype for name, dtype in BY_NAME.items() if name != "bfloat16"}
BOOL, INT32, INT64, FLOAT16, FLOAT32 = map(np.dtype, ("bool", "int32", "int64", "float16", "float32"))


def named(name: str) -> DType:
    return BY_NAME[name]


def to_numpy(dtype: Any) -> NumpyType:
    if not isinstance(dtype, DType) or dtype._name == "bfloat16":
        refuse(f"the dtype {dtype}")
    return np.dtype(dtype._name)


def promote(left: NumpyType, right: NumpyType) -> NumpyType:
    """Unlike in NumPy, a float type wins over every integer type without growing."""
    kinds = left.kind + right.kind
    if "c" in kinds:
        if kinds == "cc":
            refuse("an op on complex64 and complex128")
        raise TypeError(f"Type implicit conversion between {BY_NUMPY[left]} and {BY_NUMPY[right]} is not supported.")
    if any(dtype.kind == "u" and dtype.itemsize > 1 for dtype in (left, right)):
        refuse("promotion of unsigned integers wider than 8 bits")
    if kinds.count("f") == 1:
        return left if left.kind == "f" else right
    return np.promote_types(left, right)


def promote_scalar(dtype: NumpyType, scalar: bool | int | float) -> NumpyType:
    """A Python number changes a tensor's type only when it is of a higher kind."""
    if dtype.kind in "fc" or isinstance(scalar, bool):
        return dtype
    if isinstance(scalar, float):
        return FLOAT32
    return INT64 if dtype.kind == "b" else dtype
