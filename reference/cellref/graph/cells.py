"""Calling a cell in compiled code: its hooks, its bprop and its precision."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import Any

from cellref.autodiff.bprop import bound, check_result, numbers_are_optional
from cellref.autodiff.nodes import notice_irregular, record, zero_filled
from cellref.cell.backward_hooks import keeps_hook_ops
from cellref.cell.declared_inputs import checked_arguments
from cellref.cell.hooks import KINDS, compiled_hooks, same_size, warn_of_ignored_hooks
from cellref.cell.settings import refresh_names
from cellref.core import dtypes, tape, trees
from cellref.core.tape import Missing, Walk
from cellref.core.tensor import Tensor
from cellref.graph.compiled import Args, Kwargs, pinned_arguments, run_compiled, signature
from cellref.graph.run import Run
from cellref.profile.bprop import BpropUnderJit, DroppedOutput
from cellref.profile.hooks import CompiledHooks, CompiledPreHookOnBprop, HookedStopGradient
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import changed, runtime

Hook = Callable[..., Any]


def call_top_cell(cell: Any, args: Args, kwargs: Kwargs, *, execute: bool = True) -> Any:
    state = cell._cellref
    if kwargs:
        args, kwargs = bound(cell.construct, args, kwargs)
    if not state.prepared:
        refresh_names(cell)
        state.prepared = True
    warn_of_ignored_hooks(cell)
    args = pinned_arguments(cell, args, in_jit=False)
    if state.declared_inputs is None:
        key = state.phase, signature(args, kwargs)
    else:
        args = checked_arguments(state.declared_inputs, args)
        key = state.phase, (id(state.declared_inputs), signature((), kwargs))
    if key not in state.graphs:
        cell.check_names()
        cell.init_parameters_data()
    return run_compiled(state.graphs, key, cell, args, kwargs, execute=execute)


def call_cell(run: Run, cell: Any, args: Args, kwargs: Kwargs) -> Any:
    def read_settings() -> Any:
        hooks = [[hook for _, hook in sorted(getattr(cell, kind).items())] for kind in KINDS]  # prepend is lost
        return cell.construct, getattr(type(cell), "bprop", None), cell._cellref.precision, hooks

    construct, bprop, precision, hooks = run.graph.frozen(cell, "settings", read_settings)
    # Hooks attach where the graph names a cell. One that is only taken from a container is never named.
    references = len(run.graph.references.get(id(cell), ()))
    hooks_apply = any(hooks) and compiled_hooks() is CompiledHooks.APPLIED
    hooked = references and hooks_apply
    if hooks_apply:
        _check_container_member(run, cell, is_named=bool(references), has_backward_pre_hook=bool(hooks[2]))
    run.has_recomputed_cell |= cell._cellref.recompute_marked
    outer = run.precision
    if precision is not None:
        run.precision = dtypes.to_numpy(precision)
    try:
        if precision is not None:
            args, kwargs = trees.map_tensors(run.in_precision, (args, kwargs))
        if hooked:
            call = _HookedCall(run, cell, construct, hooks, repeats=1 if runtime.dry else references)
            forward: Callable[..., Any] = call.forward_only if bprop else call
        else:
            forward = lambda *given, **named: run.call(construct, given, named)  # noqa: E731
        if bprop and runtime.depth > run.outer_depth and cell is not runtime.differentiating:
            forward = _lifting_parameters(run, forward)
        if hooks[3] and not hooked and runtime.depth > run.outer_depth:
            _refuse_eager_hook_ops(run, args)
        if bprop and runtime.recording and (runtime.depth > run.outer_depth or holds(BpropUnderJit.KEPT)):
            if hooked and hooks[0] and holds(CompiledPreHookOnBprop.FAILS):
                raise RuntimeError("A cell with a bprop cannot have a forward pre-hook in compiled code.")
            with changed(grad_enabled=False):
                output = forward(*args, **kwargs)
            return _with_bprop(run, cell, bprop, [*args, *kwargs.values()], output)
        return forward(*args, **kwargs)
    finally:
        run.precision = outer


def _check_container_member(run: Run, cell: Any, *, is_named: bool, has_backward_pre_hook: bool) -> None:
    if not is_named:
        run.graph.unnamed.add(id(cell))
        if has_backward_pre_hook and runtime.recording:
            refuse("a compiled backward pre-hook on a container's member, where it sometimes acts")
    elif id(cell) in run.graph.unnamed:
        refuse("compiled hooks on a cell that is called from a container and then by name")


def _lifting_parameters(run: Run, forward: Callable[..., Any]) -> Callable[..., Any]:
    """The Parameters of an inner bprop cell become arguments of its graph, which only the first pass allows for."""

    def checked(*args: Any, **kwargs: Any) -> Any:
        reads, nested = len(run.parameter_reads), run.in_inner_bprop_cell
        run.in_inner_bprop_cell = True
        try:
            output = forward(*args, **kwargs)
        finally:
            run.in_inner_bprop_cell = nested
        depths = [depth for _, depth in run.parameter_reads[reads:]]
        if any(depth > run.backward_hooked_cells for depth in depths):
            refuse("a compiled bprop cell that holds a cell with Parameters and a backward hook")
        if depths and (nested or runtime.depth > run.outer_depth + 1):
            if hasattr(runtime.differentiating, "bprop"):
                refuse("Parameters in nested bprop cells, inside a compiled bprop cell that is differentiated")
            raise TypeError("bprop must take the inputs of its cell, out and dout.")
        return output

    return checked


def _refuse_eager_hook_ops(run: Run, args: Args) -> None:
    if (len(args) > 1 or runtime.depth > run.outer_depth + 1) and keeps_hook_ops():
        refuse("a compiled gradient through a backward hook from PyNative mode, which can fail on this release")


def _with_bprop(run: Run, cell: Any, bprop: Hook, values: list[Any], raw_output: Any) -> Any:
    output = trees.map_tensors(tape.alias, raw_output)
    inputs, outputs = trees.tensors(values), trees.tensors(output)

    def backward(gradients: list[Any], walk: Walk) -> list[Any]:
        if any(gradient is None for gradient in gradients) and holds(DroppedOutput.ERASED):
            refuse("a dropped output of a bprop cell, which this release erases")
        if bprop.__code__.co_flags & inspect.CO_VARARGS:
            raise RuntimeError("A bprop in compiled code cannot take *args.")
        dout = trees.replace_tensors(output, zero_filled(gradients, outputs))
        outer, run.in_bprop = run.in_bprop, True
        try:
            result = run.call(bprop, (cell, *values, output, dout), {})
        finally:
            run.in_bprop = outer
        if runtime.settings.get("check_bprop"):
            check_result(result, values, ValueError)
        if not isinstance(result, tuple):
            raise TypeError("A bprop in compiled code must return a tuple.")
        omitted = values[len(result) :]
        if omitted and (trees.tensors(omitted) or not numbers_are_optional(compiled=True)):
            raise RuntimeError(f"bprop must return {len(values)} gradients, but it returned {len(result)}.")
        return _for_tensors(values, result, walk)

    record(backward, outputs, inputs, always=True)  # the compiler builds bprop before it prunes
    return output


def _for_tensors(values: Sequence[Any], results: Sequence[Any], walk: Walk) -> list[Any]:
    """The part of the results that belongs to each tensor among the values. Compiled code checks none of them."""
    entries: list[Any] = []
    for value, result in zip(values, results, strict=False):
        if isinstance(value, Tensor):
            entries.append(Missing() if result is None else result)
            notice_irregular(entries[-1:], [value], walk)
        elif trees.tensors(value):
            if isinstance(value, dict) or not isinstance(result, tuple | list) or len(result) != len(value):
                refuse("a gradient whose structure differs from its value's, in compiled code")
            entries += _for_tensors(value, result, walk)
    return entries


class _HookedCall:
    """Compiled hooks see construct's parameters, defaults included, rather than the call's arguments."""

    def __init__(self, run: Run, cell: Any, construct: Any, hooks: list[list[Hook]], repeats: int) -> None:
        self.run, self.cell, self.construct = run, cell, construct
        self.pre, self.post, self.backward_pre, self.backward = hooks
        self.signature = inspect.signature(construct)
        # The forward hooks are attached once more for each place that names the cell.
        self.repeats = repeats if self.post else 1
        if self.repeats > 1 and (self.pre or self.backward_pre or self.backward):
            refuse("forward hooks and other hooks on a cell that compiled code names more than once")

    def parameters(self, args: Args, kwargs: Kwargs) -> Args:
        binding = self.signature.bind(*args, **kwargs)
        binding.apply_defaults()
        if binding.kwargs or any(p.kind is p.VAR_KEYWORD for p in self.signature.parameters.values()):
            refuse("compiled hooks on a construct with keyword-only or ** parameters")
        return tuple(binding.arguments.values())

    def require_known_repeats(self, *, by_keyword: bool) -> None:
        """A further call from a place that already named the cell can change how often its hooks are attached."""
        self.run.hooked_calls[id(self.cell)] += 1
        is_further = self.run.hooked_calls[id(self.cell)] > len(self.run.graph.references[id(self.cell)])
        if is_further and self.post and (self.repeats > 1 or by_keyword or (self.backward and runtime.recording)):
            refuse("compiled forward hooks on a repeated call that is shared, by keyword, or has a backward hook")

    def forward_only(self, *args: Any, **kwargs: Any) -> Any:
        self.backward_pre, self.backward = [], []
        return self(*args, **kwargs)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        self.require_known_repeats(by_keyword=bool(kwargs))
        inputs = self.parameters(args, kwargs)
        inputs = same_size(self.chain(self.pre, inputs), inputs, "forward pre-hook")
        of_outputs: list[Args] = []
        if self.backward:
            inputs = _routed(inputs, lambda found: self.backward_chain(found, of_outputs))
        result = output = self.body(inputs)
        for hook in self.post * self.repeats:
            returned = self.run.call(hook, (self.cell, inputs, result), {})
            result = result if returned is None else returned
        output = same_size(result, output, "forward hook") if isinstance(output, tuple) else result
        if not (self.backward or self.backward_pre):
            return output

        def at_outputs(found: Args) -> Args:
            of_outputs.append(same_size(self.chain(self.backward_pre, found), found, "backward pre-hook"))
            return of_outputs[-1]

        routed = _routed(trees.as_tuple(output), at_outputs)
        return routed if isinstance(output, tuple) else routed[0]

    def body(self, inputs: Args) -> Any:
        run = self.run
        binding = inspect.BoundArguments(self.signature, dict(zip(self.signature.parameters, inputs, strict=True)))
        run.pre_hooked_calls += bool(self.pre)
        before, stops = run.pre_hooked_calls, run.stops
        has_backward_hooks = bool(self.backward or self.backward_pre)
        if has_backward_hooks and runtime.depth > run.outer_depth + 1 and not runtime.grad_enabled:
            refuse("a compiled second derivative of a bprop cell that holds a cell with a backward hook")
        is_inner = has_backward_hooks and self.cell is not runtime.differentiating
        run.backward_hooked_cells += is_inner
        try:
            output = run.call(self.construct, binding.args, {})
        finally:
            run.backward_hooked_cells -= is_inner
        if self.backward and runtime.recording and run.pre_hooked_calls > before:
            refuse("a compiled backward hook around a cell with a forward pre-hook, where it runs a second time")
        if has_backward_hooks and run.stops > stops and runtime.recording and holds(HookedStopGradient.UNRELIABLE):
            run.stopped_in_hooked_cell = True
            if runtime.depth > run.outer_depth + 1:
                refuse("a compiled second derivative of stop_gradient in a cell with a backward hook")
        return output

    def chain(self, hooks: list[Hook], values: Args, *rest: Args) -> Args:
        for hook in hooks:
            result = self.run.call(hook, (self.cell, values, *rest), {})
            values = values if result is None else trees.as_tuple(result)
        return values

    def backward_chain(self, of_inputs: Args, of_outputs: list[Args]) -> Args:
        self.run.unreadable_parameters = set(map(id, self.cell.get_parameters()))
        result = self.chain(self.backward, of_inputs, of_outputs[-1])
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
        return _for_tensors(values, results, walk)

    record(backward, aliases, tensors, always=True)
    return trees.replace_tensors(values, aliases)  # type: ignore[no-any-return]


def _zero(value: Any) -> Any:
    return (
        type(value)() if isinstance(value, int | float | None) else refuse(f"the gradient of a {type(value).__name__}")
    )
