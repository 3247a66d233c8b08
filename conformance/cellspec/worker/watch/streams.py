"""Give the program ordinary standard streams that note what passes through them."""

from __future__ import annotations

import io
import os
import sys
import threading
from typing import TYPE_CHECKING

from . import frames
from .frames import Owner, Stack
from .journal import Journal

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer, WriteableBuffer


class _Output(io.FileIO):
    def __init__(self, descriptor: int, journal: Journal) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self.journal, self.descriptor = journal, descriptor
        self.name = "<stdout>" if descriptor == 1 else "<stderr>"
        self.collector = os.stat(os.path.join(journal.folder, self.name.strip("<>")))
        self.unfinished: dict[int, tuple[Stack, bytearray]] = {}

    def write(self, data: ReadableBuffer) -> int:
        # What goes into a pipe or a file of the program's own is the program's business.
        if not os.path.samestat(os.fstat(self.descriptor), self.collector):
            return os.write(self.descriptor, data)
        text = bytes(data)
        if self.descriptor == 2:
            os.write(2, text)
        if self.descriptor == 1 or _is_users_message():
            thread = threading.get_ident()
            if thread not in self.unfinished:
                self.unfinished[thread] = self.journal.stack(), bytearray()
            self.unfinished[thread][1].extend(text)
            if text.endswith(b"\n"):
                self.note(thread)
        return len(text)

    def note(self, thread: int) -> None:
        stack, text = self.unfinished.pop(thread)
        self.journal.note_native_output(stack)
        self.journal.note("print", stack, value=text.decode(errors="backslashreplace"))


def _is_users_message() -> bool:
    """Standard error also carries warnings, tracebacks and progress bars, which say nothing about results."""
    for frame in frames.outward():
        owner = frames.owner(frame)
        if owner is not Owner.CELLSPEC and frames.module_of(frame) != "logging":
            return owner is Owner.USER
    return False


class _Input(io.FileIO):
    def __init__(self, journal: Journal) -> None:
        super().__init__(0, "r", closefd=False)
        self.journal = journal

    def readinto(self, buffer: WriteableBuffer) -> int | None:
        self.journal.say("stdin")
        return super().readinto(buffer)

    def readall(self) -> bytes:
        self.journal.say("stdin")
        return super().readall()


class Streams:
    def __init__(self, journal: Journal) -> None:
        self.outputs = [_Output(1, journal), _Output(2, journal)]
        self.texts = [
            io.TextIOWrapper(output, encoding="utf-8", errors="backslashreplace", write_through=True)
            for output in self.outputs
        ]
        sys.stdout, sys.stderr = self.texts
        vars(sys).update(__stdout__=sys.stdout, __stderr__=sys.stderr)
        if journal.is_main:
            sys.stdin = io.TextIOWrapper(io.BufferedReader(_Input(journal)), encoding="utf-8")

    def forget(self) -> None:
        """A forked child must not repeat what its parent had begun to print."""
        for output in self.outputs:
            output.unfinished.clear()

    def finish(self) -> None:
        for stream in (sys.stdout, *self.texts):
            if not getattr(stream, "closed", True):
                stream.flush()
        for output in self.outputs:
            for thread in list(output.unfinished):
                output.note(thread)
