"""Tensors without data: those that an initializer fills later, and the shapes that set_inputs takes."""

from typing import Any

from cellref.core import dtypes
from cellref.core.dtypes import Array
from cellref.core.storage import Unreadable
from cellref.core.tensor import Tensor
from cellref.profile.cell import LazyInput
from cellref.profile.switch import setting
from cellref.refusing import refuse


class Pending(Unreadable):
    """What an initializer will give."""

    def __init__(self, data: Array) -> None:
        super().__init__(data)
        self.value = data

    def __array__(self, *_: Any, **__: Any) -> Array:
        if _lazy_inputs() is LazyInput.REJECTED:
            raise RuntimeError("The tensor is not initialised; call init_data() first.")
        refuse("an op on a lazy tensor that nothing has initialised")


class Placeholder(Unreadable):
    """A shape in which None or a Symbol stands for any size."""

    def __init__(self, sizes: tuple[Any, ...], dtype: dtypes.NumpyType) -> None:
        self.sizes, self.dtype, self.ndim = sizes, dtype, len(sizes)
        self.shape = tuple(size if isinstance(size, int) else -1 for size in sizes)

    def __array__(self, *_: Any, **__: Any) -> Array:
        refuse("the data of a tensor that has only a shape")


class Symbol:
    """A dynamic size with constraints."""

    def __init__(self, max: int = 0, min: int = 1, divisor: int = 1, remainder: int = 0) -> None:
        if not (min > 0 and divisor > 0 and 0 <= remainder < divisor and (max <= 0 or max > min)):
            refuse("a Symbol with inconsistent bounds")
        self.max, self.min, self.divisor, self.remainder = max, min, divisor, remainder

    def _admits(self, size: int) -> bool:
        return self.min <= size and (self.max <= 0 or size <= self.max) and size % self.divisor == self.remainder


def _lazy_inputs() -> LazyInput:
    return setting(LazyInput)


def without_data(dtype: Any, shape: Any, init: Any) -> Unreadable:
    if dtype is None or not isinstance(shape, tuple | list):
        refuse("a Tensor with neither data nor a dtype and shape")
    if init is not None:
        return Pending(init._make(tuple(shape)).astype(dtypes.to_numpy(dtype)))
    if all(isinstance(size, int) for size in shape):
        refuse("a Tensor with a fixed shape and no data")
    return Placeholder(tuple(shape), dtypes.to_numpy(dtype))


def has_init(tensor: Tensor) -> bool:
    return type(tensor._data) is Pending


def init_data(tensor: Tensor) -> Tensor:
    if has_init(tensor):
        tensor._data = tensor._data.value
    return tensor


def fill_eager_arguments(args: tuple[Any, ...]) -> None:
    for arg in args:
        if isinstance(arg, Tensor) and type(arg._data) is Pending and _lazy_inputs() is LazyInput.FILLED:
            init_data(arg)
