"""Recomputation without re-entry runs a part of its block again, so the block's side effects can happen twice.

Rule cell.recompute.non-reentrant. How far the rerun gets depends on which tensors each kernel saves.
"""

import dis
import math
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from types import CodeType, FrameType

from cellref.autodiff.recompute import call_without_reentry
from cellref.core import Args, Function, Kwargs, refuse, runtime
from cellref.quirks.attaching import around
from cellref.transforms.effects import without_effects

_STORES = {f"{verb}_{place}" for verb in ("STORE", "DELETE") for place in ("ATTR", "SUBSCR", "SLICE", "GLOBAL")}
_PURE_BUILTINS = {abs, all, any, divmod, getattr, hasattr, isinstance, len, max, min, round, sorted, sum}


@around(call_without_reentry)
def _refuse_effects(proceed: Callable[..., object], block: Function, args: Args, kwargs: Kwargs) -> object:
    if not runtime.recording:
        return proceed(block, args, kwargs)
    if runtime.depth > 1:
        refuse("a second derivative through recomputation without re-entry")
    what = "recomputation without re-entry of a block"
    with without_effects(what), _without_python_effects(what):
        return proceed(block, args, kwargs)


@contextmanager
def _without_python_effects(what: str) -> Iterator[None]:
    """Refuse a block in which a user's Python code may change an object or a variable from outside."""
    suspects, previous = list[str](), sys.getprofile()

    def watch(frame: FrameType, event: str, called: object) -> None:
        if _is_users(frame) and (_stores(frame.f_code) or (event == "c_call" and not _is_pure(called))):
            suspects.append(frame.f_code.co_name)

    sys.setprofile(watch)
    try:
        yield
    finally:
        sys.setprofile(previous)
    if suspects:
        refuse(f"{what} in which {suspects[0]}() may have side effects")


def _is_users(frame: FrameType) -> bool:
    package = frame.f_globals.get("__name__", "").partition(".")[0]
    return package not in ("cellref", "numpy") and package not in sys.stdlib_module_names


def _is_pure(function: object) -> bool:
    return getattr(function, "__self__", None) is math or any(function is pure for pure in _PURE_BUILTINS)


@cache
def _stores(code: CodeType) -> bool:
    return any(
        step.opname in _STORES or (step.opname == "STORE_DEREF" and step.argval in code.co_freevars)
        for step in dis.get_instructions(code)
    )
