"""The less common functions of one element. In a derivative, `out` is the function's result."""

import math

import numpy as np

from cellref.core import Array, Tensor
from cellref.ops.arithmetic import broadcasting, exp, of_two, pointwise, sqrt
from cellref.ops.primitives import FLOATS, Apply


def _erf(x: Array) -> Array:
    return np.fromiter(map(math.erf, x.ravel().tolist()), x.dtype, x.size).reshape(x.shape)


def _slope_of_asin(out: Tensor, x: Tensor) -> Tensor:
    return 1 / sqrt(1 - x * x)


erf = pointwise("ops.erf ops.Erf mint.erf Tensor.erf", _erf, lambda out, x: exp(-x * x) * (2 / math.sqrt(math.pi)))
reciprocal = pointwise(
    "ops.reciprocal ops.Reciprocal mint.reciprocal Tensor.reciprocal", np.reciprocal, lambda out, x: -out * out
)
rsqrt = pointwise(
    "ops.rsqrt ops.Rsqrt mint.rsqrt Tensor.rsqrt",
    lambda x: np.reciprocal(np.sqrt(x)),
    lambda out, x: out * out * out * -0.5,
    at="positive",
)
log1p = pointwise("ops.log1p ops.Log1p mint.log1p Tensor.log1p", np.log1p, lambda out, x: 1 / (x + 1), at="positive")
expm1 = pointwise("ops.expm1 ops.Expm1 Tensor.expm1", np.expm1, lambda out, x: out + 1)
pointwise("ops.log2 Tensor.log2", np.log2, lambda out, x: 1 / (x * math.log(2)), at="positive")
pointwise("ops.log10", np.log10, lambda out, x: 1 / (x * math.log(10)), at="positive")
pointwise("ops.ceil ops.Ceil Tensor.ceil", np.ceil, lambda out, x: 0)
pointwise("ops.tan", np.tan, lambda out, x: 1 + out * out)
pointwise("ops.asin", np.arcsin, _slope_of_asin, at="x / 2")
pointwise("ops.acos ops.ACos", np.arccos, lambda out, x: -_slope_of_asin(out, x), at="x / 2")
pointwise("ops.atan ops.Atan", np.arctan, lambda out, x: 1 / (1 + x * x))
pointwise("ops.trunc", np.trunc, lambda out, x: 0)
sinh: Apply = pointwise("ops.sinh", np.sinh, lambda out, x: cosh(x))
cosh: Apply = pointwise("ops.cosh", np.cosh, lambda out, x: sinh(x))
_angle = broadcasting(
    "atan2",
    np.arctan2,
    lambda g, out, y, x: g * x / (x * x + y * y),
    lambda g, out, y, x: -g * y / (x * x + y * y),
    FLOATS,
)
of_two("ops.atan2 ops.Atan2", _angle, "x, row")
