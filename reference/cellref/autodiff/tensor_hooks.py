"""Hooks on one tensor's gradient: Tensor.register_hook, HookBackward and InsertGradientOf."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from cellref.autodiff.handles import _TensorHookHandle, check_hook
from cellref.autodiff.nodes import has_relays, is_alike, through
from cellref.autodiff.relays import Kind, relay
from cellref.core import trees
from cellref.core.parameter import Parameter
from cellref.core.tape import Walk, alias
from cellref.core.tensor import Tensor, zeros_like
from cellref.graph.compiled import CompiledFunction
from cellref.graph.source import require_lambda_alone
from cellref.library.primitive import Primitive
from cellref.profile.hooks import (
    CompiledTapSecondOrder,
    CompiledTensorHooks,
    HookOnConstant,
    InsertedFunction,
    InsertedNone,
    TappedGradient,
    TapSecondOrder,
    TensorHookChain,
    TensorHookSecondOrder,
    UnaskedParameter,
    UnreachedParameter,
)
from cellref.profile.switch import holds, setting
from cellref.refusing import refuse
from cellref.runtime import invoke, runtime


def _last_only() -> bool:
    return holds(TensorHookChain.LAST_ONLY)


def are_compiled() -> bool:
    return holds(CompiledTensorHooks.APPLIED)


def _taps_bare_tensors() -> bool:
    return holds(TappedGradient.BARE)


def register_hook(self: Tensor, hook: Callable[..., Any]) -> _TensorHookHandle:
    if runtime.graph_mode and not are_compiled():
        runtime.warn("register_hook has no effect in graph mode.")
        return _TensorHookHandle({}, hook, outdates_graphs=False)
    check_hook(hook, 1)
    if _last_only() and hook.__code__.co_argcount != 1:
        raise TypeError("A tensor's hook takes one argument.")
    is_parameter = isinstance(self, Parameter)
    if runtime.run is not None:
        if runtime.run.is_from_outside(self):
            refuse("register_hook in compiled code on a tensor that was not made there")
        runtime.run.has_gradient_hook = True
    elif runtime.recording and _is_constant_result(self) and holds(HookOnConstant.REJECTED):
        raise RuntimeError("A tensor that needs no gradient cannot have a hook.")
    if is_parameter and not self.requires_grad:
        refuse("a hook on a frozen Parameter")
    runtime.has_parameter_hooks |= is_parameter
    if self._gradient_hooks is None or _last_only():
        self._gradient_hooks = {}
    return _TensorHookHandle(self._gradient_hooks, hook, outdates_graphs=is_parameter)


def _is_constant_result(tensor: Tensor) -> bool:
    """Whether an op made it, from neither an argument of a gradient call nor a trainable Parameter."""
    wanted, is_result = {id(tensor)}, False
    for _, outputs, inputs in reversed(runtime.tape):
        if not wanted.isdisjoint(map(id, trees.tensors(outputs))):
            if any(isinstance(value, Parameter) and value.requires_grad for value in inputs):
                return False
            wanted.update(map(id, inputs))
            is_result = True
    return is_result and wanted.isdisjoint(map(id, runtime.arguments))


def apply(tensor: Tensor, gradient: Any) -> Any:
    """Run a tensor's hooks on its summed gradient."""
    hooks = list((tensor._gradient_hooks or {}).values())
    if runtime.run is not None and isinstance(tensor, Parameter):
        hooks = runtime.run.graph.frozen(tensor, "hooks", lambda: hooks)
        hooks = hooks and hooks * runtime.run.regions.attachments(tensor)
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


def check_unasked(start: int, sources: Sequence[Tensor]) -> None:
    """Parameters that the tape uses from `start` on, apart from the sources."""
    if not runtime.has_parameter_hooks:
        return
    asked = set(map(id, sources))
    used = (value for _, _, inputs in runtime.tape[start:] for value in inputs if isinstance(value, Parameter))
    if any(value._gradient_hooks and id(value) not in asked for value in used) and holds(UnaskedParameter.GETS_ZEROS):
        refuse("a hooked Parameter whose gradient is not asked for, where this release runs the hook on zeros")


def apply_to_unreached(weights: Sequence[Parameter], walk: Walk) -> None:
    for weight in weights:
        if weight._gradient_hooks and id(weight) not in walk.gradients and holds(UnreachedParameter.GETS_ZEROS):
            walk.gradients[id(weight)] = apply(weight, zeros_like(weight))


def _alike(gradient: Any, result: Any, source: str) -> Any:
    if not is_alike(result, gradient):
        refuse(f"{source} that returns something unlike the gradient")
    return result


def _tap(value: Any, name: str, kind: Kind, rewrite: Callable[[Tensor], Any]) -> Any:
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
                error = TypeError if kind is Kind.INSERTED_GRADIENT else RuntimeError
                raise error(f"{name} does not support a second derivative.")
        crossed = True
        return [rewrite(gradients[0])]

    if kind is Kind.HOOK and has_relays() and _taps_bare_tensors():
        relay(kind, backward, [value], [value])
        return value
    if kind is Kind.INSERTED_GRADIENT and runtime.keeps_graphs and not runtime.recording:
        return alias(value)  # a bprop cell that returns this does not return its input
    return through((value,), backward, kind)[0]


class InsertGradientOf(Primitive):
    def __init__(self, f: Callable[..., Any]) -> None:
        self.f, self._compiled = f, CompiledFunction(f)
        if getattr(f, "__name__", "") == "<lambda>":
            require_lambda_alone(f)  # the op's attributes are parsed at once, in either mode

    def __call__(self, x: Any) -> Any:
        def rewrite(gradient: Tensor) -> Any:
            is_compiled = runtime.run is None and holds(InsertedFunction.COMPILED)
            result = self._compiled(gradient) if is_compiled else invoke(self.f, gradient)
            if result is None and holds(InsertedNone.REJECTED):
                raise TypeError("The function of InsertGradientOf must return a gradient.")
            return gradient if result is None else _alike(gradient, result, "a function of InsertGradientOf")

        if runtime.run is not None:
            runtime.run.has_gradient_hook = True
        return _tap(x, "InsertGradientOf", Kind.INSERTED_GRADIENT, rewrite)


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
        if runtime.run is not None:
            return runtime.run.dropped_op(x)

        def rewrite(gradient: Tensor) -> Any:
            result = self._hook((_BareTensor(gradient) if _taps_bare_tensors() else gradient,))
            if isinstance(result, tuple) and len(result) == 1:
                if _taps_bare_tensors():
                    raise TypeError("The function of HookBackward must return a tensor, not a tuple.")
                (result,) = result
            if isinstance(result, Tensor) and not is_alike(result, gradient):
                raise ValueError("The function of HookBackward must keep the gradient's shape and dtype.")
            return gradient if result is None else _alike(gradient, result, "a function of HookBackward")

        return _tap(x, "HookBackward", Kind.HOOK, rewrite)
