"""On old releases a backward hook drops keywords, trips over other values than tensors, and sees later uses too.

Rules hooks.backward.non-tensor-inputs, .list-output, .later-uses and .order. Up to 2.0.0 a cell has two ops of its own,
which outlast its hooks. The release files each op under the cell that started last, and once that cell has two, later
ops skip the first. A parent's second op is filed under its last descendant instead, so its first is never skipped.
"""

from collections.abc import Callable, Sequence
from typing import NoReturn, cast

from cellref.autodiff.gradient import GradientCall
from cellref.cell.backward_hooks import Action, is_watched, meet, watch_inputs, watch_outputs
from cellref.cell.eager import call_eagerly
from cellref.cell.hooks import Hooks
from cellref.core import Args, Kwargs, Tensor, holds, refuse, runtime, setting, trees
from cellref.core.recording import record, through
from cellref.core.runtime import per_process
from cellref.core.tape import Backward, Custom, Gradients, Kind, Walk
from cellref.profile import HookedList, HookedValues, HookOps, NestedBackwardHooks, RepeatedHookInput
from cellref.quirks.attaching import around, before
from cellref.quirks.relays import Relay

_EVERY_VALUE = HookedValues.FLATTENED_ARGUMENTS, HookedValues.KEPT_ARGUMENTS
_filed_ops = per_process(list[Relay]())  # since the last start of any cell
_last_outputs = per_process(dict[int, object]())  # by the id of a hooked cell, in the innermost gradient call
_called_independently = per_process(set[int]())  # the ids of hooked cells whose calls do not depend on one another


def _are_tensors(values: Sequence[object]) -> bool:
    return bool(values) and all(isinstance(value, Tensor) for value in values)


@around(is_watched, HookOps.KEPT)
def _outlast_hooks(proceed: Callable[..., bool], cell: Hooks) -> bool:
    return proceed(cell) or ("_backward_hook" in cell._cellref.hook_kinds_used and holds(HookOps.KEPT))


before(call_eagerly, HookOps.KEPT)(lambda cell, args, kwargs: _filed_ops.clear())


@around(through, HookOps.KEPT)
def _give_inputs_back(proceed: Callable[..., Args], kind: Kind, backward: Backward, values: Args) -> Args:
    if kind is not Kind.CELL_HOOK or not runtime.recording or not holds(HookOps.KEPT):
        return proceed(kind, backward, values)
    if len(_filed_ops) >= 2 and holds(NestedBackwardHooks.LIMITED):
        raise RuntimeError("A cell has only two backward hook ops.")
    tensors = trees.top_tensors(values)

    def by_identity(gradients: Gradients, walk: Walk) -> Gradients:
        if len(set(map(id, tensors))) < len(tensors) and holds(RepeatedHookInput.EACH_GETS_SUM):
            found = {id(tensor): one for tensor, one in zip(tensors, gradients, strict=True) if one is not None}
            gradients = [found.get(id(tensor)) for tensor in tensors]
        return backward(gradients, walk)

    record(Custom(kind, by_identity), tensors, tensors)
    relay = cast(Relay, runtime.tape.nodes[-1][0])
    relay.closes = _filed_ops[0] if len(_filed_ops) == 1 else None
    _filed_ops.append(relay)
    return values


@around(watch_inputs, HookOps.KEPT)
def _note_independent_call(
    proceed: Callable[..., tuple[Args, Kwargs]], cell: Hooks, args: Args, kwargs: Kwargs
) -> tuple[Args, Kwargs]:
    """Two calls share the cell's ops, so those must be reached in turn, which only a dependence ensures."""
    earlier = set(map(id, trees.tensors(_last_outputs.get(id(cell)))))
    if earlier and runtime.recording and earlier.isdisjoint(map(id, runtime.tape.ancestors(args))):
        _called_independently.add(id(cell))
    return proceed(cell, args, kwargs)


@around(watch_outputs, HookOps.KEPT)
def _note_outputs(proceed: Callable[..., object], cell: Hooks, output: object, action: Action) -> object:
    if runtime.recording and not isinstance(output, list):
        _last_outputs[id(cell)] = output
    return proceed(cell, output, action)


@around(GradientCall.forward, HookOps.KEPT)
def _note_calls_afresh(proceed: Callable[..., None], self: GradientCall) -> None:
    outer = dict(_last_outputs)
    _last_outputs.clear()
    try:
        proceed(self)
    finally:
        _last_outputs.clear()
        _last_outputs.update(outer)


@around(GradientCall.run, HookOps.KEPT)
def _forget_calls(proceed: Callable[..., GradientCall], self: GradientCall) -> GradientCall:
    try:
        return proceed(self)
    finally:
        if not runtime.tape.nodes:
            _called_independently.clear()


@before(meet, HookOps.KEPT, NestedBackwardHooks.LIMITED)
def _refuse_mixed_up(cell: Hooks, gradients: Gradients, walk: Walk) -> None:
    if id(cell) in _called_independently:
        refuse("two independent calls of a cell with a backward hook, whose gradients this release may mix up")
    if walk.waiting_hooks and id(cell) not in walk.waiting_hooks:
        setting(NestedBackwardHooks)  # This refuses where no source shows what nested hooks do.


@around(watch_inputs, *_EVERY_VALUE)
def _take_every_input(
    proceed: Callable[..., tuple[Args, Kwargs]], cell: Hooks, args: Args, kwargs: Kwargs
) -> tuple[Args, Kwargs]:
    if (kwargs or not _are_tensors(args)) and holds(HookedValues.FLATTENED_ARGUMENTS):
        args, kwargs = args[0] if len(args) == 1 and isinstance(args[0], tuple) else args, {}
    is_harmless = not runtime.recording and all(isinstance(leaf, Tensor) for leaf in trees.leaves(args))
    if args and not _are_tensors(args) and not is_harmless and not holds(HookedValues.TENSORS):
        refuse("a backward hook on a cell with an input that is not a tensor, on this release")
    return proceed(cell, args, kwargs)


def _fail(*_: object) -> NoReturn:
    raise RuntimeError("A cell with a backward hook cannot return a list.")


@around(watch_outputs, *_EVERY_VALUE, HookedList.REJECTED, HookedList.FAILS_GOING_BACK)
def _take_every_output(proceed: Callable[..., object], cell: Hooks, output: object, action: Action) -> object:
    if isinstance(output, tuple) and len(output) == 1 and holds(HookedValues.FLATTENED_ARGUMENTS):
        return trees.as_tuple(proceed(cell, output, action))[0]
    are_several = isinstance(output, tuple | list) and len(output) > 1 and _are_tensors(output)
    if are_several and isinstance(output, list) and not holds(HookedList.UNHOOKED):
        return _fail() if holds(HookedList.REJECTED) else list(through(Kind.CELL_HOOK, _fail, tuple(output)))
    if not (are_several or isinstance(output, Tensor) or holds(HookedValues.TENSORS)):
        refuse("a backward hook on a cell whose output is not a tensor or a tuple of tensors, on this release")
    return proceed(cell, output, action)
