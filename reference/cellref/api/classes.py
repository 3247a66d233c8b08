"""Give each modelled class the members and signatures that it has in one release."""

from functools import cache
from types import FunctionType
from typing import cast

from cellref.api import gates
from cellref.api.exports import classes
from cellref.api.signatures import conforming
from cellref.api.stand_ins import Member
from cellref.cell.cell import Cell
from cellref.core import Function, Tensor
from cellref.ops.table import TABLE
from cellref.profile.names import Mark, Names

_OPERATORS = "and or xor invert mod floordiv lshift rshift matmul pow".split()
_SPECIAL = {f"__{side}{name}__" for name in _OPERATORS for side in ("", "r", "i")} | {"__round__", "__contains__"}


@cache
def _pristine() -> dict[type, dict[str, object]]:
    """Each engine class's own members, before the release was applied."""
    return {
        base: dict(vars(base)) for cls in classes() for base in cls.__mro__ if base.__module__.startswith("cellref")
    }


def _modelled_bases(cls: type) -> list[type]:
    return [base for base in cls.__mro__[1:] if base in classes()]


@cache
def own_members(cls: type) -> dict[str, tuple[type, object]]:
    """The public members that a class does not inherit from another modelled class, and the base that holds each."""
    inherited = {base for other in _modelled_bases(cls) for base in other.__mro__}
    return {
        name: (base, member)
        for base in reversed(cls.__mro__)
        if base not in inherited
        for name, member in _pristine().get(base, {}).items()
        if not name.startswith("_")
    }


@cache
def all_members(cls: type) -> dict[str, object]:
    members: dict[str, object] = {}
    for base in reversed(cls.__mro__):
        members |= _pristine().get(base, {})
    return members


def dress_all(names: Names) -> None:
    _pristine()  # It must see the classes before they are dressed.
    for cls, paths in classes().items():
        if path := next((path for path in paths if names.members(names.home(path))), None):
            _dress_members(cls, path, names)
            _dress_constructor(cls, path, names)
            _stand_in_for_the_rest(cls, path, names)
    _gate_methods(names)


def _dress_members(cls: type, path: str, names: Names) -> None:
    home = names.home(path)
    marks = names.instance_attributes(home) | names.members(home)
    for name, (base, member) in own_members(cls).items():
        if name not in marks:
            # The table leaves out what a class shares with a modelled base.
            if name in vars(base) and not any(name in own_members(other) for other in _modelled_bases(cls)):
                delattr(base, name)
        elif marks[name] == Mark.UNKNOWN:
            setattr(cls, name, Member(f"{path}.{name}", Mark.UNKNOWN))
        elif isinstance(member, FunctionType) and name != "construct" and f"{cls.__name__}.{name}" not in TABLE:
            setattr(cls, name, conforming(member, names.signature(f"{home}.{name}"), f"{path}.{name}"))


def _dress_constructor(cls: type, path: str, names: Names) -> None:
    members, parameters = all_members(cls), names.signature(f"{names.home(path)}.__init__")
    initialise, op = members.get("__init__"), TABLE.get(path.removeprefix("mindspore."))
    if op is not None and gates.is_gated(op):
        own = initialise if isinstance(initialise, FunctionType) else lambda self: None
        gates.gate_class(op, cls, own, cast(Function | None, members.get("__call__")), parameters)
    elif isinstance(initialise, FunctionType) and parameters:
        cls.__init__ = conforming(initialise, parameters, path)  # type: ignore[misc]


def _stand_in_for_the_rest(cls: type, path: str, names: Names) -> None:
    marks, attributes = names.members(names.home(path)), names.instance_attributes(names.home(path))
    members = all_members(cls)
    missing = marks.keys() - members.keys()
    if issubclass(cls, Cell):
        cls._unmodelled = cls._unmodelled | attributes.keys()
        if "extend_repr" in marks and members["extend_repr"] is _pristine()[Cell]["extend_repr"]:
            missing |= {"extend_repr"} if cls is not Cell else set()
    elif "__getattr__" not in members:  # Such a class answers for its instances.
        missing |= attributes.keys() - members.keys()
    for name in missing:
        if not name.startswith("__") or name in _SPECIAL:
            setattr(cls, name, Member(f"{path}.{name}", marks.get(name, Mark.PLAIN)))


def _gate_methods(names: Names) -> None:
    marks = names.members("mindspore.Tensor")
    for op in (op for op in TABLE.values() if op.name.startswith("Tensor.")):
        name = op.name.removeprefix("Tensor.")
        parameters = names.signature(f"mindspore.{op.name}")
        if name in _SPECIAL and name not in marks and not name.startswith("__i"):
            delattr(Tensor, name)
        elif vars(Tensor).get(name) is not op.member or op.name in gates.UNGATED:
            continue
        elif isinstance(op.member, property):
            setattr(Tensor, name, property(gates.gated_function(op, cast(Function, op.member.fget), None)))
        elif gates.is_gated(op):
            setattr(Tensor, name, gates.gated_function(op, cast(Function, op.member), parameters))
        else:
            setattr(Tensor, name, conforming(cast(Function, op.member), parameters, f"mindspore.{op.name}"))
