"""Where compiled code applies a GradOperation with get_by_list, it must give the weights, if only as None.

Rule autodiff.weights-omitted-compiled. The default of the Python signature is unknown to the compiler.
"""

from collections.abc import Callable

from cellref.autodiff.api import GradOperation
from cellref.core import Function, runtime
from cellref.quirks.attaching import around


@around(GradOperation.__call__)
def _require_weights(
    proceed: Callable[..., Function], self: GradOperation, *args: object, **kwargs: object
) -> Function:
    if runtime.compiled and self.get_by_list and len(args) + len(kwargs) == 1:
        raise RuntimeError("In compiled code, a GradOperation with get_by_list takes a function and the weights.")
    return proceed(self, *args, **kwargs)
