"""Compiled hooks lose `prepend` and `with_kwargs`, and get the inputs of a construct with *args in another tuple.

Rules hooks.forward.prepend, hooks.forward.with-kwargs and hooks.compiled.star-args. A compiled backward hook that
reads a Parameter of its cell is refused.
"""

import inspect
from collections.abc import Callable, Hashable

from cellref.core import Args, Kwargs, refuse
from cellref.graph.cells import CellCall, CellHooks
from cellref.graph.run import Run
from cellref.quirks.attaching import around, before, state


@before(CellCall.call)
def _lose_options(self: CellCall, args: Args, kwargs: Kwargs) -> None:
    if any(self.hooks):
        self.hooks = CellHooks(
            *(tuple(hook._replace(takes_kwargs=False) for hook in sorted(each)) for each in self.hooks)
        )


def _star_position(call: CellCall) -> int | None:
    kinds = [parameter.kind for parameter in inspect.signature(call.construct).parameters.values()]
    return kinds.index(inspect.Parameter.VAR_POSITIONAL) if inspect.Parameter.VAR_POSITIONAL in kinds else None


@around(CellCall.hook_inputs)
def _nest(
    proceed: Callable[..., tuple[Args, Kwargs]], self: CellCall, args: Args, kwargs: Kwargs
) -> tuple[Args, Kwargs]:
    (args, kwargs), star = proceed(self, args, kwargs), _star_position(self)
    return args if star is None else (*args[:star], args[star:]), kwargs


@around(CellCall.body)
def _spread(proceed: Callable[..., object], self: CellCall, args: Args, kwargs: Kwargs) -> object:
    is_nested = any(self.hooks) and _star_position(self) is not None
    return proceed(self, (*args[:-1], *args[-1]) if is_nested else args, kwargs)


class HookedParameters(set[int]):
    """The ids of the Parameters of the cell whose backward hooks are running."""


@around(CellCall.run_backward_hooks)
def _note_parameters(proceed: Callable[..., Args], self: CellCall, of_inputs: Args) -> Args:
    state(self.run, HookedParameters).update(map(id, self.cell.get_parameters()))
    try:
        return proceed(self, of_inputs)
    finally:
        state(self.run, HookedParameters).clear()


@before(Run.captured)
def _refuse_own_parameter(self: Run, value: object, place: Hashable) -> None:
    if id(value) in state(self, HookedParameters):
        refuse("a compiled backward hook that reads a Parameter of its cell")
