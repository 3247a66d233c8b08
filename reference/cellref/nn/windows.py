"""Padding, convolution and pooling on NCHW tensors, all through indexing."""

import math
from collections.abc import Sequence

import numpy as np

from cellref.core import Tensor, refuse
from cellref.ops import primitives as p
from cellref.ops.arguments import Sizes
from cellref.ops.products import product
from cellref.ops.shapes import transpose

Pair = tuple[int, int]


def pair(value: Sizes) -> Pair:
    both = (value, value) if isinstance(value, int) else tuple(value)
    if len(both) != 2 or not all(type(item) is int and item > 0 for item in both):
        refuse(f"the window size or stride {value!r}")
    return both[0], both[1]


def pad(x: Tensor, widths: Sequence[Pair]) -> Tensor:
    if len(widths) != x.ndim or any(width < 0 for ends in widths for width in ends):
        refuse("padding that is negative, or not given for every axis")
    inside = tuple(slice(before, before + size) for (before, _), size in zip(widths, x.shape, strict=True))
    return p.scatter(x, inside, tuple(size + sum(ends) for ends, size in zip(widths, x.shape, strict=True)))


def same_padding(x: Tensor, kernel: Pair, stride: Pair) -> list[Pair]:
    """What keeps ceil(size / stride) windows; an odd cell goes at the end."""
    axes = zip(x.shape[2:], kernel, stride, strict=True)
    totals = [max((math.ceil(size / step) - 1) * step + extent - size, 0) for size, extent, step in axes]
    return [(total // 2, total - total // 2) for total in totals]


def _windows(x: Tensor, kernel: Pair, stride: Pair) -> Tensor:
    """Shape (batch, channel, row, column, row in the window, column in the window)."""
    if x.ndim != 4 or any(size < extent for size, extent in zip(x.shape[2:], kernel, strict=True)):
        raise ValueError(f"An input of shape {x.shape} does not fit an NCHW window of {kernel}.")
    rows, columns = (
        np.arange(0, size - extent + 1, step)[:, None] + np.arange(extent)
        for size, extent, step in zip(x.shape[2:], kernel, stride, strict=True)
    )
    return p.gather(x, (..., rows[:, None, :, None], columns[None, :, None, :]))


def convolve(x: Tensor, weight: Tensor, stride: Pair, padding: list[Pair]) -> Tensor:
    windows = _windows(pad(x, [(0, 0), (0, 0), *padding]), (weight.shape[2], weight.shape[3]), stride)
    batch, channels, rows, columns, *_ = windows.shape
    if channels != weight.shape[1]:
        raise RuntimeError(f"The input has {channels} channels, but the kernel takes {weight.shape[1]}.")
    flat = p.reshape(transpose(windows, (0, 2, 3, 1, 4, 5)), (batch * rows * columns, -1))
    result = product(flat, p.reshape(weight, (weight.shape[0], -1)), False, True)
    return transpose(p.reshape(result, (batch, rows, columns, -1)), (0, 3, 1, 2))


def max_pool(x: Tensor, kernel: Pair, stride: Pair) -> Tensor:
    """The gradient goes to the first of equal maxima."""
    windows = _windows(x, kernel, stride)
    flat = p.reshape(windows, (*windows.shape[:4], -1))
    return p.gather(flat, (*np.indices(flat.shape[:4], sparse=True), flat.asnumpy().argmax(-1)))
