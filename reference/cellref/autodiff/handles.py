"""What registering a hook checks, and the handle that it gives."""

import inspect
import weakref
from types import FunctionType, MethodType
from typing import Any, Self

from cellref.profile.hooks import AcceptedHooks, ArityCheck, HandleKind, JitBackwardHook
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import runtime


def check_hook(hook: Any, arity: int | None, *, is_backward: bool = False) -> None:
    if not isinstance(hook, FunctionType | MethodType) and not (callable(hook) and holds(AcceptedHooks.CALLABLES)):
        raise TypeError(f"A hook must be a Python function, but got {type(hook)}.")
    if hasattr(hook, "_compiled_function") and not (is_backward and holds(JitBackwardHook.ACCEPTED)):
        raise TypeError("A hook cannot be decorated with @jit.")
    if arity is not None and holds(ArityCheck.AT_REGISTRATION) and len(inspect.signature(hook).parameters) != arity:
        raise TypeError(f"This kind of hook takes {arity} arguments.")


class HookHandle:
    """Without a registry, the handle of a hook that was never registered."""

    _registry: "weakref.ref[Any] | None" = None
    _key: int

    def __init__(self) -> None:
        pass

    @classmethod
    def _adding(cls, registry: dict[int, Any], hook: Any) -> Self:
        handle = cls()
        handle._registry, handle._key = weakref.ref(registry), runtime.next_handle
        runtime.next_handle += 1
        registry[handle._key] = hook
        return handle

    def __getattr__(self, name: str) -> Any:
        if name == "handle_id" and _handles_are_numbered():
            return self._key
        raise AttributeError(f"'HookHandle' object has no attribute {name!r}")

    def remove(self) -> None:
        runtime.hook_version += 1
        registry = self._registry() if self._registry else {}
        if registry is not None:
            registry.pop(vars(self).get("_key"), None)
        elif not _handles_are_numbered():
            raise AttributeError("The cell of this handle no longer exists.")


def _handles_are_numbered() -> bool:
    return holds(HandleKind.NUMBERED)


class RemovableHandle:
    def __init__(self, registry: dict[int, Any], hook: Any) -> None:
        self._registry, self.id = registry, runtime.next_handle
        runtime.next_handle += 1
        registry[self.id] = hook

    def remove(self) -> None:
        self._registry.pop(self.id, None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.remove()


class _RemovableHandle(RemovableHandle): ...


class _TensorHookHandle:
    def __init__(self, registry: dict[int, Any], hook: Any, *, outdates_graphs: bool) -> None:
        self._registry, self._key, self._outdates_graphs = registry, runtime.next_handle, outdates_graphs
        runtime.next_handle += 1
        runtime.hook_version += outdates_graphs
        registry[self._key] = hook

    def remove(self) -> None:
        if runtime.run is not None:
            refuse("removing a tensor's hook in compiled code")
        runtime.hook_version += self._outdates_graphs
        self._registry.pop(self._key, None)
