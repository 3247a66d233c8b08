"""The boundary of compiled code: when it compiles again, what may go in, what comes out, and `jit`."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Hashable
from types import FunctionType
from typing import Any

import numpy as np

from cellref.autodiff.bprop import bound
from cellref.core import lazy, trees
from cellref.core.dtypes import DType
from cellref.core.mutable import Mutable
from cellref.core.tensor import Tensor, wrap
from cellref.graph.expressions import Closure
from cellref.graph.frozen import Graph
from cellref.graph.objects import is_strict
from cellref.graph.run import Run
from cellref.profile.hooks import HookChanges
from cellref.profile.modes import CompiledInputs, CompiledOutputs, JitPhase, JitVariable, KeywordOnly
from cellref.profile.switch import holds, setting
from cellref.refusing import refuse
from cellref.runtime import changed, runtime

Args, Kwargs = tuple[Any, ...], dict[str, Any]


def jit_is_enabled() -> bool:
    return os.environ.get("MS_JIT") != "0" or holds(JitVariable.IGNORED)


class _Same:
    """A key that equals another only for the very same object."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value


def _signature(value: Any, variable: bool) -> Hashable:
    """What must be equal for a graph to be reused. A tensor in a plain container is a constant."""
    variable = variable or isinstance(value, Mutable)
    if isinstance(value, dict):
        return tuple((key, _signature(item, variable)) for key, item in value.items())
    if isinstance(value, tuple | list):
        if isinstance(value, Mutable) and value.dynamic_len:
            return type(value), frozenset(_signature(item, True) for item in value)
        return type(value), tuple(_signature(item, variable) for item in value)
    if isinstance(value, int | float):
        return type(value), None if variable else value
    if type(value) is Tensor and variable:
        return value.shape, value.dtype, tuple(value._gradient_hooks or ())
    if not isinstance(value, Tensor | None) and holds(CompiledInputs.RESTRICTED):
        raise TypeError(f"A {type(value).__name__} cannot be an input of compiled code.")
    return value if isinstance(value, str | DType | None) else _Same(value)


def signature(args: Args, kwargs: Kwargs) -> Hashable:
    if kwargs and holds(KeywordOnly.REJECTED):
        raise ValueError("Compiled code takes no keyword-only or variable keyword arguments.")
    hooks = runtime.hook_version if runtime.hook_version and holds(HookChanges.RECOMPILE) else 0
    given = tuple(_signature(value, isinstance(value, Tensor)) for value in (*args, *kwargs.values()))
    return given, tuple(kwargs), hooks


def run_compiled(
    graphs: dict[Any, Graph], key: Hashable, function: Any, args: Args, kwargs: Kwargs, *, execute: bool = True
) -> Any:
    inputs = [*args, *kwargs.values()]
    for tensor in trees.tensors(inputs):
        lazy.init_data(tensor)
    constants = trees.tensors([value for value in inputs if not isinstance(value, Tensor | Mutable)])
    if constants and runtime.recording:
        refuse("a gradient through a jit function that takes tensors in a plain container")
    if runtime.autocast is not None:
        refuse("a jit function inside a to_float cell")
    graph = graphs.get(key)
    if graph is None:
        graph = Graph()
        for tensor in constants:
            graph.add_constant(tensor)
        with changed(dry=True, tape=[], overwritten={}, depth=0, sources=()), changed(run=(run := Run(graph, inputs))):
            _converted(run.call(function, args, kwargs))
        graphs[key] = graph
    if not execute:
        return None
    with changed(run=(run := Run(graph, inputs))):
        return _converted(run.call(function, args, kwargs))


def _converted(output: Any) -> Any:
    return output if isinstance(output, Tensor) else _convert(output, setting(CompiledOutputs), top=True)


def _convert(value: Any, rule: CompiledOutputs, top: bool = False) -> Any:
    tuples_only = rule is CompiledOutputs.TUPLES_ONLY
    if isinstance(value, dict) and not (tuples_only or is_strict()):
        return {key: _convert(item, rule) for key, item in value.items()}
    if isinstance(value, tuple | list | dict):
        if hasattr(value, "_fields"):
            refuse("returning a named tuple from compiled code")
        if value == [] and rule is CompiledOutputs.EMPTY_LIST_IS_TENSOR:
            return wrap(np.zeros(0))
        items = [_convert(item, rule) for item in (value.values() if isinstance(value, dict) else value)]
        if tuples_only:
            return tuple(item for item in items if item is not None)
        return items if isinstance(value, list) else tuple(items)
    if isinstance(value, Mutable):
        return int(value) if isinstance(value, int) else float(value)  # type: ignore[arg-type]
    if tuples_only and (isinstance(value, np.ndarray) or (value is None and top)):
        raise (TypeError if value is None else RuntimeError)(f"Compiled code cannot return a {type(value).__name__}.")
    if isinstance(value, Closure) or not isinstance(value, Tensor | int | float | str | DType | np.ndarray | None):
        refuse(f"returning a {type(value).__name__} from compiled code")
    return value


class CompiledFunction:
    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.graphs: dict[Any, Graph] = {}

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if runtime.run is not None:
            return runtime.run.call(self.function, args, kwargs)
        if not jit_is_enabled():
            return self.function(*args, **kwargs)
        if kwargs:
            args, kwargs = bound(self.function, args, kwargs)
        is_method = bool(args) and not isinstance(args[0], Tensor) and hasattr(args[0], self.function.__name__)
        owner = args[0] if is_method else None
        phase = owner.phase if hasattr(owner, "_cellref") and holds(JitPhase.FOLLOWED) else None  # type: ignore[union-attr]
        if phase in ("prefill", "increment"):
            refuse(f"a jit method of a cell in the phase {phase}")
        key = _Same(owner), phase, runtime.recording, signature(args[is_method:], kwargs)
        return run_compiled(self.graphs, key, self.function, args, kwargs)

    def as_function(self) -> Callable[..., Any]:
        """A real function, which binds as a method and passes for one with `inspect`."""

        @functools.wraps(self.function)
        def compiled(*args: Any, **kwargs: Any) -> Any:
            return self(*args, **kwargs)

        compiled._compiled_function = self.function  # type: ignore[attr-defined]
        return compiled


def jit(fn: Any = None) -> Any:
    if fn is None:
        return jit
    if not isinstance(fn, FunctionType):
        refuse(f"jit of a {type(fn).__name__}")
    return CompiledFunction(fn).as_function()
