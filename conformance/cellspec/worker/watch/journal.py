"""The file in which one process notes what happens, a line of JSON at a time.

Each line is written at once, so that a crash or a hard exit loses nothing.
"""

from __future__ import annotations

import json
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .frames import Stack, users_stack


class _Thread(threading.local):
    depth = 0  # how many watched calls are open
    borrowed: Stack | None = None  # the main thread's place, while this thread works for it


class Journal:
    def __init__(self, folder: str, *, is_main: bool) -> None:
        self.folder = folder
        self.thread = _Thread()
        self.refusal: Callable[[], str | None] = lambda: None
        self.open_on_main: Stack | None = None
        self._native_bytes = 0
        self.open(is_main=is_main, is_forked=False)

    def open(self, *, is_main: bool, is_forked: bool) -> None:
        self.is_main = is_main
        self._lock = threading.RLock()
        self._stacks: dict[Stack, int] = {}
        self._said: set[str] = set()
        name = f"{'main' if is_main else 'other'}-{time.time_ns()}-{os.getpid()}.journal"
        self._path = os.path.join(self.folder, name)
        self._output = os.path.join(self.folder, "stdout")
        self._write({"kind": "process", "pid": os.getpid(), "forked": is_forked})

    @property
    def in_background(self) -> bool:
        """Work on other threads and processes comes in no fixed order."""
        on_main = threading.current_thread() is threading.main_thread() or self.thread.borrowed is not None
        return not (self.is_main and on_main)

    def stack(self) -> Stack:
        return users_stack() + (self.thread.borrowed or ())

    @contextmanager
    def joining_main(self) -> Iterator[None]:
        """A release may run hooks and recomputation on a native thread while the main thread waits."""
        thread = self.thread
        is_native = type(threading.current_thread()).__name__ == "_DummyThread"
        if not is_native or thread.depth or self.open_on_main is None:
            yield
            return
        thread.borrowed, thread.depth = self.open_on_main, 1
        try:
            yield
        finally:
            thread.borrowed, thread.depth = None, 0

    def note(self, kind: str, stack: Stack, **facts: object) -> None:
        """Something that happened at a place in the program."""
        with self._lock:
            if refused := self.refusal():
                self.say("refusal", text=refused)
            if stack not in self._stacks:
                self._stacks[stack] = len(self._stacks)
                self._write({"kind": "stack", "frames": stack})
            flags = {"nested": self.thread.depth > 0, "background": self.in_background}
            self._write({"kind": kind, "stack": self._stacks[stack], **flags, **facts})

    def say(self, kind: str, **facts: object) -> None:
        """Something that is true of the run. It is written once."""
        key = f"{kind}{facts}"
        if key not in self._said:
            self._said.add(key)
            self._write({"kind": kind, "frames": users_stack()[:1], **facts})

    def note_native_output(self, stack: Stack) -> None:
        """Place what compiled code and C++ have written to standard output since the last look."""
        if not self.in_background and (size := os.path.getsize(self._output)) > self._native_bytes:
            self._native_bytes = size
            self.note("native", stack, size=size)

    def _write(self, record: dict[str, object]) -> None:
        # A descriptor that stayed open could be closed by the program, and then reused for one of its own files.
        descriptor = os.open(self._path, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
        try:
            os.write(descriptor, json.dumps(record).encode() + b"\n")
        finally:
            os.close(descriptor)
