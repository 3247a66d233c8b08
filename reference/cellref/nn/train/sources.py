"""The data sets that a pipeline starts from."""

import functools
from collections.abc import Iterable, Iterator
from itertools import islice
from types import GeneratorType
from typing import Any

import numpy as np

from cellref.core import Tensor, refuse
from cellref.nn.initializers import generator
from cellref.nn.train.datasets import Dataset, Names, Row, check_workers, column_names_of, column_of
from cellref.ops.table import export


@export("dataset.GeneratorDataset")
class GeneratorDataset(Dataset):
    def __init__(
        self,
        source: Any,
        column_names: Names | None = None,
        *,
        num_samples: int | None = None,
        num_parallel_workers: int = 1,
        shuffle: bool | None = None,
        python_multiprocessing: bool = True,
    ) -> None:
        check_workers(num_parallel_workers)
        source = list(source) if isinstance(source, zip) else source
        is_indexed = hasattr(source, "__getitem__")
        if not (hasattr(source, "__len__") if is_indexed else callable(source) or isinstance(source, Iterable)):
            refuse("a source that can be neither indexed up to a length, nor iterated, nor called")
        if column_names is None or not isinstance(shuffle, bool | None):
            refuse("a GeneratorDataset without column names, or with a kind of shuffle")
        if num_samples is not None and (type(num_samples) is not int or num_samples < 1):
            refuse("a num_samples that is not a positive int")
        self.source, self._names, self._limit = source, column_names_of(column_names), num_samples
        self.column_names, self._shuffles, self._is_spent = list(self._names), shuffle is not False, False
        self._length = len(source) if hasattr(source, "__len__") else None
        self._rows, self._size = self._read, functools.cache(self._count)

    def _items(self) -> Iterable[object]:
        source = self.source
        if hasattr(source, "__getitem__"):
            order = generator().permutation(len(source)) if self._shuffles else np.arange(len(source))
            return (source[index] for index in order)
        if self._is_spent:
            refuse("a second pass over a generator object, which only some releases can rewind")
        self._is_spent = isinstance(source, GeneratorType)
        return source if isinstance(source, Iterable) else source()

    def _read(self) -> Iterator[Row]:
        count = 0
        for item in islice(self._items(), self._limit):
            values = (item,) if isinstance(item, np.ndarray | Tensor | int | float) else item
            if not isinstance(values, tuple | list):
                refuse(f"a row of a data set that is a {type(item).__name__}")
            if len(values) != len(self._names):
                raise ValueError(f"A row has {len(values)} values for the columns {self._names}.")
            count += 1
            yield tuple(map(column_of, values))
        if self._length is not None and count != self._size():
            refuse("a source whose rows are not as many as its length says")

    def _count(self) -> int:
        if self._length is None:
            return sum(1 for _ in self._read())
        return min(self._length, self._limit or self._length)


@export("dataset.NumpySlicesDataset")
class NumpySlicesDataset(GeneratorDataset):
    def __init__(
        self,
        data: Any,
        column_names: Names | None = None,
        num_samples: int | None = None,
        num_parallel_workers: int = 1,
        shuffle: bool | None = None,
    ) -> None:
        columns = tuple(data.values()) if isinstance(data, dict) else data if isinstance(data, tuple) else (data,)
        if not columns or not all(map(_is_uniform, columns)):
            refuse("a NumpySlicesDataset of anything but arrays, and lists of like values")
        if len(set(map(len, columns))) > 1:
            raise ValueError("The columns must be of one length.")
        own_names = list(data) if isinstance(data, dict) else [f"column_{at}" for at in range(len(columns))]
        names = own_names if column_names is None else column_names_of(column_names)
        if len(names) != len(columns):
            raise ValueError(f"There are {len(columns)} columns, but {len(names)} names.")
        rows = list(zip(*columns, strict=True))
        super().__init__(
            rows, names, num_samples=num_samples, num_parallel_workers=num_parallel_workers, shuffle=shuffle
        )


def _is_uniform(column: object) -> bool:
    """Old releases turn a list into one array, and new ones each of its items."""
    if isinstance(column, np.ndarray):
        return column.ndim > 0 and len(column) > 0
    return isinstance(column, list) and len({(item.shape, item.dtype) for item in map(column_of, column)}) == 1
