"""Ops that work element by element. In a gradient rule, `g` is the incoming gradient and `out` the op's result."""

import functools
from collections.abc import Callable, Sequence

import numpy as np

from cellref.core import Array, Tensor, dtypes, error_class, holds, refuse, runtime, seam, wrap
from cellref.ops import primitives as p
from cellref.ops.arguments import is_float, tensor_of, without_nan
from cellref.ops.primitives import BOOLS, COMPLEX, FLOATS, NUMBERS, REALS, SIGNED, Apply, Kernel, Operand, unbroadcast
from cellref.ops.table import op
from cellref.profile import ComplexProduct, EagerComplexProductError, IntegerResults, TiedOperands

PAIRS = ("x, row", "x, 2.0")
BOTH_WAYS = (*PAIRS, "2.0, x")


def of_one(names: str, primitive: Apply, *samples: str) -> Apply:
    op(names, *samples or ["x"])(lambda x: primitive(x))
    return primitive


def of_two(names: str, primitive: Apply, *samples: str) -> Apply:
    """Operators are the hot path, so they get the primitive itself."""
    for name in names.split():
        reflected = name.startswith("Tensor.__r")
        function = (lambda x, y: primitive(y, x)) if reflected else (lambda x, y: primitive(x, y))
        op(name, *samples or PAIRS)(primitive if "__" in name and not reflected else function)
    return primitive


def pointwise(names: str, kernel: Kernel, slope: Callable[..., Operand], takes: str = FLOATS, at: str = "x") -> Apply:
    """`slope(out, x)` is the derivative, and `at` the sample."""
    name = names.split()[0].partition(".")[2]
    primitive = p.unary(name, p.quiet(kernel), lambda g, out, x: g * slope(out, x), takes=takes)
    of_one(names, (lambda x: primitive(_as_float(x))) if takes == FLOATS else primitive, at)
    return primitive


def _as_float(x: Tensor) -> Tensor:
    """Where a release takes integers for a function of floats, it computes in single precision."""
    return p.cast(x, dtypes.FLOAT32) if tensor_of(x)._data.dtype.kind == "i" else x


def broadcasting(name: str, kernel: Kernel, of_x: Apply, of_y: Apply, takes: str) -> Apply:
    return p.binary(
        name,
        kernel,
        lambda g, out, x, y: unbroadcast(of_x(g, out, x, y), x, out),
        lambda g, out, x, y: unbroadcast(of_y(g, out, x, y), y, out),
        takes=takes,
    )


def _to_left(g: Tensor, out: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return g if x._data.shape == out._data.shape else p.sum_to(g, x.shape)


def _times(g: Tensor, out: Tensor, x: Tensor, factor: Tensor) -> Tensor:
    if factor._data.dtype.kind == "c" and holds(ComplexProduct.REJECTED):
        error = TypeError if runtime.compiled else error_class(EagerComplexProductError)
        raise error("The gradient of a complex product is not supported.")
    return mul(g, factor) if x._data.shape == out._data.shape else p.sum_to(mul(g, factor), x.shape)


def arithmetic(name: str, primitive: Apply, *more: str) -> Apply:
    """In PyNative mode, += and its like make a new tensor."""
    of_two(f"Tensor.__{name}__", primitive, *PAIRS, *more)
    of_two(f"Tensor.__r{name}__ Tensor.__i{name}__", primitive)
    return of_two(f"ops.{name} ops.{name.title()}", primitive, *BOTH_WAYS)


def _with_scale(names: str, combine: Apply) -> None:
    @op(names, *PAIRS, "x, y, alpha=2", "x, y, alpha=0.5")
    def scaled(x: Tensor, y: Operand, *, alpha: float | None = None) -> Tensor:
        if alpha is None:
            return combine(x, y)
        if tensor_of(y).dtype is not x.dtype or not is_float(x):
            refuse("a scaled sum of anything but float tensors of one dtype")
        return combine(x, mul(y, alpha))


add = arithmetic("add", p.binary("add", np.add, _to_left, lambda g, out, x, y: unbroadcast(g, y, out), takes=NUMBERS))
sub = arithmetic(
    "sub", p.binary("sub", np.subtract, _to_left, lambda g, out, x, y: unbroadcast(neg(g), y, out), takes=NUMBERS)
)
mul: Apply = arithmetic(
    "mul",
    p.binary("mul", np.multiply, _times, lambda g, out, x, y: _times(g, out, y, x), takes=NUMBERS),
    "mask, other_mask",
)
_with_scale("mint.add Tensor.add", add)
_with_scale("mint.sub Tensor.sub", sub)
of_two("numpy.multiply", mul, "x, row")
of_two("numpy.add", add, "x, row")
of_two("ops.subtract numpy.subtract", sub, "x, row")
of_two("mint.mul Tensor.mul ops.tensor_mul ops.multiply", mul)
neg: Apply = of_one(
    "ops.neg ops.Neg mint.neg Tensor.neg Tensor.__neg__",
    p.unary("neg", np.negative, lambda g, out, x: neg(g), takes=SIGNED + COMPLEX),
)
op("Tensor.__pos__", "x")(lambda x: x)


def divisor(y: Array) -> Array:
    return y if np.all(y) else refuse("a division of integers, or a rounded one, by zero")


def truncated_quotient(x: Array, y: Array) -> Array:
    return np.asarray((x - np.fmod(x, divisor(y))) // y)


real_div = broadcasting(
    "div", p.quiet(np.divide), lambda g, out, x, y: g / y, lambda g, out, x, y: -(g * out / y), FLOATS
)
whole_div = p.binary("whole_div", p.quiet(truncated_quotient), takes="i")
op("ops.RealDiv", *BOTH_WAYS)(lambda x, y: real_div(x, y) if is_float(x) or is_float(y) else whole_div(x, y))


@op("ops.Div", *BOTH_WAYS)
@op("Tensor.__truediv__ Tensor.__itruediv__ ops.true_divide numpy.divide", *PAIRS)
def div(x: Operand, y: Operand) -> Tensor:
    if not is_float(x) and not is_float(y) and holds(IntegerResults.WIDENED):
        x, y = (p.cast(each, dtypes.FLOAT32) if isinstance(each, Tensor) else each for each in (x, y))
    return real_div(x, y)


of_two("Tensor.__rtruediv__", div)


@op("ops.addn ops.AddN", "(x, y)", "[x, y, x]")
def add_all(tensors: Sequence[Tensor]) -> Tensor:
    if len({(tensor_of(x).shape, x.dtype) for x in tensors}) != 1:
        refuse("addn() of tensors that differ in shape or dtype")
    return functools.reduce(add, tensors[1:], p.identity(tensors[0]))


def _raise(x: Array, y: Array) -> Array:
    """Integers go through double precision, and lose the fraction."""
    if x.dtype.kind == "f":
        return np.asarray(np.power(x, y))
    exact = np.power(np.asarray(x, float), y)
    if not (np.abs(exact) <= min(np.iinfo(x.dtype).max, 2**53)).all():
        refuse("a power of integers that overflows")
    return np.asarray(exact).astype(x.dtype)


def _of_exponent(g: Tensor, out: Tensor, x: Tensor, y: Tensor) -> Tensor:
    if (x.asnumpy() <= 0).any():
        refuse("the gradient of a power in its exponent, where the base is not positive")
    return g * out * log(x)


_power: Apply = of_two(
    "Tensor.__rpow__",
    broadcasting("pow", p.quiet(_raise), lambda g, out, x, y: g * y * _power(x, y - 1), _of_exponent, SIGNED),
    "x, 2.0",
)


@op("ops.pow ops.Pow", "2.0, x", "positive, y", "x, 2.0")
@op("ops.tensor_pow mint.pow numpy.power Tensor.pow", "positive, y", "x, 2.0")
@op("Tensor.__pow__", "positive, y", "x, 2.0", "ints([1, -1, 4]), -1", "labels, labels")
@seam
def power(x: Operand, y: Operand) -> Tensor:
    return _power(x, y)


absolute = pointwise("ops.abs ops.Abs mint.abs numpy.abs Tensor.abs", np.abs, lambda out, x: sign(x), SIGNED)
square = pointwise(
    "ops.square ops.Square mint.square numpy.square Tensor.square", np.square, lambda _, x: x * 2, SIGNED
)
exp = pointwise("ops.exp ops.Exp mint.exp numpy.exp Tensor.exp", np.exp, lambda out, x: out)
log = pointwise("ops.log ops.Log mint.log numpy.log Tensor.log", np.log, lambda out, x: 1 / x, at="positive")
sqrt = pointwise("ops.sqrt ops.Sqrt mint.sqrt numpy.sqrt Tensor.sqrt", np.sqrt, lambda out, x: 0.5 / out, at="positive")
sin = pointwise("ops.sin ops.Sin mint.sin numpy.sin Tensor.sin", np.sin, lambda out, x: cos(x))
cos: Apply = pointwise("ops.cos ops.Cos mint.cos numpy.cos Tensor.cos", np.cos, lambda out, x: -sin(x))


@seam
def tanh_kernel(x: Array) -> Array:
    return np.asarray(np.tanh(x))


tanh = pointwise("ops.tanh ops.Tanh mint.tanh numpy.tanh Tensor.tanh", tanh_kernel, lambda out, x: 1 - out * out)
sigmoid = pointwise(
    "ops.sigmoid ops.Sigmoid mint.sigmoid Tensor.sigmoid",
    lambda x: np.reciprocal(np.exp(np.negative(x)) + x.dtype.type(1)),
    lambda out, x: out * (1 - out),
)
sign: Apply = pointwise(
    "ops.sign ops.Sign mint.sign Tensor.sign", lambda x: np.sign(without_nan(x, "sign")), lambda out, x: 0, SIGNED
)
rounded = pointwise("ops.round ops.Round mint.round Tensor.round", np.rint, lambda out, x: 0)
floor = pointwise("ops.floor ops.Floor mint.floor numpy.floor Tensor.floor", np.floor, lambda out, x: 0)
relu = of_one(
    "ops.relu ops.ReLU",
    p.unary("relu", lambda x: np.fmax(x, x.dtype.type(0)), lambda g, out, x: _where_positive(g, out), takes=REALS),
)
_where_positive: Apply = p.binary(
    "where_positive", lambda g, x: np.multiply(g, np.greater(x, 0)), lambda g, out, _, x: _where_positive(g, x), None
)


@op("Tensor.__abs__", "x")
@seam
def builtin_abs(x: Tensor) -> Tensor:
    return absolute(x)


equal = of_two("ops.equal ops.Equal", p.binary("equal", np.equal, takes=BOOLS + REALS))
not_equal = of_two("ops.not_equal ops.NotEqual", p.binary("not_equal", np.not_equal, takes=BOOLS + REALS))
op("Tensor.__eq__", *PAIRS, "x, None")(lambda x, y: False if isinstance(y, str | None) else equal(x, y))
op("Tensor.__ne__", *PAIRS, "x, None")(lambda x, y: True if isinstance(y, str | None) else not_equal(x, y))
less = of_two("ops.less ops.Less Tensor.__lt__", p.binary("less", np.less, takes=REALS))
greater = of_two("ops.greater ops.gt ops.Greater Tensor.__gt__", p.binary("greater", np.greater, takes=REALS))
less_equal = of_two(
    "ops.less_equal ops.le ops.LessEqual Tensor.__le__", p.binary("less_equal", np.less_equal, takes=REALS)
)
greater_equal = of_two(
    "ops.greater_equal ops.ge ops.GreaterEqual Tensor.__ge__", p.binary("greater_equal", np.greater_equal, takes=REALS)
)


def _if_chosen(wins: Apply, share_of_a_tie: int) -> Apply:
    """The share is the operand's on a release that does not halve."""

    def gradient(g: Tensor, out: Tensor, x: Tensor, y: Tensor) -> Tensor:
        share, tied = wins(x, y).asnumpy(), x.asnumpy() == y.asnumpy()
        if tied.any():
            share = np.where(tied, 0.5 if holds(TiedOperands.HALVED) else share_of_a_tie, share)
        return g * wrap(share.astype(x._data.dtype))

    return gradient


def _choice(name: str, kernel: Kernel, left_wins: Apply, right_wins: Apply) -> Apply:
    rules = _if_chosen(left_wins, 1), _if_chosen(right_wins, 0)
    primitive = broadcasting(name, lambda x, y: without_nan(kernel(x, y), name), *rules, REALS)
    of_two(f"ops.{name} ops.{name.title()}", primitive, *BOTH_WAYS)
    return of_two(f"mint.{name} numpy.{name} Tensor.{name}", primitive, "x, row")


maximum = _choice("maximum", np.maximum, greater, less)
minimum = _choice("minimum", np.minimum, less, greater)


where: Apply = p.binary(
    "select",
    lambda x, y, condition: np.asarray(np.where(condition, x, y)),
    lambda g, out, x, y, condition: unbroadcast(where(g, 0, condition), x, out),
    lambda g, out, x, y, condition: unbroadcast(where(0, g, condition), y, out),
)


_complex: Apply = broadcasting(
    "complex",
    lambda x, y: np.add(x, np.multiply(y, 1j)).astype(np.complex64 if x.dtype == dtypes.FLOAT32 else np.complex128),
    lambda g, out, x, y: real(g),
    lambda g, out, x, y: imag(g),
    FLOATS,
)


@op("ops.Complex", "x, y")
def _joined(x: Tensor, y: Tensor) -> Tensor:
    if tensor_of(x).dtype is not tensor_of(y).dtype or x._data.itemsize < 4:
        refuse("Complex of two dtypes, or in half precision")
    return _complex(x, y)


real: Apply
imag: Apply
_JOINED = "ops.Complex()(x, y)", "ops.Complex()(x.astype(ms.float64), y.astype(ms.float64))"
real = of_one("ops.real ops.Real", p.unary("real", np.real, lambda g, *_: _complex(g, g * 0), takes=COMPLEX), *_JOINED)
imag = of_one("ops.imag ops.Imag", p.unary("imag", np.imag, lambda g, *_: _complex(g * 0, g), takes=COMPLEX), *_JOINED)
