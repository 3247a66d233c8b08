"""`mutable`: numbers and containers that compiled code treats as variables."""

from typing import Any

from cellref.core import trees
from cellref.core.tensor import Tensor
from cellref.profile.autodiff import MutableNumber
from cellref.profile.switch import setting
from cellref.refusing import refuse


class Mutable:
    dynamic_len = False


class _Int(Mutable, int): ...


class _Float(Mutable, float): ...


class _Tuple(Mutable, tuple[Any, ...]): ...


class _List(Mutable, list[Any]): ...


class _Dict(Mutable, dict[Any, Any]): ...


_VARIANTS = {int: _Int, float: _Float, tuple: _Tuple, list: _List, dict: _Dict}


def mutable_numbers() -> MutableNumber:
    return setting(MutableNumber)


def mutable(input_data: Any, dynamic_len: bool = False) -> Any:
    for leaf in trees.leaves(input_data):
        if isinstance(leaf, bool):
            refuse("mutable() of a bool")
        if not isinstance(leaf, Tensor) and (
            not isinstance(leaf, int | float) or mutable_numbers() is MutableNumber.REJECTED
        ):
            raise TypeError(f"For 'mutable', the input cannot hold a {type(leaf).__name__}.")
    if not isinstance(dynamic_len, bool) or (dynamic_len and not isinstance(input_data, tuple | list)):
        raise TypeError("For 'mutable', dynamic_len is a bool, and only a tuple or a list can have it.")
    if isinstance(input_data, Tensor):
        return input_data
    result = next(variant for kind, variant in _VARIANTS.items() if isinstance(input_data, kind))(input_data)
    result.dynamic_len = dynamic_len
    return result
