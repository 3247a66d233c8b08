"""Compiled code silently runs a graph that is out of date: after hooks change, or after set_train.

Rules hooks.compiled.later-changes, modes.train.first-call and cell.compile.*. A fresh cell already has the phase
train, though it is not training. `Cell.compiled` tells of graph-mode calls, and not of compilation.
"""

import os
from collections.abc import Callable, Hashable

from cellref.cell.cell import Cell, call_in_graph_mode, is_compiled
from cellref.core import Args, Kwargs, holds
from cellref.graph.keys import hooks_key, phase_key
from cellref.profile import HookChanges
from cellref.quirks.attaching import around, before, state


@around(hooks_key, HookChanges.MISSED)
def _miss_hook_changes(proceed: Callable[[], int]) -> int:
    is_guarded = os.environ.get("MS_DEV_JIT_AST_ENABLE_GUARD") == "1"
    return 0 if proceed() and not is_guarded and holds(HookChanges.MISSED) else proceed()


@around(phase_key)
def _phase_alone(_: Callable[..., Hashable], cell: Cell) -> Hashable:
    return cell.phase


class GraphModeCalls:
    happened = False


@before(call_in_graph_mode)
def _note_call(cell: Cell, args: Args, kwargs: Kwargs) -> None:
    state(cell._cellref, GraphModeCalls).happened = True


@around(is_compiled)
def _was_called(_: Callable[..., bool], cell: Cell) -> bool:
    return state(cell._cellref, GraphModeCalls).happened
