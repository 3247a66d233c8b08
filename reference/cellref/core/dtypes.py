"""Data types."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cellref.refusing import refuse

NumpyType = np.dtype[Any]
Array = NDArray[Any]  # An op on 0-d arrays gives a NumPy scalar, which passes for one.


class DType:
    def __init__(self, name: str, label: str) -> None:
        self._name, self._label = name, label

    def __str__(self) -> str:
        return self._label

    def __repr__(self) -> str:
        return f"mindspore.{self._name}" if self._name != "bool" else refuse("repr() of the bool dtype")

    def __reduce__(self) -> tuple[Callable[[str], "DType"], tuple[str]]:
        return named, (self._name,)


_LABELS = "Bool Int8 Int16 Int32 Int64 UInt8 UInt16 UInt32 UInt64 Float16 Float32 Float64 Complex64 Complex128 BFloat16"
BY_NAME = {label.lower(): DType(label.lower(), label) for label in _LABELS.split()}
BY_NUMPY = {np.dtype(name): dtype for name, dtype in BY_NAME.items() if name != "bfloat16"}
INT32, INT64, FLOAT32 = map(np.dtype, ("int32", "int64", "float32"))


def named(name: str) -> DType:
    return BY_NAME[name]


def to_numpy(dtype: object) -> NumpyType:
    if not isinstance(dtype, DType) or dtype._name == "bfloat16":
        refuse(f"the dtype {dtype}")
    return np.dtype(dtype._name)
