"""An argument that is left out is the same as its default spelt out, where the release's signature shows that."""

import inspect
from collections.abc import Iterator
from types import FunctionType

from cellref.api.classes import all_members
from cellref.api.signatures import own_names, renames
from cellref.ops.forms import Form, features, kind_of
from cellref.ops.table import Op
from cellref.profile.names import binder, names_of

Implication = tuple[Form, Form]  # What confirms the first also confirms the second.


def signatures(op: Op, release: str) -> tuple[FunctionType, str] | None:
    """The entry's function or constructor, and the release's parameters, if they can be matched."""
    names, path = names_of(release), f"mindspore.{op.name}"
    home = path if op.name.startswith("Tensor.") else names.home(path)
    is_class = isinstance(op.member, type)
    function = all_members(op.member).get("__init__") if is_class else op.member
    parameters = names.signature(f"{home}.__init__" if is_class else home)
    if isinstance(function, FunctionType) and parameters is not None and renames(function, parameters):
        return function, parameters
    return None


def implications(op: Op, release: str) -> Iterator[Implication]:
    if (both := signatures(op, release)) is None:
        return
    ours, theirs = inspect.signature(both[0]).parameters, inspect.signature(binder(both[1])).parameters
    for real_name, name in own_names(*both).items():
        default = ours[name].default
        if (
            real_name in theirs
            and default is not inspect.Parameter.empty
            and repr(default) == repr(theirs[real_name].default)
        ):
            spelt, left_out = frozenset(features(name, kind_of(default))), frozenset([f"{name}=default"])
            if not isinstance(default, bool | None):
                yield spelt, left_out
            if isinstance(default, str):  # A word is a kind of its own, but one number does not stand for all.
                yield left_out, spelt
