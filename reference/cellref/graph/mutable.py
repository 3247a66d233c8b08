"""`mutable`: numbers and containers that compiled code treats as variables."""

from cellref.core import Tensor, holds, trees
from cellref.profile import MutableBool, MutableNumber


class Mutable:
    dynamic_len = False


class _Int(Mutable, int): ...


class _Bool(_Int):
    def __repr__(self) -> str:
        return repr(bool(self))


class _Float(Mutable, float): ...


class _Tuple(Mutable, tuple[object, ...]): ...


class _List(Mutable, list[object]): ...


class _Dict(Mutable, dict[object, object]): ...


_VARIANTS = {bool: _Bool, int: _Int, float: _Float, tuple: _Tuple, list: _List, dict: _Dict}


def plain_number(value: object) -> object:
    return next(kind for kind, variant in _VARIANTS.items() if type(value) is variant)(value)


def _may_be_mutable(leaf: object) -> bool:
    if isinstance(leaf, bool):
        return holds(MutableBool.ACCEPTED)
    return isinstance(leaf, Tensor) or (isinstance(leaf, int | float) and not holds(MutableNumber.REJECTED))


def mutable(input_data: object, dynamic_len: bool = False) -> object:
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
