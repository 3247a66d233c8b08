"""Registering the four cell hooks, and running the forward ones in PyNative mode."""

from __future__ import annotations

import warnings
from collections import OrderedDict
from collections.abc import Callable
from typing import Any

from cellref.autodiff.handles import HookHandle, check_hook
from cellref.cell.attributes import Attributes
from cellref.core.trees import as_tuple
from cellref.profile.hooks import CompiledHooks, ForwardHookOnBprop, ForwardHookSize, ForwardSubject, PreHookSize
from cellref.profile.switch import holds, setting
from cellref.runtime import runtime

Hook = Callable[..., Any]
KINDS = ("_forward_pre_hook", "_forward_hook", "_backward_pre_hook", "_backward_hook")


def compiled_hooks() -> CompiledHooks:
    return setting(CompiledHooks)


class Hooks(Attributes):
    _forward_pre_hook: OrderedDict[int, Hook]
    _forward_hook: OrderedDict[int, Hook]
    _backward_pre_hook: OrderedDict[int, Hook]
    _backward_hook: OrderedDict[int, Hook]

    def register_forward_pre_hook(
        self, hook_fn: Hook, *, prepend: bool = False, with_kwargs: bool = False
    ) -> HookHandle:
        return _register(self, "_forward_pre_hook", hook_fn, 2, prepend=prepend, with_kwargs=with_kwargs)

    def register_forward_hook(
        self, hook_fn: Hook, *, prepend: bool = False, with_kwargs: bool = False, always_call: bool = False
    ) -> HookHandle:
        if self._cellref.has_bprop and holds(ForwardHookOnBprop.DROPPED):
            return HookHandle()
        options = {"prepend": prepend, "with_kwargs": with_kwargs, "always_call": always_call}
        return _register(self, "_forward_hook", hook_fn, 3, **options)

    def register_backward_pre_hook(self, hook_fn: Hook) -> HookHandle:
        return _register(self, "_backward_pre_hook", hook_fn, 2)

    def register_backward_hook(self, hook_fn: Hook) -> HookHandle:
        return _register(self, "_backward_hook", hook_fn, 3)


def _register(cell: Hooks, kind: str, hook: Hook, arity: int, **options: bool) -> HookHandle:
    if runtime.graph_mode and (rule := compiled_hooks()) is not CompiledHooks.APPLIED:
        if rule is CompiledHooks.IGNORED_WITH_WARNING:
            runtime.warn(f"register{kind} has no effect in graph mode.")
        return HookHandle()
    check_hook(hook, arity, is_backward=kind == "_backward_hook")
    registry = getattr(cell, kind)
    handle = HookHandle._adding(registry, hook)
    if options.get("prepend"):
        registry.move_to_end(handle._key, last=False)
    cell._cellref.hook_options[handle._key] = {name for name, chosen in options.items() if chosen}
    cell._cellref.hook_kinds_used.add(kind)
    runtime.hook_version += 1
    return handle


def has_hooks(cell: Hooks) -> bool:
    return bool(cell._forward_pre_hook or cell._forward_hook or cell._backward_pre_hook or cell._backward_hook)


def warn_of_ignored_hooks(cell: Any) -> None:
    if any(has_hooks(part) for _, part in cell.cells_and_names()) and compiled_hooks() is not CompiledHooks.APPLIED:
        runtime.warn("Hooks have no effect in compiled code.")


def id_string(cell: Hooks) -> str:
    return f"{type(cell).__name__}({id(cell)})"


def _subject(cell: Hooks) -> Any:
    return cell if holds(ForwardSubject.CELL) else id_string(cell)


def same_size(result: Any, original: tuple[Any, ...], kind: str) -> tuple[Any, ...]:
    items = as_tuple(result)
    if len(items) != len(original):
        raise TypeError(f"The {kind} returned {len(items)} values in place of {len(original)}.")
    return items


def run_pre_hooks(cell: Hooks, args: Any, kwargs: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    original = args
    # Iterating over the live registry matters: a hook that changes it raises RuntimeError, as in MindSpore.
    for key, hook in cell._forward_pre_hook.items():
        if "with_kwargs" not in cell._cellref.hook_options.get(key, ()):
            result = hook(_subject(cell), args)
            args = args if result is None else as_tuple(result)
        elif (result := hook(cell, args, kwargs)) is not None:
            if not isinstance(result, tuple) or len(result) != 2:
                raise RuntimeError("A forward pre-hook with kwargs must return None or (args, kwargs).")
            args, kwargs = result
    if len(args) != len(original) and holds(PreHookSize.CHECKED):
        same_size(args, original, "forward pre-hook")
    return args, kwargs


class ForwardHooks:
    """The forward hooks of one call, which remembers how far it got for those marked always_call."""

    def __init__(self, cell: Hooks, args: Any, kwargs: dict[str, Any]) -> None:
        self.cell, self.args, self.kwargs = cell, args, kwargs
        self.output: Any = None
        self.started: set[int] = set()

    def run(self, output: Any) -> Any:
        self.output = result = output
        for key, hook in self.cell._forward_hook.items():
            result = self._call(key, hook, result)
        if isinstance(output, tuple) and result is not output and holds(ForwardHookSize.CHECKED):
            return same_size(result, output, "forward hook")
        return result

    def run_after_error(self) -> None:
        for key, hook in self.cell._forward_hook.items():
            if key not in self.started and "always_call" in self.cell._cellref.hook_options.get(key, ()):
                try:
                    self.output = self._call(key, hook, self.output)
                except Exception as error:
                    warnings.warn(f"An always_call forward hook raised {error!r} after another error.", stacklevel=2)

    def _call(self, key: int, hook: Hook, output: Any) -> Any:
        self.started.add(key)
        keywords = [self.kwargs] if "with_kwargs" in self.cell._cellref.hook_options.get(key, ()) else []
        result = hook(_subject(self.cell), self.args, *keywords, output)
        return output if result is None else result
