"""Tell whose code a frame runs."""

from __future__ import annotations

import os
import sys
import sysconfig
from collections.abc import Iterator
from enum import Enum
from types import FrameType

from .intercept import is_relay

Stack = tuple[tuple[str, int], ...]  # files and lines of the user's frames, innermost first
_DEEPEST = 16
_STANDARD = os.path.join(sysconfig.get_path("stdlib"), "")


class Owner(Enum):
    USER = "the user's own files"
    LIBRARY = "an installed package"
    FRAMEWORK = "MindSpore, or what stands for it"
    PYTHON = "the standard library, and generated code"
    CELLSPEC = "this package"


framework_packages = {"mindspore"}
users_packages: set[str] = set()  # an installed package is the user's when it is the program
_owners: dict[tuple[str, object], Owner] = {}


def owner_of(file: str, module: object) -> Owner:
    if (file, module) not in _owners:
        _owners[file, module] = _find_owner(file, str(module).partition(".")[0])
    return _owners[file, module]


def _find_owner(file: str, package: str) -> Owner:
    if package.startswith("_cellspec") or file.startswith(os.path.dirname(os.path.dirname(__file__))):
        return Owner.CELLSPEC
    if package in framework_packages:
        return Owner.FRAMEWORK
    if "site-packages" in file or "dist-packages" in file:
        return Owner.USER if package == "__main__" or package in users_packages else Owner.LIBRARY
    return Owner.PYTHON if file.startswith((_STANDARD, "<")) else Owner.USER


def owner(frame: FrameType) -> Owner:
    return owner_of(frame.f_code.co_filename, frame.f_globals.get("__name__"))


def module_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__"))


def outward() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe(1)
    while frame is not None:
        yield frame
        frame = frame.f_back


def caller() -> FrameType | None:
    """The code that called a watched function, however many layers of cellspec and the standard library lie between."""
    for frame in outward():
        if owner(frame) not in (Owner.CELLSPEC, Owner.PYTHON) and not is_relay(frame.f_code):
            return frame
    return None


def is_program(frame: FrameType | None) -> bool:
    """The user's code, or a library that it uses."""
    return frame is not None and owner(frame) in (Owner.USER, Owner.LIBRARY)


def users_stack() -> Stack:
    places = [(frame.f_code.co_filename, frame.f_lineno) for frame in outward() if owner(frame) is Owner.USER]
    return tuple(places[:_DEEPEST])
