"""The primitives that slide a window over the axes after batch and channel: convolution and pooling."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import as_strided

from cellref.core import Array, Tensor, refuse
from cellref.ops import primitives as p
from cellref.ops.primitives import FLOATS, Apply, Shape

Widths = tuple[tuple[int, int], ...]  # the padding before and after each axis
Masks = Sequence[Array] | None  # for each cell of the window, where it counts


@dataclass(frozen=True)
class Window:
    extent: Shape
    stride: Shape
    dilation: Shape
    padding: Widths

    @property
    def reach(self) -> Shape:
        return tuple((extent - 1) * gap + 1 for extent, gap in zip(self.extent, self.dilation, strict=True))

    def places(self, sizes: Shape) -> Shape:
        """How many windows fit along each axis."""
        axes = zip(sizes, self.padding, self.reach, self.stride, strict=True)
        counts = tuple((size + sum(ends) - reach) // step + 1 for size, ends, reach, step in axes)
        return counts if min(counts) > 0 else refuse(f"a window of {self.reach} on an input of only {sizes}")

    def same_padding(self, sizes: Shape) -> Widths:
        """What keeps ceil(size / stride) windows. An odd cell goes at the end."""
        axes = zip(sizes, self.reach, self.stride, strict=True)
        totals = [max((math.ceil(size / step) - 1) * step + reach - size, 0) for size, reach, step in axes]
        return tuple((total // 2, total - total // 2) for total in totals)

    def padded(self, x: Array, fill: float = 0) -> Array:
        x = np.asarray(x)
        if not any(map(any, self.padding)):
            return x
        whole = self.blank(x.shape, x, fill)
        self.inside(whole)[...] = x
        return whole

    def blank(self, shape: Shape, like: Array, fill: float = 0) -> Array:
        sizes = (size + sum(ends) for size, ends in zip(shape[2:], self.padding, strict=True))
        return np.full((*shape[:2], *sizes), fill, like.dtype)

    def inside(self, whole: Array) -> Array:
        return whole[(..., *(slice(before, -after or None) for before, after in self.padding))]

    def cells(self, whole: Array, places: Shape) -> Iterator[Array]:
        """For each cell of the window in turn, a view of what it covers at every place."""
        along = [
            [slice(at * gap, at * gap + (count - 1) * step + 1, step) for at in range(extent)]
            for extent, gap, step, count in zip(self.extent, self.dilation, self.stride, places, strict=True)
        ]
        leading = [slice(None)] * (whole.ndim - len(along))
        return (whole[(*leading, *index)] for index in itertools.product(*along))


def _widened(x: Array) -> Array:
    """BLAS has no half precision."""
    return np.asarray(x, np.promote_types(x.dtype, np.float32))


def _columns(x: Array, window: Window, groups: int) -> Array:
    """Shape (batch, group, channel and cell, place)."""
    whole, places = window.padded(_widened(x)), window.places(x.shape[2:])
    steps = whole.strides[2:]
    strides = *whole.strides[:2], *np.multiply(steps, window.dilation), *np.multiply(steps, window.stride)
    view = as_strided(whole, (*x.shape[:2], *window.extent, *places), strides, writeable=False)
    return np.ascontiguousarray(view).reshape(x.shape[0], groups, -1, math.prod(places))


def _grouped(weight: Array, groups: int) -> Array:
    return _widened(weight).reshape(groups, weight.shape[0] // groups, -1)


def _convolve(x: Array, weight: Array, window: Window, groups: int) -> Array:
    result = np.matmul(_grouped(weight, groups), _columns(x, window, groups))
    return np.asarray(result.reshape(x.shape[0], -1, *window.places(x.shape[2:])), x.dtype)


def _transposed(g: Array, weight: Array, window: Window, groups: int, shape: Shape) -> Array:
    flat = _widened(g).reshape(g.shape[0], groups, -1, math.prod(g.shape[2:]))
    columns = np.matmul(_grouped(weight, groups).swapaxes(1, 2), flat).reshape(*shape[:2], -1, *g.shape[2:])
    whole = window.blank(shape, columns)
    for at, cell in enumerate(window.cells(whole, g.shape[2:])):
        cell += columns[:, :, at]
    return np.ascontiguousarray(window.inside(whole), g.dtype)


def _correlate(x: Array, g: Array, window: Window, groups: int) -> Array:
    flat = _widened(g).reshape(g.shape[0], groups, -1, math.prod(g.shape[2:]))
    parts = map(np.matmul, flat, _columns(x, window, groups).swapaxes(2, 3))
    total = next(parts)
    for part in parts:
        total += part
    return np.asarray(total.reshape(g.shape[1], -1, *window.extent), x.dtype)


# Each of the three is linear in both operands, so its gradients are the other two.
convolve: Apply = p.binary(
    "convolution",
    _convolve,
    lambda g, out, x, weight, *how: convolve_transposed(g, weight, *how, x.shape),
    lambda g, out, x, weight, *how: _weight_gradient(x, g, *how),
    takes=FLOATS,
)
convolve_transposed: Apply = p.binary(
    "transposed convolution",
    _transposed,
    lambda g, out, y, weight, window, groups, shape: convolve(g, weight, window, groups),
    lambda g, out, y, weight, window, groups, shape: _weight_gradient(g, y, window, groups),
    takes=FLOATS,
)
_weight_gradient: Apply = p.binary(
    "correlation",
    _correlate,
    lambda g, out, x, y, *how: convolve_transposed(y, g, *how, x.shape),
    lambda g, out, x, y, *how: convolve(x, g, *how),
)


def _collect(x: Array, window: Window, masks: Masks) -> Array:
    places = window.places(x.shape[2:])
    total = _widened(np.zeros((*x.shape[:2], *places), x.dtype))
    for at, cell in enumerate(window.cells(window.padded(x), places)):
        total += cell if masks is None else np.multiply(cell, masks[at])
    return np.asarray(total, x.dtype)


def _hand_back(g: Array, window: Window, masks: Masks, shape: Shape) -> Array:
    whole = window.blank(shape, g)
    for at, cell in enumerate(window.cells(whole, g.shape[2:])):
        cell += g if masks is None else np.multiply(g, masks[at])
    return np.ascontiguousarray(window.inside(whole))


window_sum: Apply = p.unary(
    "pooling", _collect, lambda g, out, x, window, masks: _handed_back(g, window, masks, x.shape), takes=FLOATS
)
_handed_back: Apply = p.unary(
    "unpooling", _hand_back, lambda g, out, y, window, masks, shape: window_sum(g, window, masks)
)


def _largest(x: Array, window: Window) -> Array:
    first, *others = window.cells(window.padded(x, -np.inf), window.places(x.shape[2:]))
    best = first.copy()
    for cell in others:
        np.maximum(best, cell, out=best)
    return best if np.isfinite(best).all() else refuse("max pooling that gives an infinity or NaN")


def _to_first_maximum(g: Tensor, out: Tensor, x: Tensor, window: Window) -> Tensor:
    masks, unclaimed = [], np.ones(out.shape, bool)
    for cell in window.cells(window.padded(x.asnumpy(), -np.inf), out.shape[2:]):
        masks.append((cell == out.asnumpy()) & unclaimed)
        unclaimed ^= masks[-1]
    return _handed_back(g, window, masks, x.shape)


window_max = p.unary("max pooling", _largest, _to_first_maximum, takes=FLOATS)
