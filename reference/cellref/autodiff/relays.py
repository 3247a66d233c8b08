"""Ops that run no kernel, on releases whose PyNative tape finds a tensor's node by the tensor's id.

A hook's op gives its input back, id and all, so every later use of that tensor passes through the op. The release
files each op of a backward hook under the cell that started last, and once that cell has two, later ops skip the first.
That is right for a cell without children. A parent's second op is filed under its last descendant instead, so its first
is never skipped.
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any

from cellref.core import trees
from cellref.core.parameter import Parameter
from cellref.core.tape import Backward, Custom, Node, Rule
from cellref.core.tensor import Tensor, wrap
from cellref.profile.autodiff import NestedStopGradient
from cellref.profile.bprop import ReturnedInput
from cellref.profile.hooks import RepeatedHookInput
from cellref.profile.switch import holds, setting
from cellref.refusing import refuse
from cellref.runtime import runtime


class Kind(Enum):
    HOOK = auto()  # HookBackward, or an op of a cell's backward hook
    INSERTED_GRADIENT = auto()
    STOP_GRADIENT = auto()
    BPROP_CELL = auto()


class Relay(Custom):
    def __init__(self, kind: Kind, backward: Backward, outputs: Sequence[Tensor], closes: Relay | None) -> None:
        super().__init__(backward, always=False)
        self.kind, self.closes = kind, closes
        self.given = list(outputs)  # the objects that the program got
        self.on_device = [tensor._on_device for tensor in outputs]


def relay(
    kind: Kind, backward: Backward, outputs: list[Tensor], inputs: list[Tensor], *, closes: Relay | None = None
) -> Relay:
    """Put a relay on the tape. After it, ops skip the relay that it `closes`."""
    node = Relay(kind, backward, outputs, closes)
    runtime.tape.append((node, outputs, inputs))
    return node


def check_inner_relays(nodes: list[Node]) -> None:
    """In the inner call of a second derivative, where ops are built anew from the ops that gave their inputs."""
    relays = [(rule.kind, outputs) for rule, outputs, _ in nodes if isinstance(rule, Relay)]
    if any(kind is Kind.HOOK and len(outputs) > 1 for kind, outputs in relays):
        refuse("a second derivative through a backward hook on several tensors, which can crash this release")
    stopped = {id(tensor) for kind, outputs in relays if kind is Kind.STOP_GRADIENT for tensor in outputs}
    if stopped:
        inputs = [value for rule, _, inputs in nodes if isinstance(rule, Rule) for value in inputs]
        check_nested_stop(is_used=not stopped.isdisjoint(map(id, inputs)))


def check_nested_stop(*, is_used: bool) -> None:
    rule = setting(NestedStopGradient)
    if is_used and rule is NestedStopGradient.REJECTED:
        raise RuntimeError("An op under a second derivative cannot take the result of stop_gradient.")
    if rule is not NestedStopGradient.STOPS:
        refuse("stop_gradient under a second derivative, which this release gets wrong")


def returned_input() -> ReturnedInput:
    return setting(ReturnedInput)


def each_repeat_gets_sum() -> bool:
    return holds(RepeatedHookInput.EACH_GETS_SUM)


def with_own_results(nodes: list[Node], args: Sequence[Any], output: Any) -> tuple[list[Node], Any]:
    """The tape and the function's output, with tensors of their own for the results of each relay."""
    names = _Names({id(arg) for arg in args if isinstance(arg, Tensor)})
    renamed = [names.node(*node) for node in nodes]
    return renamed, names.output(output)


class _Names:
    def __init__(self, arguments: set[int]) -> None:
        self._arguments = arguments  # of the gradient call, until a hook's op takes their ids
        self._current: dict[int, Tensor] = {}  # by id of the program's tensor: what stands for it now
        self._skipped: dict[int, Tensor] = {}  # by id of a result: the input of its relay
        self._ends: dict[Relay, tuple[list[Tensor], list[Tensor]]] = {}
        self._repeated: set[int] = set()  # ids of results whose tensor went into a hook's op twice

    def node(self, rule: Any, outputs: Any, inputs: Sequence[Any]) -> Node:
        found = [self._current.get(id(value), value) for value in inputs]
        found = [self._skipped.get(id(value), value) for value in found]
        is_sum = isinstance(rule, Rule) and rule.name in ("add", "sub")
        if is_sum and not self._repeated.isdisjoint(map(id, found)) and each_repeat_gets_sum():
            refuse("a sum with a tensor that a cell with a backward hook got twice, which this release counts in part")
        if not isinstance(rule, Relay):
            return rule, outputs, found
        results = [self._result(rule.kind, tensor, inputs) for tensor in outputs]
        self._repeated.update(id(one) for at, one in enumerate(results) if id(outputs[at]) in map(id, outputs[:at]))
        self._ends[rule] = results, found
        if rule.closes in self._ends:
            earlier, their_inputs = self._ends[rule.closes]
            self._skipped.update(zip(map(id, earlier), their_inputs, strict=True))
        return rule, results, found

    def _result(self, kind: Kind, tensor: Tensor, inputs: Sequence[Any]) -> Tensor:
        result = wrap(tensor._data)
        result._gradient_hooks = tensor._gradient_hooks if id(tensor) not in map(id, inputs) else None
        if kind is Kind.HOOK:
            self._arguments.discard(id(tensor))
        is_found_first = isinstance(tensor, Parameter) or (
            id(tensor) in self._arguments and returned_input() is ReturnedInput.CAPTURED_UNLESS_SOURCE
        )
        if not is_found_first:
            self._current[id(tensor)] = result
        return result

    def output(self, output: Any) -> Any:
        """Nothing is skipped here. A sequence has an id too, which is made of those of its items."""
        if isinstance(output, tuple | list):
            for node, (results, _) in reversed(self._ends.items()):
                if node.kind is Kind.BPROP_CELL and list(map(id, node.given)) == list(map(id, output)):
                    return trees.replace_tensors(output, results) if len(results) > 1 else self._each(output)
        return self._each(output)

    def _each(self, output: Any) -> Any:
        return trees.map_tensors(lambda tensor: self._current.get(id(tensor), tensor), output)
