"""The tape: ops in the order in which they ran, and the pass that walks it backwards.

There is one tape. A gradient call owns the part from where it started. When calls nest, the inner backward pass
runs ordinary ops, which land on the tape too; that is all there is to higher order. Gradients are keyed by the
identity of tensors, which the tape keeps alive.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from cellref.core.storage import may_share
from cellref.core.tensor import Tensor, wrap
from cellref.refusing import refuse
from cellref.runtime import runtime

Gradients = dict[int, Any]
Backward = Callable[[list[Any], "Walk"], Sequence[Any]]


class Rule:
    """How gradients cross a primitive. `vjps[i](g, out, *args)` gives the gradient of argument i."""

    def __init__(self, name: str, vjps: Sequence[Callable[..., Tensor] | None], *, elementwise: bool = False) -> None:
        self.name, self.vjps, self.elementwise = name, vjps, elementwise


class Custom:
    """A node that decides its own gradients: a bprop, a hook, a recomputation.

    `backward(output_gradients, walk)` gives a gradient or None for each input. It gets None for an output that
    nothing used. With `always`, it runs even if no input needs a gradient.
    """

    __slots__ = ("always", "backward")

    def __init__(self, backward: Backward, always: bool) -> None:
        self.backward, self.always = backward, always


# (a primitive's rule, its output, its arguments), or (a custom node, its outputs, its inputs)
Node = tuple[Rule | Custom, Any, Sequence[Any]]


class Missing:
    """A None that graph mode lets flow as a gradient. Python's None means that no gradient arrived."""


def alias(tensor: Tensor) -> Tensor:
    """The same data under a new identity, with no link on the tape."""
    result = may_share(tensor, wrap(tensor._data))
    if runtime.keeps_graphs:
        result._on_device = tensor._on_device
    return result


def record(backward: Backward, outputs: list[Tensor], inputs: list[Tensor], *, always: bool) -> None:
    if runtime.recording:
        runtime.tape.append((Custom(backward, always), outputs, inputs))


def is_on_tape(tensor: Tensor) -> bool:
    """Whether a gradient could be flowing through the tensor."""
    return runtime.recording and (
        any(tensor is source for source in runtime.sources)
        or any(
            part is tensor
            for rule, outputs, _ in runtime.tape
            for part in (outputs if type(rule) is Custom else (outputs,))
        )
    )


def leads_to(sources: Iterable[Tensor], values: Iterable[Any], start: int = 0) -> bool:
    """Whether one of the values depends on a source, along the tape from `start` on."""
    return not _depending_on(sources, runtime.tape[start:]).isdisjoint(map(id, values))


def _depending_on(sources: Iterable[Tensor], nodes: list[Node]) -> set[int]:
    needed = set(map(id, sources))
    for rule, outputs, inputs in nodes:
        if isinstance(rule, Custom):
            if rule.always or not needed.isdisjoint(map(id, inputs)):
                needed.update(map(id, outputs))
        elif not needed.isdisjoint(map(id, inputs)):
            needed.add(id(outputs))
    return needed


class Walk:
    """One backward pass, over the tape from `start` on, towards the given sources."""

    def __init__(self, start: int, sources: Iterable[Tensor], on_tensor_hooks: Callable[[Tensor, Any], Any]) -> None:
        self.sources = list({id(source): source for source in sources}.values())
        self.gradients: Gradients = {}
        self.at_end: list[Callable[[], None]] = []  # for the gradient call to run
        self.slots: dict[int, Any] = {}  # what custom nodes leave for one another
        self.crossing: tuple[Sequence[Tensor], Sequence[Tensor]] = (), ()  # the custom node's outputs and inputs
        self.irregular = False  # a gradient may now be something other than a tensor like its value
        self._on_tensor_hooks = on_tensor_hooks
        self._hooked_early: set[int] = set()
        self._start, self._nodes = start, runtime.tape[start:]
        self.needed = _depending_on(self.sources, self._nodes)

    def run_hooks_early(self, source: Tensor) -> None:
        """Run a source's hooks as soon as its gradient is complete, rather than at the end."""
        uses = (index for index, (_, _, inputs) in enumerate(self._nodes) if any(arg is source for arg in inputs))
        first = next(uses, None)
        if first is not None and id(source) not in self._hooked_early:
            self._hooked_early.add(id(source))
            self._nodes.insert(first, (Custom(lambda gradients, walk: gradients, always=False), [source], [source]))

    def add(self, tensor: Tensor, gradient: Any) -> None:
        key = id(tensor)
        if key not in self.needed or gradient is None:
            return
        earlier = self.gradients.get(key)
        if earlier is not None and self.irregular:
            _require_alike(earlier, gradient, "adding up")
        self.gradients[key] = gradient if earlier is None else earlier + gradient

    def run(self) -> None:
        gradients, needed, nodes = self.gradients, self.needed, self._nodes
        overwritten = runtime.overwritten
        while nodes:
            rule, output, args = nodes.pop()
            if isinstance(rule, Custom):
                self._cross_custom(rule, output, args)
                continue
            gradient = gradients.pop(id(output), None)
            if gradient is None:
                continue
            if output._gradient_hooks:
                gradient = self._hooked(output, gradient)
            if self.irregular or overwritten:
                self._check(rule, output, args, gradient)
            for arg, vjp in zip(args, rule.vjps):  # noqa: B905  (the rest are axes and shapes)
                if vjp is not None and id(arg) in needed:
                    self.add(arg, vjp(gradient, output, *args))
        for source in self.sources:
            if id(source) in gradients and id(source) not in self._hooked_early:
                gradients[id(source)] = self._hooked(source, gradients[id(source)])

    def _hooked(self, tensor: Tensor, gradient: Any) -> Any:
        return self._on_tensor_hooks(tensor, gradient)

    def _cross_custom(self, rule: Custom, outputs: Sequence[Tensor], inputs: Sequence[Tensor]) -> None:
        if not rule.always and self.needed.isdisjoint(map(id, inputs)):
            return
        incoming = [self.gradients.pop(id(output), None) for output in outputs]
        if all(gradient is None for gradient in incoming):
            return
        for index, output in enumerate(outputs):
            if output._gradient_hooks and incoming[index] is not None:
                incoming[index] = self._hooked(output, incoming[index])
        self._require_unwritten(inputs)
        self.crossing = outputs, inputs
        for tensor, gradient in zip(inputs, rule.backward(incoming, self), strict=True):
            self.add(tensor, gradient)

    def _check(self, rule: Rule, output: Tensor, args: Sequence[Any], gradient: Any) -> None:
        self._require_unwritten([output, *args])
        if rule.name == "identity" or not self.irregular:
            return
        # A misshapen gradient passes an op unchanged only if the op has no broadcast to undo.
        unbroadcast = all(arg.shape == output.shape for arg in args if isinstance(arg, Tensor))
        _require_alike(
            output, gradient, f"the gradient of {rule.name} with", any_shape=rule.elementwise and unbroadcast
        )

    def _require_unwritten(self, values: Sequence[Any]) -> None:
        position = self._start + len(self._nodes)
        if runtime.overwritten and any(runtime.overwritten.get(id(value), 0) > position for value in values):
            refuse("a gradient through a tensor that was later written in place")


def _require_alike(model: Any, gradient: Any, doing: str, *, any_shape: bool = False) -> None:
    if isinstance(gradient, Missing) and doing != "adding up":
        refuse("a gradient of None that flows into an op, where the error depends on the op")
    if not (
        isinstance(model, Tensor)
        and isinstance(gradient, Tensor)
        and model._data.dtype == gradient._data.dtype
        and (any_shape or model.shape == gradient.shape)
    ):
        refuse(f"{doing} a gradient of the wrong type or shape")
