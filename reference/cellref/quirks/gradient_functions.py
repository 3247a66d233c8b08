"""A gradient function that compiled code makes knows neither defaults nor *args; and three slips of old releases.

Rules autodiff.compiled-parameter-count, autodiff.lambda and autodiff.weights.
"""

import inspect
from collections.abc import Callable
from types import FunctionType

from cellref.autodiff.api import GradOperation, gradient_function
from cellref.autodiff.gradient import NO_SENS, GradientCall, Request, differentiate
from cellref.core import Args, Function, Kwargs, holds, refuse, runtime
from cellref.core.runtime import per_process
from cellref.graph.expressions import Closure
from cellref.graph.source import is_engine_code
from cellref.profile import EagerKeywords, InlineGradOperation, LambdaGradient, WeightsForm
from cellref.quirks.attaching import around, before


@around(gradient_function)
def _count_parameters(
    proceed: Callable[..., Function], fn: Function, after_grad: Function, operation: GradOperation | None
) -> Function:
    """Unless the compiler sees the call that follows, a gradient's graph has just the parameters of its function."""
    target = getattr(fn, "construct", fn)
    checks_itself = is_engine_code(fn) and target is fn and not isinstance(fn, Closure)
    if not runtime.compiled:
        return proceed(fn, after_grad, operation)

    def counting(*args: object, **kwargs: object) -> object:
        given = len(args) - bool(operation and operation.sens_param)
        is_blind = operation is None or runtime.differentiating is counting
        if not kwargs and given >= 0 and (is_blind or _is_blind_inline(operation)) and not checks_itself:
            count = len((fn.signature if isinstance(fn, Closure) else inspect.signature(target)).parameters)
            if count != given:
                raise TypeError(f"The function has {count} parameters, but it got {given} arguments.")
        return after_grad(*args, **kwargs)

    return proceed(fn, counting, operation)


def _is_blind_inline(operation: GradOperation | None) -> bool:
    return bool(operation and operation._made_in_graph) and holds(InlineGradOperation.NEEDS_EVERY_PARAMETER)


@before(GradientCall.run, LambdaGradient.REJECTED)
def _reject_lambda(self: GradientCall) -> None:
    is_lambda = isinstance(self.function, FunctionType) and self.function.__name__ == "<lambda>"
    if is_lambda and not (self.is_compiled or self.request.has_aux) and holds(LambdaGradient.REJECTED):
        raise AttributeError("The release reads a function's parameters from its def, and a lambda has none.")


@before(differentiate, EagerKeywords.MADE_POSITIONAL)
def _refuse_keywords_with_aux(
    function: Function, args: Args, kwargs: Kwargs, request: Request, sens: object = NO_SENS
) -> None:
    if kwargs and request.has_aux and holds(EagerKeywords.MADE_POSITIONAL):
        refuse("a keyword argument with has_aux, which this release can reject")


_first_forms = per_process(dict[int, tuple[object, bool]]())  # Holding the function keeps its id unique.


@around(GradientCall.run, WeightsForm.REMEMBERED)
def _refuse_other_form(proceed: Callable[..., GradientCall], self: GradientCall) -> GradientCall:
    if len(proceed(self).weights) == 1 and not (self.is_compiled or self.request.part_of):
        _, was_bare = _first_forms.setdefault(id(self.function), (self.function, self.request.weight_is_bare))
        if was_bare != self.request.weight_is_bare and holds(WeightsForm.REMEMBERED):
            refuse("a weight given bare and then in a sequence, where this release keeps the first form")
    return self
