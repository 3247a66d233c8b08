"""Tensors without data: those that an initializer fills later, and the shapes that set_inputs takes."""

from collections.abc import Sequence
from typing import NoReturn

from cellref.core.dtypes import Array, NumpyType
from cellref.core.release import holds
from cellref.core.storage import Unreadable
from cellref.core.tensor import Tensor
from cellref.profile import LazyInput
from cellref.refusing import refuse


class Pending(Unreadable):
    """What an initializer will give."""

    def __init__(self, data: Array) -> None:
        super().__init__(data)
        self.value = data

    def __array__(self, *_: object, **__: object) -> NoReturn:
        if holds(LazyInput.REJECTED):
            raise RuntimeError("The tensor is not initialised; call init_data() first.")
        refuse("an op on a lazy tensor that nothing has initialised")


class Symbol:
    """A dynamic size with constraints."""

    def __init__(self, max: int = 0, min: int = 1, divisor: int = 1, remainder: int = 0) -> None:
        if not (min > 0 and divisor > 0 and 0 <= remainder < divisor and (max <= 0 or max > min)):
            refuse("a Symbol with inconsistent bounds")
        self.max, self.min, self.divisor, self.remainder = max, min, divisor, remainder

    def _admits(self, size: int) -> bool:
        return self.min <= size and (self.max <= 0 or size <= self.max) and size % self.divisor == self.remainder


class Placeholder(Unreadable):
    """A shape in which None or a Symbol stands for any size."""

    def __init__(self, sizes: Sequence[int | Symbol | None], dtype: NumpyType) -> None:
        self.sizes, self.dtype, self.ndim = tuple(sizes), dtype, len(sizes)
        self.shape = tuple(size if isinstance(size, int) else -1 for size in sizes)

    def __array__(self, *_: object, **__: object) -> NoReturn:
        refuse("the data of a tensor that has only a shape")


def has_init(tensor: Tensor) -> bool:
    return isinstance(tensor._data, Pending)


def init_data(tensor: Tensor) -> Tensor:
    if isinstance(tensor._data, Pending):
        tensor._data = tensor._data.value
    return tensor
