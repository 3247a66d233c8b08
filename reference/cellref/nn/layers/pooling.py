"""Pooling."""

import math
from dataclasses import dataclass, replace

import numpy as np

from cellref.cell.cell import Cell
from cellref.core import Tensor, refuse, wrap
from cellref.nn.layers.settings import per_axis
from cellref.ops import primitives as p
from cellref.ops.arguments import Sizes, filled
from cellref.ops.primitives import Shape
from cellref.ops.products import product
from cellref.ops.reductions import mean
from cellref.ops.table import Primitive, op, probed
from cellref.ops.windows import Window, window_max, window_sum


@dataclass(frozen=True)
class Pooling:
    window: Window
    pad_mode: str
    rounds_up: bool

    @classmethod
    def of(
        cls, axes: int, extent: Sizes, stride: Sizes, mode: str, padding: Sizes = 0, ceil: bool = False
    ) -> "Pooling":
        sizes, ends, mode = per_axis(extent, axes), per_axis(padding, axes, least=0), mode.lower()
        if mode not in ("same", "valid", "pad") or (mode != "pad" and (any(ends) or ceil)):
            refuse(f"pooling with the mode {mode!r} and these settings")
        if any(2 * end > size for end, size in zip(ends, sizes, strict=True)):
            refuse("pooling with a padding of more than half the window")
        return cls(Window(sizes, per_axis(stride, axes), (1,) * axes, tuple(zip(ends, ends, strict=True))), mode, ceil)

    def _window_on(self, x: Tensor) -> Window:
        window, sizes = self.window, filled(x).shape[2:]
        if len(sizes) != len(window.extent):
            refuse(f"pooling over {len(window.extent)} axes of an input of shape {x.shape}")
        if self.pad_mode == "same":
            return replace(window, padding=window.same_padding(sizes))
        if not self.rounds_up:
            return window
        widths = []
        for size, extent, step, (end, _) in zip(sizes, window.extent, window.stride, window.padding, strict=True):
            widths.append((end, end + -(size + 2 * end - extent) % step))
            if widths[-1][1] >= extent:
                refuse("ceil_mode where the last window lies wholly outside the input")
        return replace(window, padding=tuple(widths))

    def largest(self, x: Tensor) -> Tensor:
        return window_max(x, self._window_on(x))

    def average(self, x: Tensor, counts_padding: bool = False) -> Tensor:
        window = self._window_on(x)
        counts_padding &= self.pad_mode == "pad"
        if counts_padding and window != self.window:
            refuse("average pooling with both ceil_mode and count_include_pad")
        total = window_sum(x, window, None)
        if counts_padding or not any(map(any, window.padding)):
            return total / math.prod(window.extent)
        return total / window_sum(wrap(np.ones((1, 1, *x.shape[2:]), x._data.dtype)), window, None)


_IMAGES, _ROWS = "floats(2, 2, 5, 6)", "floats(2, 2, 7)"
_PLANAR = [
    f"2; {_IMAGES}",
    f"(3, 2), (2, 1), 'valid'; {_IMAGES}",
    f"3, 2, 'same'; {_IMAGES}",
    f"7, 3, 'SAME'; {_IMAGES}",
]
_PLANAR += [f"(2, 3), 3, 'VALID'; {_IMAGES}", "2, 1, 'same'; ms.Tensor([[[[1.0, 1.0, 0.0], [1.0, 1.0, 1.0]]]])"]
_LINEAR = [f"2; {_ROWS}", f"3, 2, 'valid'; {_ROWS}", f"4, 2, 'same'; {_ROWS}", f"3, 2, 'pad', 1; {_ROWS}"]
_PADDED = [f"3, 2, 'pad', 1; {_IMAGES}", f"(3, 2), 2, 'pad', (1, 0); {_IMAGES}"]


class _MaxPool(Cell):
    _axes = 2

    def __init__(
        self,
        kernel_size: Sizes = 1,
        stride: Sizes = 1,
        pad_mode: str = "valid",
        *,
        padding: Sizes = 0,
        ceil_mode: bool = False,
    ) -> None:
        super().__init__()
        self._pooling = Pooling.of(self._axes, kernel_size, stride, pad_mode, padding, ceil_mode)

    def construct(self, x: Tensor) -> Tensor:
        return self._pool(probed(self, x))

    def _pool(self, x: Tensor) -> Tensor:
        return self._pooling.largest(x)


class _AvgPool(_MaxPool):
    def __init__(
        self,
        kernel_size: Sizes = 1,
        stride: Sizes = 1,
        pad_mode: str = "valid",
        *,
        padding: Sizes = 0,
        ceil_mode: bool = False,
        count_include_pad: bool = True,
    ) -> None:
        super().__init__(kernel_size, stride, pad_mode, padding=padding, ceil_mode=ceil_mode)
        self._counts_padding = count_include_pad

    def _pool(self, x: Tensor) -> Tensor:
        return self._pooling.average(x, self._counts_padding)


@op("nn.MaxPool2d", *_PLANAR, *_PADDED, f"3, 2, 'pad', ceil_mode=True; {_IMAGES}")
class MaxPool2d(_MaxPool):
    pass


@op("nn.MaxPool1d", *_LINEAR)
class MaxPool1d(_MaxPool):
    _axes = 1


@op(
    "nn.AvgPool2d",
    *_PLANAR,
    *_PADDED,
    f"3, 2, 'pad', 1, True, False; {_IMAGES}",
    f"3, 1, 'pad', 1, count_include_pad=False; {_IMAGES}",
)
class AvgPool2d(_AvgPool):
    pass


@op("nn.AvgPool1d", *_LINEAR)
class AvgPool1d(_AvgPool):
    _axes = 1


class _PoolOp(Primitive):
    def __init__(self, kernel_size: Sizes = 1, strides: Sizes = 1, pad_mode: str = "valid") -> None:
        self._pooling = Pooling.of(2, kernel_size, strides, pad_mode)


@op("ops.MaxPool", *_PLANAR)
class MaxPool(_PoolOp):
    def __call__(self, x: Tensor) -> Tensor:
        return self._pooling.largest(x)


@op("ops.AvgPool", *_PLANAR)
class AvgPool(_PoolOp):
    def __call__(self, x: Tensor) -> Tensor:
        return self._pooling.average(x)


@op("ops.max_pool2d", f"{_IMAGES}, 2", f"{_IMAGES}, (3, 2), 2, (1, 0)", f"{_IMAGES}, 3, (2, 2), 1, ceil_mode=True")
def max_pool2d(
    x: Tensor, extent: Sizes, stride: Sizes | None = None, padding: Sizes = 0, *, ceil_mode: bool = False
) -> Tensor:
    return Pooling.of(2, extent, extent if stride is None else stride, "pad", padding, ceil_mode).largest(x)


@op(
    "ops.avg_pool2d",
    f"{_IMAGES}, 2",
    f"{_IMAGES}, (3, 2), (2, 1)",
    f"{_IMAGES}, 3, 2, padding=1, count_include_pad=True",
)
def avg_pool2d(
    x: Tensor, extent: Sizes = 1, stride: Sizes = 1, *, padding: int = 0, count_include_pad: bool = True
) -> Tensor:
    return Pooling.of(2, extent, stride, "pad", padding).average(x, count_include_pad)


def _shares(size: int, count: int, like: Tensor) -> Tensor:
    """A matrix that averages `size` cells into `count` runs, which may overlap."""
    cells, runs = np.arange(size)[:, None], np.arange(count)
    covers = (cells >= runs * size // count) & (cells < -(-(runs + 1) * size // count))
    return wrap((covers / covers.sum(0)).astype(like._data.dtype))


def _adaptive_average(x: Tensor, sizes: Shape) -> Tensor:
    if filled(x).ndim != len(sizes) + 2:
        refuse(f"adaptive pooling over {len(sizes)} axes of an input of shape {x.shape}")
    if max(sizes) == 1:
        return mean(x, tuple(range(2, x.ndim)), True)
    across = product(x, _shares(x.shape[-1], sizes[-1], x), False, False)
    return across if len(sizes) == 1 else product(_shares(x.shape[2], sizes[0], x), across, True, False)


_OUTPUTS = ["1", "(3, 4)", "(7, 1)"]


@op("ops.adaptive_avg_pool2d", *(f"{_IMAGES}, {size}" for size in _OUTPUTS))
def adaptive_avg_pool2d(x: Tensor, output_size: Sizes) -> Tensor:
    return _adaptive_average(x, per_axis(output_size, 2))


@op("ops.AdaptiveAvgPool2D", *(f"{size}; {_IMAGES}" for size in _OUTPUTS))
class AdaptiveAvgPool2D(Primitive):
    def __init__(self, output_size: Sizes) -> None:
        self._sizes = per_axis(output_size, 2)

    def __call__(self, x: Tensor) -> Tensor:
        return _adaptive_average(x, self._sizes)


@op("nn.AdaptiveAvgPool2d", *(f"{size}; {_IMAGES}" for size in _OUTPUTS))
class AdaptiveAvgPool2d(Cell):
    def __init__(self, output_size: Sizes) -> None:
        super().__init__()
        self._sizes = per_axis(output_size, 2)

    def construct(self, x: Tensor) -> Tensor:
        return _adaptive_average(probed(self, x), self._sizes)


def _even_runs(x: Tensor, count: int) -> Tensor:
    if filled(x).ndim != 3 or x.shape[2] % per_axis(count, 1)[0]:
        refuse("AdaptiveAvgPool1d where the length is not a multiple of the output's")
    return mean(p.reshape(x, (*x.shape[:2], count, -1)), 3)


@op("nn.AdaptiveAvgPool1d", f"1; {_ROWS}", "3; floats(2, 2, 6)")
class AdaptiveAvgPool1d(Cell):
    def __init__(self, output_size: int) -> None:
        super().__init__()
        self.output_size = output_size

    def construct(self, x: Tensor) -> Tensor:
        return _even_runs(probed(self, x), self.output_size)
