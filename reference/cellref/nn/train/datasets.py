"""Data sets in memory. Rows are made one by one as they are asked for, where a release works ahead in threads.

A shuffle is seeded, but its order is the engine's own.
"""

import math
import os
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import Generic, NoReturn, Self, TypeVar, cast

import numpy as np

from cellref.core import Array, Function, Tensor, dtypes, holds, refuse, trees, wrap
from cellref.nn.initializers import generator
from cellref.nn.train.settings import require_positive, require_type
from cellref.ops.table import export
from cellref.profile import DatasetLength

Row = tuple[Array, ...]
Names = str | Sequence[str]
T = TypeVar("T")
Arranged = TypeVar("Arranged")  # A row is given as a list or as a dict.


@export("dataset.Dataset")
class Dataset:
    _source: "Dataset | None" = None
    _consumers, _batch_size, _repeats = 0, 1, 1
    _names: list[str]
    _rows: Callable[[], Iterator[Row]]  # one epoch
    _size: Callable[[], int]

    def batch(
        self, batch_size: int, drop_remainder: bool = False, num_parallel_workers: int | None = None
    ) -> "Dataset":
        if callable(batch_size):
            refuse("a batch size that a function gives")
        require_positive(int, batch_size=batch_size)
        require_type(bool, drop_remainder=drop_remainder)
        check_workers(num_parallel_workers)

        def rows() -> Iterator[Row]:
            remaining = self._rows()
            while len(batch := list(islice(remaining, batch_size))) >= (batch_size if drop_remainder else 1):
                yield tuple(map(_stacked, zip(*batch, strict=True)))

        rounded = math.floor if drop_remainder else math.ceil
        batched = _Stage(self, rows, lambda: rounded(self._size() / batch_size))
        batched._batch_size = batch_size
        return batched

    def map(
        self,
        operations: Function | list[Function],
        input_columns: Names | None = None,
        output_columns: Names | None = None,
        *,
        num_parallel_workers: int | None = None,
    ) -> "Dataset":
        check_workers(num_parallel_workers)
        functions = operations if isinstance(operations, list) else [operations]
        inputs = column_names_of(self._names[0] if input_columns is None else input_columns)
        outputs = column_names_of(inputs if output_columns is None else output_columns)
        if not functions or not all(map(callable, functions)) or len(inputs) != len(outputs):
            refuse("map() with anything but functions that keep the number of columns")
        places = _places(self, inputs)

        def mapped(row: Row) -> Row:
            values = tuple(row[at] for at in places)
            for function in functions:
                values = _results(function, values)
            if len(values) != len(places):
                refuse("a function for map() that changes the number of columns")
            return tuple(_replaced(row, places, values))

        stage = _Stage(self, lambda: (mapped(row) for row in self._rows()), self._size)
        stage._names = column_names_of(_replaced(self._names, places, outputs))
        return stage

    def repeat(self, count: int | None = None) -> "Dataset":
        if count is None or count == -1:
            refuse("repeating a data set without end")
        require_positive(int, count=count)
        stage = _Stage(
            self, lambda: chain.from_iterable(self._rows() for _ in range(count)), lambda: self._size() * count
        )
        stage._repeats = self._repeats * count
        return stage

    def shuffle(self, buffer_size: int) -> "Dataset":
        if type(buffer_size) is not int or buffer_size < 2:
            refuse("a shuffle whose buffer holds less than two rows")

        def rows() -> Iterator[Row]:
            remaining, draws = self._rows(), generator()
            waiting = list(islice(remaining, buffer_size))
            while waiting:
                yield waiting.pop(draws.integers(len(waiting)))
                waiting += islice(remaining, 1)

        return _Stage(self, rows, self._size)

    def take(self, count: int = -1) -> "Dataset":
        if count == -1:
            return _Stage(self, self._rows, self._size)
        require_positive(int, count=count)
        return _Stage(self, lambda: islice(self._rows(), count), lambda: min(self._size(), count))

    def get_dataset_size(self) -> int:
        return _checked_tree(self)._size()

    def get_batch_size(self) -> int:
        return _checked_tree(self)._batch_size

    def get_repeat_count(self) -> int:
        return _checked_tree(self)._repeats

    def get_col_names(self) -> list[str]:
        return list(_checked_tree(self)._names)

    def output_shapes(self) -> list[list[int]]:
        return [list(column.shape) for column in _first_row(self)]

    def output_types(self) -> list[dtypes.NumpyType]:
        return [column.dtype for column in _first_row(self)]

    def reset(self) -> None:
        """Each iterator starts afresh in any case."""

    def create_tuple_iterator(
        self, columns: Names | None = None, num_epochs: int = -1, output_numpy: bool = False, do_copy: bool = True
    ) -> "_Epochs[list[Tensor]]":
        places = _places(self, self._names if columns is None else column_names_of(columns))
        return _Epochs(self, num_epochs, output_numpy, lambda row: [row[at] for at in places])

    def create_dict_iterator(
        self, num_epochs: int = -1, output_numpy: bool = False, do_copy: bool = True
    ) -> "_Epochs[dict[str, Tensor]]":
        return _Epochs(self, num_epochs, output_numpy, lambda row: dict(zip(self._names, row, strict=True)))

    def __iter__(self) -> "_Epochs[list[Tensor]]":
        return self.create_tuple_iterator(num_epochs=1)

    def __len__(self) -> int:
        if holds(DatasetLength.ABSENT):
            raise TypeError("A data set has no len(); call get_dataset_size().")
        return self.get_dataset_size()

    def __bool__(self) -> bool:
        return holds(DatasetLength.ABSENT) or len(self) > 0

    def __getitem__(self, other: object) -> NoReturn:
        refuse("indexing or adding data sets")

    __add__ = __getitem__


class _Stage(Dataset):
    def __init__(self, source: Dataset, rows: Callable[[], Iterator[Row]], size: Callable[[], int]) -> None:
        self._source, self._rows, self._size = source, rows, size
        self._names, self._batch_size, self._repeats = source._names, source._batch_size, source._repeats
        source._consumers += 1


class _Epochs(Generic[Arranged]):
    """An iterator that stops at the end of each epoch, and then starts the next."""

    def __init__(
        self, dataset: Dataset, epochs: int, as_arrays: bool, arrange: Callable[[list[Tensor]], Arranged]
    ) -> None:
        if type(epochs) is not int or epochs == 0 or epochs < -1 or not isinstance(as_arrays, bool):
            refuse("an iterator with an unusual num_epochs or output_numpy")
        self._dataset, self._left, self._arrange = _checked_tree(dataset), epochs, arrange
        self._convert: Function = np.array if as_arrays else lambda column: wrap(np.array(column))
        self._rows: Iterator[Row] | None = None

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Arranged:
        if self._left == 0:
            raise RuntimeError("The iterator has given all of its epochs.")
        self._rows = self._rows or self._dataset._rows()
        try:
            row = next(self._rows, None)
        except Exception as error:
            raise RuntimeError(f"A function of the data set raised {error!r}.") from error
        if row is None:
            self._rows, self._left = None, self._left - 1
            raise StopIteration
        return self._arrange(list(map(self._convert, row)))

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("__"):
            raise AttributeError(name)
        refuse(f"the attribute {name!r} of a data set's iterator")


def _checked_tree(dataset: Dataset) -> Dataset:
    stage = dataset._source
    while stage is not None:
        if stage._consumers > 1:
            raise ValueError("The pipeline is not a tree: two stages read the same data set.")
        stage = stage._source
    return dataset


def _first_row(dataset: Dataset) -> list[Array]:
    row = cast(list[Array] | None, next(dataset.create_tuple_iterator(output_numpy=True), None))
    return row or refuse("the columns of an empty data set")


def check_workers(workers: int | None) -> None:
    if workers is not None and (type(workers) is not int or not 1 <= workers <= (os.cpu_count() or 1)):
        refuse("more workers than the machine has processors, or none")


def column_names_of(names: Names) -> list[str]:
    found = [names] if isinstance(names, str) else names
    are_words = isinstance(found, list) and found and all(isinstance(name, str) and name for name in found)
    return list(found) if are_words and len(set(found)) == len(found) else refuse(f"the column names {names!r}")


def _places(dataset: Dataset, names: list[str]) -> list[int]:
    return [dataset._names.index(name) if name in dataset._names else refuse("an unknown column") for name in names]


def _replaced(items: Sequence[T], places: list[int], values: Sequence[T]) -> list[T]:
    new = dict(zip(places, values, strict=True))
    return [new.get(at, item) for at, item in enumerate(items)]


def column_of(value: object) -> Array:
    try:
        column = np.array(value)
    except ValueError:
        refuse("a ragged value in a data set")
    return column if column.dtype.kind in "biuf" else refuse("a data set that holds anything but real numbers")


def _results(function: Function, values: Row) -> Row:
    results = trees.as_tuple(function(*values))
    if not all(isinstance(result, np.ndarray | np.generic | int | float) for result in results):
        refuse("a function for map() that gives anything but NumPy arrays and numbers")
    return tuple(map(column_of, results))


def _stacked(columns: Row) -> Array:
    if len({(column.shape, column.dtype) for column in columns}) > 1:
        refuse("a batch of rows that differ in shape or dtype")
    return np.stack(columns)
