"""Keep a run's files to itself: it sees the user's folders through a view, and its writes stay in that view."""

from __future__ import annotations

import contextlib
import ctypes
import os
import shutil
import sys
import threading
from collections.abc import Callable, Sequence

from . import frames
from .digest import Digest
from .frames import Stack
from .journal import Journal
from .settings import Settings

_NEW_MOUNTS, _NEW_USERS, _RECURSIVE, _PRIVATE = 0x20000, 0x10000000, 0x4000, 0x40000
_LARGEST_TEXT = 1 << 20
_WRITES = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
# For each audit event that changes a folder's entries: the positions of each path and of its directory descriptor.
_CHANGES_ENTRIES = {
    "os.mkdir": [(0, 2)],
    "os.remove": [(0, 1)],
    "os.rmdir": [(0, 1)],
    "os.rename": [(0, 2), (1, 3)],
    "os.symlink": [(1, 2)],
    "os.link": [(1, 3)],
    "shutil.rmtree": [(0, 1)],
}


def overlay(folders: Sequence[str], scratch: str) -> None:
    """From now on, what this process and its children write in the folders goes into `scratch`. Linux only."""
    libc = ctypes.CDLL(None, use_errno=True)

    def check(status: int) -> None:
        if status:
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))

    user, group = os.getuid(), os.getgid()
    options = ""
    if libc.unshare(_NEW_MOUNTS):
        check(libc.unshare(_NEW_USERS | _NEW_MOUNTS))
        for name, text in ("setgroups", "deny"), ("uid_map", f"{user} {user} 1"), ("gid_map", f"{group} {group} 1"):
            with open(f"/proc/self/{name}", "w") as file:
                file.write(text)
        options = ",userxattr"
    check(libc.mount(None, b"/", None, _RECURSIVE | _PRIVATE, None))
    for number, folder in enumerate(folders):
        # Links give names without the commas and colons that separate the options.
        lower, upper, work = (os.path.join(scratch, f"{part}-{number}") for part in ("lower", "upper", "work"))
        os.symlink(folder, lower)
        os.mkdir(upper)
        os.mkdir(work)
        layers = f"lowerdir={lower},upperdir={upper},workdir={work}{options}"
        check(libc.mount(b"overlay", os.fsencode(folder), b"overlay", 0, os.fsencode(layers)))


def is_within(path: str, folders: Sequence[str]) -> bool:
    return any(path == folder or path.startswith(os.path.join(folder, "")) for folder in folders)


class _Thread(threading.local):
    busy = False


class _Guard:
    """Sees each file that Python opens or changes."""

    def __init__(self, settings: Settings, journal: Journal) -> None:
        self.settings, self.journal = settings, journal
        self.thread = _Thread()
        self.written: dict[str, Stack] = {}
        self.unshared = [settings.folder, "/dev", "/proc", "/sys", sys.prefix, sys.base_prefix]

    def __call__(self, event: str, arguments: tuple[object, ...]) -> None:
        if (event != "open" and event not in _CHANGES_ENTRIES) or self.thread.busy:
            return
        self.thread.busy = True
        try:
            if event == "open":
                path, _, flags = arguments
                if isinstance(path, (str, bytes, os.PathLike)) and isinstance(flags, int):
                    self.on_open(os.path.abspath(os.fsdecode(path)), flags)
                return
            for at, directory in _CHANGES_ENTRIES[event]:
                path = arguments[at]
                if (
                    isinstance(path, (str, bytes, os.PathLike))
                    and arguments[directory : directory + 1] in _NO_DIRECTORY
                ):
                    folder, name = os.path.split(os.path.abspath(os.fsdecode(path)))
                    target = os.path.join(os.path.realpath(folder), name)
                    if event != "os.mkdir" or not os.path.exists(target):
                        self.on_write(target)
        finally:
            self.thread.busy = False

    def on_open(self, path: str, flags: int) -> None:
        if _is_cache(path) or path.startswith((sys.prefix + os.sep, sys.base_prefix + os.sep)):
            return
        if path == self.settings.program or (path.startswith(self.settings.folder) and path.endswith(".journal")):
            return
        real = os.path.realpath(path)
        if flags & _WRITES:
            is_temporary = is_within(path, [os.path.join(self.settings.folder, "tmp")])
            if frames.is_program(frames.caller()) and not is_temporary and (stack := self.journal.stack()):
                self.written.setdefault(path, stack)
            if self.is_linked_from_mirror(path, real):
                os.unlink(path)
                if not flags & os.O_TRUNC:
                    shutil.copy(real, path)
            else:
                self.on_write(real)
        elif self.is_shared(real) and os.path.isfile(real) and os.path.getmtime(real) >= self.settings.began:
            self.journal.say("shared read", name=real)

    def is_linked_from_mirror(self, path: str, real: str) -> bool:
        in_mirror = is_within(os.path.realpath(os.path.dirname(path)), [self.settings.folder])
        return in_mirror and os.path.islink(path) and os.path.isfile(real) and is_within(real, self.settings.private)

    def is_shared(self, real: str) -> bool:
        return not is_within(real, [*self.unshared, *self.settings.private]) and not _is_cache(real)

    def on_write(self, real: str) -> None:
        if _is_cache(real) or is_within(real, self.unshared):
            return
        if self.is_shared(real):
            self.journal.say("shared write", name=real)
        elif not self.settings.overlaid:
            self.journal.say("blocked write", name=real)
            raise PermissionError(f"cellspec keeps the program from changing {real}")


_NO_DIRECTORY = ((), (None,), (-1,))
_HOME = os.path.expanduser("~")


def _is_cache(path: str) -> bool:
    return "__pycache__" in path or path.startswith((os.path.join(_HOME, ".cache"), os.path.join(_HOME, ".config")))


def guard_files(settings: Settings, journal: Journal) -> Callable[[], None]:
    """Gives the step that notes, at the end, what the program's own files hold."""
    guard = _Guard(settings, journal)
    sys.addaudithook(guard)
    if hasattr(os, "register_at_fork"):  # A release's own helper processes would note the parent's files again.
        os.register_at_fork(after_in_child=guard.written.clear)

    def note_files() -> None:
        guard.thread.busy = True
        for path, stack in list(guard.written.items()):
            if (content := _content(path)) is not None:
                journal.note("file", stack, what=f"the file {os.path.basename(path)} holds", value=content)

    return note_files


def _content(path: str) -> Digest:
    """Tensors were noted on their way into a file, so a large or binary file adds nothing."""
    with contextlib.suppress(OSError, ValueError):
        if os.path.isfile(path) and os.path.getsize(path) <= _LARGEST_TEXT:
            with open(path, encoding="utf-8") as file:
                return file.read()
    return None
