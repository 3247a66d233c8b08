"""Calling a cell in PyNative mode: the order of hooks, bprop, recomputation and construct."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from cellref.autodiff.bprop import bound, call_with_bprop, keywords_are_made_positional
from cellref.autodiff.recompute import call_recomputed
from cellref.autodiff.replay import record_forward
from cellref.cell.backward_hooks import keeps_hook_ops, mark_inputs, mark_outputs
from cellref.cell.declared_inputs import check_eager_call
from cellref.cell.hooks import ForwardHooks, has_hooks, run_pre_hooks
from cellref.cell.settings import check_no_recompute_flag, refresh_names
from cellref.core import dtypes, lazy, primitives, tape, trees
from cellref.core.tensor import Tensor
from cellref.profile.bprop import BpropDetection
from cellref.profile.cell import NoRecomputeFlag, ToFloatAfterError, ToFloatInputs
from cellref.profile.hooks import BackwardSpan, FirstHookDuringCall
from cellref.profile.modes import EagerArrayInput
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import runtime

if TYPE_CHECKING:
    from cellref.cell.cell import Cell

Args = tuple[Any, ...]
Kwargs = dict[str, Any]


def call_eagerly(cell: Cell, args: Args, kwargs: Kwargs) -> Any:
    state = cell._cellref
    if runtime.filed_hook_ops:
        runtime.filed_hook_ops = []
    if not state.prepared:
        for parameter in cell.get_parameters(False):
            parameter.init_data()
        refresh_names(cell)
        state.prepared = True
    if kwargs and keywords_are_made_positional():
        args, kwargs = bound(cell.construct, args, kwargs)
    lazy.fill_eager_arguments(args)
    for arg in args:
        if isinstance(arg, np.ndarray) and holds(EagerArrayInput.REJECTED):
            raise TypeError("A cell's input cannot be a NumPy array.")
    if state.flags:
        check_no_recompute_flag(cell, NoRecomputeFlag.REJECTED_AT_CALL)
    if state.declared_inputs is not None:
        check_eager_call(state.declared_inputs, args)
    call = _dispatch if state.precision is None else _in_precision
    if cell.requires_grad and runtime.depth == 0 and runtime.grad_enabled:
        return record_forward(cell, [*args, *kwargs.values()], lambda: call(cell, args, kwargs))
    return call(cell, args, kwargs)


def _in_precision(cell: Cell, args: Args, kwargs: Kwargs) -> Any:
    outer, runtime.autocast = runtime.autocast, dtypes.to_numpy(cell._cellref.precision)
    try:
        if holds(ToFloatInputs.CAST):
            args = trees.map_tensors(primitives.autocast, args)
        output = _dispatch(cell, args, kwargs)
    except Exception:
        if holds(ToFloatAfterError.RESTORED):
            runtime.autocast = outer
        raise
    runtime.autocast = outer
    return output


def _bprop_covers_hooks() -> bool:
    return holds(BpropDetection.AT_EACH_CALL)


def _dispatch(cell: Cell, args: Args, kwargs: Kwargs) -> Any:
    if runtime.recording and _bprop_covers_hooks() and hasattr(cell, "bprop"):
        if cell._cellref.recomputation:
            refuse("a recomputed cell with a bprop, on this release")
        return call_with_bprop(cell, args, kwargs, lambda: _with_hooks(cell, args, kwargs))
    if has_hooks(cell) or (cell._cellref.hook_kinds_used and _has_hook_ops(cell)):
        return _with_hooks(cell, args, kwargs)
    output = _body(cell, args, kwargs)
    if cell._forward_hook and (cell._cellref.has_bprop or holds(FirstHookDuringCall.APPLIES_NOW)):
        return ForwardHooks(cell, args, kwargs).run(output)
    return output


def _has_hook_ops(cell: Cell) -> bool:
    return bool(cell._backward_hook) or ("_backward_hook" in cell._cellref.hook_kinds_used and keeps_hook_ops())


def _with_hooks(cell: Cell, args: Args, kwargs: Kwargs) -> Any:
    forward_hooks = ForwardHooks(cell, args, kwargs)
    try:
        if cell._forward_pre_hook:
            args, kwargs = forward_hooks.args, forward_hooks.kwargs = run_pre_hooks(cell, args, kwargs)
        hooked = _has_hook_ops(cell)
        spans_forward_hooks = hooked and holds(BackwardSpan.WITH_FORWARD_HOOKS)
        if hooked:
            args, kwargs = mark_inputs(cell, args, kwargs)
            if spans_forward_hooks and not runtime.recording:  # the op runs all the same, and gives new objects
                args = tuple(tape.alias(arg) if isinstance(arg, Tensor) else arg for arg in args)
        output = _body(cell, args, kwargs)
        if spans_forward_hooks:
            forward_hooks.args = args
        elif hooked:
            output = mark_outputs(cell, output)
        if cell._forward_hook:
            output = forward_hooks.run(output)
        if spans_forward_hooks:
            output = mark_outputs(cell, output)
        if cell._backward_pre_hook:
            output = mark_outputs(cell, output, before_backward=True)
    except Exception:
        forward_hooks.run_after_error()
        raise
    return output


def _body(cell: Cell, args: Args, kwargs: Kwargs) -> Any:
    state = cell._cellref
    if runtime.recording:
        if state.recomputation:
            if not state.recomputation.reentrant:
                refuse("a gradient through recompute(use_reentrant=False)")
            return call_recomputed(cell, state.recomputation.weights, args, kwargs)
        if state.has_bprop and not _bprop_covers_hooks():
            return call_with_bprop(cell, args, kwargs, lambda: cell.construct(*args, **kwargs))
    return cell.construct(*args, **kwargs)
