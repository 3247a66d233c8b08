"""Note what cells, gradient functions and compiled functions are given, and what they give."""

from __future__ import annotations

import functools
import math
import os
import sys
import threading
from collections import Counter
from collections.abc import Callable
from types import FrameType, FunctionType, ModuleType

from . import frames
from .digest import Digest, digest
from .frames import Owner, Stack
from .intercept import Arguments, Keywords, Watcher, intercept
from .journal import Journal
from .weights import is_optimizer, weights_of

# Each of these returns a function to watch. vjp and jvp give values as well.
_TRANSFORMS = {
    **dict.fromkeys(["grad", "value_and_grad", "vjp", "jvp", "jacfwd", "jacrev", "linearize"], "gradient"),
    **dict.fromkeys(["jit", "ms_function", "vmap"], "function"),
}
_GIVE_VALUES = ("vjp", "jvp", "linearize")


class _Thread(threading.local):
    cells: tuple[object, ...] = ()  # those being called, outermost first
    in_detail = False


def _is_detailed(count: int) -> bool:
    """Results are always noted. What lies behind them is noted at first, and then ever more rarely."""
    return count <= 4 or count & (count - 1) == 0


def _caller_of(cell: object) -> FrameType | None:
    """A class of the framework may reach Cell.__call__ through an override of its own."""
    caller = frames.caller()
    is_override = caller is not None and caller.f_code.co_name == "__call__" and caller.f_locals.get("self") is cell
    return caller.f_back if caller and is_override and not frames.is_program(caller) else caller


class Calls:
    def __init__(
        self,
        ms: ModuleType,
        journal: Journal,
        before_use: Callable[[object], None],
        before_cell: Callable[[object], None],
        last_call: int | None,
    ) -> None:
        """`before_use` gets the cell whose weights are about to be used, or None if they may be any cell's."""
        self.ms, self.journal, self.before_use, self.before_cell = ms, journal, before_use, before_cell
        self.counts: Counter[tuple[Stack, str]] = Counter()
        self.thread = _Thread()
        self.calls_left = math.inf if last_call is None else last_call
        executor = vars(sys.modules.get("mindspore.common.api", ms)).get("_pynative_executor")
        self.wait_for_ops: Callable[[], object] = executor.sync if executor else lambda: None

    def install(self) -> None:
        ms = self.ms
        for name in ("Cell", "GraphCell"):
            if name in vars(ms.nn):
                intercept(vars(ms.nn)[name].__call__, self.on_cell)
        if "GradOperation" in vars(ms.ops):
            intercept(ms.ops.GradOperation.__call__, self.transform_watcher("GradOperation", "gradient"))
        for module in (ms, ms.ops):
            for name, kind in _TRANSFORMS.items():
                intercept(vars(module).get(name), self.transform_watcher(name, kind))
        intercept(vars(ms).get("save_checkpoint"), self.on_save)

    @functools.cache  # noqa: B019 - There is one instance, and it lives as long as the process.
    def transform_watcher(self, name: str, kind: str) -> Watcher:
        def on_call(function: Callable[..., object], arguments: Arguments, keywords: Keywords) -> object:
            caller = frames.caller()
            # A decorator with options is called with a function, and gives the function to watch.
            is_decorating = kind == "function" and len(arguments) == 1 and isinstance(arguments[0], FunctionType)
            if is_decorating or not frames.is_program(caller):
                return watch_result(function(*arguments, **keywords))
            with self.journal.joining_main():
                run = functools.partial(function, *arguments, **keywords)
                return watch_result(self.observe(kind, f"the {name} call", name, run, (arguments, keywords)))

        def on_transform(function: Callable[..., object], arguments: Arguments, keywords: Keywords) -> object:
            return watch_result(function(*arguments, **keywords))

        def watch_result(result: object) -> object:
            for part in result if type(result) is tuple else [result]:
                # With compilation switched off, jit gives the user's own function back.
                if isinstance(part, FunctionType) and _is_frameworks(part):
                    intercept(part, on_call)
            return result

        return on_call if name in _GIVE_VALUES else on_transform

    def on_cell(self, function: Callable[..., object], arguments: Arguments, keywords: Keywords) -> object:
        cell, thread = arguments[0], self.thread
        self.before_cell(cell)
        outer = thread.cells
        with self.journal.joining_main():
            is_watched = self.is_watched(cell, outer)
            thread.cells = (*outer, cell)
            try:
                run = functools.partial(function, *arguments, **keywords)
                if not is_watched:
                    return run()
                name = type(cell).__name__
                given = arguments[1:], keywords
                # Each release wraps the network for Model in cells of its own.
                caller = _caller_of(cell)
                is_step = not self.journal.thread.depth and caller is not None and not frames.is_program(caller)
                what = "a step of the Model" if is_step else f"the cell {name}"
                return self.observe("cell", what, name, run, given, None if outer else cell)
            finally:
                thread.cells = outer

    def is_watched(self, cell: object, outer: tuple[object, ...]) -> bool:
        """Releases differ in the cells that they use inside, so only those that the program chose count."""
        is_nested = self.journal.thread.depth > 0
        if is_nested and outer and not self.thread.in_detail:
            return False
        caller = _caller_of(cell)
        if frames.is_program(caller):
            return True
        if not is_nested:
            return caller is None or frames.module_of(caller).startswith("mindspore.train")
        is_programs = type(cell).__module__.partition(".")[0] not in frames.framework_packages
        return not outer or is_programs or type(outer[-1]).__name__ == "SequentialCell"

    def observe(
        self, kind: str, what: str, api: str, run: Callable[[], object], given: object, cell: object = None
    ) -> object:
        """`cell` is the one whose weights are part of the call's inputs and results."""
        journal, thread = self.journal, self.thread
        stack = journal.stack()
        if is_outermost := journal.thread.depth == 0:
            self.calls_left -= not journal.in_background
            if self.calls_left < 0:
                os._exit(0)
            self.counts[stack, what] += 1
            thread.in_detail = _is_detailed(self.counts[stack, what]) and not journal.in_background
            journal.note_native_output(stack)
            is_compiled = kind == "function" or self.ms.get_context("mode") == self.ms.GRAPH_MODE
            journal.note("begin", stack, what=what, mode="graph" if is_compiled else "pynative")
            self.before_use(cell)
            if not journal.in_background:
                journal.open_on_main = stack
        journal.thread.depth += 1
        value: Digest = None
        facts: dict[str, Digest] = {}
        try:
            if thread.in_detail:
                self.wait_for_ops()
                facts["inputs"] = digest(given)
                if cell is not None:
                    facts["weights"] = digest(weights_of(cell))
            result = run()
            # An op's error must come out here, and not be lost in the reading of a result.
            self.wait_for_ops()
            value = None if is_optimizer(cell) else digest(result)
            return result
        except BaseException as error:
            value = {"raises": type(error).__name__}
            raise
        finally:
            if is_outermost:
                journal.note_native_output(stack)
                if not journal.in_background:
                    journal.open_on_main = None
            journal.thread.depth -= 1
            journal.note(kind, stack, what=what, api=api, value=value, **facts)
            if "weights" in facts and (weights := weights_of(cell)):
                journal.note("weights", stack, what=f"{what} leaves the weights", api=api, value=digest(weights))

    def on_save(self, function: Callable[..., object], arguments: Arguments, keywords: Keywords) -> object:
        saved = arguments[0] if arguments else keywords.get("save_obj")
        is_cell = isinstance(saved, self.ms.nn.Cell)
        self.before_use(saved if is_cell else None)
        if is_cell or frames.is_program(frames.caller()):
            value = digest(weights_of(saved) if is_cell else saved)
            self.journal.note("weights", self.journal.stack(), what="the checkpoint holds", value=value)
        return function(*arguments, **keywords)


def _is_frameworks(function: FunctionType) -> bool:
    return frames.owner_of(function.__code__.co_filename, function.__globals__.get("__name__")) is Owner.FRAMEWORK
