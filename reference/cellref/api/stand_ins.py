"""What a program gets for a name that the release has and the engine lacks.

It can be imported, stored and derived from. Any use that would show what it is, is refused.
"""

import sys
import traceback
from collections.abc import Callable
from typing import NoReturn

from cellref.core import refuse
from cellref.profile.names import Mark

_OPERATORS = "add sub mul truediv floordiv mod pow matmul and or xor lshift rshift".split()
_COLLECTORS = ("_pytest.compat", "_pytest.fixtures", "_pytest.python", "_pytest.unittest")
_USES = [
    *(f"{side}{name}" for name in _OPERATORS for side in ("", "r")),
    *"eq ne lt le gt ge bool int float index len iter contains getitem setitem delitem neg abs invert".split(),
    *"repr str format enter exit setattr delattr array reduce_ex fspath".split(),
]


def _is_collecting() -> bool:
    """pytest examines everything that a test file imports, to see whether it is a test or a fixture."""
    askers = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(sys._getframe()))
    return next((name for name in askers if not name.startswith(("cellref.api", "inspect"))), "") in _COLLECTORS


def refuse_attribute(path: str, name: str) -> NoReturn:
    if _is_collecting():
        raise AttributeError(name)
    refuse(path)


def _refuse_use(self: object, *args: object, **kwargs: object) -> NoReturn:
    refuse(path_of(self))


def path_of(stand_in: object) -> str:
    return str(vars(stand_in)["_stands_for"])


class Value:
    def __init__(self, path: str) -> None:
        vars(self)["_stands_for"] = path

    def __getattr__(self, name: str) -> NoReturn:
        refuse_attribute(path_of(self), name)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """isinstance() asks for this, where the type does not settle it."""
        return Value if _is_collecting() else refuse(path_of(self))

    def __hash__(self) -> NoReturn:
        refuse(path_of(self))


for _name in _USES:
    setattr(Value, f"__{_name}__", _refuse_use)


class Callee(Value):
    """A function or an op. Programs keep these in tables and attributes, which asks for their class and hash."""

    __call__ = _refuse_use
    __class__ = object.__dict__["__class__"]
    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


class Class(type):
    """The type of the stand-in for a class, and so of a program's classes that derive from one."""

    _path: str
    _members: dict[str, str]
    _is_base_of: Callable[[type], bool]

    def __call__(cls, *args: object, **kwargs: object) -> NoReturn:
        refuse(cls._path)

    def __getattr__(cls, name: str) -> object:
        if name not in cls._members:
            raise AttributeError(f"type object {cls.__name__!r} has no attribute {name!r}")
        return stand_in(f"{cls._path}.{name}", cls._members[name])

    def __subclasscheck__(cls, other: type) -> bool:
        return type.__subclasscheck__(cls, other) or ("_path" in vars(cls) and cls._is_base_of(other))

    def __instancecheck__(cls, instance: object) -> bool:
        return issubclass(type(instance), cls)

    __iter__ = __getitem__ = __contains__ = __len__ = __call__  # An enum has these.

    def __bool__(cls) -> bool:
        return True


def stand_in(path: str, mark: str) -> Value:
    """For anything but a class or a module."""
    return Callee(path) if mark == Mark.CALLABLE else Value(path) if mark == Mark.VALUE else refuse(path)


class Member:
    """Stands in a modelled class for a member that the release has."""

    def __init__(self, path: str, mark: str) -> None:
        self.path, self.mark = path, mark

    def __get__(self, instance: object, owner: object = None) -> Value:
        """A property can raise, so not even whether an instance has it is known."""
        return stand_in(self.path, self.mark) if instance is None or self.mark == Mark.CALLABLE else refuse(self.path)


def is_stand_in(value: object) -> bool:
    return issubclass(type(value), Value | Class | Member)
