"""Padding."""

from collections.abc import Sequence

import numpy as np

from cellref.cell.cell import Cell
from cellref.core import Array, Tensor, refuse
from cellref.nn.layers.settings import per_axis
from cellref.ops import primitives as p
from cellref.ops.arguments import Sizes, filled, tensor_of
from cellref.ops.primitives import Apply
from cellref.ops.table import Primitive, op, probed

Widths = Sequence[Sequence[int]]  # the cells before and after each of the last axes
_NUMPY_MODES = {"REFLECT": "reflect", "SYMMETRIC": "symmetric", "reflect": "reflect", "replicate": "edge"}


def _crop(x: Array, widths: Widths) -> Array:
    return np.array(x[tuple(slice(before, -after or None) for before, after in widths)])


_padded: Apply = p.unary(
    "pad",
    lambda x, widths, fill: np.pad(x, widths, constant_values=fill),
    lambda g, out, x, widths, _: _cropped(g, widths),
)
_cropped: Apply = p.unary("crop", _crop, lambda g, out, x, widths: _padded(g, widths, 0))


def _for_every_axis(x: Tensor, widths: Widths) -> Widths:
    if not 0 < len(widths) <= filled(x).ndim <= 5:
        refuse(f"{len(widths)} pairs of padding on an input of shape {x.shape}")
    return [(0, 0)] * (x.ndim - len(widths)) + [per_axis(ends, 2, least=0) for ends in widths]


def pad_constant(x: Tensor, widths: Widths, fill: float = 0) -> Tensor:
    if tensor_of(x)._data.dtype.kind != "f" and x._data.dtype.type(fill) != fill:
        refuse(f"padding {x.dtype} with {fill}")
    return _padded(x, _for_every_axis(x, widths), fill)


def _pad_from_within(x: Tensor, widths: Widths, mode: str) -> Tensor:
    widths = _for_every_axis(x, widths)
    if mode not in _NUMPY_MODES or any(max(ends) >= size for ends, size in zip(widths, x.shape, strict=True)):
        refuse(f"padding in the mode {mode!r} by {widths} on an input of shape {x.shape}")
    if any(map(any, widths[:-2])):
        refuse(f"padding in the mode {mode!r} on other than the last two axes")
    places = (np.pad(np.arange(size), ends, _NUMPY_MODES[mode]) for ends, size in zip(widths, x.shape, strict=True))  # type: ignore[call-overload]
    return p.gather(x, np.ix_(*places))


def _pad_each_axis(x: Tensor, widths: Widths, mode: str = "CONSTANT") -> Tensor:
    if len(widths) != tensor_of(x).ndim:
        refuse("padding that is not given for every axis")
    return pad_constant(x, widths) if mode == "CONSTANT" else _pad_from_within(x, widths, mode)


def _last_axis_first(ends: Sequence[int]) -> Widths:
    flat = per_axis(ends, len(ends) // 2 * 2, least=0)
    return tuple(zip(flat[::2], flat[1::2], strict=True))[::-1]


_SAMPLES = "((1, 0), (2, 1))", "((0, 0), (0, 0), (1, 0), (2, 1))"


@op("ops.Pad", f"{_SAMPLES[0]}; x", f"{_SAMPLES[1]}; image")
class PadOp(Primitive):
    def __init__(self, paddings: Widths) -> None:
        self._widths = paddings

    def __call__(self, x: Tensor) -> Tensor:
        return _pad_each_axis(x, self._widths)


PadOp.__name__ = "Pad"


@op(
    "nn.Pad", f"{_SAMPLES[0]}; x", *(f"{_SAMPLES[1]}, {mode!r}; image" for mode in ("CONSTANT", "REFLECT", "SYMMETRIC"))
)
class Pad(Cell):
    def __init__(self, paddings: Widths, mode: str = "CONSTANT") -> None:
        super().__init__()
        if len(paddings) > 4:
            raise ValueError("'paddings' can have at most four pairs.")
        self.paddings, self.mode = paddings, mode
        self._widths = paddings

    def construct(self, x: Tensor) -> Tensor:
        return _pad_each_axis(probed(self, x), self._widths, self.mode)


@op(
    "ops.pad",
    "image, (1, 2)",
    "image, (1, 2, 0, 1, 1, 0), 'constant', 1.0",
    "x, (0, 1, 2, 0), value=0",
    "image, (1, 2, 0, 1), 'reflect'",
    "image, (1, 2, 0, 1), 'replicate'",
)
def pad(x: Tensor, ends: Sequence[int], mode: str = "constant", value: float | None = None) -> Tensor:
    if mode == "constant":
        return pad_constant(x, _last_axis_first(ends), value or 0)
    if value is not None or (tensor_of(x).ndim, len(ends)) != (4, 4):
        refuse(f"pad() in the mode {mode!r} with a value, or on other than the two last of four axes")
    return _pad_from_within(x, _last_axis_first(ends), mode)


class _ConstantPad(Cell):
    _axes = 2

    def __init__(self, padding: Sizes, value: float) -> None:
        super().__init__()
        self._widths, self._fill = _last_axis_first(per_axis(padding, 2 * self._axes, least=0)), value

    def construct(self, x: Tensor) -> Tensor:
        return pad_constant(probed(self, x), self._widths, self._fill)


@op("nn.ConstantPad1d", "1, 0.0; image", "(2, 0), 1.0; x")
class ConstantPad1d(_ConstantPad):
    _axes = 1


@op("nn.ConstantPad2d", "1, 0.0; image", "(2, 0, 1, 3), 1.0; image")
class ConstantPad2d(_ConstantPad):
    pass


@op("nn.ZeroPad2d", "1; image", "(2, 0, 1, 3); image")
class ZeroPad2d(_ConstantPad):
    def __init__(self, padding: Sizes) -> None:
        super().__init__(padding, 0)
