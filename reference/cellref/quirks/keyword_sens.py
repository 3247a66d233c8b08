"""In graph mode, a gradient function takes `sens` by keyword only if that is a tensor. A tuple raises.

Rule autodiff.sens-keyword-compiled. With a cell the error's class varies, and a call that has no tensor to
differentiate by succeeds, so both are refused.
"""

import inspect
from collections.abc import Callable

from cellref.autodiff.api import GradOperation, gradient_function
from cellref.cell.cell import Cell
from cellref.core import Function, Tensor, error_class, refuse, runtime
from cellref.profile import KeywordSensError
from cellref.quirks.attaching import around


def _involves_cell(fn: Function) -> bool:
    if not inspect.isfunction(fn):
        return True
    named = inspect.getclosurevars(fn)
    return any(isinstance(value, Cell) for value in (*named.nonlocals.values(), *named.globals.values()))


@around(gradient_function)
def _take_tensor_by_keyword(
    proceed: Callable[..., Function], fn: Function, after_grad: Function, operation: GradOperation | None
) -> Function:
    if not (operation and operation.sens_param and runtime.graph_mode) or runtime.compiled:
        return proceed(fn, after_grad, operation)

    def with_sens_last(*args: object, **kwargs: object) -> object:
        if isinstance(kwargs.get("sens"), tuple):
            if _involves_cell(fn) or not all(isinstance(arg, Tensor) for arg in args):
                refuse("a tuple as sens by keyword in graph mode, for anything but a function of tensors")
            raise error_class(KeywordSensError)("In graph mode, a tuple cannot be given as sens by keyword.")
        last = [kwargs.pop("sens")] if isinstance(kwargs.get("sens"), Tensor) else []
        return after_grad(*args, *last, **kwargs)

    return proceed(fn, with_sens_last, operation)
