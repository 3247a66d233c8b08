"""Releases that keep the backward graph of a function's first gradient call, and run it again for later calls.

The graph holds the forward values that it needs. A later call puts in those that ops left in device memory, and misses
the others: a bprop cell's output, and what a relay gives for a tensor that no kernel has read yet.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from cellref.autodiff.relays import Kind, Relay, check_inner_relays, with_own_results
from cellref.autodiff.replay import second_gradient
from cellref.core import trees
from cellref.core.dtypes import Array
from cellref.core.parameter import Parameter
from cellref.core.tape import Node, Rule
from cellref.core.tensor import Tensor
from cellref.profile.autodiff import SecondGradient
from cellref.profile.hooks import LaterCallValues
from cellref.profile.switch import setting
from cellref.refusing import refuse
from cellref.runtime import runtime

_Origin = tuple[Hashable, ...]  # a kind of value, and what tells it from the others of its kind
_Op = tuple[_Origin, ...]  # its name and shapes, then the origin of each input
_ARGUMENT = ("argument",)


@dataclass
class _Graph:
    ops: list[_Op]
    values: list[Array]  # of the results of its relays
    hook_version: int


@dataclass
class _History:
    graphs: dict[Hashable, _Graph] = field(default_factory=dict)  # by the shapes of the arguments
    is_certain: bool = True  # False once the release may have stopped keeping graphs for the function


def settle_tape(function: Any, asked: Hashable, args: list[Any], start: int, output: Any, *, is_plain: bool) -> Any:
    """Make the tape from `start` on what the release would walk, and give the function's output in its terms."""
    nodes = runtime.tape[start:]
    if runtime.recording:
        check_inner_relays(nodes)
    elif any(isinstance(rule, Relay) for rule, _, _ in nodes):
        nodes, output = with_own_results(nodes, args, output)
        runtime.tape[start:] = nodes
    history = _history(function, (asked, runtime.depth))
    _reuse(history, args, nodes, output, is_plain=is_plain)
    return output


def _reuse(history: _History, args: Sequence[Any], nodes: list[Node], output: Any, *, is_plain: bool) -> None:
    """Give the relays' results, which must be the tape's own, the values that the release would use.

    For a call that is not plain, such as a nested one, this only refuses where that might matter.
    """
    ops = list(_ops(nodes, args, output))
    results = list(_results(nodes))
    shapes = tuple((tensor.shape, tensor.dtype) for tensor in trees.tensors(args))
    first = history.graphs.get(shapes)
    if first is None or first.ops != ops:
        if first is not None and history.is_certain and is_plain:
            _check_change(first.ops, ops)
        history.is_certain &= first is None and len(history.graphs) < 2
        history.graphs[shapes] = _Graph(ops, [tensor._data for tensor, _, _ in results], runtime.hook_version)
        return
    if first.hook_version != runtime.hook_version and results:  # that may have made the release start afresh
        history.is_certain &= second_gradient() is not SecondGradient.REUSES_FIRST_TAPE
    for index, (tensor, kind, on_device) in enumerate(results):
        if on_device or _same(tensor._data, first.values[index]) or not _is_missed(kind):
            first.values[index] = tensor._data
        elif on_device is None or not (history.is_certain and is_plain):
            refuse("a later gradient for which this release may keep a value of the first")
        else:
            tensor._data = first.values[index]


def _history(function: Any, request: Hashable) -> _History:
    """A cell is known by its identity, but a function only by where it is written."""
    owner = getattr(function, "__code__", function)
    histories: WeakKeyDictionary[Any, dict[Hashable, _History]] = runtime.first_graphs
    try:
        by_request = histories.setdefault(owner, {})
    except TypeError:  # it takes no weak reference
        by_request = {}
    return by_request.setdefault(request, _History())


def _same(first: Any, second: Any) -> bool:
    return first is second or np.array_equal(first, second)


def _is_missed(kind: Kind) -> bool:
    rule = setting(LaterCallValues)
    return rule is LaterCallValues.STALE or (rule is LaterCallValues.STALE_ARGUMENTS and kind is not Kind.BPROP_CELL)


def _results(nodes: list[Node]) -> Iterator[tuple[Tensor, Kind, bool | None]]:
    """Each result of a relay, and whether any op gave its id while it was in device memory. None means unknown."""
    relays = [(rule, outputs) for rule, outputs, _ in nodes if isinstance(rule, Relay)]
    seen = {id(output): [True] for rule, output, _ in nodes if isinstance(rule, Rule)}
    for rule, _ in relays:
        for given, on_device in zip(rule.given, rule.on_device, strict=True):
            seen.setdefault(id(given), []).append(rule.kind is not Kind.BPROP_CELL and on_device)  # type: ignore[arg-type]
    for rule, outputs in relays:
        for given, result in zip(rule.given, outputs, strict=True):
            states = seen[id(given)]
            yield result, rule.kind, True if True in states else None if None in states else False


def _ops(nodes: list[Node], args: Sequence[Any], output: Any) -> Iterator[_Op]:
    origins: dict[int, _Origin] = {id(arg): ("argument", at) for at, arg in enumerate(trees.tensors(args))}

    def origin(value: Any) -> _Origin:
        if id(value) in origins or isinstance(value, Parameter):
            return origins.get(id(value), ("weight", id(value)))
        if not isinstance(value, Tensor):
            return "setting", repr(value)
        return "constant", value.shape, value._data.tobytes() if isinstance(value._data, np.ndarray | np.generic) else 0

    for position, (rule, outputs, inputs) in enumerate(nodes):
        name = rule.name if isinstance(rule, Rule) else getattr(rule, "kind", None)
        results = trees.tensors(outputs)
        yield ((name, *(result.shape for result in results)), *map(origin, inputs))
        origins.update((id(result), ("result", position, at)) for at, result in enumerate(results))
    yield (("output", len(trees.tensors(output))), *map(origin, trees.tensors(output)))


def _check_change(old: list[_Op], new: list[_Op]) -> None:
    """The release compares op by op to notice a change. It takes all arguments for equal, and trips over constants."""
    old, new = (
        [tuple(_ARGUMENT if part[0] == "argument" else part for part in op) for op in ops] for ops in (old, new)
    )
    before, now = next((pair for pair in zip(old, new, strict=False) if pair[0] != pair[1]), ((), ()))
    changes = [(was[0], found[0]) for was, found in zip(before, now, strict=False) if was != found]
    if (not changes or changes[0] == ("constant", "argument")) and second_gradient() is SecondGradient.COMPARED_IN_PART:
        if not changes:
            refuse("a later gradient of a function whose ops take other arguments, which this release misses")
        raise RuntimeError("An op takes an argument where it took a constant in the first gradient call.")
