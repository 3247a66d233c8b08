"""Build the `mindspore` package of one release.

A name is modelled, or absent as in the release, or else refused on first touch.
"""

import sys
from collections.abc import Sequence
from functools import cache
from importlib.machinery import ModuleSpec
from types import FunctionType, ModuleType
from typing import NoReturn

from cellref.api.exports import ALIASES, MODULES, classes
from cellref.api.names import PRESENT, Names
from cellref.api.signatures import conforming
from cellref.cell.cell import Cell
from cellref.core import refuse

_OPERATORS = "and or xor invert mod floordiv lshift rshift matmul pow".split()
_SPECIAL = {f"__{side}{name}__" for name in _OPERATORS for side in ("", "r", "i")} | {"__round__", "__contains__"}


class _Unmodelled:
    """Stands in a class for a member that the release has."""

    def __init__(self, path: str) -> None:
        self.path = path

    def __get__(self, instance: object, owner: object = None) -> NoReturn:
        refuse(self.path)


class _Finder:
    """Refuses the import of a submodule that the release has, and leaves the rest to fail as they would."""

    def __init__(self, names: Names) -> None:
        self.names = names

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        package, _, child = name.rpartition(".")
        if package in MODULES and child in self.names.submodules(package):
            refuse(f"the module {name}")


def build(release: str) -> ModuleType:
    """Put the package into sys.modules, in place of any earlier one."""
    names = Names(release)
    for stale in [name for name in sys.modules if name.partition(".")[0] == "mindspore"]:
        del sys.modules[stale]
    sys.meta_path[:] = [_Finder(names), *(finder for finder in sys.meta_path if type(finder).__module__ != __name__)]
    _pristine()  # It must see the classes before they are dressed.
    for path, cls in classes().items():
        _dress_class(cls, path, names)
    for path in MODULES:
        parent, _, child = path.rpartition(".")
        if not parent or names.submodules(parent).get(child) == PRESENT:
            sys.modules[path] = _module(path, names)
            if parent and child not in vars(sys.modules[parent]):
                setattr(sys.modules[parent], child, sys.modules[path])
    package = sys.modules["mindspore"]
    vars(package).update({alias.rpartition(".")[2]: sys.modules[path] for alias, path in ALIASES.items()})
    vars(package)["__version__"] = release
    return package


def _module(path: str, names: Names) -> ModuleType:
    module, marks = ModuleType(path), names.members(path)
    module.__spec__, module.__path__ = ModuleSpec(path, None, is_package=True), []
    for name, member in MODULES[path].items():
        if marks.get(name) == PRESENT:
            where = f"{path}.{name}"
            vars(module)[name] = (
                conforming(member, names.signature(where), where) if isinstance(member, FunctionType) else member
            )

    def missing(name: str) -> NoReturn:
        if name in marks or name == "__all__":
            refuse(f"from {path} import *" if name == "__all__" else f"{path}.{name}")
        raise AttributeError(f"module {path!r} has no attribute {name!r}")

    vars(module)["__getattr__"] = missing
    return module


@cache
def _pristine() -> dict[type, dict[str, object]]:
    """Each engine class's own members, before any release was applied."""
    return {
        base: dict(vars(base))
        for cls in classes().values()
        for base in cls.__mro__
        if base.__module__.startswith("cellref")
    }


@cache
def own_members(cls: type) -> dict[str, tuple[type, object]]:
    """The public members that a class does not inherit from another modelled class, and the base that holds each."""
    inherited = {base for other in classes().values() if other in cls.__mro__[1:] for base in other.__mro__}
    return {
        name: (base, member)
        for base in reversed(cls.__mro__)
        if base not in inherited
        for name, member in _pristine().get(base, {}).items()
        if not name.startswith("_")
    }


def _dress_class(cls: type, path: str, names: Names) -> None:
    marks, attributes = names.members(path), names.instance_attributes(path)
    if not marks:
        return
    modelled = {name: member for base in reversed(cls.__mro__) for name, member in _pristine().get(base, {}).items()}
    for name, (base, member) in own_members(cls).items():
        mark = marks.get(name, attributes.get(name))
        if mark != PRESENT:
            if mark is None and name in vars(base) and not _is_inherited(cls, name):
                delattr(base, name)
            elif mark is not None:
                setattr(cls, name, _Unmodelled(f"{path}.{name}"))
        elif isinstance(member, FunctionType) and name != "construct":
            setattr(cls, name, conforming(member, names.signature(f"{path}.{name}"), f"{path}.{name}"))
    for name in (vars(cls).keys() & {"__matmul__"}) - marks.keys():  # This is the one operator that a release lacks.
        delattr(cls, name)
    initialise, parameters = modelled.get("__init__"), names.signature(f"{path}.__init__")
    if isinstance(initialise, FunctionType) and parameters:
        cls.__init__ = conforming(initialise, parameters, path)  # type: ignore[misc]
    if issubclass(cls, Cell):
        cls._unmodelled = cls._unmodelled | attributes.keys()
        attributes = {}
    elif "__getattr__" in modelled:  # It answers for its instances.
        attributes = {}
    for name in (marks.keys() | attributes.keys()) - modelled.keys():
        if not name.startswith("__") or name in _SPECIAL:
            setattr(cls, name, _Unmodelled(f"{path}.{name}"))


def _is_inherited(cls: type, name: str) -> bool:
    """The table leaves out what a class shares with a modelled base."""
    return any(name in own_members(other) for other in classes().values() if other in cls.__mro__[1:])
