"""Division that rounds, and its remainders."""

import numpy as np

from cellref.core import Array, Tensor, refuse
from cellref.ops import primitives as p
from cellref.ops.arithmetic import BOTH_WAYS, PAIRS, broadcasting, div, divisor, of_two
from cellref.ops.primitives import Apply, Kernel, Operand
from cellref.ops.table import op


def _rounded(round_off: Kernel, x: Array, y: Array) -> Array:
    if not (np.isfinite(x).all() and np.isfinite(divisor(y)).all()):
        refuse("a rounded division, or a remainder, of numbers that are not finite")
    exact = np.floor_divide(x, y)
    if round_off is np.trunc:
        exact = exact + ((exact < 0) & (np.remainder(x, y) != 0))
    if x.dtype.kind == "f" and (exact != round_off(x / y)).any():
        refuse("a rounded division, or a remainder, where the quotient is whole but for rounding")
    return np.asarray(exact)


def _pair(name: str, round_off: Kernel, left_over: Kernel) -> tuple[Apply, Apply]:
    def rest(x: Array, y: Array) -> Array:
        _rounded(round_off, x, y)
        return np.asarray(left_over(x, y))

    def flat(g: Tensor, *_: Tensor) -> Tensor:
        return g * 0

    quotient = broadcasting(f"{name}_div", p.quiet(lambda x, y: _rounded(round_off, x, y)), flat, flat, p.REALS)
    rules = (lambda g, *_: g), (lambda g, out, x, y: -g * quotient(x, y))
    return quotient, broadcasting(f"{name}_mod", p.quiet(rest), *rules, p.REALS)


floor_div, remainder = _pair("floor", np.floor, np.remainder)
trunc_div, fmod = _pair("trunc", np.trunc, np.fmod)

_SIGNS = "ints([7, -7, 7]), ints([2, 2, -2])"
of_two("ops.floor_div ops.floor_divide ops.FloorDiv Tensor.__floordiv__", floor_div, *PAIRS, _SIGNS)
of_two("Tensor.__rfloordiv__", floor_div, "x, 2.0")
of_two("ops.remainder ops.FloorMod Tensor.remainder Tensor.__mod__", remainder, *PAIRS, _SIGNS)
of_two("ops.fmod", fmod, "x, row", _SIGNS)

_ROUNDINGS = tuple(f"x, row, rounding_mode={mode!r}" for mode in ("floor", "trunc"))


@op("ops.div", *BOTH_WAYS, *_ROUNDINGS)
@op("mint.div Tensor.div", *PAIRS, *_ROUNDINGS)
@op("ops.divide", *PAIRS)
def divide(x: Operand, y: Operand, *, rounding_mode: str | None = None) -> Tensor:
    return div(x, y) if rounding_mode is None else (floor_div if rounding_mode == "floor" else trunc_div)(x, y)
