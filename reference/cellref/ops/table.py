"""One entry for each op: the names that it goes by, what computes it, and sample arguments.

Exports, gradient checks, probes of real releases and the page of what is modelled are derived from it.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from types import FrameType
from typing import Self, TypeVar, cast

from cellref.core import Function, Tensor, refuse

F = TypeVar("F")


@dataclass(frozen=True)
class Op:
    name: str  # such as ops.add, ops.Add, mint.add, numpy.add, nn.ReLU or Tensor.add
    member: object
    samples: tuple[str, ...]
    checks_gradient: bool
    topic: str  # the stem of the file that holds the entry


TABLE: dict[str, Op] = {}
EXPORTS: dict[str, object] = {}  # what is served without samples, by its path below `mindspore`


class Primitive:
    """The base of ops in class form, as in `ops.Mul()(x, y)`."""

    @property
    def name(self) -> str:
        return type(self).__name__

    def add_prim_attr(self, name: str, value: object) -> Self:
        if name in vars(self) and vars(self)[name] != value:
            refuse(f"changing the attribute {name!r} of {self.name}")
        setattr(self, name, value)
        return self


def op(names: str, *samples: str, checks_gradient: bool = True) -> Callable[[F], F]:
    """Enter a function, a property, a Primitive class or a layer under each of the names.

    Parameters stand in MindSpore's order; api/signatures.py maps each release's names to them. A function that is
    named like a class becomes a class without settings. A sample is the text of a call's arguments, in terms of the
    names in tools/samples/; the settings of a class come first, and end in a semicolon.
    """

    def enter(implementation: F) -> F:
        for name in names.split():
            owner, _, short = name.rpartition(".")
            if name in TABLE:
                raise ValueError(f"{name} is in the op table twice; the other entry is in {TABLE[name].topic}.py")
            is_class_form = owner.startswith("ops") and short[0].isupper() and not isinstance(implementation, type)
            member = _class_form(short, cast(Function, implementation)) if is_class_form else implementation
            TABLE[name] = Op(name, member, samples, checks_gradient, _topic())
            if owner == "Tensor":
                setattr(Tensor, short, member)
        return implementation

    return enter


def export(paths: str) -> Callable[[F], F]:
    """Serve a class, function or constant that has no samples. Wherever else a release holds it, it is found too."""

    def enter(member: F) -> F:
        EXPORTS.update(dict.fromkeys(paths.split(), member))
        return member

    return enter


def probed(layer: object, x: F, *others: object) -> F:
    """A layer's construct gives its inputs here, to have the form of the call checked. The first comes back."""
    if (check := getattr(type(layer), "_check_call", None)) is not None:  # api/ gives it to each entry of the table.
        check(layer, x, *others)
    return x


def _topic() -> str:
    frame: FrameType = sys._getframe()
    while frame.f_code.co_name != "<module>" and frame.f_back is not None:
        frame = frame.f_back
    return str(frame.f_globals["__name__"]).rpartition(".")[2]


def _class_form(name: str, function: Function) -> type[Primitive]:
    count = getattr(function, "__wrapped__", function).__code__.co_argcount

    def call(self: Primitive, *args: object, **kwargs: object) -> object:
        if kwargs or len(args) != count:
            refuse(f"calling {name} with keywords, or with other than {count} arguments")
        return function(*args)

    members = {"__init__": lambda self: None, "__call__": call, "_function": staticmethod(function)}
    return type(name, (Primitive,), {**members, "__module__": __name__})
