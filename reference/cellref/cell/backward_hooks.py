"""A cell's backward hooks in PyNative mode.

One op stands on the cell's outputs and one on its inputs. Going back, the first to be reached leaves its gradients
in a slot, and the second runs the hooks. There is one slot for each cell, not for each call.
"""

from collections.abc import Sequence
from typing import Any, NoReturn

from cellref.autodiff.nodes import through, zero_filled
from cellref.autodiff.relays import Kind, each_repeat_gets_sum, relay
from cellref.cell.hooks import Hooks, id_string, same_size
from cellref.core import trees
from cellref.core.tape import Walk, leads_to
from cellref.core.tensor import Tensor
from cellref.profile.hooks import (
    BackwardSubject,
    BareGradient,
    GradientOrder,
    HookedList,
    HookedSecondOrder,
    HookedValues,
    NestedBackwardHooks,
    UnpairedHook,
    UnusedSlot,
)
from cellref.profile.switch import holds, setting
from cellref.refusing import refuse
from cellref.runtime import runtime


def mark_inputs(cell: Hooks, args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[tuple[Any, ...], dict[str, Any]]:
    if (kwargs or not _all_tensors(args)) and _hooked_values() is HookedValues.FLATTENED_ARGUMENTS:
        kwargs = {}
        args = args[0] if len(args) == 1 and isinstance(args[0], tuple) else args
    if not _all_tensors(args):
        rule = _hooked_values()
        if not args and rule is not HookedValues.TENSORS and not _hook_gets_cell():
            raise TypeError("A cell with a backward hook needs an input.")
        harmless = not runtime.recording and all(isinstance(leaf, Tensor) for leaf in trees.leaves(args))
        if args and rule is not HookedValues.TENSORS and not harmless:
            refuse("a backward hook on a cell with an input that is not a tensor, on this release")
    if keeps_hook_ops() and runtime.recording and _is_independent_call(cell, args):
        runtime.mixed_up_cells.add(id(cell))
    return _mark(args, lambda gradients, walk: _meet(cell, gradients, walk)), kwargs


def mark_outputs(cell: Hooks, output: Any, *, before_backward: bool = False) -> Any:
    """With `before_backward`, the op runs the backward pre-hooks instead."""
    values = output if isinstance(output, tuple) else (output,)
    is_plain = isinstance(output, Tensor) or (_all_tensors(values) and len(values) > 1)
    if output is values and len(values) == 1 and _hooked_values() is HookedValues.FLATTENED_ARGUMENTS:
        output = values[0]
    elif isinstance(output, list) and len(output) > 1 and _all_tensors(output):
        return _mark_list(output)
    elif not is_plain and _hooked_values() is not HookedValues.TENSORS:
        refuse("a backward hook on a cell whose output is not a tensor or a tuple of tensors, on this release")
    action = _run_pre_hooks if before_backward else _meet
    marked = _mark(values, lambda gradients, walk: action(cell, gradients, walk))
    if runtime.recording and keeps_hook_ops():
        runtime.hooked_outputs[id(cell)] = marked
    return marked if isinstance(output, tuple) else marked[0]


def _mark_list(output: list[Tensor]) -> list[Tensor]:
    def fail(*_: Any) -> NoReturn:
        raise RuntimeError("A cell with a backward hook cannot return a list.")

    rule = setting(HookedList)
    if rule is HookedList.UNHOOKED:
        return output
    return fail() if rule is HookedList.REJECTED else list(_mark(tuple(output), fail))


def _is_independent_call(cell: Hooks, args: tuple[Any, ...]) -> bool:
    """Two calls share the cell's slot, so their ops must come in turn, which only a dependence ensures."""
    earlier = trees.tensors(runtime.hooked_outputs.get(id(cell), ()))
    return bool(earlier) and not leads_to(earlier, args)


def _hooked_values() -> HookedValues:
    return setting(HookedValues)


def _hook_gets_cell() -> bool:
    return holds(BackwardSubject.CELL)


def _all_tensors(values: Sequence[Any]) -> bool:
    return bool(values) and all(isinstance(value, Tensor) for value in values)


def _mark(values: tuple[Any, ...], action: Any) -> tuple[Any, ...]:
    tensors, function = [value for value in values if isinstance(value, Tensor)], runtime.differentiating

    def backward(gradients: list[Any], walk: Walk) -> Any:
        if runtime.recording and holds(HookedSecondOrder.FAILS):
            if hasattr(function, "bprop"):
                refuse("a second derivative of a bprop cell with a backward hook, which this release passes by")
            raise RuntimeError("A backward hook does not support a second derivative.")
        if any(gradient is None for gradient in gradients) and holds(UnusedSlot.ZEROS):
            gradients = zero_filled(gradients, tensors)
        return action(tuple(gradients), walk)

    if not runtime.recording:
        return values
    if not keeps_hook_ops():
        return through(values, backward, Kind.HOOK)
    filed = runtime.filed_hook_ops
    if len(filed) >= 2 and _nested() is NestedBackwardHooks.LIMITED:
        raise RuntimeError("A cell has only two backward hook ops.")

    def by_identity(gradients: list[Any], walk: Walk) -> Any:
        if len(set(map(id, tensors))) < len(tensors) and each_repeat_gets_sum():
            found = {id(tensor): one for tensor, one in zip(tensors, gradients, strict=True) if one is not None}
            gradients = [found.get(id(tensor)) for tensor in tensors]
        return backward(gradients, walk)

    filed.append(relay(Kind.HOOK, by_identity, tensors, tensors, closes=filed[0] if len(filed) == 1 else None))
    return values


def keeps_hook_ops() -> bool:
    """Whether a cell's two ops are objects of its own, which outlast its hooks and reach compiled code."""
    return _hooked_values() is HookedValues.FLATTENED_ARGUMENTS


def _nested() -> NestedBackwardHooks:
    return setting(NestedBackwardHooks)


def _meet(cell: Hooks, gradients: tuple[Any, ...], walk: Walk) -> tuple[Any, ...]:
    if id(cell) in runtime.mixed_up_cells:
        refuse("two independent calls of a cell with a backward hook, whose gradients this release may mix up")
    # Where nothing runs an unpaired hook, its slot stays filled for the next gradient call.
    runs_unpaired = holds(UnpairedHook.CALLED_WITH_NONE)
    slots = walk.slots if runs_unpaired else runtime.hook_slots
    waiting, _ = slots.pop(id(cell), (None, None))
    if waiting is not None:
        return _validated(_run_hooks(cell, gradients, waiting), gradients)
    if slots:
        _nested()  # refuses where no source shows what nested hooks do
    slots[id(cell)] = gradients, cell  # holding the cell keeps its id unique

    def run_if_unpaired() -> None:
        if runs_unpaired and slots.get(id(cell), (None,))[0] is gradients:
            _run_hooks(cell, (None,), gradients)

    walk.at_end.append(run_if_unpaired)
    return gradients


def _run_hooks(cell: Hooks, of_inputs: tuple[Any, ...], of_outputs: tuple[Any, ...]) -> tuple[Any, ...]:
    subject = cell if _hook_gets_cell() else id_string(cell)
    inputs_first = holds(GradientOrder.INPUTS_FIRST)
    for hook in cell._backward_hook.values():
        result = hook(subject, of_inputs, of_outputs) if inputs_first else hook(subject, of_outputs, of_inputs)
        if result is not None:
            if not isinstance(result, tuple) and holds(BareGradient.REJECTED):
                raise TypeError("A backward hook must return a tuple or None.")
            of_inputs = same_size(result, of_inputs, "backward hook")
    return of_inputs


def _run_pre_hooks(cell: Hooks, gradients: tuple[Any, ...], walk: Walk) -> tuple[Any, ...]:
    current = gradients
    for hook in cell._backward_pre_hook.values():
        result = hook(cell, current)
        current = current if result is None else same_size(result, gradients, "backward pre-hook")
    return _validated(current, gradients)


def _validated(results: tuple[Any, ...], originals: tuple[Any, ...]) -> tuple[Any, ...]:
    for result, original in zip(results, originals, strict=True):
        if result is original:
            continue
        if not isinstance(original, Tensor) or result is None:
            refuse("a backward hook that puts a gradient in place of None, or None in place of a gradient")
        if not isinstance(result, Tensor):
            raise TypeError(f"A backward hook must return tensors, but it returned a {type(result).__name__}.")
        if result.shape != original.shape or result.dtype is not original.dtype:
            raise ValueError("A backward hook must keep the shape and dtype of each gradient.")
    return results
