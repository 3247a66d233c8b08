"""From 2.9.0, a second derivative that compiled code takes fails at a while loop on a tensor.

Rule autodiff.second-order-loop. The same two gradient functions work if they are made outside compiled code.
"""

import ast
from collections.abc import Callable

from cellref.autodiff.api import GradOperation, gradient_function
from cellref.core import Function, holds, refuse, runtime
from cellref.core.runtime import per_process
from cellref.graph.expressions import Expressions
from cellref.profile import LoopSecondOrder
from cellref.quirks.attaching import around, before

_running = per_process(list[Function]())  # the gradient functions that compiled code made


@around(gradient_function, LoopSecondOrder.FAILS_IF_MADE_INSIDE)
def _note_where_made(
    proceed: Callable[..., Function], fn: Function, after_grad: Function, operation: GradOperation | None
) -> Function:
    def noted(*args: object, **kwargs: object) -> object:
        _running.append(after_grad)
        try:
            return after_grad(*args, **kwargs)
        finally:
            _running.pop()

    return proceed(fn, noted if runtime.compiled else after_grad, operation)


@before(Expressions.branch, LoopSecondOrder.FAILS_IF_MADE_INSIDE)
def _reject_loop(self: Expressions, site: ast.AST, by_data: bool) -> None:
    if isinstance(site, ast.While) and self.run.order > 1 and _running and holds(LoopSecondOrder.FAILS_IF_MADE_INSIDE):
        if len(_running) == self.run.order == 2:
            raise TypeError("A second derivative in compiled code cannot pass a while loop on a tensor.")
        refuse("a higher derivative through a while loop on a tensor, which can fail on this release")
