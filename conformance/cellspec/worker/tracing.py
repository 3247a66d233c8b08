"""Run an unedited script, and note what it prints, raises and passes through cells, hooks and gradients.

The script's functions are watched through sys.settrace rather than wrapped: graph mode would compile a wrapper,
and a release checks a hook's type and signature.
"""

from __future__ import annotations

import dis
import functools
import io
import json
import os
import runpy
import sys
import traceback
from collections import Counter
from types import CodeType, FrameType
from typing import Any

import numpy as np

from .encoding import TooLarge, brief, encode
from .steadying import steady

MAX_PER_PLACE = 200  # values noted at one line; what the script prints is always noted in full
_SAMPLE = 64
_REGISTRATIONS = {
    f"register_{kind}_hook": f"{kind.replace('_', ' ')} hook"
    for kind in ("forward_pre", "forward", "backward_pre", "backward")
}
_GRADIENT_CALLS = ("after_grad", "staging_specialize", "compiled", "wrap_container", "pullback")


def trace(request: dict[str, Any]) -> str:
    """The events as JSON. An adapter that emulates releases has the functions `emulate` and `account`."""
    adapter = sys.modules["_cellspec_adapter"]
    if request["release"]:
        adapter.emulate(request["release"], request["switches"])
    os.chdir(request["folder"])
    tracer = _Tracer(request["script"], sys.modules["mindspore"])
    tracer.run(request["arguments"], request["mode"])
    account = adapter.account() if request["release"] else {}
    return json.dumps({"events": tracer.events, "compiled": tracer.saw_graph_mode, **account})


class _Printed(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, tracer: _Tracer) -> None:
        self.tracer, self.pending = tracer, ""

    def write(self, text: str) -> int:
        *lines, self.pending = (self.pending + text).split("\n")
        for line in lines:
            self.tracer.note("print", self.tracer.users_place(sys._getframe()), "prints", line)
        return len(text)


class _Tracer:
    def __init__(self, script: str, ms: Any) -> None:
        self.script, self.ms = script, ms
        self.root = os.path.dirname(os.path.realpath(script)) + os.sep
        self.events: list[dict[str, Any]] = []
        self.counts: Counter[Any] = Counter()
        self.hooks: dict[CodeType, str] = {}
        self.saw_graph_mode = False
        self._users_files: dict[str, bool] = {script: True}

    def is_users(self, frame: FrameType) -> bool:
        name = frame.f_code.co_filename
        if name not in self._users_files:
            package = str(frame.f_globals.get("__name__")).partition(".")[0]
            ours = package in ("cellref", "mindspore", "cellspec_case") or package.startswith("_cellspec")
            beside_script = os.path.realpath(name).startswith(self.root) and os.path.isfile(name)
            installed = "site-packages" in name or package in getattr(sys, "stdlib_module_names", ())
            self._users_files[name] = beside_script and not (ours or installed)
        return self._users_files[name]

    def users_place(self, frame: FrameType | None) -> tuple[str, int]:
        while frame is not None and not self.is_users(frame):
            frame = frame.f_back
        return (frame.f_code.co_filename, frame.f_lineno) if frame else (self.script, 0)

    def note(self, kind: str, place: tuple[str, int], what: str, value: Any) -> None:
        self.counts[place, what] += 1
        if kind in ("print", "end") or self.counts[place, what] <= MAX_PER_PLACE:
            try:
                value = value if kind in ("print", "end") else encode(self.sampled(value))
            except TooLarge:
                return
            self.events.append({"kind": kind, "file": place[0], "line": place[1], "what": what, "value": value})

    def sampled(self, value: Any) -> Any:
        if isinstance(value, (tuple, list)):
            return (tuple if isinstance(value, tuple) else list)(map(self.sampled, value))
        if isinstance(value, dict):
            return {key: self.sampled(item) for key, item in value.items()}
        if isinstance(value, self.ms.Tensor) and value.size > _SAMPLE:
            flat = value.asnumpy().ravel()
            sample = flat[np.linspace(0, flat.size - 1, _SAMPLE).astype(int)]
            return {"shape": tuple(value.shape), "mean size": float(np.abs(flat).mean()), "sample": sample}
        return value

    def run(self, arguments: list[str], mode: str | None) -> None:
        steady(self.ms, self.is_users)
        self.watch_registrations()
        if mode:
            self.force_mode(mode)
        sys.argv, sys.stdout = [self.script, *arguments], (printed := _Printed(self))
        sys.path.insert(0, self.root)
        ending: dict[str, Any] = {"exit": 0}
        place = self.script, 0
        sys.settrace(self.on_call)
        try:
            runpy.run_path(self.script, run_name="__main__")
        except SystemExit as stop:
            ending = {"exit": stop.code if isinstance(stop.code, int) else int(stop.code is not None)}
        except BaseException as error:
            ending = {"raises": type(error).__name__, "message": brief(str(error))}
            frames = [(frame, line) for frame, line in traceback.walk_tb(error.__traceback__) if self.is_users(frame)]
            place = (frames[-1][0].f_code.co_filename, frames[-1][1]) if frames else place
        finally:
            sys.settrace(None)
        printed.write("\n" * bool(printed.pending))
        self.note("end", place, "ends", ending)

    def force_mode(self, mode: str) -> None:
        set_context = self.ms.set_context
        set_context(mode=getattr(self.ms, f"{mode.upper()}_MODE"))

        @functools.wraps(set_context)
        def keeping_the_mode(**settings: Any) -> Any:
            if self.is_users(sys._getframe(1)):
                settings.pop("mode", None)
            return set_context(**settings)

        for module in (self.ms, sys.modules.get("mindspore.context", self.ms)):
            vars(module)["set_context"] = keeping_the_mode

    def watch_registrations(self) -> None:
        owners = [(self.ms.nn.Cell, *item) for item in _REGISTRATIONS.items()]
        for owner, method, kind in [*owners, (self.ms.Tensor, "register_hook", "tensor hook")]:
            if hasattr(owner, method):
                setattr(owner, method, self.noting_hook(getattr(owner, method), kind))

    def noting_hook(self, register: Any, kind: str) -> Any:
        @functools.wraps(register)
        def registering(owner: Any, *args: Any, **kwargs: Any) -> Any:
            for given in (*args, *kwargs.values()):
                if hasattr(given, "__code__"):
                    self.hooks[given.__code__] = kind
            return register(owner, *args, **kwargs)

        # A tensor's hook may be registered in compiled code, which must find the real method.
        return registering if kind != "tensor hook" else _EagerOnly(register, registering, self)

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        code, caller = frame.f_code, frame.f_back
        if code in self.hooks or code.co_name == "bprop":
            if self.is_users(frame):
                self.note_arguments(frame, f"the {self.hooks[code]} {code.co_name}" if code in self.hooks else "bprop")
            return None
        if code.co_name not in ("__call__", *_GRADIENT_CALLS) or caller is None or not self.is_users(caller):
            return None
        self.saw_graph_mode |= self.ms.get_context("mode") == self.ms.GRAPH_MODE
        cell = frame.f_locals.get("self")
        if code.co_name != "__call__":
            what = "the gradient or jit call gives"
        elif isinstance(cell, self.ms.nn.Cell) and "Optimizer" not in (base.__name__ for base in type(cell).__mro__):
            what = f"the cell {type(cell).__name__} gives"
        else:
            return None
        place = self.users_place(caller)

        def on_return(_frame: FrameType, event: str, result: Any) -> Any:
            if event == "return" and result is not None:  # None is also what an exception gives
                self.note("call", place, what, result)
            return on_return

        frame.f_trace_lines = False
        return on_return

    def note_arguments(self, frame: FrameType, function: str) -> None:
        code = frame.f_code
        place = code.co_filename, code.co_firstlineno
        self.note("hook", place, f"{function} is called", True)
        for name in _parameters_read(code):
            self.note("hook", place, f"{function} gets {name} =", frame.f_locals[name])


class _EagerOnly:
    """A method that is replaced only for calls written in the user's own files."""

    def __init__(self, original: Any, replacement: Any, tracer: _Tracer) -> None:
        self.original, self.replacement, self.tracer = original, replacement, tracer

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        chosen = self.replacement if self.tracer.is_users(sys._getframe(1)) else self.original
        return chosen.__get__(instance, owner)


@functools.cache
def _parameters_read(code: CodeType) -> list[str]:
    """An argument that the function ignores cannot change what the script does."""
    loads = [step.argval for step in dis.get_instructions(code) if "LOAD_FAST" in step.opname]
    read = {name for load in loads for name in (load if isinstance(load, tuple) else [load])} | set(code.co_cellvars)
    count = code.co_argcount + bool(code.co_flags & 0x04)
    return [name for name in code.co_varnames[:count] if name in read and name != "self"]
