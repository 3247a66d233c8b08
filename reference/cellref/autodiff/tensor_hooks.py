"""Hooks on one tensor's gradient: Tensor.register_hook, HookBackward and InsertGradientOf."""

from collections.abc import Callable
from typing import Any

from cellref.autodiff.handles import _TensorHookHandle, check_hook
from cellref.autodiff.nodes import is_alike, through
from cellref.core.parameter import Parameter
from cellref.core.tape import Walk
from cellref.core.tensor import Tensor
from cellref.library.primitive import Primitive
from cellref.profile.hooks import CompiledTensorHooks, InsertedNone, TensorHookChain
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import invoke, runtime


def _last_only() -> bool:
    return holds(TensorHookChain.LAST_ONLY)


def register_hook(self: Tensor, hook: Callable[..., Any]) -> _TensorHookHandle:
    if runtime.graph_mode and holds(CompiledTensorHooks.IGNORED):
        runtime.warn("register_hook has no effect in graph mode.")
        return _TensorHookHandle({}, hook, outdates_graphs=False)
    check_hook(hook, 1)
    if _last_only() and hook.__code__.co_argcount != 1:
        raise TypeError("A tensor's hook takes one argument.")
    is_parameter = isinstance(self, Parameter)
    if runtime.run is not None and (is_parameter or runtime.run.is_from_outside(self)):
        refuse("register_hook in compiled code on a tensor that was not made there")
    if is_parameter and not self.requires_grad:
        refuse("a hook on a frozen Parameter")
    if self._gradient_hooks is None or _last_only():
        self._gradient_hooks = {}
    return _TensorHookHandle(self._gradient_hooks, hook, outdates_graphs=is_parameter)


def apply(tensor: Tensor, gradient: Any) -> Any:
    """Run a tensor's hooks on its summed gradient."""
    hooks = list((tensor._gradient_hooks or {}).values())
    if runtime.run is not None and isinstance(tensor, Parameter):
        hooks = runtime.run.graph.frozen(tensor, "hooks", lambda: hooks)
    if hooks and runtime.recording:
        refuse("a second derivative through a tensor's hook")
    for hook in hooks:
        result = invoke(hook, gradient)
        if result is None and _last_only():
            raise ValueError("A tensor's hook must return a gradient.")
        gradient = gradient if result is None else _alike(gradient, result, "a tensor's hook")
    return gradient


def _alike(gradient: Any, result: Any, source: str) -> Any:
    if not is_alike(result, gradient):
        refuse(f"{source} that returns something unlike the gradient")
    return result


def _tap(value: Any, name: str, rewrite: Callable[[Tensor], Any]) -> Any:
    if not isinstance(value, Tensor):
        refuse(f"{name} of a {type(value).__name__}")

    def backward(gradients: list[Any], walk: Walk) -> list[Any]:
        if runtime.recording:
            refuse(f"a second derivative through {name}")
        return [rewrite(gradients[0])]

    return through((value,), backward)[0]


class InsertGradientOf(Primitive):
    def __init__(self, f: Callable[..., Any]) -> None:
        self.f = f

    def __call__(self, x: Any) -> Any:
        def rewrite(gradient: Tensor) -> Any:
            result = invoke(self.f, gradient)
            if result is None and holds(InsertedNone.REJECTED):
                raise TypeError("The function of InsertGradientOf must return a gradient.")
            return gradient if result is None else _alike(gradient, result, "a function of InsertGradientOf")

        return _tap(x, "InsertGradientOf", rewrite)


class HookBackward(Primitive):
    def __init__(self, hook_fn: Callable[..., Any]) -> None:
        check_hook(hook_fn, None)
        self._hook = hook_fn

    def __call__(self, x: Any) -> Any:
        if runtime.run is not None:  # compiled code drops the op
            return x

        def rewrite(gradient: Tensor) -> Any:
            result = self._hook((gradient,))
            if isinstance(result, tuple) and len(result) == 1:
                (result,) = result
            if isinstance(result, Tensor) and not is_alike(result, gradient):
                raise ValueError("The function of HookBackward must keep the gradient's shape and dtype.")
            return gradient if result is None else _alike(gradient, result, "a function of HookBackward")

        return _tap(x, "HookBackward", rewrite)
