"""The table of primitives: a NumPy kernel each, and gradient rules written in primitives."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cellref.core import dtypes
from cellref.core.dtypes import Array, NumpyType
from cellref.core.promotion import promoted
from cellref.core.storage import may_share
from cellref.core.tape import Rule
from cellref.core.tensor import Tensor, wrap
from cellref.profile.autodiff import ComplexProduct
from cellref.profile.error_classes import EagerComplexProductError, error_class
from cellref.profile.switch import holds, setting
from cellref.refusing import refuse
from cellref.runtime import runtime

Vjp = Callable[..., Tensor] | None
Axes = tuple[int, ...]
PRIMITIVES: dict[str, Primitive] = {}
_new = object.__new__


class Primitive(Rule):
    """Called with a tensor and then its axes, shapes and other plain arguments."""

    def __init__(
        self, name: str, kernel: Callable[..., Array], *vjps: Vjp, kinds: str = "biufc", elementwise: bool = False
    ) -> None:
        super().__init__(name, vjps, elementwise=elementwise)
        self.kernel, self.kinds = kernel, kinds
        PRIMITIVES[name] = self

    def __call__(self, x: Any, *rest: Any) -> Tensor:
        if not isinstance(x, Tensor):
            refuse(f"{self.name} of a {type(x).__name__}")
        if runtime.autocast is not None and self not in (cast, identity):
            x = autocast(x)
        if x._data.dtype.kind not in self.kinds:
            refuse(f"{self.name} of {x.dtype} tensors")
        output = wrap(self.kernel(x._data, *rest))
        if runtime.keeps_graphs and self is not identity:
            x._on_device = output._on_device = True
        if runtime.recording and self.vjps:
            runtime.tape.append((self, output, (x, *rest)))
        return output


class View(Primitive):
    """A real release may give its result the memory of its input."""

    def __call__(self, x: Any, *rest: Any) -> Tensor:
        output = super().__call__(x, *rest)
        return may_share(x, output)


class Binary(Primitive):
    """Called with two operands, which it promotes to one dtype. Either may be a Python number."""

    def __call__(self, x: Any, y: Any, *rest: Any) -> Tensor:
        if runtime.autocast is not None:
            x, y = autocast(x), autocast(y)
        if not (isinstance(x, Tensor) and isinstance(y, Tensor) and x._data.dtype is y._data.dtype):
            x, y = promoted(self.name, x, y, cast)
        if x._data.dtype.kind not in self.kinds:
            refuse(f"{self.name} of {x.dtype} tensors")
        output = _new(Tensor)
        output._data = self.kernel(x._data, y._data, *rest)
        if runtime.keeps_graphs:
            x._on_device = y._on_device = output._on_device = True
        if runtime.recording and self.vjps:
            runtime.tape.append((self, output, (x, y, *rest)))
        return output


def autocast(x: Any) -> Any:
    """Inside a to_float cell, an op computes in the cell's dtype."""
    return as_dtype(x, runtime.autocast) if isinstance(x, Tensor) and x._data.dtype.kind == "f" else x


def as_dtype(x: Tensor, dtype: Any) -> Tensor:
    return x if x._data.dtype == dtype else cast(x, dtype)


def unbroadcast(gradient: Tensor, x: Tensor, out: Tensor) -> Tensor:
    """Sum a gradient over the axes along which `x` was broadcast to `out`."""
    return gradient if x._data.shape == out._data.shape else sum_to(gradient, x._data.shape)


def sum_to(x: Tensor, shape: Axes) -> Tensor:
    extra = x.ndim - len(shape)
    if x.shape[extra:] == shape:
        return reduce_sum(x, tuple(range(extra)), False)
    axes = tuple(axis for axis in range(x.ndim) if axis < extra or (shape[axis - extra] == 1 and x.shape[axis] != 1))
    return reshape(reduce_sum(x, axes, True), shape)


def _quiet(kernel: Callable[..., Array]) -> Callable[..., Array]:
    def run(*args: Any) -> Array:
        with np.errstate(all="ignore"):
            return kernel(*args)

    return run


def _mask(condition: Tensor, like: Tensor) -> Tensor:
    return cast(condition, like._data.dtype)


def _broadcasting(name: str, kernel: Callable[..., Array], dx: Any, dy: Any, kinds: str = "iuf") -> Binary:
    def left(g: Tensor, out: Tensor, x: Tensor, y: Tensor) -> Tensor:
        return unbroadcast(dx(g, out, x, y), x, out)

    def right(g: Tensor, out: Tensor, x: Tensor, y: Tensor) -> Tensor:
        return unbroadcast(dy(g, out, x, y), y, out)

    return Binary(name, kernel, left, right, kinds=kinds, elementwise=name in ("add", "sub", "mul"))


def _pointwise(name: str, kernel: Callable[..., Array], slope: Callable[..., Any], kinds: str = "f") -> Primitive:
    return Primitive(name, _quiet(kernel), lambda g, out, x: g * slope(out, x), kinds=kinds)


def _cast(data: Array, dtype: NumpyType) -> Array:
    if data.dtype.kind == "c" and dtype.kind != "c":
        refuse("a cast from complex to real")
    return data.astype(dtype)


def _times(g: Tensor, factor: Tensor) -> Tensor:
    if factor._data.dtype.kind == "c" and holds(ComplexProduct.REJECTED):
        error = error_class(setting(EagerComplexProductError)) if runtime.run is None else TypeError
        raise error("The gradient of a complex product is not supported.")
    return mul(g, factor)


def _power_of_base(g: Tensor, out: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return g * y * power(x, y - 1)


def _power_of_exponent(g: Tensor, out: Tensor, x: Tensor, y: Tensor) -> Tensor:
    if (x.asnumpy() <= 0).any():
        refuse("the gradient of a power in its exponent, where the base is not positive")
    return g * out * log(x)


def _share(wins: Binary, x: Tensor, y: Tensor) -> Tensor:
    if (x.asnumpy() == y.asnumpy()).any() and not runtime.dry:
        refuse("the gradient of maximum or minimum at a tie")
    return _mask(wins(x, y), x)


identity = View("identity", lambda x: x, lambda g, out, x: g)
cast: Primitive = Primitive("cast", _quiet(_cast), lambda g, out, x, dtype: cast(g, x._data.dtype))
add = _broadcasting("add", np.add, lambda g, out, x, y: g, lambda g, out, x, y: g, "iufc")
sub = _broadcasting("sub", np.subtract, lambda g, out, x, y: g, lambda g, out, x, y: neg(g), "iufc")
mul = _broadcasting("mul", np.multiply, lambda g, out, x, y: _times(g, y), lambda g, out, x, y: _times(g, x), "iufc")
div = _broadcasting("div", _quiet(np.divide), lambda g, out, x, y: g / y, lambda g, out, x, y: -(g * out / y), "f")
power = _broadcasting("pow", _quiet(np.power), _power_of_base, _power_of_exponent, "if")
maximum = _broadcasting(
    "maximum", np.maximum, lambda g, out, x, y: g * _share(greater, x, y), lambda g, out, x, y: g * _share(less, x, y)
)
minimum = _broadcasting(
    "minimum", np.minimum, lambda g, out, x, y: g * _share(less, x, y), lambda g, out, x, y: g * _share(greater, x, y)
)
equal, not_equal = Binary("equal", np.equal, kinds="biuf"), Binary("not_equal", np.not_equal, kinds="biuf")
less: Binary = Binary("less", np.less, kinds="iuf")
less_equal = Binary("less_equal", np.less_equal, kinds="iuf")
greater: Binary = Binary("greater", np.greater, kinds="iuf")
greater_equal = Binary("greater_equal", np.greater_equal, kinds="iuf")
logical_and = Binary("logical_and", np.logical_and, kinds="b")
logical_or = Binary("logical_or", np.logical_or, kinds="b")
logical_not = Primitive("logical_not", np.logical_not, kinds="b")

neg: Primitive = Primitive("neg", np.negative, lambda g, out, x: neg(g), kinds="ifc", elementwise=True)
absolute = _pointwise("abs", np.abs, lambda out, x: sign(x), "if")
square = _pointwise("square", np.square, lambda out, x: 2 * x, "if")
exp = _pointwise("exp", np.exp, lambda out, x: out)
log = _pointwise("log", np.log, lambda out, x: 1 / x)
sqrt = _pointwise("sqrt", np.sqrt, lambda out, x: 0.5 / out)
sin = _pointwise("sin", np.sin, lambda out, x: cos(x))
cos: Primitive = _pointwise("cos", np.cos, lambda out, x: -sin(x))
tanh = _pointwise("tanh", np.tanh, lambda out, x: 1 - out * out)
sigmoid = _pointwise(
    "sigmoid", lambda x: np.reciprocal(np.exp(np.negative(x)) + x.dtype.type(1)), lambda out, x: out * (1 - out)
)
relu = Primitive(
    "relu", lambda x: np.maximum(x, x.dtype.type(0)), lambda g, out, x: where_positive(g, out), kinds="iuf"
)
where_positive: Binary = Binary(
    "where_positive", lambda g, x: np.multiply(g, np.greater(x, 0)), lambda g, out, _, x: where_positive(g, x), None
)
# Their gradient is zero wherever it exists.
sign: Primitive = _pointwise("sign", np.sign, lambda out, x: 0, "if")
rint = _pointwise("rint", np.rint, lambda out, x: 0)
floor = _pointwise("floor", np.floor, lambda out, x: 0)

real = Primitive("real", np.real, lambda g, out, x: make_complex(g, g * 0), kinds="c")
imag = Primitive("imag", np.imag, lambda g, out, x: make_complex(g * 0, g), kinds="c")
make_complex: Binary = Binary(
    "complex",
    lambda x, y: np.add(x, np.multiply(y, 1j)).astype(np.complex64 if x.dtype == dtypes.FLOAT32 else np.complex128),
    lambda g, out, x, y: unbroadcast(real(g), x, out),
    lambda g, out, x, y: unbroadcast(imag(g), y, out),
    kinds="f",
)


def _kept(x: Tensor, axes: Axes) -> Axes:
    return tuple(1 if axis in axes else size for axis, size in enumerate(x.shape))


def _sum(x: Array, axes: Axes, keep: Any) -> Array:
    return np.add.reduce(x, axes, x.dtype, keepdims=keep)


def _spread(g: Tensor, out: Tensor, x: Tensor, axes: Axes, keep: bool) -> Tensor:
    return broadcast_to(reshape(g, _kept(x, axes)), x.shape)


def _to_the_extreme(g: Tensor, out: Tensor, x: Tensor, axes: Axes, keep: bool) -> Tensor:
    chosen = _mask(equal(x, reshape(out, _kept(x, axes))), x)
    if chosen.asnumpy().sum() != out.size and not runtime.dry:
        refuse("the gradient of max or min at a tie")
    return reshape(g, _kept(x, axes)) * chosen


reshape: View = View("reshape", np.reshape, lambda g, out, x, shape: reshape(g, x.shape))
transpose: View = View("transpose", np.transpose, lambda g, out, x, order: transpose(g, tuple(np.argsort(order))))
broadcast_to = View(
    "broadcast_to", lambda x, shape: np.broadcast_to(x, shape).copy(), lambda g, out, x, shape: unbroadcast(g, x, out)
)
reduce_sum = Primitive("sum", _sum, _spread, kinds="iufc")
reduce_max = Primitive("max", lambda x, axes, keep: np.max(x, axes, keepdims=keep), _to_the_extreme, kinds="iuf")
# For shifting a softmax, whose value does not depend on the shift.
constant_max = Primitive("constant_max", lambda x, axes: np.max(x, axes, keepdims=True), None, kinds="f")
reduce_min = Primitive("min", lambda x, axes, keep: np.min(x, axes, keepdims=keep), _to_the_extreme, kinds="iuf")


def _product(x: Array, y: Array, flip_x: bool, flip_y: bool) -> Array:
    x, y = x.swapaxes(-1, -2) if flip_x else x, y.swapaxes(-1, -2) if flip_y else y
    if flip_y and x.ndim == y.ndim == 2 and x.size < y.size:  # BLAS is quicker with the small one transposed
        return np.ascontiguousarray(np.matmul(y.T, x.T).T)
    return np.matmul(x, y)


def _product_left(g: Tensor, out: Tensor, x: Tensor, y: Tensor, flip_x: bool, flip_y: bool) -> Tensor:
    gradient = matmul(y, g, flip_y, True) if flip_x else matmul(g, y, False, not flip_y)
    return unbroadcast(gradient, x, gradient)


def _product_right(g: Tensor, out: Tensor, x: Tensor, y: Tensor, flip_x: bool, flip_y: bool) -> Tensor:
    gradient = matmul(g, x, True, flip_x) if flip_y else matmul(x, g, not flip_x, False)
    return unbroadcast(gradient, y, gradient)


# Both operands have at least two axes; each flag transposes the last two.
matmul = Binary("matmul", _product, _product_left, _product_right, kinds="f")


def _scatter(data: Array, index: Any, shape: Axes) -> Array:
    total = np.zeros(shape, data.dtype)
    np.add.at(total, index, data)
    return total


# Indexing and its transpose also serve concatenation, padding, convolution and pooling.
gather = View("gather", lambda x, index: np.asarray(x)[index], lambda g, out, x, index: scatter(g, index, x.shape))
scatter: Primitive = Primitive("scatter", _scatter, lambda g, out, x, index, shape: gather(g, index))
select: Binary = Binary(
    "select",
    lambda x, y, condition: np.where(condition, x, y),
    lambda g, out, x, y, condition: unbroadcast(select(g, 0, condition), x, out),
    lambda g, out, x, y, condition: unbroadcast(select(0, g, condition), y, out),
)
_join = Binary(
    "concatenate",
    lambda x, y, axis: np.concatenate([x, y], axis),
    lambda g, out, x, y, axis: gather(g, (slice(None),) * axis + (slice(x.shape[axis]),)),
    lambda g, out, x, y, axis: gather(g, (slice(None),) * axis + (slice(x.shape[axis], None),)),
)


def concatenate(parts: Sequence[Tensor], axis: int) -> Tensor:
    if len(parts) == 1:
        return identity(parts[0])
    half = len(parts) // 2
    return _join(concatenate(parts[:half], axis), concatenate(parts[half:], axis), axis)


def reduce_mean(x: Tensor, axes: Axes, keep: bool) -> Tensor:
    return div(reduce_sum(x, axes, keep), math.prod(x.shape[axis] for axis in axes))
