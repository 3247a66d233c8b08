"""Division that rounds down, and its remainder, which takes the sign of the divisor."""

import numpy as np

from cellref.core import Array, refuse
from cellref.ops import primitives as p
from cellref.ops.arithmetic import PAIRS, broadcasting, of_two


def _quotient(x: Array, y: Array) -> Array:
    if not (np.all(y) and np.isfinite(x).all() and np.isfinite(y).all()):
        refuse("floor division or a remainder with a divisor of zero, or of numbers that are not finite")
    return np.asarray(np.floor_divide(x, y))


def _remainder(x: Array, y: Array) -> Array:
    _quotient(x, y)
    return np.asarray(np.remainder(x, y))


floor_div = broadcasting("floor_div", p.quiet(_quotient), lambda g, *_: g * 0, lambda g, *_: g * 0, p.REALS)
remainder = broadcasting(
    "remainder", p.quiet(_remainder), lambda g, *_: g, lambda g, out, x, y: -g * floor_div(x, y), p.REALS
)

_SIGNED = (*PAIRS, "ints([7, -7, 7]), ints([2, 2, -2])")
of_two("ops.floor_div ops.FloorDiv Tensor.__floordiv__", floor_div, *_SIGNED)
of_two("Tensor.__rfloordiv__", floor_div, "x, 2.0")
of_two("ops.remainder ops.FloorMod Tensor.__mod__", remainder, *_SIGNED)
