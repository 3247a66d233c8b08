"""The largest and smallest elements along axes, and where they are."""

from collections.abc import Callable

import numpy as np

from cellref.core import Args, Array, Kwargs, Tensor, dtypes, holds, refuse, runtime, wrap
from cellref.core.dtypes import DType
from cellref.ops import primitives as p
from cellref.ops.arguments import Axes, axes_of, axis_of, filled, overloaded, refuse_gradient, tensor_of, without_nan
from cellref.ops.forms import special
from cellref.ops.gathering import take_along
from cellref.ops.primitives import Shape
from cellref.ops.reductions import ALONG, KEEPING, as_class, spellings
from cellref.ops.table import Primitive, op
from cellref.profile import ExtremeMethods, IndexDtype

_OLDER_KEYWORDS = {"axis", "keepdims", "return_indices"}


def _shared_by_ties(g: Tensor, out: Tensor, x: Tensor, axes: Shape, keep: bool) -> Tensor:
    chosen = x.asnumpy() == out.asnumpy().reshape(p.kept_shape(x, axes))
    return p.reshape(g, p.kept_shape(x, axes)) * wrap((chosen / chosen.sum(axes, keepdims=True)).astype(x._data.dtype))


def _has_unit_axis(x: Tensor, *given: object, **named: object) -> bool:
    return bool(given or named) and (tensor_of(x).ndim == 1 or 1 in x.shape)


_BESIDE_UNIT_AXIS = ("floats(1, 3), 1", "row, 0")


class Extreme:
    """The ops of one direction, towards the largest or the smallest."""

    def __init__(self, name: str, kernel: Callable[..., Array], locate: Callable[..., Array]) -> None:
        self._name, self._locate = name, locate
        self._reduce = p.unary(
            name,
            lambda x, axes, keep: without_nan(kernel(x, axes, keepdims=keep), name),
            _shared_by_ties,
            takes=p.REALS,
        )

    def values(self, x: Tensor, axis: Axes = None, keep: bool = False) -> Tensor:
        return self._reduce(x, axes_of(filled(x), axis), keep)

    def indices(self, x: Tensor, axis: int | None, keep: bool, dtype: dtypes.NumpyType) -> Tensor:
        """Without an axis, the place in the flattened tensor. The first of a tie wins."""
        along = axis_of(0 if axis is None else axis, filled(x).ndim)
        data = without_nan(p.autocast(x).asnumpy(), self._name)
        found = self._locate(data) if axis is None else self._locate(data, along, keepdims=keep)
        return wrap(np.asarray(found, dtype))

    def both(self, x: Tensor, axis: int, keep: bool) -> tuple[Tensor, Tensor]:
        """The values and their indices. The whole gradient goes to the element that the index names."""
        found = self.indices(x, axis, keep, dtypes.INT64 if holds(IndexDtype.INT64) else dtypes.INT32)
        return self._picked(x, axis, found), found

    def _picked(self, x: Tensor, axis: int, found: Tensor) -> Tensor:
        along = axis_of(axis, x.ndim)
        return p.reshape(take_along(x, along, found.asnumpy().reshape(p.kept_shape(x, (along,)))), found.shape)

    def method(self, x: Tensor, given: Args, named: Kwargs) -> Tensor | tuple[Tensor, Tensor]:
        """Of the two overloads, PyTorch's takes one axis and none of the older keywords. A compiler tries it last."""
        if len(given) > 2 or not named.keys() <= _OLDER_KEYWORDS | {"dim", "keepdim"}:
            refuse(f"Tensor.{self._name}() with an initial value or a mask")
        axis = given[0] if given else named.get("axis", named.get("dim"))
        keep = given[1] if given[1:] else named.get("keepdims", named.get("keepdim", False))
        if not isinstance(keep, bool) or isinstance(axis, bool):
            refuse(f"Tensor.{self._name}() with a bool for an int, or an int for a bool")
        if not isinstance(axis, int):
            return self.values(x, axis, keep and axis is not None)
        is_newer = named.keys().isdisjoint(_OLDER_KEYWORDS) and (named or not runtime.compiled)
        if named.get("return_indices") or (is_newer and not holds(ExtremeMethods.VALUES)):
            return self.both(x, axis, keep)
        values = self._picked(x, axis, self.indices(x, axis, keep, dtypes.INT64))
        is_tied = runtime.recording and np.sum(x.asnumpy() == self.values(x, axis, True).asnumpy()) > values.size
        if is_tied and holds(ExtremeMethods.VALUES):
            refuse_gradient(x, f"Tensor.{self._name}() at a tie, which older releases share out differently")
        return values


def _enter(name: str, extreme: Extreme) -> None:
    def function(x: Tensor, axis: int | None = None, keepdims: bool = False) -> tuple[Tensor, Tensor]:
        """Over all axes, the index is zero wherever the element is."""
        zero = np.zeros((), dtypes.INT64 if holds(IndexDtype.INT64) else dtypes.INT32)
        return (extreme.values(x), wrap(zero)) if axis is None else extreme.both(x, axis, keepdims)

    class WithValue(Primitive):
        def __init__(self, axis: int = 0, keep_dims: bool = False) -> None:
            self.axis, self.keep_dims = axis, keep_dims

        def __call__(self, x: Tensor) -> tuple[Tensor, Tensor]:
            return extreme.both(x, self.axis, self.keep_dims)[::-1]

    class Index(Primitive):
        def __init__(self, axis: int = -1, output_type: DType = dtypes.BY_NAME["int32"]) -> None:
            self.axis, self.output_type = axis, output_type

        def __call__(self, x: Tensor) -> Tensor:
            if self.output_type is not dtypes.BY_NAME["int32"]:
                refuse(f"{self.name} with indices other than int32")
            return extreme.indices(x, self.axis, False, dtypes.INT32)

    WithValue.__name__ = WithValue.__qualname__ = f"Arg{name.title()}WithValue"
    Index.__name__ = Index.__qualname__ = f"Arg{name}"
    op(f"ops.{WithValue.__name__}", "x", "-1, True; x")(WithValue)
    op(f"ops.{Index.__name__}", "x", "0, ms.int32; x")(Index)
    op(f"ops.{name}", "x", "x, -1, True")(function)
    op(f"ops.a{name} numpy.a{name} numpy.{name} Tensor.a{name}", *KEEPING)(
        lambda x, axis=None, keepdims=False: extreme.values(x, axis, keepdims)
    )
    op(f"ops.reduce_{name}", *ALONG[:2])(lambda x, axis=None: extreme.values(x, axis))

    @op(
        f"Tensor.{name}",
        *spellings("keepdims"),
        *_BESIDE_UNIT_AXIS,
        "x, axis=1, return_indices=True",
        "x, 1, keepdim=True",
    )
    @special("unit-axis", _has_unit_axis)
    @overloaded
    def method(x: Tensor, *given: object, **named: object) -> Tensor | tuple[Tensor, Tensor]:
        return extreme.method(x, given, named)

    @op(f"mint.{name}", "x", "x, -1, True", *_BESIDE_UNIT_AXIS)
    @special("unit-axis", _has_unit_axis)
    def as_in_pytorch(x: Tensor, dim: int | None = None, keepdim: bool = False) -> Tensor | tuple[Tensor, Tensor]:
        return extreme.values(x) if dim is None else extreme.both(x, dim, keepdim)

    as_class(f"Reduce{name.title()}", extreme.values)


LARGEST, SMALLEST = Extreme("max", np.max, np.argmax), Extreme("min", np.min, np.argmin)
_enter("max", LARGEST)
_enter("min", SMALLEST)


@op("ops.argmax", "x", "x, -1, True")
@op("numpy.argmax", "x", "x, -1")
@op("Tensor.argmax", "x", "x, -1, True", "x, axis=1, keepdims=True", "x, dim=1")
@overloaded
def argmax(x: Tensor, axis: int | None = None, keepdims: bool = False, *, dim: int | None = None) -> Tensor:
    return LARGEST.indices(x, axis if dim is None else dim, keepdims, dtypes.INT64)


@op("ops.argmin Tensor.argmin", "x", "x, axis=-1")
def argmin(x: Tensor, axis: int | None = None, keepdims: bool = False) -> Tensor:
    return SMALLEST.indices(x, axis, keepdims, dtypes.INT32)
