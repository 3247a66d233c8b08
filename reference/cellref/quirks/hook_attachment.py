"""Compiled code ignores the hooks of a container's members, and repeats forward hooks on a cell that it names twice.

Rules hooks.compiled.containers and hooks.compiled.reused-cell. The compiler attaches hooks each time that it evaluates
a name for the cell. It evaluates a function, and each name in it, once more for arguments of another kind.
"""

import inspect
from collections.abc import Callable, Hashable

from cellref.cell.cell import Cell
from cellref.core import Args, Function, Kwargs, Parameter, Tensor, refuse, runtime, trees
from cellref.graph.cells import CellCall, CellHooks
from cellref.graph.gradients import push_forward
from cellref.graph.run import Run, current_run
from cellref.quirks.attaching import around, before, state


class Namings:
    """What one graph has named, by the ids of the cells."""

    def __init__(self) -> None:
        self.places: dict[int, set[Hashable]] = {}
        self.beside_constants: set[int] = set()  # named in a function that gets a constant tensor
        self.called_unnamed: set[int] = set()


@before(Run.captured)
def _note_naming(self: Run, value: object, place: Hashable) -> None:
    def kind(argument: object) -> object:
        if self.graph.is_constant(argument):
            state(self.graph, Namings).beside_constants.add(id(value))
            return id(argument)
        if isinstance(argument, Tensor):
            return isinstance(argument, Parameter), argument.shape, argument.dtype
        return type(argument), argument if isinstance(argument, int | float | str) else None

    if runtime.is_compiling and isinstance(value, Cell):
        arguments = trees.leaves(self.frames[-1].arguments) if self.frames else []
        state(self.graph, Namings).places.setdefault(id(value), set()).add((place, *map(kind, arguments)))


@before(push_forward)
def _name_twice_in_jvp(fn: Function, args: Args, vector: Args, has_aux: bool) -> None:
    if runtime.compiled and has_aux and getattr(fn, "_forward_hook", None):
        refuse("jvp with has_aux of a cell that has a forward hook")
    for place in ("value", "pullback") if runtime.compiled else ():
        current_run().captured(fn, place)


@before(CellCall.call)
def _drop_unnamed(self: CellCall, args: Args, kwargs: Kwargs) -> None:
    namings, key = state(self.run.graph, Namings), id(self.cell)
    if runtime.is_compiling and not self.run.frames:  # The engine itself was handed the cell.
        namings.places.setdefault(key, {"entry"})
    if not any(self.hooks):
        return
    if key in namings.places:
        if key in namings.called_unnamed:
            refuse("compiled hooks on a cell that is called from a container and then by name")
        return
    namings.called_unnamed.add(key)
    if self.hooks.backward_pre and runtime.recording:  # A later step finds this kind on a member that was not inlined.
        asks_weights = any(isinstance(source, Parameter) for source in runtime.sources)
        if self.cell._cellref.recompute_called or (asks_weights and _is_beside_parameters(self)):
            refuse("a compiled backward pre-hook on a container's member that is recomputed or beside Parameters")
    self.hooks = CellHooks()


def _is_beside_parameters(call: CellCall) -> bool:
    own = set(map(id, call.cell.get_parameters()))
    return not call.run.cells or not own.issuperset(map(id, call.run.cells[-1].get_parameters()))


@around(CellCall.with_hooks)
def _repeat_forward_hooks(proceed: Callable[..., object], self: CellCall, args: Args, kwargs: Kwargs) -> object:
    namings, hooks = state(self.run.graph, Namings), self.hooks
    repeats = len(namings.places.get(id(self.cell), ()))
    if repeats > 1 and hooks.post and not runtime.is_compiling:
        if hooks.pre or (runtime.recording and (hooks.backward or hooks.backward_pre)):
            refuse("forward hooks and other hooks on a cell that compiled code names more than once")
        if id(self.cell) in namings.beside_constants:
            refuse("forward hooks on a cell that compiled code names more than once, in a function of a constant")
        parameters = inspect.signature(self.construct).parameters.values()
        # Such a call gets a copy of the graph, with the hooks that it had by then.
        if kwargs or any(
            one.kind is not one.POSITIONAL_OR_KEYWORD or one.default is not one.empty for one in parameters
        ):
            refuse("forward hooks on a cell that compiled code names more than once, with keywords, defaults or *args")
        self.hooks = hooks._replace(post=hooks.post * repeats)
    return proceed(self, args, kwargs)
