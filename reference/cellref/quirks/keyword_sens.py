"""In graph mode, a gradient function takes `sens` by keyword only if that is a tensor. A sequence is refused.

Rule autodiff.sens-keyword-compiled.
"""

from collections.abc import Callable

from cellref.autodiff.api import GradOperation, gradient_function
from cellref.core import Function, Tensor, runtime
from cellref.quirks.attaching import around


@around(gradient_function)
def _take_tensor_by_keyword(
    proceed: Callable[..., Function], fn: Function, after_grad: Function, operation: GradOperation | None
) -> Function:
    if not (operation and operation.sens_param and runtime.graph_mode) or runtime.compiled:
        return proceed(fn, after_grad, operation)

    def with_sens_last(*args: object, **kwargs: object) -> object:
        last = [kwargs.pop("sens")] if isinstance(kwargs.get("sens"), Tensor) else []
        return after_grad(*args, *last, **kwargs)

    return proceed(fn, with_sens_last, operation)
