"""How assignment sorts a cell's attributes into Parameters, children, buffers and plain values."""

from __future__ import annotations

from collections import OrderedDict
from typing import Any

from cellref.cell.state import CellState
from cellref.core.parameter import Parameter, ParameterTuple, is_unnamed, names_are_shared
from cellref.core.tensor import Tensor
from cellref.profile.cell import (
    ChildName,
    HiddenDeletion,
    KindChange,
    TensorAttribute,
    TensorOverCleared,
    TupleAttribute,
)
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import runtime

_REGISTRIES = ("_params", "_buffers", "_cells")


class Attributes:
    _cellref: CellState
    _params: OrderedDict[str, Any]
    _cells: OrderedDict[str, Any]
    _buffers: dict[str, Any]
    _auto_prefix: bool
    _unmodelled: frozenset[str] = frozenset()  # what a real instance of the class would have; see api/package.py

    def __getattr__(self, name: str) -> Any:
        own = self.__dict__
        if "_cellref" in own:
            for registry in (*(own[key] for key in _REGISTRIES), own["_cellref"].hidden):
                if name in registry:
                    return registry[name]
            if name in self._unmodelled:
                refuse(f"the attribute {name!r} of {type(self).__name__}")
        raise AttributeError(f"The '{type(self).__name__}' object has no attribute '{name}'.")

    def __delattr__(self, name: str) -> None:
        registry = next((vars(self)[key] for key in _REGISTRIES if name in getattr(self, key)), None)
        if registry is not None:
            del registry[name]
        elif self._cellref.hidden.pop(name, None) is None or holds(HiddenDeletion.RAISES):
            object.__delattr__(self, name)

    def __setattr__(self, name: str, value: Any) -> None:
        if isinstance(value, Parameter):
            _make_room(self, name, for_parameter=True)
            insert_parameter(self, name, value)
        elif isinstance(value, ParameterTuple):
            _set_parameter_tuple(self, name, value)
        elif isinstance(value, list | tuple) and value and all(isinstance(item, Parameter) for item in value):
            _note_listed(self._cellref, value)
            object.__setattr__(self, name, value)
        elif isinstance(value, Attributes):
            _set_child(self, name, value)
        elif isinstance(value, Tensor) and "_is_buffer" in vars(value):
            vars(self).pop(name, None)
            self.register_buffer(name, value)
        else:
            _set_plain(self, name, value)

    def insert_param_to_cell(self, param_name: str, param: Any, check_name_contain_dot: bool = True) -> None:
        insert_parameter(self, param_name, param, allow_dot=not check_name_contain_dot)

    def insert_child_to_cell(self, child_name: str, child_cell: Any) -> None:
        if not isinstance(child_name, str) and holds(ChildName.MUST_BE_TEXT):
            raise TypeError(f"A child's name must be a str, but got {type(child_name)}.")
        _check_name(self, child_name, "_cells")
        if child_cell is not None and not isinstance(child_cell, Attributes):
            raise TypeError(f"A child must be a Cell or None, but got {type(child_cell)}.")
        self._cells[child_name] = child_cell


def _check_name(cell: Attributes, name: str, registry: str, *, allow_dot: bool = False) -> None:
    if not name or (not allow_dot and "." in name):
        raise KeyError(f"The name {name!r} is empty or holds a dot.")
    taken = getattr(cell, registry)  # an AttributeError here means that __init__ has not run
    if name not in taken and is_taken(cell, name):
        raise KeyError(f"The cell already has an attribute {name!r}.")


def is_taken(cell: Attributes, name: str) -> bool:
    """As hasattr, but it reads nothing, and so refuses nothing."""
    own = vars(cell)
    places = [own, cell._cellref.hidden, *(own[key] for key in _REGISTRIES), *map(vars, type(cell).__mro__)]
    return any(name in place for place in places)


def insert_parameter(cell: Attributes, name: str, parameter: Any, *, allow_dot: bool = False) -> None:
    _check_name(cell, name, "_params", allow_dot=allow_dot)
    if parameter is not None and not isinstance(parameter, Parameter):
        raise TypeError(f"Expected a Parameter or None, but got {type(parameter)}.")
    if parameter is not None and is_unnamed(parameter):
        parameter.name = name
    cell._params[name] = parameter


def _make_room(cell: Attributes, name: str, *, for_parameter: bool) -> bool:
    """Drop a plain value of that name. Says whether the release checks the name when inserting."""
    own, other_kind = vars(cell), cell._cells if for_parameter else cell._params
    checks_types = holds(KindChange.TYPE_ERROR)
    if checks_types and (name in other_kind or (for_parameter and own.get(name) is not None)):
        raise TypeError(f"The attribute {name!r} already holds another kind of value.")
    own.pop(name, None)
    return not checks_types


def _set_child(cell: Attributes, name: str, child: Any) -> None:
    checks_name = _make_room(cell, name, for_parameter=False)
    if cell._auto_prefix:
        child.update_parameters_name(name + ".")
    if checks_name:
        cell.insert_child_to_cell(name, child)
    else:
        cell._cells[name] = child


def _number(state: CellState, parameter: Parameter) -> None:
    parameter.name = f"Parameter${state.next_number}"
    state.next_number += 1


def _set_parameter_tuple(cell: Attributes, name: str, parameters: ParameterTuple) -> None:
    state, names = cell._cellref, set()
    for parameter in {id(parameter): parameter for parameter in parameters}.values():
        if is_unnamed(parameter):
            _number(state, parameter)
        if parameter.name in names:
            raise ValueError(f"The name {parameter.name!r} belongs to two Parameters.")
        names.add(parameter.name)
        insert_parameter(cell, parameter.name, parameter, allow_dot=True)
    if not runtime.graph_mode and holds(TupleAttribute.HIDDEN):
        cell._params.pop(name, None)
        _hide(cell, name, parameters)
    else:
        object.__setattr__(cell, name, parameters)


def _hide(cell: Attributes, name: str, value: Any) -> None:
    vars(cell).pop(name, None)
    cell._cellref.hidden[name] = value


def _note_listed(state: CellState, parameters: Any) -> None:
    """A plain list registers nothing, but its Parameters' names must still be unique."""
    for parameter in parameters:
        if id(parameter) in state.listed:
            continue
        state.listed[id(parameter)] = parameter
        if names_are_shared() and is_unnamed(parameter):
            _number(state, parameter)
        if parameter.name in state.listed_names:
            raise ValueError(f"The name {parameter.name!r} belongs to two Parameters.")
        state.listed_names.add(parameter.name)


def _set_plain(cell: Attributes, name: str, value: Any) -> None:
    own = vars(cell)
    registry = next((own[key] for key in _REGISTRIES if name in own.get(key, ())), None)
    if registry is None:
        if isinstance(value, Tensor) and not runtime.graph_mode and holds(TensorAttribute.HIDDEN):
            if "_cellref" not in own:
                raise TypeError("A Tensor cannot be assigned before Cell.__init__().")
            _hide(cell, name, value)
        else:
            object.__setattr__(cell, name, value)
    elif value is None:
        registry[name] = None
    elif registry is cell._params and isinstance(value, Tensor):
        if registry[name] is None:
            error = TypeError if holds(TensorOverCleared.TYPE_ERROR) else AttributeError
            raise error(f"The Parameter {name!r} was set to None, so it cannot take a Tensor's data.")
        registry[name].set_data(value)
    else:
        raise TypeError(f"The attribute {name!r} cannot be replaced by a {type(value).__name__}.")
