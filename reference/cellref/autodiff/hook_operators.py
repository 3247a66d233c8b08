"""InsertGradientOf and HookBackward: ops that give their input, and call a function on its gradient."""

from collections.abc import Callable

from cellref.autodiff import gradient as gradient_calls
from cellref.autodiff.handles import check_hook
from cellref.autodiff.tensor_hooks import replaced
from cellref.core import Function, Tensor, holds, invoke, refuse, runtime, seam
from cellref.core.recording import through
from cellref.core.tape import Kind
from cellref.core.tensor import is_alike
from cellref.ops.primitives import identity
from cellref.ops.table import Primitive, op
from cellref.profile import InsertedNone


def _hooked(kind: Kind, name: str, x: Tensor, rewrite: Callable[..., Tensor]) -> Tensor:
    if not isinstance(x, Tensor):
        refuse(f"{name} of a {type(x).__name__}")
    hooked: Tensor = through(kind, lambda gradients, _: [rewrite(*gradients)], (x,))[0]
    return hooked


@op("ops.InsertGradientOf", "keep; x")
class InsertGradientOf(Primitive):
    def __init__(self, f: Function) -> None:
        gradient_calls.compiler.parse_attribute(f)
        self.f = f

    @seam
    def __call__(self, x: Tensor) -> Tensor:
        return _hooked(Kind.INSERTED, "InsertGradientOf", x, self._rewrite)

    @seam
    def _call_function(self, gradient: Tensor) -> Tensor | None:
        result: Tensor | None = invoke(self.f, gradient)
        return result

    def _rewrite(self, gradient: Tensor) -> Tensor:
        result = self._call_function(gradient)
        if result is None and holds(InsertedNone.REJECTED):
            raise TypeError("The function of InsertGradientOf must return a gradient.")
        return replaced(gradient, result, "a function of InsertGradientOf")


@op("ops.HookBackward", "ignore; x")
class HookBackward(Primitive):
    def __init__(self, hook_fn: Function) -> None:
        check_hook(hook_fn, None)
        self._hook = hook_fn

    @seam
    def __call__(self, x: Tensor) -> Tensor:
        """Compiled code drops the hook."""
        return identity(x) if runtime.compiled else _hooked(Kind.HOOK_BACKWARD, "HookBackward", x, self._rewrite)

    @seam
    def _call_function(self, gradient: Tensor) -> Tensor | None:
        result = self._hook((gradient,))
        bare: Tensor | None = result[0] if isinstance(result, tuple) and len(result) == 1 else result
        return bare

    def _rewrite(self, gradient: Tensor) -> Tensor:
        result = self._call_function(gradient)
        if isinstance(result, Tensor) and not is_alike(result, gradient):
            raise ValueError("The function of HookBackward must keep the gradient's shape and dtype.")
        return replaced(gradient, result, "a function of HookBackward")
