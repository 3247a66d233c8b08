"""Listing and naming a cell's children and Parameters."""

import re
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from typing import Self

from cellref.cell.attributes import Attributes
from cellref.core import Parameter, holds, refuse, seam
from cellref.profile import DuplicateNames


def joined(prefix: str, name: str) -> str:
    return f"{prefix}.{name}" if prefix else name


class Traversal(Attributes):
    def name_cells(self) -> OrderedDict[str, Self]:
        first_names: dict[int, tuple[str, Self]] = {}
        for name, child in self._cells.items():
            if child is not None:
                first_names.setdefault(id(child), (name, child))
        return OrderedDict(first_names.values())

    def cells(self) -> Iterable[Self]:
        return self.name_cells().values()

    def cells_and_names(self, cells: set[Self] | None = None, name_prefix: str = "") -> Iterator[tuple[str, Self]]:
        seen = cells or set()
        if self not in seen:
            seen.add(self)
            yield name_prefix, self
            for name, child in self._cells.items():
                if child:  # An empty container is false, and so is skipped.
                    yield from child.cells_and_names(seen, joined(name_prefix, name))

    def apply(self, fn: Callable[[Self], object]) -> Self:
        for child in self.cells():
            child.apply(fn)
        fn(self)
        return self

    def parameters_and_names(self, name_prefix: str = "", expand: bool = True) -> Iterator[tuple[str, Parameter]]:
        seen = set()
        for prefix, cell in self.cells_and_names(None, name_prefix) if expand else [(name_prefix, self)]:
            for name, parameter in own_parameters(cell):
                if id(parameter) not in seen:
                    seen.add(id(parameter))
                    yield joined(prefix, name), parameter

    def get_parameters(self, expand: bool = True) -> Iterator[Parameter]:
        return (parameter for _, parameter in self.parameters_and_names("", expand))

    def trainable_params(self, recurse: bool = True) -> list[Parameter]:
        return [parameter for parameter in self.get_parameters(recurse) if parameter.requires_grad]

    def untrainable_params(self, recurse: bool = True) -> list[Parameter]:
        return [parameter for parameter in self.get_parameters(recurse) if not parameter.requires_grad]

    def parameters_dict(self, recurse: bool = True) -> OrderedDict[str, Parameter]:
        return OrderedDict((parameter.name, parameter) for parameter in self.get_parameters(recurse))

    def init_parameters_data(self) -> dict[Parameter, Parameter]:
        return {parameter: parameter.init_data() for parameter in self.get_parameters()}

    @seam
    def update_parameters_name(self, prefix: str = "", recurse: bool = True) -> None:
        if not isinstance(prefix, str) or not re.fullmatch(r"\w[\w.]*|", prefix, re.ASCII):
            refuse(f"the name prefix {prefix!r}")
        for path, parameter in self.parameters_and_names("", recurse):
            parameter.name = prefix + path

    def check_names(self) -> None:
        if _has_duplicate_names(self):
            raise ValueError("Two Parameters of the cell have the same name.")

    def check_names_and_refresh_name(self) -> None:
        refresh_names(self)


@seam
def own_parameters(cell: Attributes) -> Iterator[tuple[str, Parameter]]:
    return ((name, parameter) for name, parameter in cell._params.items() if parameter is not None)


def _has_duplicate_names(cell: Traversal) -> bool:
    names = [parameter.name for parameter in cell.get_parameters()]
    return len(set(names)) < len(names)


def refresh_names(cell: Traversal) -> None:
    if _has_duplicate_names(cell) and holds(DuplicateNames.REPLACED_BY_PATHS):
        cell.update_parameters_name()
        cell.check_names()
