"""Hooks on one tensor's gradient: Tensor.register_hook, HookBackward and InsertGradientOf."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from cellref.autodiff.handles import _TensorHookHandle, check_hook
from cellref.autodiff.nodes import is_alike, through
from cellref.core import primitives
from cellref.core.parameter import Parameter
from cellref.core.tape import Walk
from cellref.core.tensor import Tensor, zeros_like
from cellref.library.primitive import Primitive
from cellref.profile.hooks import (
    CompiledTapSecondOrder,
    CompiledTensorHooks,
    InsertedNone,
    TappedGradient,
    TapSecondOrder,
    TensorHookChain,
    TensorHookSecondOrder,
    UnreachedParameter,
)
from cellref.profile.switch import holds, setting
from cellref.refusing import refuse
from cellref.runtime import invoke, runtime

if TYPE_CHECKING:
    from cellref.graph.run import Run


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
    if runtime.run is not None:
        if runtime.run.is_from_outside(self):
            refuse("register_hook in compiled code on a tensor that was not made there")
        runtime.run.has_tensor_hook = True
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
        hooks = hooks and hooks * _attachments(runtime.run, tensor)
    if hooks and runtime.recording:
        if isinstance(tensor, Parameter):
            refuse("a second derivative through a Parameter's hook")
        if runtime.run is not None:
            _require_reapplied()
        elif holds(TensorHookSecondOrder.FAILS):
            raise RuntimeError("A tensor's hook does not support a second derivative.")
    for hook in hooks:
        result = invoke(hook, gradient)
        if result is None and _last_only():
            raise ValueError("A tensor's hook must return a gradient.")
        gradient = gradient if result is None else _alike(gradient, result, "a tensor's hook")
    return gradient


def _require_reapplied() -> None:
    if holds(CompiledTapSecondOrder.ONCE):
        refuse("a compiled second derivative through a gradient hook, which this release applies once")


def _attachments(run: Run, parameter: Parameter) -> int:
    """Compiled code attaches a Parameter's hooks once more for each inner cell with backward hooks around its use."""
    depths = [depth for read, depth in run.parameter_reads if read is parameter]
    if len(depths) > 1 and any(depths):
        refuse("a hooked Parameter that compiled code uses in a cell with a backward hook, and once more")
    if run.has_recomputed_cell and run.has_tensor_hook:
        refuse("a hooked Parameter in compiled code that also has a tensor's hook and recompute()")
    return 1 + sum(depths)


def apply_to_unreached(weights: Sequence[Parameter], walk: Walk) -> None:
    for weight in weights:
        if weight._gradient_hooks and id(weight) not in walk.gradients and holds(UnreachedParameter.GETS_ZEROS):
            walk.gradients[id(weight)] = apply(weight, zeros_like(weight))


def _alike(gradient: Any, result: Any, source: str) -> Any:
    if not is_alike(result, gradient):
        refuse(f"{source} that returns something unlike the gradient")
    return result


def _tap(value: Any, name: str, rewrite: Callable[[Tensor], Any]) -> Any:
    if not isinstance(value, Tensor):
        refuse(f"{name} of a {type(value).__name__}")

    crossed = False

    def backward(gradients: list[Any], walk: Walk) -> list[Any]:
        nonlocal crossed
        if runtime.recording and runtime.run is not None:
            _require_reapplied()
        elif runtime.run is None and (runtime.recording or crossed):
            rule = setting(TapSecondOrder)
            if rule is TapSecondOrder.UNRELIABLE:
                refuse(f"a second derivative through {name}, which can crash this release")
            if rule is TapSecondOrder.FAILS and crossed:
                raise RuntimeError(f"{name} does not support a second derivative.")
        crossed = True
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


class _BareTensor(Tensor):
    """The C++ class under Tensor. Ops take it, but it has no arithmetic of its own."""

    def _with(self, other: Any) -> Any:
        if isinstance(other, Tensor):
            refuse("arithmetic on the gradient that HookBackward gives, on this release")
        return NotImplemented

    __add__ = __sub__ = __mul__ = __truediv__ = __radd__ = __rsub__ = __rmul__ = __rtruediv__ = _with


class HookBackward(Primitive):
    def __init__(self, hook_fn: Callable[..., Any]) -> None:
        check_hook(hook_fn, None)
        self._hook = hook_fn

    def __call__(self, x: Any) -> Any:
        if runtime.run is not None:  # compiled code drops the op
            if runtime.recording and any(x is earlier for earlier in runtime.run.tapped):
                refuse("a compiled gradient through one HookBackward straight after another, which can crash")
            runtime.run.tapped.append(primitives.identity(x) if isinstance(x, Tensor) else x)
            return runtime.run.tapped[-1]

        def rewrite(gradient: Tensor) -> Any:
            result = self._hook((_BareTensor(gradient) if holds(TappedGradient.BARE) else gradient,))
            if isinstance(result, tuple) and len(result) == 1:
                (result,) = result
            if isinstance(result, Tensor) and not is_alike(result, gradient):
                raise ValueError("The function of HookBackward must keep the gradient's shape and dtype.")
            return gradient if result is None else _alike(gradient, result, "a function of HookBackward")

        return _tap(x, "HookBackward", rewrite)
