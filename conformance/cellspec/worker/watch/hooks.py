"""Note each call of a hook or a bprop: the arguments that it reads, and what it returns."""

from __future__ import annotations

import dis
import functools
import inspect
from collections.abc import Callable
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import cast

from . import frames
from .digest import digest
from .frames import Owner
from .intercept import Arguments, Keywords, Watcher, intercept
from .journal import Journal

_CELL_HOOKS = ("forward_pre", "forward", "backward_pre", "backward")
_HOOK_OPS = ("HookBackward", "InsertGradientOf")


class Hooks:
    def __init__(self, ms: ModuleType, journal: Journal) -> None:
        self.ms, self.journal = ms, journal
        self.seen_classes: set[type] = set()

    def install(self, source_reader: object) -> None:
        """`source_reader` is the function through which the backend's compiler reads a function."""
        ms = self.ms
        for kind in _CELL_HOOKS:
            self.watch_registration(ms.nn.Cell, f"register_{kind}_hook", f"{kind.replace('_', ' ')} hook")
        for owner in (ms.Tensor, ms.Parameter):
            self.watch_registration(owner, "register_hook", "tensor hook")
        for name in _HOOK_OPS:
            if name in vars(ms.ops):
                self.watch_registration(vars(ms.ops)[name], "__init__", f"{name} function", name)
        intercept(source_reader, self.on_compile)

    def watch_registration(self, owner: type, method: str, title: str, api: str | None = None) -> None:
        on_hook = self.watcher(title, api or method)

        def on_register(function: Callable[..., object], arguments: Arguments, keywords: Keywords) -> object:
            for given in (*arguments[1:], *keywords.values()):
                if hook := _watch(given, on_hook):
                    self.journal.say(
                        "registered", api=api or method, definition=(hook.co_filename, hook.co_firstlineno)
                    )
            return function(*arguments, **keywords)

        intercept(inspect.getattr_static(owner, method, None), on_register)

    def watch_bprop(self, cell: object) -> None:
        if type(cell) not in self.seen_classes:
            self.seen_classes.add(type(cell))
            _watch(inspect.getattr_static(type(cell), "bprop", None), self.watcher("", "bprop"))

    @functools.cache  # noqa: B019 - There is one instance, and it lives as long as the process.
    def watcher(self, title: str, api: str) -> Watcher:
        journal = self.journal

        def on_hook(function: Callable[..., object], arguments: Arguments, keywords: Keywords) -> object:
            code = cast(FunctionType, function).__code__
            name = f"the {title} {code.co_name}" if title else code.co_name
            with journal.joining_main():
                stack = journal.stack()
                named = dict(zip(code.co_varnames[: code.co_argcount], arguments))
                if code.co_flags & inspect.CO_VARARGS:
                    named[code.co_varnames[code.co_argcount + code.co_kwonlyargcount]] = arguments[code.co_argcount :]
                values = {parameter: digest(value) for parameter, value in named.items() if parameter != "self"}
                for parameter in filter(_names_read(code).__contains__, values):
                    journal.note(
                        "argument",
                        stack,
                        what=f"{name} gets {parameter}",
                        api=api,
                        value=values[parameter],
                        siblings=[value for other, value in values.items() if other != parameter],
                        adapts="isinstance" in code.co_names,
                    )
                result = function(*arguments, **keywords)
                definition = code.co_filename, code.co_firstlineno
                journal.note("hook", stack, what=name, api=api, value=digest(result), definition=definition)
                return result

        return on_hook

    def on_compile(self, function: Callable[..., object], arguments: Arguments, keywords: Keywords) -> object:
        code = getattr(arguments[0], "__code__", None)
        if isinstance(code, CodeType) and not frames.is_program(frames.caller()):
            self.journal.say("compiled", definition=(code.co_filename, code.co_firstlineno))
        return function(*arguments, **keywords)


def _watch(hook: object, watcher: Watcher) -> CodeType | None:
    """Gives the code of the hook, if it is the program's."""
    while isinstance(hook, (functools.partial, MethodType)):
        hook = hook.func if isinstance(hook, functools.partial) else hook.__func__
    if callable(hook) and not isinstance(hook, FunctionType):
        hook = inspect.getattr_static(type(hook), "__call__")
    if isinstance(hook, FunctionType):
        owner = frames.owner_of(hook.__code__.co_filename, hook.__globals__.get("__name__"))
        if owner in (Owner.USER, Owner.LIBRARY):
            intercept(hook, watcher)
            return hook.__code__
    return None


@functools.cache
def _names_read(code: CodeType) -> set[str]:
    """An argument that the function ignores cannot change what the program does."""
    loads = [step.argval for step in dis.get_instructions(code) if "LOAD_FAST" in step.opname]
    return {name for load in loads for name in (load if isinstance(load, tuple) else [load])} | set(code.co_cellvars)
