"""One entry for each op: the names that it goes by, what computes it, and sample arguments.

Exports, gradient checks, probes of real releases and the page of what is modelled are derived from it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self, TypeVar, cast

from cellref.core import Function, Tensor, refuse

F = TypeVar("F")


@dataclass(frozen=True)
class Op:
    name: str  # such as ops.add, ops.Add, mint.add, numpy.add or Tensor.add
    member: object
    samples: tuple[str, ...]
    checks_gradient: bool


TABLE: dict[str, Op] = {}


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
    """Enter a function, a property or a Primitive class under each of the names.

    Parameters stand in MindSpore's order; api/signatures.py maps each release's names to them. A function that is
    named like a class becomes a class without settings. A sample is the text of a call's arguments, in terms of the
    names in tools/op_samples.py; the settings of a class come first, and end in a semicolon.
    """

    def enter(implementation: F) -> F:
        for name in names.split():
            owner, _, short = name.partition(".")
            is_class_form = owner == "ops" and short[0].isupper() and not isinstance(implementation, type)
            member = _class_form(short, cast(Function, implementation)) if is_class_form else implementation
            TABLE[name] = Op(name, member, samples, checks_gradient)
            if owner == "Tensor":
                setattr(Tensor, short, member)
        return implementation

    return enter


def _class_form(name: str, function: Function) -> type[Primitive]:
    count = getattr(function, "__wrapped__", function).__code__.co_argcount

    def call(self: Primitive, *args: object, **kwargs: object) -> object:
        if kwargs or len(args) != count:
            refuse(f"calling {name} with keywords, or with other than {count} arguments")
        return function(*args)

    return type(name, (Primitive,), {"__init__": lambda self: None, "__call__": call, "__module__": __name__})
