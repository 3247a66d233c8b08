"""Calling a cell in compiled code: its hooks, its bprop and its precision."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from cellref.autodiff.bprop import bound
from cellref.cell.declared_inputs import checked_arguments
from cellref.cell.hooks import compiled_hooks, warn_of_ignored_hooks
from cellref.cell.settings import refresh_names
from cellref.core import dtypes, trees
from cellref.graph.bprop import check_recomputed_child, lifting_parameters, with_bprop
from cellref.graph.compiled import Args, Kwargs, pinned_arguments, run_compiled, signature
from cellref.graph.hooks import CellHooks, HookedCall, attached_hooks, between_hook_ops
from cellref.graph.regions import Cause, Region
from cellref.graph.run import Run
from cellref.profile.bprop import BpropUnderJit
from cellref.profile.hooks import CompiledHooks, CompiledPreHookOnBprop, CompiledRecompute
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import changed, runtime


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
        return cell.construct, getattr(type(cell), "bprop", None), cell._cellref.precision, CellHooks.of(cell)

    construct, bprop, precision, registered = run.graph.frozen(cell, "settings", read_settings)
    applies = any(registered) and compiled_hooks() is CompiledHooks.APPLIED
    hooks = attached_hooks(run, cell, registered) if applies else CellHooks()
    if bprop:
        hooks = hooks._replace(backward_pre=(), backward=())
    is_differentiated = run.order > 0
    region = _region(run, cell, hooks) if runtime.depth else None
    run.recomputed_calls[id(cell)] += cell._cellref.recompute_called and is_differentiated and not runtime.dry
    is_own_graph = region or (bprop and is_differentiated)
    if is_own_graph and not all(map(trees.tensors, kwargs.values())) and cell.parameters_dict():
        refuse("a number by keyword for a compiled cell with Parameters that is hooked, recomputed or has a bprop")

    forward: Callable[..., Any] = lambda *given, **named: run.call(construct, given, named)  # noqa: E731
    if any(hooks):
        forward = HookedCall(run, cell, construct, hooks, region)
    if bprop and is_differentiated and cell is not runtime.differentiating:
        forward = lifting_parameters(run, forward)
    if registered.backward and not applies and is_differentiated:
        if cell._cellref.recomputation:
            refuse("compiling a recomputed cell that has a backward hook from PyNative mode, which can fail")
        forward = between_hook_ops(run, forward, has_bprop=bool(bprop))

    with _inside(run, cell, precision), run.regions.entered(region):
        if precision is not None:
            args, kwargs = trees.map_tensors(run.in_precision, (args, kwargs))
        if not (bprop and runtime.recording and (is_differentiated or holds(BpropUnderJit.KEPT))):
            return forward(*args, **kwargs)
        if hooks.pre and holds(CompiledPreHookOnBprop.FAILS):
            raise RuntimeError("A cell with a bprop cannot have a forward pre-hook in compiled code.")
        if hooks.pre and kwargs:
            refuse("a compiled bprop cell with a forward pre-hook that is called by keyword, which can fail")
        with changed(grad_enabled=False):
            output = forward(*args, **kwargs)
        return with_bprop(run, cell, bprop, [*args, *kwargs.values()], output)


def _region(run: Run, cell: Any, hooks: CellHooks) -> Region | None:
    is_inner = cell is not runtime.differentiating
    if hooks.backward or hooks.backward_pre:
        return Region(Cause.BACKWARD_HOOK, id(cell), is_inner)
    keeps_recomputed = is_inner and run.is_function and run.order > 0
    if cell._cellref.recompute_called and keeps_recomputed:
        if holds(CompiledRecompute.OWN_GRAPH):
            return Region(Cause.RECOMPUTE, id(cell))
        check_recomputed_child(run, cell)
    return None


@contextmanager
def _inside(run: Run, cell: Any, precision: Any) -> Iterator[None]:
    outer = run.precision
    run.precision = outer if precision is None else dtypes.to_numpy(precision)
    run.cells.append(cell)
    try:
        yield
    finally:
        run.cells.pop()
        run.precision = outer
