"""Ops that move blocks of pixels into the channels, or back."""

import numpy as np

from cellref.core import Tensor, refuse
from cellref.ops import primitives as p
from cellref.ops.arguments import Sizes, tensor_of
from cellref.ops.gradient_limits import first_order_only
from cellref.ops.primitives import Shape
from cellref.ops.shapes import transpose
from cellref.ops.table import Primitive, op


def _batch(x: Tensor) -> Tensor:
    return x if tensor_of(x).ndim == 4 else refuse("an image op on a tensor that is not NCHW")


def _into_space(x: Tensor, block: int, *, channels_first: bool) -> Tensor:
    if tensor_of(x).ndim < 3 or not x.size or block < 1 or x.shape[-3] % block**2:
        refuse(f"spreading the channels of a tensor of shape {x.shape} over blocks of {block} pixels")
    channels, height, width = x.shape[-3] // block**2, *x.shape[-2:]
    depth = (channels, block, block) if channels_first else (block, block, channels)
    order = (0, 1, 4, 2, 5, 3) if channels_first else (0, 3, 4, 1, 5, 2)
    moved = transpose(p.reshape(x, (-1, *depth, height, width)), order)
    return p.reshape(moved, (*x.shape[:-3], channels, height * block, width * block))


@op("ops.pixel_shuffle", "floats(2, 8, 2, 3), 2", "floats(9, 1, 2), 3")
def pixel_shuffle(x: Tensor, upscale_factor: int) -> Tensor:
    return _into_space(x, upscale_factor, channels_first=True)


@op("ops.DepthToSpace", "2; floats(2, 8, 2, 3)")
class DepthToSpace(Primitive):
    def __init__(self, block_size: int) -> None:
        self.block_size = block_size if block_size > 1 else refuse("a block of fewer than two pixels")

    def __call__(self, x: Tensor) -> Tensor:
        return _into_space(_batch(x), self.block_size, channels_first=False)


def _pair(value: Sizes, least: int) -> Shape:
    both = (value, value) if isinstance(value, int) else tuple(value)
    return both if len(both) == 2 and min(both) >= least else refuse(f"unfold() with the setting {value!r}")


@op(
    "ops.unfold",
    "floats(2, 2, 3, 4), 2",
    "floats(1, 2, 4, 5), 3, padding=1, stride=2",
    "floats(1, 2, 4, 5), 2, 2, 1, 1",
    "floats(1, 2, 4, 5), (2, 3), (2, 1), (1, 0), (1, 2)",
)
def unfold(x: Tensor, kernel_size: Sizes, dilation: Sizes = 1, padding: Sizes = 0, stride: Sizes = 1) -> Tensor:
    (batch, channels, height, width), (top, left) = _batch(x).shape, _pair(padding, 0)
    padded = height + 2 * top, width + 2 * left
    rows, columns = (
        np.arange(extent)[:, None] * gap + np.arange(0, size - (extent - 1) * gap, step)
        for size, extent, gap, step in zip(
            padded, _pair(kernel_size, 1), _pair(dilation, 1), _pair(stride, 1), strict=True
        )
    )
    if not (x.size and rows.size and columns.size):
        refuse("unfold() where no window fits")
    framed = p.scatter(x, (..., slice(top, top + height), slice(left, left + width)), (batch, channels, *padded))
    windows = p.gather(framed, (..., rows[:, None, :, None], columns[None, :, None, :]))
    return first_order_only("unfold", p.reshape(windows, (batch, -1, rows.shape[1] * columns.shape[1])))
