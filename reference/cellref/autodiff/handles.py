"""What registering a hook checks, and the handle that it gives."""

import inspect
from types import FunctionType, MethodType
from typing import Any, Self

from cellref.profile.hooks import AcceptedHooks, ArityCheck
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import runtime


def check_hook(hook: Any, arity: int | None) -> None:
    if not isinstance(hook, FunctionType | MethodType) and not (callable(hook) and holds(AcceptedHooks.CALLABLES)):
        raise TypeError(f"A hook must be a Python function, but got {type(hook)}.")
    if hasattr(hook, "_compiled_function"):
        raise TypeError("A hook cannot be decorated with @jit.")
    if arity is not None and holds(ArityCheck.AT_REGISTRATION) and len(inspect.signature(hook).parameters) != arity:
        raise TypeError(f"This kind of hook takes {arity} arguments.")


class HookHandle:
    """Without a registry, the handle of a hook that was never registered."""

    _registry: dict[int, Any] | None = None
    handle_id: int

    def __init__(self) -> None:
        pass

    @classmethod
    def _adding(cls, registry: dict[int, Any], hook: Any) -> Self:
        handle = cls()
        handle._registry, handle.handle_id = registry, runtime.next_handle
        runtime.next_handle += 1
        registry[handle.handle_id] = hook
        return handle

    def remove(self) -> None:
        runtime.hook_version += 1
        if self._registry is not None:
            self._registry.pop(self.handle_id, None)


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
