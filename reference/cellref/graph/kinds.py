"""The kinds of value that a compiler tells apart, as the words in which features name them."""

import enum
import functools
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from types import BuiltinFunctionType, EllipsisType, FunctionType, MethodType, ModuleType, NoneType

import numpy as np

from cellref.cell.cell import Cell
from cellref.core import Tensor
from cellref.core.dtypes import DType
from cellref.core.parameter import ParameterTuple
from cellref.graph.mutable import Mutable
from cellref.graph.source import is_engine_code

CELL, FUNCTION, BUILT_IN = "a cell", "a function", "an object of MindSpore"
_EXACT: dict[type, str] = {
    NoneType: "None",
    bool: "a bool",
    int: "an int",
    float: "a float",
    str: "a string",
    tuple: "a tuple",
    ParameterTuple: "a tuple",
    list: "a list",
    dict: "a dict",
    slice: "a slice",
    EllipsisType: "an ellipsis",
    OrderedDict: "an OrderedDict",
    np.ndarray: "an array",
    FunctionType: FUNCTION,
    MethodType: FUNCTION,
    BuiltinFunctionType: FUNCTION,
    functools.partial: "a partial that Python made",
}
_BY_BASE: dict[type, str] = {
    Tensor: "a tensor",
    DType: "a dtype",
    type: "a class",
    ModuleType: "a module",
    enum.Enum: "an enum",
    np.floating: "a NumPy float",
    np.integer: "a NumPy integer",
    Iterator: "an iterator",
}
_CONTAINERS = ("SequentialCell", "CellList", "CellDict")


def kind(value: object) -> str:
    cls: type = type(value)
    return kind_of_instances(cls)


def kinds(values: Iterable[object]) -> str:
    """Of the items of a sequence, each once."""
    return " and ".join(sorted(set(map(kind, values)))) or "nothing"


@functools.lru_cache(1024)
def kind_of_instances(cls: type) -> str:
    if name := _EXACT.get(cls) or next((name for base, name in _BY_BASE.items() if issubclass(cls, base)), None):
        return name
    if issubclass(cls, Cell):
        names = [base.__name__ for base in cls.__mro__ if is_engine_code(base) and base.__name__ in _CONTAINERS]
        return f"a {names[0]}" if names else CELL
    plain = next((base for base in cls.__mro__ if base in _EXACT), None)
    if issubclass(cls, Mutable):
        return _EXACT[plain or int]
    if is_engine_code(cls):
        return getattr(cls, "_kind", BUILT_IN)
    if plain is not None:
        return "a named tuple" if hasattr(cls, "_fields") else f"{_EXACT[plain]} of a derived class"
    if cls.__module__.partition(".")[0] in ("builtins", "collections", "numpy"):
        return f"a {cls.__module__}.{cls.__name__}"
    return "a jit_class object" if getattr(cls, "__ms_class__", False) else "a plain object"
