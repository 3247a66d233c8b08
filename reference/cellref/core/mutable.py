"""`mutable`: numbers and containers that compiled code treats as variables."""

from typing import Any

from cellref.core import trees
from cellref.core.tensor import Tensor
from cellref.profile.autodiff import MutableNumber
from cellref.profile.modes import MutableBool
from cellref.profile.switch import holds, setting


class Mutable:
    dynamic_len = False


class _Int(Mutable, int): ...


class _Bool(_Int):
    def __repr__(self) -> str:
        return repr(bool(self))


class _Float(Mutable, float): ...


class _Tuple(Mutable, tuple[Any, ...]): ...


class _List(Mutable, list[Any]): ...


class _Dict(Mutable, dict[Any, Any]): ...


_VARIANTS = {bool: _Bool, int: _Int, float: _Float, tuple: _Tuple, list: _List, dict: _Dict}


def plain_number(value: Any) -> Any:
    return next(kind for kind, variant in _VARIANTS.items() if type(value) is variant)(value)


def mutable_numbers() -> MutableNumber:
    return setting(MutableNumber)


def _may_be_mutable(leaf: Any) -> bool:
    if isinstance(leaf, bool):
        return holds(MutableBool.ACCEPTED)
    return isinstance(leaf, Tensor) or (
        isinstance(leaf, int | float) and mutable_numbers() is not MutableNumber.REJECTED
    )


def mutable(input_data: Any, dynamic_len: bool = False) -> Any:
    for leaf in trees.leaves(input_data):
        if not _may_be_mutable(leaf):
            raise TypeError(f"For 'mutable', the input cannot hold a {type(leaf).__name__}.")
    if not isinstance(dynamic_len, bool) or (dynamic_len and not isinstance(input_data, tuple | list)):
        raise TypeError("For 'mutable', dynamic_len is a bool, and only a tuple or a list can have it.")
    if isinstance(input_data, Tensor):
        return input_data
    result = next(variant for kind, variant in _VARIANTS.items() if isinstance(input_data, kind))(input_data)
    result.dynamic_len = dynamic_len
    return result
