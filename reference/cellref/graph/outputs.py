"""What comes out of compiled code."""

import math

import numpy as np

from cellref.core import Tensor, refuse, seam
from cellref.core.dtypes import DType
from cellref.graph.mutable import Mutable, plain_number
from cellref.graph.objects import is_strict


@seam
def result_of(function: object, output: object) -> object:
    return _converted(output)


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
