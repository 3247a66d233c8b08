"""A cell's hooks in compiled code."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any, NamedTuple

from cellref.autodiff.nodes import record, zero_filled
from cellref.cell.hooks import KINDS, same_size
from cellref.core import tape, trees
from cellref.core.parameter import Parameter
from cellref.core.tape import Walk
from cellref.core.tensor import Tensor
from cellref.graph.bprop import for_tensors
from cellref.graph.compiled import Args, Kwargs
from cellref.graph.regions import Cause, Region
from cellref.graph.run import Run
from cellref.refusing import refuse
from cellref.runtime import runtime

Hook = Callable[..., Any]
_EAGER_HOOK_OPS = "a compiled gradient through a backward hook from PyNative mode, which can fail on this release"


class CellHooks(NamedTuple):
    pre: tuple[Hook, ...] = ()
    post: tuple[Hook, ...] = ()
    backward_pre: tuple[Hook, ...] = ()
    backward: tuple[Hook, ...] = ()

    @classmethod
    def of(cls, cell: Any) -> CellHooks:
        """In the order of registration: `prepend` is lost."""
        return cls(*(tuple(hook for _, hook in sorted(getattr(cell, kind).items())) for kind in KINDS))


def attached_hooks(run: Run, cell: Any, hooks: CellHooks) -> CellHooks:
    """Hooks attach where the graph names a cell. One that is only taken from a container is never named."""
    if id(cell) in run.graph.references:
        if id(cell) in run.graph.unnamed:
            refuse("compiled hooks on a cell that is called from a container and then by name")
        return hooks
    run.graph.unnamed.add(id(cell))
    if hooks.backward_pre and runtime.recording:  # a later step finds this kind on a member that was not inlined
        asks_weights = any(isinstance(source, Parameter) for source in runtime.sources)
        if cell._cellref.recompute_called or (asks_weights and _has_other_parameters(run, cell)):
            refuse("a compiled backward pre-hook on a container's member that is recomputed or beside Parameters")
    return CellHooks()


def _has_other_parameters(run: Run, member: Any) -> bool:
    own = set(map(id, member.get_parameters()))
    return not run.cells or any(id(parameter) not in own for parameter in run.cells[-1].get_parameters())


def between_hook_ops(run: Run, forward: Callable[..., Any], *, has_bprop: bool) -> Callable[..., Any]:
    """A backward hook from PyNative mode leaves its two ops in the graph, each with one input."""

    def call(*args: Any, **kwargs: Any) -> Any:
        is_second_order = run.order > 1
        if kwargs or not all(isinstance(arg, Tensor) for arg in args) or (has_bprop and (args[1:] or is_second_order)):
            refuse(_EAGER_HOOK_OPS)
        if len(args) > 1 and runtime.recording:
            raise RuntimeError("A compiled gradient cannot pass a backward hook on several inputs.")
        output = forward(*map(run.dropped_op, args))
        return run.dropped_op(output) if isinstance(output, Tensor) else refuse(_EAGER_HOOK_OPS)

    return call


class HookedCall:
    """Compiled hooks see construct's parameters, defaults included, rather than the call's arguments."""

    def __init__(self, run: Run, cell: Any, construct: Any, hooks: CellHooks, region: Region | None) -> None:
        self.run, self.cell, self.construct, self.hooks, self.region = run, cell, construct, hooks, region
        self.signature = inspect.signature(construct)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        hooks, repeats = self.hooks, self._forward_hook_repeats(by_keyword=bool(kwargs))
        inputs = self._parameters(args, kwargs)
        inputs = same_size(self._chain(hooks.pre, inputs), inputs, "forward pre-hook")
        of_outputs: list[Args] = []
        if hooks.backward and self.region:
            self.region.on_inputs = lambda found: self._backward_chain(found, of_outputs[-1])
        # A backward hook is attached to the result of every forward pre-hook that was inlined into its cell, too.
        if (hooks.backward or hooks.pre) and (on_inputs := self.run.regions.on_inputs()):
            inputs = _routed(inputs, on_inputs)
        result = output = self._body(inputs)
        for hook in hooks.post * repeats:
            returned = self.run.call(hook, (self.cell, inputs, result), {})
            result = result if returned is None else returned
        output = same_size(result, output, "forward hook") if isinstance(output, tuple) else result
        if not (hooks.backward or hooks.backward_pre):
            return output

        def at_outputs(found: Args) -> Args:
            of_outputs.append(same_size(self._chain(hooks.backward_pre, found), found, "backward pre-hook"))
            return of_outputs[-1]

        routed = _routed(trees.as_tuple(output), at_outputs)
        return routed if isinstance(output, tuple) else routed[0]

    def _forward_hook_repeats(self, *, by_keyword: bool) -> int:
        """They are attached once more for each place that names the cell."""
        repeats = len(self.run.graph.references.get(id(self.cell), ()))
        if repeats < 2 or not self.hooks.post or runtime.dry:
            return 1
        if self.hooks.pre or (runtime.recording and (self.hooks.backward or self.hooks.backward_pre)):
            refuse("forward hooks and other hooks on a cell that compiled code names more than once")
        if id(self.cell) in self.run.graph.named_beside_constants:
            refuse("forward hooks on a cell that compiled code names more than once, in a function of a constant")
        parameters = self.signature.parameters.values()
        is_plain = all(one.kind is one.POSITIONAL_OR_KEYWORD and one.default is one.empty for one in parameters)
        if by_keyword or not is_plain:  # the call gets a copy of the graph, with the hooks that it had by then
            refuse("forward hooks on a cell that compiled code names more than once, with keywords, defaults or *args")
        return repeats

    def _parameters(self, args: Args, kwargs: Kwargs) -> Args:
        binding = self.signature.bind(*args, **kwargs)
        binding.apply_defaults()
        if binding.kwargs or any(p.kind is p.VAR_KEYWORD for p in self.signature.parameters.values()):
            refuse("compiled hooks on a construct with keyword-only or ** parameters")
        return tuple(binding.arguments.values())

    def _body(self, inputs: Args) -> Any:
        binding = inspect.BoundArguments(self.signature, dict(zip(self.signature.parameters, inputs, strict=True)))
        has_backward_hooks = self.region is not None and self.region.cause is Cause.BACKWARD_HOOK
        if has_backward_hooks and self.run.order > 1 and not runtime.grad_enabled:
            refuse("a compiled second derivative of a bprop cell that holds a cell with a backward hook")
        return self.run.call(self.construct, binding.args, {})

    def _chain(self, hooks: tuple[Hook, ...], values: Args, *rest: Args) -> Args:
        for hook in hooks:
            result = self.run.call(hook, (self.cell, values, *rest), {})
            values = values if result is None else trees.as_tuple(result)
        return values

    def _backward_chain(self, of_inputs: Args, of_outputs: Args) -> Args:
        self.run.unreadable_parameters = set(map(id, self.cell.get_parameters()))
        result = self._chain(self.hooks.backward, of_inputs, of_outputs)
        self.run.unreadable_parameters = set()
        return same_size(result, of_inputs, "backward hook")


def _routed(values: Args, rewrite: Callable[[Args], Args]) -> Args:
    """The values, with all their gradients passed through `rewrite` in the innermost gradient call only."""
    tensors = trees.tensors(values)
    if not tensors or not runtime.recording:
        return values
    aliases = [tape.alias(tensor) for tensor in tensors]
    pending = [rewrite]

    def backward(gradients: list[Any], walk: Walk) -> list[Any]:
        if not pending:
            return gradients
        filled = iter(zero_filled(gradients, tensors))
        given = trees.map_leaves(lambda leaf: next(filled) if isinstance(leaf, Tensor) else _zero(leaf), values)
        # Each input takes its items by index, so a surplus goes unnoticed.
        results = [
            result[: len(value)] if isinstance(result, tuple) and isinstance(value, tuple) else result
            for value, result in zip(values, pending.pop()(given), strict=False)
        ]
        return for_tensors(values, results, walk)

    record(backward, aliases, tensors, always=True)
    return trees.replace_tensors(values, aliases)  # type: ignore[no-any-return]


def _zero(value: Any) -> Any:
    return (
        type(value)() if isinstance(value, int | float | None) else refuse(f"the gradient of a {type(value).__name__}")
    )
