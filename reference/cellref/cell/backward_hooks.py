"""A cell's backward hooks in PyNative mode.

One op stands on the cell's outputs and one on its inputs. Going back, the first to be reached leaves its gradients
with the backward pass, and the second runs the hooks. There is one such place for each cell, not for each call.
"""

from collections.abc import Callable
from functools import partial

from cellref.autodiff.tensor_hooks import needs_gradient
from cellref.cell.hooks import Hooks, id_string, same_size
from cellref.core import Args, Kwargs, Tensor, holds, refuse, runtime, seam, storage, trees
from cellref.core.recording import through, zero_filled
from cellref.core.tape import Backward, Gradients, Kind, Walk
from cellref.profile import BackwardSpan, BackwardSubject, BareGradient, GradientOrder, HookWithoutInputs
from cellref.profile.hooks import ConstantSlot, UnusedSlot

Action = Callable[[Hooks, Gradients, Walk], Gradients]


@seam
def is_watched(cell: Hooks) -> bool:
    return bool(cell._backward_hook)


@seam
def watch_inputs(cell: Hooks, args: Args, kwargs: Kwargs) -> tuple[Args, Kwargs]:
    if not args and holds(HookWithoutInputs.REJECTED):
        raise TypeError("A cell with a backward hook needs an input.")
    if not runtime.recording and holds(BackwardSpan.WITH_FORWARD_HOOKS):  # The op runs all the same, and copies.
        return tuple(storage.alias(arg) if isinstance(arg, Tensor) else arg for arg in args), kwargs
    return _watch(partial(_reach, meet, cell), args), kwargs


@seam
def watch_outputs(cell: Hooks, output: object, action: Action) -> object:
    watched = _watch(partial(_reach, action, cell), trees.as_tuple(output))
    return watched if isinstance(output, tuple) else watched[0]


def _watch(reach: Backward, values: Args) -> Args:
    def reach_needed(gradients: Gradients, walk: Walk) -> Gradients:
        return reach([each if is_needed else None for each, is_needed in zip(gradients, needed, strict=True)], walk)

    needed = list(map(needs_gradient, trees.top_tensors(values))) if values[1:] and runtime.recording else []
    has_constants = any(needed) and not all(needed) and holds(ConstantSlot.EMPTY)
    return through(Kind.CELL_HOOK, reach_needed if has_constants else reach, values)


def _reach(action: Action, cell: Hooks, gradients: Gradients, walk: Walk) -> Gradients:
    if id(None) in map(id, gradients) and holds(UnusedSlot.ZEROS):
        gradients = zero_filled(gradients, walk.crossing[0])
    return action(cell, tuple(gradients), walk)


@seam
def meet(cell: Hooks, gradients: Gradients, walk: Walk) -> Gradients:
    if (of_outputs := walk.waiting_hooks.pop(id(cell), None)) is not None:
        return _validated(run_hooks(cell, gradients, of_outputs), gradients)
    walk.waiting_hooks[id(cell)] = gradients

    def run_without_inputs() -> None:
        if walk.waiting_hooks.get(id(cell)) is gradients:  # No input has needed a gradient.
            run_hooks(cell, (None,), gradients)

    walk.at_end.append(run_without_inputs)
    return gradients


def run_hooks(cell: Hooks, of_inputs: Gradients, of_outputs: Gradients) -> Gradients:
    subject = cell if holds(BackwardSubject.CELL) else id_string(cell)
    for hook in cell._backward_hook.values():
        if holds(GradientOrder.INPUTS_FIRST):
            result = hook(subject, of_inputs, of_outputs)
        else:
            result = hook(subject, of_outputs, of_inputs)
        if result is not None:
            if not isinstance(result, tuple) and holds(BareGradient.REJECTED):
                raise TypeError("A backward hook must return a tuple or None.")
            of_inputs = same_size(result, tuple(of_inputs), "backward hook")
    return of_inputs


def run_pre_hooks(cell: Hooks, gradients: Gradients, walk: Walk) -> Gradients:
    current = gradients
    for hook in cell._backward_pre_hook.values():
        result = hook(cell, current)
        current = current if result is None else same_size(result, tuple(gradients), "backward pre-hook")
    return _validated(current, gradients)


def _validated(results: Gradients, originals: Gradients) -> Gradients:
    return results if results is originals else tuple(map(valid_gradient, results, originals))


def valid_gradient(result: object, original: Tensor | None) -> Tensor | None:
    if result is original:
        return original
    if not isinstance(original, Tensor) or result is None:
        refuse("a backward hook that puts a gradient in place of None, or None in place of a gradient")
    if not isinstance(result, Tensor):
        raise TypeError(f"A backward hook must return tensors, but it returned a {type(result).__name__}.")
    if result.shape != original.shape or result.dtype is not original.dtype:
        raise ValueError("A backward hook must keep the shape and dtype of each gradient.")
    return result
