"""Watch this process: the program's first, or any Python process that it starts."""

from __future__ import annotations

import contextlib
import functools
import importlib.util
import inspect
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType

from ..backend import Backend
from . import frames
from .calls import Calls
from .chance import Numbers, fix_clocks, keeping_seeds, seed_mindspore, seed_python
from .children import watch_children
from .context import hold_context
from .endings import watch_endings
from .folders import guard_files
from .hooks import Hooks
from .initial_values import InitialValues
from .intercept import intercept
from .journal import Journal
from .offered_source import OfferedSource
from .random_ops import RandomOps
from .reads import note_variables, watch_reads
from .settings import Settings
from .streams import Streams


class Process(Loader):
    """It is also the importer of `mindspore`, since a program may set variables that MindSpore reads as it loads."""

    def __init__(self, settings: Settings, *, is_main: bool) -> None:
        self.settings = settings
        self.journal = Journal(settings.folder, is_main=is_main)
        self.streams = Streams(self.journal)
        self.numbers = Numbers()
        self.ms: ModuleType | None = None
        self.at_finish: list[Callable[[], None]] = []
        self.wait_for_ops: Callable[[], object] = lambda: None
        if settings.entry == "module" and settings.program not in ("pytest", "unittest"):
            frames.users_packages.add(settings.program.partition(".")[0])
        seed_python(self.numbers)
        if settings.notes_values:
            fix_clocks()
        self.at_finish.append(guard_files(settings, self.journal))
        watch_children(self.journal)
        watch_endings(self.journal, self.finish)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self.after_fork)
        sys.meta_path.insert(0, self)

    def after_fork(self) -> None:
        self.journal.thread.depth, self.journal.open_on_main = 0, None
        self.journal.open(is_main=False, is_forked=True)
        self.streams.forget()

    def find_spec(self, name: str, _path: Sequence[str] | None, _target: object = None) -> ModuleSpec | None:
        if name != "mindspore" or self not in sys.meta_path:
            return None
        sys.meta_path.remove(self)
        try:
            is_there = self.settings.adapter is not None or importlib.util.find_spec(name) is not None
        finally:
            sys.meta_path.insert(0, self)
        return ModuleSpec(name, self, is_package=True) if is_there else None

    def exec_module(self, _module: ModuleType) -> None:
        sys.meta_path.remove(self)
        del sys.modules["mindspore"]
        settings, journal = self.settings, self.journal
        with keeping_seeds():
            try:
                options = dict(settings.options)
                if settings.switches is not None:
                    options["switches"] = settings.switches
                    options["on_switch"] = functools.cache(lambda name: journal.say("consulted", name=name))
                backend = Backend(settings.adapter, options) if settings.adapter else None
                ms = importlib.import_module("mindspore")
                if backend:
                    getattr(backend.adapter, "start_case", lambda: None)()
                    getattr(backend.adapter, "load_names", lambda: None)()  # Watching looks into the modules.
                elif ms.get_context("device_target") != settings.device:
                    ms.set_context(device_target=settings.device)
            except Exception as error:
                journal.say("no backend", text=f"{type(error).__name__}: {error}")
                raise
            if backend:
                description = backend.description()
                journal.say("release", name=str(description.get("release")), folder="", description=description)
                journal.refusal = backend.refusal
            else:
                folder = os.path.dirname(str(ms.__file__))
                journal.say("release", name=ms.__version__, folder=folder, is_installed=folder.startswith(sys.prefix))
            frames.framework_packages.update(kind.__module__.partition(".")[0] for kind in (ms.nn.Cell, ms.Tensor))
            hold_context(ms, journal, settings.mode, settings.device)
            if settings.notes_values:
                self.watch(ms, backend)

    def watch(self, ms: ModuleType, backend: Backend | None) -> None:
        settings, journal = self.settings, self.journal
        adapter = backend.adapter if backend else None
        seed_mindspore(ms, self.numbers)
        initial = InitialValues(ms, journal, self.numbers)
        initial.install()
        random_ops = RandomOps(ms, journal, self.numbers, same_each_call=settings.same_draw_each_call)
        if backend is None:
            random_ops.install()
        generator = OfferedSource(initial, random_ops)
        intercept(getattr(adapter, "random_source", None), lambda *_: generator)
        hooks = Hooks(ms, journal)
        hooks.install(getattr(adapter, "source_reader", inspect.findsource))
        calls = Calls(ms, journal, initial.before_use, hooks.watch_bprop, settings.last_call)
        calls.install()
        watch_reads(ms, journal, initial.before_read)
        self.ms, self.wait_for_ops = ms, calls.wait_for_ops
        self.at_finish.append(lambda: initial.before_use(None) if journal.is_main else None)
        if settings.switches == {}:
            journal.say("behaviours", behaviours=getattr(adapter, "behaviours", dict)())

    def note_variables(self, variables: Mapping[str, object]) -> None:
        """The program has reached its end. An op that is still under way may raise its error here."""
        if self.ms is not None:
            self.wait_for_ops()
            note_variables(self.ms, self.journal, variables)

    def finish(self) -> None:
        with contextlib.suppress(OSError, ValueError):  # The program may have closed its streams.
            self.streams.finish()
        for step in self.at_finish:
            step()
        self.journal.note("finish", ())
