"""What comes out of compiled code."""

import math

import numpy as np

from cellref.core import Tensor, refuse, runtime, seam, trees
from cellref.core.dtypes import DType
from cellref.graph.confirmed import EQUAL_OUTPUTS, require
from cellref.graph.mutable import Mutable, plain_number
from cellref.graph.variables import is_strict


@seam
def result_of(function: object, output: object) -> object:
    if runtime.is_compiling and _has_twins_and_numbers(list(trees.leaves(output))):
        require(EQUAL_OUTPUTS)
    return _converted(output)


def _has_twins_and_numbers(leaves: list[object]) -> bool:
    """A compiler merges outputs that it computes alike, and may then miscount those that are no tensors."""
    if not any(isinstance(leaf, int | float) for leaf in leaves):
        return False
    contents = [leaf._data.tobytes() for leaf in leaves if isinstance(leaf, Tensor)]
    return len(set(contents)) < len(contents)


def _converted(value: object) -> object:
    if isinstance(value, dict):
        return tuple(map(_converted, value.values())) if is_strict() else {k: _converted(v) for k, v in value.items()}
    if isinstance(value, tuple | list):
        if hasattr(value, "_fields"):
            refuse("returning a named tuple from compiled code")
        return (list if isinstance(value, list) else tuple)(map(_converted, value))
    if not isinstance(value, Tensor | int | float | str | DType | np.ndarray | None):
        refuse(f"returning a {type(value).__name__} from compiled code")
    if isinstance(value, float) and value and math.isfinite(value) and not 1e-37 < abs(value) < 3e38:
        refuse("returning a float that single precision cannot hold from compiled code")
    return plain_number(value) if isinstance(value, Mutable) else value
