"""How compiled code indexes containers and goes through them."""

import operator
from typing import Any

from cellref.cell.cell import Cell
from cellref.core import Tensor, refuse
from cellref.core.parameter import ParameterTuple
from cellref.graph.confirmed import computed, confirm
from cellref.graph.kinds import CELL, kind
from cellref.graph.mutable import Mutable
from cellref.graph.run import Run


def as_container(run: Run, value: Any) -> Any:
    """A container of cells is a constant tuple or dict of its children. A derived class loses its own methods."""
    if type(value) in (tuple, list, dict, ParameterTuple) or isinstance(value, Tensor | Mutable):
        return value
    if isinstance(value, Cell):
        if kind(value) == CELL:
            refuse("indexing or iterating over a cell that is no container, in compiled code")
        children = run.graph.frozen(value, "its children", lambda: dict(value._cells))
        return children if hasattr(value, "keys") else tuple(children.values())
    if isinstance(value, dict):
        return run.graph.frozen(value, "its items", lambda: dict(value.items()))
    if isinstance(value, list):
        return run.graph.frozen(value, "its items", lambda: list.copy(value))
    return tuple(tuple.__iter__(value)) if isinstance(value, tuple) else value


def elements(run: Run, container: object, use: str) -> list[object]:
    items = as_container(run, container)
    if isinstance(items, tuple | list | dict | Tensor):
        confirm(f"{use} over {kind(container)}")
        return list(items)
    found: list[object] = []
    computed(f"{use} over {kind(container)}", found.extend, items)
    confirm(f"{use} over {kind(container)}", found)
    return found


def item(run: Run, container: object, index: object) -> object:
    if isinstance(container, Tensor):
        return container[index]
    items, feature = as_container(run, container), f"indexing {kind(container)} by {kind(index)}"
    if isinstance(index, slice) and isinstance(items, tuple | list | str):
        _confirm_slice(kind(container), index, len(items))
    elif isinstance(index, int) and index < 0 and isinstance(container, Cell):
        confirm(f"indexing {kind(container)} from its end")
    if isinstance(items, tuple | list | dict):
        return computed(feature, lambda: items[index])  # type: ignore[call-overload]
    return computed(feature, operator.getitem, items, index)


def _confirm_slice(of: str, index: slice, length: int) -> None:
    bounds = [bound for bound in (index.start, index.stop) if bound is not None]
    if any(type(part) is not int for part in (*bounds, index.step or 1)) or index.step == 0:
        refuse(f"slicing {of} by anything but integers, in compiled code")
    if (index.step or 1) < 0:
        if any(not -length <= bound < length for bound in bounds):
            refuse(f"slicing {of} backwards from beyond its ends, which compiled code gets wrong")
        confirm(f"slicing {of} backwards")
    elif any(not -length <= bound <= length for bound in bounds):
        confirm(f"slicing {of} beyond its ends")
    if not range(length)[index]:
        confirm(f"slicing {of} to nothing")


def table_of(keys: list[object], values: list[object]) -> dict[object, object]:
    for key in keys:
        confirm(f"a dict with {kind(key)} for a key")
    table = dict(zip(keys, values, strict=True))
    return table if len(table) == len(keys) else refuse("a dict with a repeated key in compiled code")
