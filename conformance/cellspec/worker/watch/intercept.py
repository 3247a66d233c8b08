"""Watch a function without replacing it.

Graph mode would compile a wrapper, a release checks a hook's type and signature, and a trace function misses the
framework's own threads. So the function keeps its identity and gets a relay as its code. The relay has the same
arguments, names, file and line, and so a compiler that reads the source finds the original.
"""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable
from types import CodeType, FunctionType

Arguments = tuple[object, ...]
Keywords = dict[str, object]
# It is given the original function and the call's arguments, with their defaults filled in.
Watcher = Callable[[Callable[..., object], Arguments, Keywords], object]

_PLACEHOLDER = "the relay"
_relays: dict[tuple[CodeType, str, Watcher], CodeType] = {}
_relayed: dict[int, _Relay] = {}


class _Relay:
    def __init__(self, code: CodeType, watcher: Watcher) -> None:
        self.code, self.watcher = code, watcher

    def enter(self, closure_holder: FunctionType, arguments: Arguments, keywords: Keywords) -> object:
        # The original is made anew for each call. Kept here, it would keep its closure's tensors alive for ever.
        original = FunctionType(self.code, sys._getframe(1).f_globals, None, None, closure_holder.__closure__)
        return self.watcher(original, arguments, keywords)


def intercept(function: object, watcher: Watcher) -> None:
    """From now on, `watcher` runs in place of the function. A function has at most one watcher, the first."""
    if not isinstance(function, FunctionType) or is_relay(function.__code__):
        return
    code = function.__code__
    key = code, code.co_filename, watcher
    if key not in _relays:
        relay = _Relay(code, watcher)
        _relays[key] = _relay_code(code, relay)
        _relayed[id(_relays[key])] = relay
    function.__code__ = _relays[key]


def is_relay(code: CodeType) -> bool:
    return id(code) in _relayed


def _relay_code(code: CodeType, relay: _Relay) -> CodeType:
    names = iter(code.co_varnames)
    positional = [next(names) for _ in range(code.co_argcount)]
    keyword_only = [next(names) for _ in range(code.co_kwonlyargcount)]
    rest = [f"*{next(names)}"] if code.co_flags & inspect.CO_VARARGS else []
    more = [f"**{next(names)}"] if code.co_flags & inspect.CO_VARKEYWORDS else []
    parameters = [*positional, *(rest or ["*"] * bool(keyword_only)), *keyword_only, *more]
    if code.co_posonlyargcount:
        parameters.insert(code.co_posonlyargcount, "/")
    free = "".join(f"{name}, " for name in code.co_freevars)
    arguments = "".join(f"{name}, " for name in (*positional, *rest))
    keywords = ", ".join([*(f"{name!r}: {name}" for name in keyword_only), *more])
    own = [name for name in dict.fromkeys((*names, *code.co_cellvars)) if name.isidentifier()]
    text = (
        f"def outer({free}):\n"
        f" def relay({', '.join(parameters)}): "
        f"return {_PLACEHOLDER!r}.enter(lambda: ({free}), ({arguments}), {{{keywords}}})"
        + "".join(f"; {name} = None" for name in own)
    )
    made = _inner_code(_inner_code(compile(text, code.co_filename, "exec", dont_inherit=True)))
    if sys.version_info >= (3, 11):
        made = made.replace(co_qualname=code.co_qualname)
    return made.replace(
        co_name=code.co_name,
        co_firstlineno=code.co_firstlineno,
        co_names=made.co_names + code.co_names,
        co_consts=tuple(relay if constant == _PLACEHOLDER else constant for constant in made.co_consts),
    )


def _inner_code(code: CodeType) -> CodeType:
    return next(constant for constant in code.co_consts if isinstance(constant, CodeType))
