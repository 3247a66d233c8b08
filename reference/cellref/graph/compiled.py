"""The boundary of compiled code: when it compiles again, what may go in, what comes out, and `jit`."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Hashable, Sequence
from types import FunctionType
from typing import Any

import numpy as np

from cellref.autodiff.bprop import bound
from cellref.cell.hooks import warn_of_ignored_hooks
from cellref.core import lazy, trees
from cellref.core.dtypes import DType
from cellref.core.mutable import Mutable, plain_number
from cellref.core.tensor import Tensor, wrap
from cellref.graph.expressions import Closure
from cellref.graph.frozen import Graph
from cellref.graph.objects import is_strict
from cellref.graph.run import Run
from cellref.graph.source import is_engine_code
from cellref.profile.hooks import HookChanges
from cellref.profile.modes import (
    CompiledInputs,
    CompiledOutputs,
    JitPhase,
    JitVariable,
    KeywordOnly,
    MutableDict,
    ParameterArgument,
    PrefillPhase,
    RecompileWarning,
)
from cellref.profile.switch import holds, setting
from cellref.refusing import refuse
from cellref.runtime import changed, runtime

Args = tuple[Any, ...]
Kwargs = dict[str, Any]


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


def _signature(value: Any, variable: bool) -> Any:
    """What must be equal for a graph to be reused. A tensor in a plain container is a constant."""
    variable = variable or isinstance(value, Mutable)
    if isinstance(value, dict):
        if isinstance(value, Mutable) and holds(MutableDict.CRASHES):
            refuse("a mutable dict as an input of compiled code, which crashes this release")
        return tuple((key, _signature(item, variable)) for key, item in value.items())
    if isinstance(value, tuple | list):
        if isinstance(value, Mutable) and value.dynamic_len:
            return type(value), frozenset(_signature(item, True) for item in value)
        return type(value), tuple(_signature(item, variable) for item in value)
    if isinstance(value, int | float):
        return type(value), None if variable else value
    if isinstance(value, Tensor) and variable and (type(value) is Tensor or holds(ParameterArgument.BY_TYPE)):
        return value.shape, value.dtype, tuple(value._gradient_hooks or ())
    if not isinstance(value, Tensor | None) and holds(CompiledInputs.RESTRICTED):
        raise TypeError(f"A {type(value).__name__} cannot be an input of compiled code.")
    return value if isinstance(value, str | DType | None) else _Same(value)


def _rejects_keywords() -> bool:
    return holds(KeywordOnly.REJECTED)


def signature(args: Args, kwargs: Kwargs) -> Hashable:
    if kwargs and _rejects_keywords():
        raise ValueError("Compiled code takes no keyword-only or variable keyword arguments.")
    guarded = os.environ.get("MS_DEV_JIT_AST_ENABLE_GUARD") == "1"
    hooks = runtime.hook_version if runtime.hook_version and (guarded or holds(HookChanges.RECOMPILE)) else 0
    given = tuple(_signature(value, isinstance(value, Tensor)) for value in (*args, *kwargs.values()))
    return given, tuple(kwargs), hooks


def pinned_arguments(cell: Any, args: Args, *, in_jit: bool) -> Args:
    """In the two inference phases a cell keeps its first graph, and with it that call's constants."""
    if cell.phase not in ("prefill", "increment"):
        return args
    rule = setting(PrefillPhase)
    if rule is PrefillPhase.ORDINARY or (in_jit and rule is PrefillPhase.PINNED):
        return args
    first = cell._cellref.graphs.setdefault(cell.phase, args)
    tensors = [arg for arg in args if isinstance(arg, Tensor)]
    if _signature(tensors, True) != _signature(trees.tensors(first), True) or any(isinstance(x, Mutable) for x in args):
        refuse(f"other kinds of argument in the phase {cell.phase}, which keeps its first graph")
    return tuple(trees.replace_tensors(first, tensors))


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
        if graphs and _has_listed_tensor(inputs) and holds(RecompileWarning.LOGGED):
            runtime.warn("Tensors in a plain container are constants, so new ones compile again; use mutable().")
        graph = Graph()
        for tensor in constants:
            graph.add_constant(tensor)
        with changed(dry=True, tape=[], overwritten={}, depth=0, sources=()):
            _run(graph, function, args, kwargs)
        graphs[key] = graph
    return _run(graph, function, args, kwargs) if execute else None


def _has_listed_tensor(values: Sequence[object]) -> bool:
    """MindSpore looks for constants to warn of in tuples and lists, but not in a dict."""
    sequences = [value for value in values if isinstance(value, tuple | list) and not isinstance(value, Mutable)]
    return any(any(isinstance(item, Tensor) for item in items) or _has_listed_tensor(items) for items in sequences)


def _run(graph: Graph, function: Any, args: Args, kwargs: Kwargs) -> Any:
    with changed(run=(run := Run(graph, [*args, *kwargs.values()], function))):
        return _converted(run.call(function, args, kwargs), function)


def _converted(output: Any, function: Any) -> Any:
    if isinstance(output, Tensor):
        return output
    rule = setting(CompiledOutputs)
    # Only a None written in the source is dropped, and a gradient's is not.
    is_gradient = isinstance(function, FunctionType) and is_engine_code(function)
    if is_gradient and any(leaf is None for leaf in trees.leaves(output)):
        rule = CompiledOutputs.AS_PYTHON
    returns_nothing = hasattr(function, "_cellref") and is_engine_code(function.construct)
    return _convert(output, rule, top=not returns_nothing)


def _holds_list(value: Any) -> bool:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else ()
    return isinstance(value, list) or any(map(_holds_list, items))


def _convert(value: Any, rule: CompiledOutputs, top: bool = False) -> Any:
    tuples_only = rule is CompiledOutputs.TUPLES_ONLY
    if isinstance(value, dict) and not (tuples_only or is_strict()):
        if rule is CompiledOutputs.DICT_LOSES_LISTS and any(map(_holds_list, value.values())):
            refuse("returning a list inside a dict from compiled code, which this release can turn into a tuple")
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
        return plain_number(value)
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
        phase = None
        if hasattr(owner, "_cellref"):
            warn_of_ignored_hooks(owner)
            args = (owner, *pinned_arguments(owner, args[1:], in_jit=True))
            phase = args[0].phase if holds(JitPhase.FOLLOWED) else None
        if kwargs and _rejects_keywords():
            raise TypeError("A compiled function takes no keyword arguments.")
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
