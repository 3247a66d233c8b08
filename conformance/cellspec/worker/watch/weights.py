"""The weights of a cell, without the state that each release's optimizers keep in their own way."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol, cast


class Parameter(Protocol):
    name: str
    shape: tuple[int, ...]


class Cell(Protocol):
    parameters: Iterable[Parameter]  # an optimizer's

    def cells_and_names(self) -> Iterable[tuple[str, Cell]]: ...
    def parameters_and_names(self) -> Iterable[tuple[str, Parameter]]: ...


def is_optimizer(cell: object) -> bool:
    return any(base.__name__ == "Optimizer" for base in type(cell).__mro__)


def weights_of(owner: object) -> dict[str, Parameter]:
    """An optimizer's are those that it trains."""
    cell = cast(Cell, owner)
    if "_cells" not in vars(cell):  # Its __init__ has not run, and the release will say so.
        return {}
    if is_optimizer(cell):
        return {weight.name: weight for weight in vars(cell).get("parameters") or getattr(cell, "parameters", ())}
    state: set[int] = set()
    for _, part in cell.cells_and_names():
        if is_optimizer(part):
            state |= {id(kept) for _, kept in part.parameters_and_names()} - set(map(id, weights_of(part).values()))
    return {name: weight for name, weight in cell.parameters_and_names() if id(weight) not in state}
