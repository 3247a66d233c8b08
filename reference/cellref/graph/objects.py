"""How compiled code reads and writes the attributes of Python objects."""

import inspect
from collections.abc import Hashable
from types import ModuleType
from typing import Any

import numpy as np

from cellref.core import Parameter, Tensor, holds, refuse, runtime, setting, trees
from cellref.graph.run import Run
from cellref.graph.source import is_engine_code
from cellref.ops.indexing import assign
from cellref.profile import AttributeStore, Fallback

MUTATORS = frozenset(("append", "extend", "insert", "reverse", "clear", "update"))
_READERS = frozenset(("count", "index", "get", "keys", "values", "items"))
STRICT = 0


def is_strict() -> bool:
    return runtime.context.get("jit_syntax_level") == STRICT


def read_attribute(run: Run, owner: object, name: str, place: Hashable) -> object:
    if isinstance(owner, Tensor):
        return _of_tensor(run, owner, name)
    if isinstance(owner, list | dict) and name not in _READERS:
        refuse(f"{type(owner).__name__}.{name} inside an expression in compiled code")
    if isinstance(owner, str | tuple | list | dict | np.ndarray | np.generic | super):
        return getattr(owner, name)
    if (id(owner), name) in run.graph.stored_attributes:
        value = run.stored[id(owner), name] if (id(owner), name) in run.stored else getattr(owner, name)
        if runtime.recording and trees.tensors(value):
            refuse("a gradient through an attribute that compiled code stores")
        return value
    getter = getattr(inspect.getattr_static(owner, name, None), "fget", None)
    if getter is not None and not is_engine_code(getter) and not isinstance(owner, type | ModuleType):
        return run.call(getter, (owner,), {})
    return run.captured(run.graph.frozen(owner, name, lambda: getattr(owner, name)), place)


def _of_tensor(run: Run, tensor: Tensor, name: str) -> object:
    if name in ("asnumpy", "numpy", "tolist", "item"):
        if is_strict():
            raise AttributeError(f"Tensor.{name} needs the LAX syntax level.")
        rule = setting(Fallback)
        if rule is not Fallback.FULL and (name != "asnumpy" or run.graph.is_constant(tensor)):
            refuse(f"Tensor.{name} in compiled code on this release")
        if rule is Fallback.CONSTANTS_ONLY or (rule is Fallback.FORWARD_ONLY and run.in_bprop):
            error = ValueError if rule is Fallback.CONSTANTS_ONLY else RuntimeError
            raise error("asnumpy() cannot be compiled here.")
    if name in ("requires_grad", "name") and isinstance(tensor, Parameter):
        return run.graph.frozen(tensor, name, lambda: getattr(tensor, name))
    return getattr(tensor, name)


def store_attribute(run: Run, owner: object, name: str, value: object) -> None:
    current = getattr(owner, name, None)
    if isinstance(current, Parameter):
        assign(run.graph.frozen(owner, name, lambda: current), value)
        return
    if holds(AttributeStore.REJECTED):
        raise TypeError(f"Compiled code can assign only to a Parameter, and {name!r} is none.")
    if is_strict():
        error = TypeError if hasattr(owner, name) else AttributeError
        raise error("Storing an attribute needs the LAX syntax level.")
    if isinstance(owner, Tensor) or callable(value):
        refuse("storing a callable, or an attribute of a tensor, in compiled code")
    run.graph.stored_attributes.add((id(owner), name))
    if runtime.is_compiling:
        run.stored[id(owner), name] = value
    else:
        setattr(owner, name, value)


def as_container(run: Run, value: Any) -> Any:
    """A container of cells is a constant tuple or dict of its children."""
    if isinstance(value, Tensor | tuple | list | dict) or not hasattr(value, "_cells"):
        return value
    if not hasattr(value, "__len__"):
        refuse("indexing or iterating over a cell that is no container, in compiled code")
    children = run.graph.frozen(value, "children", lambda: value._cells)
    return children if hasattr(value, "keys") else tuple(children.values())
