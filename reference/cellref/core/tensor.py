"""The Tensor. Its operators and methods are attached by library/methods.py."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from cellref.core import dtypes
from cellref.core.dtypes import Array, DType
from cellref.core.storage import may_share
from cellref.refusing import refuse


class Tensor:
    _data: Array
    _sharers: list[Any] | None = None  # see storage.py
    _gradient_hooks: dict[int, Callable[..., Any]] | None = None
    _on_device: bool | None = None  # see autodiff/first_graph.py; None where unknown or not followed
    __array_priority__ = 100

    def __init__(
        self,
        input_data: Any = None,
        dtype: DType | None = None,
        shape: Any = None,
        init: Any = None,
        *rest: Any,
        **options: Any,
    ) -> None:
        if rest or options:
            refuse(f"Tensor's argument {next(iter(options), 'after init')}")
        if input_data is None:
            from cellref.core.lazy import without_data

            self._data = without_data(dtype, shape, init)
            return
        if shape is not None or init is not None:
            refuse("a Tensor given both data and shape or init")
        self._data = _convert(input_data, dtype)
        if isinstance(input_data, Tensor):
            from cellref.core.tape import is_on_tape

            if is_on_tape(input_data):
                refuse("Tensor() of a tensor that is being differentiated")
            may_share(input_data, self)
        else:
            self._on_device = False

    @property
    def shape(self) -> tuple[int, ...]:
        return self._data.shape  # type: ignore[no-any-return]

    @property
    def dtype(self) -> DType:
        return dtypes.BY_NUMPY[self._data.dtype]

    @property
    def ndim(self) -> int:
        return len(self._data.shape)

    @property
    def size(self) -> int:
        return int(self._data.size)

    def asnumpy(self) -> Array:
        return np.asarray(self._data)

    def __array__(self, dtype: Any = None, copy: Any = None) -> Array:
        return np.array(self.asnumpy(), dtype)

    def __hash__(self) -> int:
        return id(self)

    def __len__(self) -> int:
        if not self.shape:
            raise TypeError("Not support len of a 0-D tensor")
        return self.shape[0]

    def __iter__(self) -> Iterator[Tensor]:
        return (self[index] for index in range(len(self)))

    def __bool__(self) -> bool:
        if self.size == 0 or (self.size == 1 and self.ndim > 1):
            refuse(f"the truth of a tensor of shape {self.shape}")
        return bool(self._scalar())

    def __int__(self) -> int:
        return int(self._scalar())

    def __float__(self) -> float:
        return float(self._scalar())

    def __index__(self) -> int:
        if self._data.dtype.kind not in "iub":
            refuse("a float tensor used as an index")
        return int(self._scalar())

    def _scalar(self) -> Any:
        if self.size != 1:
            raise ValueError("Only a tensor of one element can be converted to a Python scalar.")
        return self.asnumpy().item()

    def __deepcopy__(self, memo: dict[int, Any]) -> Tensor:
        return wrap(np.array(self._data))

    def __copy__(self) -> Tensor:
        return may_share(self, wrap(self._data))

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...
        def __getitem__(self, index: Any) -> Tensor: ...
        def __neg__(self) -> Tensor: ...
        def __add__(self, other: Any) -> Tensor: ...
        def __radd__(self, other: Any) -> Tensor: ...
        def __sub__(self, other: Any) -> Tensor: ...
        def __rsub__(self, other: Any) -> Tensor: ...
        def __mul__(self, other: Any) -> Tensor: ...
        def __rmul__(self, other: Any) -> Tensor: ...
        def __truediv__(self, other: Any) -> Tensor: ...
        def __rtruediv__(self, other: Any) -> Tensor: ...


_new = object.__new__


def wrap(data: Array) -> Tensor:
    """A tensor around an array, with no copy and no check."""
    tensor = _new(Tensor)
    tensor._data = data
    return tensor


def zeros_like(tensor: Tensor) -> Tensor:
    return wrap(np.zeros(tensor._data.shape, tensor._data.dtype))


def ones_like(tensor: Tensor) -> Tensor:
    return wrap(np.ones(tensor._data.shape, tensor._data.dtype))


def _convert(value: Any, dtype: DType | None) -> Array:
    if isinstance(value, Tensor):
        data = np.array(value._data)
    elif isinstance(value, np.ndarray | np.generic):
        data = np.array(value)
    elif isinstance(value, bool | int | float | complex | list | tuple):
        if isinstance(value, list | tuple) and _holds_tensor(value):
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


def _holds_tensor(items: list[Any] | tuple[Any, ...]) -> bool:
    return any(isinstance(item, Tensor) or (isinstance(item, list | tuple) and _holds_tensor(item)) for item in items)
