"""Calling a cell in compiled code: its precision, its hooks and its bprop."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any, NamedTuple

from cellref.autodiff.bprop import in_declared_order
from cellref.cell.backward_hooks import valid_gradient
from cellref.cell.cell import Cell
from cellref.cell.hooks import KINDS, same_size
from cellref.core import Args, Function, Kwargs, Tensor, dtypes, holds, refuse, runtime, seam, storage, trees
from cellref.core.recording import record, zero_filled
from cellref.core.tape import Custom, Gradients, Kind, Walk
from cellref.graph.bprop import CompiledBprop, checked_gradients
from cellref.graph.run import Run
from cellref.profile import CompiledHooks


class Hook(NamedTuple):
    key: int
    function: Function
    takes_kwargs: bool


class CellHooks(NamedTuple):
    pre: tuple[Hook, ...] = ()
    post: tuple[Hook, ...] = ()
    backward_pre: tuple[Hook, ...] = ()
    backward: tuple[Hook, ...] = ()

    @classmethod
    def of(cls, cell: Cell) -> CellHooks:
        def hook(key: int, function: Function) -> Hook:
            return Hook(key, function, "with_kwargs" in cell._cellref.hook_options.get(key, ()))

        return cls(*(tuple(hook(*item) for item in getattr(cell, kind).items()) for kind in KINDS))


class CellCall:
    def __init__(self, run: Run, cell: Cell) -> None:
        self.run, self.cell, frozen = run, cell, run.graph.frozen
        self.construct = frozen(cell, "its construct", lambda: cell.construct)
        self.bprop: Function | None = frozen(cell, "its bprop", lambda: getattr(type(cell), "bprop", None))
        self.precision = frozen(cell, "its precision", lambda: cell._cellref.precision)
        self.registered = frozen(cell, "its hooks", lambda: CellHooks.of(cell))
        self.hooks = self.registered if any(self.registered) and holds(CompiledHooks.APPLIED) else CellHooks()
        self.uses_bprop = bool(self.bprop) and runtime.recording
        self.of_outputs: Args = ()

    @seam
    def call(self, args: Args, kwargs: Kwargs) -> object:
        run, outer = self.run, self.run.precision
        run.cells.append(self.cell)
        try:
            if self.precision is not None:
                run.precision = dtypes.to_numpy(self.precision)
                args, kwargs = trees.map_tensors(run.in_precision, (args, kwargs))
            return self.with_hooks(args, kwargs)
        finally:
            run.cells.pop()
            run.precision = outer

    @seam
    def with_hooks(self, args: Args, kwargs: Kwargs) -> object:
        hooks = self.hooks
        if not any(hooks):
            return self.body(args, kwargs)
        inputs, kwargs = self.hook_inputs(args, kwargs)
        args = inputs
        for hook in hooks.pre:
            if hook.takes_kwargs:
                args, kwargs = self._run_hook(hook, args, kwargs) or (args, kwargs)
            else:
                args = self._chain((hook,), args)
        inputs = self.watch_inputs(same_size(args, inputs, "forward pre-hook"))
        result = output = self.body(inputs, kwargs)
        for hook in hooks.post:
            returned = self._run_hook(hook, inputs, *[kwargs] * hook.takes_kwargs, result)
            result = result if returned is None else returned
        output = same_size(result, output, "forward hook") if isinstance(output, tuple) else result
        if not (hooks.backward or hooks.backward_pre):
            return output
        watched = watch(trees.as_tuple(output), self._run_backward_pre_hooks)
        return watched if isinstance(output, tuple) else watched[0]

    @seam
    def hook_inputs(self, args: Args, kwargs: Kwargs) -> tuple[Args, Kwargs]:
        """Hooks see construct's parameters, defaults included, unless one asks for the call's keywords."""
        if any(hook.takes_kwargs for hook in self.hooks.pre + self.hooks.post):
            return args, kwargs
        binding = inspect.signature(self.construct).bind(*args, **kwargs)
        binding.apply_defaults()
        if binding.kwargs or any(one.kind is one.VAR_KEYWORD for one in binding.signature.parameters.values()):
            refuse("compiled hooks on a construct with keyword-only or ** parameters")
        return binding.args, {}

    @seam
    def watch_inputs(self, inputs: Args) -> Args:
        return watch(inputs, self.run_backward_hooks) if self.hooks.backward else inputs

    @seam
    def body(self, args: Args, kwargs: Kwargs) -> object:
        if not (self.bprop and self.uses_bprop):
            return self.run.call(self.construct, args, kwargs)
        bprop = CompiledBprop(self.run, self.cell, self.bprop, in_declared_order(self.construct, args, kwargs))
        return bprop.replacing(lambda: self.run.call(self.construct, args, kwargs))

    def _run_backward_pre_hooks(self, of_outputs: Args) -> Args:
        self.of_outputs = same_size(self._chain(self.hooks.backward_pre, of_outputs), of_outputs, "backward pre-hook")
        return self.of_outputs

    @seam
    def run_backward_hooks(self, of_inputs: Args) -> Args:
        return same_size(self._chain(self.hooks.backward, of_inputs, self.of_outputs), of_inputs, "backward hook")

    def _chain(self, hooks: tuple[Hook, ...], values: Args, *rest: Args) -> Args:
        for hook in hooks:
            result = self._run_hook(hook, values, *rest)
            values = values if result is None else trees.as_tuple(result)
        return values

    def _run_hook(self, hook: Hook, *args: object) -> Any:
        return self.run.call(hook.function, (self.cell, *args), {})


def watch(values: Args, rewrite: Callable[[Args], Args]) -> Args:
    """The values, with all their gradients passed through `rewrite` in the innermost gradient call only."""
    tensors, pending = trees.tensors(values), [rewrite]
    if not tensors or not runtime.recording:
        return values

    def backward(gradients: Gradients, walk: Walk) -> Gradients:
        if not pending:
            return gradients
        filled = iter(zero_filled(gradients, tensors))
        given = trees.map_leaves(lambda leaf: next(filled) if isinstance(leaf, Tensor) else _zero(leaf), values)
        return checked_gradients(values, pending.pop()(given), valid_gradient)

    aliases = list(map(storage.alias, tensors))
    record(Custom(Kind.COMPILED_HOOK, backward, always=True), aliases, tensors)
    return tuple(trees.replace_tensors(values, aliases))


def _zero(value: object) -> object:
    kind = type(value)
    return kind() if isinstance(value, int | float | None) else refuse(f"the gradient of a {kind.__name__}")
