"""From 2.9.0, a second derivative that compiled code takes fails at a while loop on a tensor.

Rule autodiff.second-order-loop. The same two gradient functions work if they are made outside compiled code, and so
does jvp.
"""

import ast
from collections.abc import Callable

from cellref.autodiff.api import GradOperation, gradient_function
from cellref.core import Args, Function, holds, refuse, runtime
from cellref.core.runtime import per_process
from cellref.graph.expressions import Expressions
from cellref.graph.gradients import push_forward
from cellref.profile import LoopSecondOrder
from cellref.quirks.attaching import around, before, pushed

_running = per_process(list[Function]())  # the gradient functions that compiled code made
_in_jvp = per_process(list[Function]())


@around(push_forward, LoopSecondOrder.FAILS_IF_MADE_INSIDE)
def _note_jvp(proceed: Callable[..., Args], fn: Function, args: Args, vector: Args, has_aux: bool) -> Args:
    with pushed(_in_jvp, fn):
        return proceed(fn, args, vector, has_aux)


@around(gradient_function, LoopSecondOrder.FAILS_IF_MADE_INSIDE)
def _note_where_made(
    proceed: Callable[..., Function], fn: Function, after_grad: Function, operation: GradOperation | None
) -> Function:
    def noted(*args: object, **kwargs: object) -> object:
        with pushed(_running, after_grad):
            return after_grad(*args, **kwargs)

    return proceed(fn, noted if runtime.compiled else after_grad, operation)


@before(Expressions.branch, LoopSecondOrder.FAILS_IF_MADE_INSIDE)
def _reject_loop(self: Expressions, site: ast.AST, by_data: bool) -> None:
    is_plain_jvp = bool(_in_jvp) and self.run.order == 2  # The engine takes it by two gradient calls of its own.
    if not isinstance(site, ast.While) or self.run.order < 2 or is_plain_jvp:
        return
    if _running and holds(LoopSecondOrder.FAILS_IF_MADE_INSIDE):
        if len(_running) == self.run.order == 2:
            raise TypeError("A second derivative in compiled code cannot pass a while loop on a tensor.")
        refuse("a higher derivative through a while loop on a tensor, which can fail on this release")
