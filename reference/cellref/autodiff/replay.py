"""The two ways in which PyNative mode reuses an earlier forward pass."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import FunctionType
from typing import Any

import numpy as np

from cellref.core import trees
from cellref.core.parameter import Parameter
from cellref.core.tape import Node, Rule
from cellref.core.tensor import Tensor
from cellref.profile.autodiff import SecondGradient
from cellref.profile.hooks import LaterCallValues
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import changed, runtime


@dataclass
class RecordedForward:
    args: Sequence[Any]
    output: Any
    nodes: list[Node]
    contents: list[tuple[Tensor, Any]]  # what each Parameter and argument held


def record_forward(cell: Any, args: Sequence[Any], forward: Callable[[], Any]) -> Any:
    """A set_grad cell records its call, so that the gradient call which follows need not run it again."""
    start = len(runtime.tape)
    try:
        with changed(depth=1):
            output = forward()
        nodes = runtime.tape[start:]
    finally:
        del runtime.tape[start:]
    used = [arg for _, _, inputs in nodes for arg in inputs if isinstance(arg, Parameter)]
    contents = [(tensor, tensor._data) for tensor in (*used, *trees.tensors(args))]
    runtime.recorded_forwards[id(cell)] = cell, RecordedForward(args, output, nodes, contents)
    return output


def take_recorded_forward(function: Any, args: Sequence[Any], kwargs: dict[str, Any]) -> tuple[Any] | None:
    """Put the recorded call on the tape and give its output, if it had these very arguments."""
    _, recorded = runtime.recorded_forwards.pop(id(function), (None, None))
    given = [*args, *kwargs.values()]
    if recorded is None or list(map(id, trees.tensors(given))) != list(map(id, trees.tensors(recorded.args))):
        return None
    same_constants = trees.map_tensors(id, given) == trees.map_tensors(id, list(recorded.args))
    if not same_constants or any(tensor._data is not data for tensor, data in recorded.contents):
        refuse("a gradient of a set_grad cell whose arguments or Parameters changed since it was called")
    runtime.tape += recorded.nodes
    return (recorded.output,)


def check_against_first_tape(function: Any, start: int, args: Sequence[Any]) -> None:
    """Refuse where a release would answer from the tape of the function's first gradient call."""
    if not holds(SecondGradient.REUSES_FIRST_TAPE):
        return
    nodes = runtime.tape[start:]
    variables = {id(tensor) for tensor in trees.tensors([args, [outputs for _, outputs, _ in nodes]])}
    ops = [rule.name for rule, _, _ in nodes if isinstance(rule, Rule) and rule.name != "identity"]
    constants = [
        arg.asnumpy().tobytes()
        for _, _, inputs in nodes
        for arg in inputs
        if type(arg) is Tensor and id(arg) not in variables
    ]
    # A cell is known by its identity and its ops, but a function only by where it is written.
    identity = function.__code__ if isinstance(function, FunctionType) else (id(function), tuple(ops))
    weights = [id(arg) for _, _, inputs in nodes for arg in inputs if isinstance(arg, Parameter)]
    key = (identity, tuple(tensor.shape for tensor in trees.tensors(args)))
    _, first = runtime.first_tapes.setdefault(key, (function, (len(nodes), ops, constants, weights)))
    if first != (len(nodes), ops, constants, weights):
        refuse("a second gradient of a function whose ops, constants or hooks changed, which this release misses")


def renewed_arguments(function: Any, args: Sequence[Any]) -> list[tuple[Tensor, Any]]:
    """Each tensor argument whose data is not that of the function's first call with these shapes, with that data."""
    tensors = [arg for arg in args if isinstance(arg, Tensor)]
    owner = getattr(function, "__self__", function)
    if not hasattr(owner, "__weakref__") and not isinstance(owner, FunctionType):
        return []
    by_shapes = runtime.first_arguments.setdefault(owner, {})
    first = by_shapes.setdefault(tuple(tensor.shape for tensor in tensors), [tensor._data for tensor in tensors])
    return [(tensor, data) for tensor, data in zip(tensors, first, strict=True) if tensor._data is not data]


def require_fresh(what: str, tensors: Sequence[Any] | None = None) -> None:
    """Refuse where a later gradient call would keep the first call's result of something that is no ordinary op.

    With `tensors`, that happens only if one of them is itself a renewed argument.
    """
    renewed = [pair for pair in runtime.renewed_arguments if tensors is None or any(pair[0] is one for one in tensors)]
    if renewed and holds(LaterCallValues.STALE) and not all(np.array_equal(new._data, old) for new, old in renewed):
        refuse(f"a later gradient through {what}, where this release keeps the first call's value")
