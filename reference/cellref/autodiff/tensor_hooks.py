"""Tensor.register_hook."""

from cellref.autodiff.handles import _TensorHookHandle, check_hook
from cellref.core import Function, Parameter, Tensor, holds, invoke, refuse, runtime, seam
from cellref.core.tensor import is_alike
from cellref.ops.table import op
from cellref.profile import (
    CompiledTensorHooks,
    HookOnConstant,
    TensorHookArity,
    TensorHookChain,
    TensorHookNone,
)


@op("Tensor.register_hook")
@seam
def register_hook(self: Tensor, hook: Function) -> _TensorHookHandle:
    if runtime.graph_mode and holds(CompiledTensorHooks.IGNORED):
        runtime.warn("register_hook has no effect in graph mode.")
        return _TensorHookHandle({}, hook, is_parameter=False)
    check_hook(hook, 1)
    if holds(TensorHookArity.ONE_ARGUMENT) and hook.__code__.co_argcount != 1:
        raise TypeError("A tensor's hook takes one argument.")
    if runtime.compiled and (runtime.compiled.is_from_outside(self) or self._gradient_hooks):
        refuse("register_hook in compiled code on a tensor that was not made there, or that has a hook")
    if not runtime.compiled and runtime.recording and _is_constant_result(self) and holds(HookOnConstant.REJECTED):
        raise RuntimeError("A tensor that needs no gradient cannot have a hook.")
    if isinstance(self, Parameter) and not self.requires_grad:
        refuse("a hook on a frozen Parameter")
    if self._gradient_hooks is None or holds(TensorHookChain.LAST_ONLY):
        self._gradient_hooks = {}
    return _TensorHookHandle(self._gradient_hooks, hook, is_parameter=isinstance(self, Parameter))


def _is_constant_result(tensor: Tensor) -> bool:
    return not needs_gradient(tensor) and bool(runtime.tape.makers(tensor))


def needs_gradient(tensor: Tensor) -> bool:
    """Whether it comes from an argument of a gradient call or from a trainable Parameter."""
    tape, arguments = runtime.tape, set(map(id, runtime.arguments))
    for value in tape.ancestors([tensor]):
        is_trainable = isinstance(value, Parameter) and value.requires_grad
        if is_trainable or id(value) in arguments or id(value) in tape.known_variables:
            tape.known_variables.update([id(tensor)] if tape.makers(tensor) else [])
            return True
    return False


@seam
def hooks_of(tensor: Tensor) -> list[Function]:
    return list((tensor._gradient_hooks or {}).values())


def run_hooks(tensor: Tensor, gradient: Tensor) -> Tensor:
    """Run a tensor's hooks on its summed gradient."""
    for hook in hooks_of(tensor):
        if runtime.recording and isinstance(tensor, Parameter):
            refuse("a second derivative through a Parameter's hook")
        result = invoke(hook, gradient)
        if result is None and holds(TensorHookNone.REJECTED):
            raise ValueError("A tensor's hook must return a gradient.")
        gradient = replaced(gradient, result, "a tensor's hook")
    return gradient


def replaced(gradient: Tensor, result: Tensor | None, source: str) -> Tensor:
    if result is not None and not is_alike(result, gradient):
        refuse(f"{source} that returns something unlike the gradient")
    return gradient if result is None else result
