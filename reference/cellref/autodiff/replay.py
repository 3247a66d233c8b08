"""The two ways in which PyNative mode reuses an earlier forward pass."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import FunctionType
from typing import Any

from cellref.core import trees
from cellref.core.parameter import Parameter
from cellref.core.tape import Node, Rule
from cellref.core.tensor import Tensor
from cellref.profile.autodiff import SecondGradient
from cellref.profile.switch import setting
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
        with changed(depth=1, arguments=tuple(args)):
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


def second_gradient() -> SecondGradient:
    return setting(SecondGradient)


def check_against_first_tape(function: Any, start: int, args: Sequence[Any]) -> None:
    """Refuse where a release would answer from the tape of the function's first gradient call."""
    if second_gradient() is not SecondGradient.REUSES_FIRST_TAPE:
        return
    nodes = runtime.tape[start:]
    variables = {id(tensor) for tensor in trees.tensors([outputs for _, outputs, _ in nodes])} | set(map(id, args))
    ops = [rule.name for rule, _, _ in nodes if isinstance(rule, Rule) and rule.name != "identity"]
    constants = [
        arg.asnumpy().tobytes()
        for _, _, inputs in nodes
        for arg in inputs
        if type(arg) is Tensor and id(arg) not in variables
    ]
    # A cell is known by its identity and its ops, but a function only by where it is written.
    identity = function.__code__ if isinstance(function, FunctionType) else (id(function), runtime.depth or tuple(ops))
    weights = [id(arg) for _, _, inputs in nodes for arg in inputs if isinstance(arg, Parameter)]
    key = (identity, tuple(tensor.shape for tensor in trees.tensors(args)))
    found = len(nodes), ops, constants, weights, runtime.depth and runtime.hook_version
    _, first = runtime.first_tapes.setdefault(key, (function, found))
    if first != found:
        refuse("a second gradient of a function whose ops, constants or hooks changed, which this release misses")
