"""What registering a hook checks, and the handle that it gives."""

import inspect
import weakref
from types import FunctionType, MethodType
from typing import Self

from cellref.core import Function, holds, refuse, runtime
from cellref.profile import AcceptedHooks, ArityCheck, HandleKind, JitBackwardHook

Registry = dict[int, Function]


def check_hook(hook: Function, arity: int | None, *, is_backward: bool = False) -> None:
    if not isinstance(hook, FunctionType | MethodType) and not (callable(hook) and holds(AcceptedHooks.CALLABLES)):
        raise TypeError(f"A hook must be a Python function, but got {type(hook)}.")
    if hasattr(hook, "_compiled_function") and not (is_backward and holds(JitBackwardHook.ACCEPTED)):
        raise TypeError("A hook cannot be decorated with @jit.")
    if arity is not None and holds(ArityCheck.AT_REGISTRATION) and len(inspect.signature(hook).parameters) != arity:
        raise TypeError(f"This kind of hook takes {arity} arguments.")


def add_hook(registry: Registry, hook: Function) -> int:
    """Gives the hook's key. Keys count up through the process."""
    registry[runtime.next_handle] = hook
    runtime.next_handle += 1
    return runtime.next_handle - 1


class HookHandle:
    """One without a registry is that of a hook which was never registered."""

    _registry: "weakref.ref[Registry] | None" = None
    _key: int

    def __init__(self) -> None:
        pass

    @classmethod
    def _adding(cls, registry: Registry, hook: Function) -> Self:
        handle = cls()
        handle._registry, handle._key = weakref.ref(registry), add_hook(registry, hook)
        return handle

    def __getattr__(self, name: str) -> int:
        if name == "handle_id" and holds(HandleKind.NUMBERED):
            return self._key
        raise AttributeError(f"'HookHandle' object has no attribute {name!r}")

    def remove(self) -> None:
        runtime.hook_changes += 1
        if self._registry and (registry := self._registry()) is not None:
            registry.pop(self._key, None)
        elif self._registry and holds(HandleKind.FOLLOWS_CELL):
            raise AttributeError("The cell of this handle no longer exists.")


class _TensorHookHandle:
    def __init__(self, registry: Registry, hook: Function, *, is_parameter: bool) -> None:
        self._registry, self._key, self._is_parameter = registry, add_hook(registry, hook), is_parameter
        runtime.hook_changes += is_parameter  # Only a Parameter's hooks are compiled in.

    def remove(self) -> None:
        if runtime.compiled:
            refuse("removing a tensor's hook in compiled code")
        runtime.hook_changes += self._is_parameter
        self._registry.pop(self._key, None)
