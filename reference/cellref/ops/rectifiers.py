"""Activation functions other than relu, tanh and sigmoid."""

import math
from collections.abc import Callable

import numpy as np

from cellref.core import Array, Tensor, refuse, wrap
from cellref.ops import primitives as p
from cellref.ops.arguments import tensor_of, without_nan
from cellref.ops.arithmetic import maximum, minimum, of_one, pointwise, sigmoid, tanh, where
from cellref.ops.elementary import erf, expm1
from cellref.ops.primitives import FLOATS, Apply
from cellref.ops.table import Primitive, op

WIDE = "floats(3, 4) * 4.0"
KINKS = "ms.Tensor([-3.0, -1.0, 0.0, 1.0, 3.0, 6.0])"
_CUBIC, _SCALE = 0.044715, math.sqrt(2 / math.pi)


def _holds(test: Callable[[Array], Array], x: Tensor) -> Tensor:
    """One where the test is true, and zero elsewhere."""
    return wrap(np.asarray(test(x.asnumpy()), x._data.dtype))


def _piecewise(names: str, kernel: Callable[[Array], Array], slope: Apply) -> Apply:
    name = names.split()[0].partition(".")[2]
    function = p.unary(name, lambda x: kernel(without_nan(x, name)), lambda g, out, x: g * slope(x), takes=FLOATS)
    return of_one(names, function, WIDE, KINKS)


def _ramp(x: Array) -> Array:
    return np.asarray(np.clip(np.add(x, x.dtype.type(3)) / x.dtype.type(6), 0, 1), x.dtype)


def _on_ramp(x: Tensor) -> Tensor:
    return _holds(lambda x: np.less(np.abs(x), 3), x)


relu6 = _piecewise(
    "ops.relu6 ops.ReLU6",
    lambda x: np.asarray(np.clip(x, 0, 6), x.dtype),
    lambda x: _holds(lambda x: np.greater(x, 0) & np.less_equal(x, 6), x),
)
hard_sigmoid = _piecewise("ops.hardsigmoid ops.HSigmoid", _ramp, lambda x: _on_ramp(x) / 6)
hard_swish = _piecewise(
    "ops.hardswish ops.HSwish",
    lambda x: np.multiply(x, _ramp(x)),
    lambda x: _holds(lambda x: np.less_equal(np.abs(x), 3), x) * (x / 3 + 0.5) + _holds(lambda x: np.greater(x, 3), x),
)


@op("ops.silu mint.nn.functional.silu", WIDE)
def silu(x: Tensor) -> Tensor:
    return sigmoid(x) * x


def _bend(x: Array) -> Array:
    kind = x.dtype.type
    return np.asarray(np.tanh(np.multiply(x, np.square(x) * kind(_CUBIC * _SCALE) + kind(_SCALE))))


# The approximation of GELU's own kernel is the true tanh on every release, so this is not `tanh`.
_bent: Apply = p.unary(
    "gelu",
    p.quiet(_bend),
    lambda g, out, x: g * (1 - out * out) * (x * x * (3 * _CUBIC * _SCALE) + _SCALE),
    takes=FLOATS,
)


@op("ops.GeLU", WIDE)
def tanh_gelu(x: Tensor) -> Tensor:
    return (_bent(x) + 1) * (x * 0.5)


@op("ops.gelu", WIDE, f"{WIDE}, 'tanh'", "x, approximate='none'")
def gelu(x: Tensor, approximate: str = "none") -> Tensor:
    return tanh_gelu(x) if approximate == "tanh" else (erf(tensor_of(x) / math.sqrt(2)) + 1) * (x * 0.5)


@op("ops.fast_gelu ops.FastGeLU", WIDE)
def fast_gelu(x: Tensor) -> Tensor:
    return sigmoid(tensor_of(x) * 1.702) * x


@op("ops.leaky_relu", "x", "x, 0.1", "x, 2.0", KINKS)
def leaky_relu(x: Tensor, alpha: float = 0.2) -> Tensor:
    """The gradient at zero is that of a tie, which releases share out differently."""
    _floats(x)
    return (maximum if alpha <= 1 else minimum)(x * alpha, x)


def _floats(x: Tensor) -> Array:
    return x.asnumpy() if tensor_of(x)._data.dtype.kind == "f" else refuse("this activation of other than floats")


@op("ops.elu", WIDE, "x, 1.0", KINKS)
def elu(x: Tensor, alpha: float = 1.0) -> Tensor:
    if alpha != 1:
        refuse("ELU with another alpha than 1")
    is_positive = np.greater(_floats(x), 0)
    return where(x, expm1(where(0, x, is_positive)), is_positive)


@op("ops.Elu", f"; {WIDE}")
class Elu(Primitive):
    def __call__(self, x: Tensor) -> Tensor:
        return elu(x)


@op("ops.prelu ops.PReLU", "image, floats(2)", "x, floats(1)", "ms.Tensor([[0.0, 1.0]]), floats(2)")
def prelu(x: Tensor, slopes: Tensor) -> Tensor:
    if tensor_of(x).ndim < 2 or tensor_of(slopes).shape not in ((1,), x.shape[1:2]) or x.dtype is not slopes.dtype:
        refuse(f"PReLU with slopes of shape {slopes.shape} and dtype {slopes.dtype} on this input")
    return where(x, x * p.reshape(slopes, (-1, *[1] * (x.ndim - 2))), np.greater(_floats(x), 0))


softplus = pointwise(
    "ops.softplus ops.Softplus", lambda x: np.logaddexp(x, x.dtype.type(0)), lambda out, x: sigmoid(x), at=WIDE
)


def _mish_slope(out: Tensor, x: Tensor) -> Tensor:
    """The kernel's tanh is exact, but the gradient is made with the op, which is not on every release."""
    gate = tanh(softplus(x))
    return gate + x * sigmoid(x) * (1 - gate * gate)


mish = pointwise("ops.mish ops.Mish", lambda x: x * np.tanh(np.logaddexp(x, x.dtype.type(0))), _mish_slope, at=WIDE)


@op("ops.logsigmoid", WIDE)
def log_sigmoid(x: Tensor) -> Tensor:
    if (np.less(_floats(x), -80)).any():
        refuse("logsigmoid() where the exponential overflows")
    return -softplus(-x)
