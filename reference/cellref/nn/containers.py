"""SequentialCell, CellList and CellDict."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, ItemsView, Iterable, Iterator, KeysView, Mapping, ValuesView
from typing import Any, Self

from cellref.cell.attributes import is_taken
from cellref.cell.cell import Cell, _RecomputeCell
from cellref.core import holds, seam
from cellref.profile import InsertAtEnd


def _require_cell(value: object) -> None:
    if not isinstance(value, Cell):
        raise TypeError(f"A container holds only cells, but got {type(value).__name__}.")


class Container(Cell):
    def __len__(self) -> int:
        return len(self._cells)

    def _prefix(self) -> tuple[str, int]:
        """The container's own path, and how many parts it has.

        A container does not know where it is attached. It infers that from its first Parameter's name, which is why
        one that is filled after being attached loses the prefix.
        """
        firsts = [
            (key, parameter.name.split("."))
            for key, cell in self._cells.items()
            for parameter in list(cell.get_parameters())[:1]
        ]
        if not firsts:
            return "", 0
        (key, parts), *others = firsts
        depths = [depth for depth, part in enumerate(parts) if part == key]
        agreed = [depth for depth in depths if all(theirs[depth] == other for other, theirs in others[:1])]
        depth = agreed[0] if others and agreed else depths[-1] if depths else 0
        return "".join(part + "." for part in parts[:depth]), depth

    def _put(self, key: str, cell: Cell, prefix: str | None = None) -> None:
        if self._auto_prefix:
            cell.update_parameters_name((self._prefix()[0] if prefix is None else prefix) + key + ".")
        self._cells[key] = cell


@seam
def sliced(container: Container, make: Callable[[], Cell]) -> Cell:
    """A new container names its members' Parameters, but those of a slice keep the names that they have."""
    names = [(parameter, parameter.name) for parameter in container.get_parameters()]
    part = make()
    for parameter, name in names:
        parameter.name = name
    return part


class _Sequence(Container):
    def __bool__(self) -> bool:
        return bool(self._cells)

    def _key(self, index: int | slice) -> str:
        if not isinstance(index, int):
            raise TypeError(f"The index must be an int, but got {type(index).__name__}.")
        if not -len(self) <= index < len(self):
            raise IndexError(f"The index {index} is out of range for {len(self)} cells.")
        return list(self._cells)[index]

    def _remove(self, index: int | slice) -> None:
        for key in list(self._cells)[index] if isinstance(index, slice) else [self._key(index)]:
            del self._cells[key]

    def _rekey(self, keys: Iterable[str], path: tuple[str, int]) -> None:
        """Move the children to new keys, and put those in their Parameters' names."""
        (prefix, depth), moved = path, OrderedDict()
        for key, cell in zip(keys, self._cells.values(), strict=True):
            for parameter in cell.get_parameters() if self._auto_prefix and key.isdigit() else ():
                parameter.name = prefix + ".".join([key, *parameter.name.split(".")[depth + 1 :]])
            moved[key] = cell
        self._cells = moved

    def __setitem__(self, index: int, cell: Cell) -> None:
        _require_cell(cell)
        self._put(self._key(index), cell)

    def append(self, cell: Cell) -> None:
        _require_cell(cell)
        self._put(str(len(self)), cell)

    def set_grad(self, flag: bool = True) -> None:  # type: ignore[override]
        self.requires_grad = flag
        for cell in self._cells.values():
            cell.set_grad(flag)


class SequentialCell(_Sequence):
    _keeps_helper_apart = True

    def __init__(self, *args: Any) -> None:
        super().__init__()
        given = args[0] if len(args) == 1 and not isinstance(args[0], Cell) else list(args)
        if not isinstance(given, list | OrderedDict):
            raise TypeError(f"SequentialCell takes cells, a list or an OrderedDict, but got {type(given).__name__}.")
        for key, cell in given.items() if isinstance(given, OrderedDict) else enumerate(given):
            self.insert_child_to_cell(str(key), cell)
            cell.update_parameters_name(f"{key}.")

    @property
    def cell_list(self) -> list[Cell]:
        return [cell for cell in self._cells.values() if not isinstance(cell, _RecomputeCell)]

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return sliced(self, lambda: type(self)(OrderedDict(list(self._cells.items())[index])))
        return self._cells[self._key(index)]

    def __delitem__(self, index: int | slice) -> None:
        self._remove(index)
        self._rekey([str(at) if key.isdigit() else key for at, key in enumerate(self._cells)], self._prefix())

    def construct(self, input_data: object) -> object:
        for cell in self.cell_list:
            input_data = cell(input_data)
        return input_data


class CellList(_Sequence):
    def __init__(self, *args: Any, auto_prefix: bool = True) -> None:
        super().__init__(auto_prefix)
        if len(args) == 1:
            self.extend(args[0])

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._cells.values())

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return sliced(self, lambda: CellList(list(self._cells.values())[index]))
        return self._cells[self._key(index)]

    def __delitem__(self, index: int | slice) -> None:
        self._remove(index)
        self._rekey(map(str, range(len(self))), self._prefix())

    def __iadd__(self, cells: list[Cell]) -> Self:
        return self.extend(cells)

    def extend(self, cells: list[Cell]) -> Self:
        if not isinstance(cells, list):
            raise TypeError(f"CellList takes a list of cells, but got {type(cells).__name__}.")
        prefix, _ = self._prefix()
        for cell in cells:
            _require_cell(None if isinstance(cell, CellDict) else cell)
            self._put(str(len(self)), cell, prefix)
        return self

    def insert(self, index: int, cell: Cell) -> None:
        at = index if index == len(self) and holds(InsertAtEnd.APPENDS) else int(self._key(index))
        _require_cell(cell)
        path = self._prefix()
        self._rekey([str(old + (old >= at)) for old in range(len(self))], path)
        self._put(str(at), cell, path[0])
        self._cells = OrderedDict(sorted(self._cells.items(), key=lambda item: int(item[0])))

    def construct(self, *inputs: object) -> object:
        raise NotImplementedError


class CellDict(Container):
    _keeps_helper_apart = True

    def __init__(self, *args: Any) -> None:
        super().__init__()
        if len(args) == 1:
            self.update(args[0])

    def __iter__(self) -> Iterator[str]:
        return iter(self._cells)

    def __contains__(self, key: str) -> bool:
        return key in self._cells

    def __getitem__(self, key: str) -> Any:
        return self._cells[key]

    def __setitem__(self, key: str, cell: Cell) -> None:
        if not isinstance(key, str):
            raise TypeError(f"A key must be a str, but got {type(key).__name__}.")
        if not key or "." in key or (key not in self._cells and is_taken(self, key)):
            raise KeyError(f"The key {key!r} is empty, holds a dot or is taken.")
        _require_cell(None if isinstance(cell, Container) else cell)
        self._put(key, cell)

    def __delitem__(self, key: str) -> None:
        del self._cells[key]

    def clear(self) -> None:
        self._cells.clear()

    def pop(self, key: str) -> Any:
        return self._cells.pop(key)

    def keys(self) -> KeysView[str]:
        return self._cells.keys()

    def values(self) -> ValuesView[Cell]:
        return self._cells.values()

    def items(self) -> ItemsView[str, Cell]:
        return self._cells.items()

    def update(self, cells: Mapping[str, Cell] | CellDict | Iterable[tuple[str, Cell]]) -> None:
        for key, cell in cells.items() if isinstance(cells, Mapping | CellDict) else cells:
            self[key] = cell

    def construct(self, *inputs: object) -> object:
        raise NotImplementedError
