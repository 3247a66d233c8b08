"""Tensor's constructor."""

from collections.abc import Sequence
from typing import Protocol, cast

import numpy as np

from cellref.core import dtypes, trees
from cellref.core.dtypes import Array, DType
from cellref.core.lazy import Pending, Placeholder
from cellref.core.recording import is_on_tape
from cellref.core.seams import seam
from cellref.core.storage import Unreadable, may_share
from cellref.core.tensor import Tensor
from cellref.refusing import refuse


class Initializer(Protocol):
    def _make(self, shape: tuple[int, ...]) -> Array: ...


@seam
def initialise(
    self: Tensor,
    input_data: object = None,
    dtype: DType | None = None,
    shape: Sequence[int] | None = None,
    init: Initializer | None = None,
    *rest: object,
    **options: object,
) -> None:
    if rest or options:
        refuse(f"Tensor's argument {next(iter(options), 'after init')}")
    if input_data is None:
        self._data = cast(Array, _without_data(dtype, shape, init))
        return
    if shape is not None or init is not None:
        refuse("a Tensor given both data and shape or init")
    self._data = _convert(input_data, dtype)
    if isinstance(input_data, Tensor):
        if is_on_tape(input_data):
            refuse("Tensor() of a tensor that is being differentiated")
        may_share(input_data, self)


Tensor.__init__ = initialise  # type: ignore[method-assign,assignment]


def _without_data(dtype: DType | None, shape: Sequence[int] | None, init: Initializer | None) -> Unreadable:
    if dtype is None or not isinstance(shape, tuple | list):
        refuse("a Tensor with neither data nor a dtype and shape")
    if init is not None:
        return Pending(init._make(tuple(shape)).astype(dtypes.to_numpy(dtype)))
    if all(isinstance(size, int) for size in shape):
        refuse("a Tensor with a fixed shape and no data")
    return Placeholder(shape, dtypes.to_numpy(dtype))


def _convert(value: object, dtype: DType | None) -> Array:
    if isinstance(value, Tensor | np.ndarray | np.generic):
        data = np.array(value._data if isinstance(value, Tensor) else value)
    elif isinstance(value, int | float | complex | list | tuple):
        if trees.tensors(value):
            refuse("Tensor() of a sequence of tensors")
        try:
            data = np.array(value)
        except ValueError:
            refuse("Tensor() of a ragged sequence")
        if dtype is None and data.dtype == np.float64:
            data = data.astype(np.float32)
    else:
        refuse(f"Tensor() of a {type(value).__name__}")
    if data.dtype not in dtypes.BY_NUMPY:
        refuse(f"a tensor of {data.dtype}")
    return data if dtype is None else data.astype(dtypes.to_numpy(dtype), copy=False)
