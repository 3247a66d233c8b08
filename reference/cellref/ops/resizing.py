"""Resizing, one axis at a time. Positions are computed in single precision, because that decides the nearest pixel."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from cellref.core import Array, Tensor, refuse
from cellref.ops import primitives as p
from cellref.ops.arguments import Sizes, tensor_of
from cellref.ops.gradient_limits import first_order_only, refuse_values
from cellref.ops.primitives import Apply, Shape
from cellref.ops.table import Primitive, op

Scales = float | Sequence[float]
_CUBIC_STEPS = 1024  # The real kernel looks its weights up in a table.


def _positions(old: int, new: int, align_corners: bool, centred: bool) -> Array:
    """Where each new pixel lies among the old ones."""
    step = np.float32((old - 1) / (new - 1) if align_corners and new > 1 else old / new)
    pixels = np.arange(new, dtype=np.float32)
    return (pixels + 0.5) * step - 0.5 if centred else pixels * step


def _matrix(old: int, pixels: Array, weights: Array) -> Array:
    """Row i sums the old pixels in row i of `pixels`. One that lies outside stands for the one at the edge."""
    matrix = np.zeros((len(pixels), old))
    np.add.at(matrix, (np.arange(len(pixels))[:, None], pixels.clip(0, old - 1)), weights)
    return matrix


def _linear(old: int, new: int, align_corners: bool, centred: bool) -> Array:
    fraction, below = np.modf(_positions(old, new, align_corners, centred).clip(0))
    return _matrix(old, below.astype(int)[:, None] + [0, 1], np.stack([1 - fraction, fraction], 1))


def _along_line(old: int, new: int, align_corners: bool, centred: bool) -> Array:
    """A line that shrinks to one pixel gives its first, and not its middle."""
    return _linear(old, new, align_corners, centred and new > 1)


def _cubic(old: int, new: int, align_corners: bool, centred: bool) -> Array:
    below, fraction = np.divmod(_positions(old, new, align_corners, centred), 1)
    around = np.arange(-1, 3)
    pixels, a = below.astype(int)[:, None] + around, -0.5 if centred else -0.75
    d = np.abs(np.rint(fraction * _CUBIC_STEPS)[:, None] / _CUBIC_STEPS - around)
    weights = np.where(d <= 1, (a + 2) * d**3 - (a + 3) * d**2 + 1, a * (d - 1) * (d - 2) ** 2)
    if centred:
        weights *= (pixels >= 0) & (pixels < old)
        weights /= weights.sum(1, keepdims=True)
    return _matrix(old, pixels, weights)


def _area(old: int, new: int, align_corners: bool, centred: bool) -> Array:
    start, pixels = np.arange(new)[:, None] * old, np.arange(old)
    covered = (pixels >= start // new) & (pixels * new < start + old)
    return np.asarray(covered / covered.sum(1, keepdims=True))


def _weigh_axes(data: Array, matrices: Sequence[Array]) -> Array:
    refuse_values(not np.isfinite(data).all(), "resizing values that are not finite")
    result = data.astype(np.promote_types(data.dtype, np.float32), copy=False)
    *rows, columns = (matrix.astype(result.dtype) for matrix in matrices)
    result = result @ columns.T
    return np.asarray(rows[0] @ result if rows else result, data.dtype)


_weigh: Apply = p.unary(
    "resize", p.quiet(_weigh_axes), lambda g, out, x, matrices: _weigh(g, [m.T for m in matrices]), takes=p.FLOATS
)


def _axes(x: Tensor, size: Sizes) -> list[tuple[int, int]]:
    """The old and the new size of each axis after the batch and the channels."""
    if tensor_of(x).ndim not in (3, 4) or not x.size:
        refuse("resizing an empty tensor, or one of other than three or four axes")
    sizes = (size,) * (x.ndim - 2) if isinstance(size, int) else tuple(size)
    if len(sizes) != x.ndim - 2 or not all(type(new) is int and new > 0 for new in sizes):
        refuse(f"resizing a tensor of {x.ndim} axes to {size}")
    return list(zip(x.shape[2:], sizes, strict=True))


def _blend(
    x: Tensor, size: Sizes, weights: Callable[[int, int, bool, bool], Array], align_corners: bool, centred: bool
) -> Tensor:
    if align_corners and centred:
        refuse("resizing with both align_corners and half_pixel_centers")
    matrices = [weights(old, new, align_corners, centred) for old, new in _axes(x, size)]
    return first_order_only("resizing", _weigh(x, matrices))


def _pick(x: Tensor, positions: Sequence[Array]) -> Tensor:
    pixels = [np.floor(at).astype(int).clip(0, old - 1) for at, old in zip(positions, x.shape[2:], strict=True)]
    return first_order_only("resizing", p.gather(x, (..., *np.ix_(*pixels))))


def _nearest(x: Tensor, size: Sizes, align_corners: bool) -> Tensor:
    rounding = 0.5 if align_corners else 0
    return _pick(x, [_positions(*axis, align_corners, False).astype(float) + rounding for axis in _axes(x, size)])


def _of_rank(x: Tensor, rank: int) -> Tensor:
    return x if tensor_of(x).ndim == rank else refuse(f"this kind of resizing on a tensor of {x.ndim} axes")


def _scales(x: Tensor, scale_factor: Scales) -> Sequence[float]:
    scales = scale_factor if isinstance(scale_factor, Sequence) else [scale_factor] * (tensor_of(x).ndim - 2)
    return scales if len(scales) == x.ndim - 2 else refuse("scale factors that are not one for each axis")


def _scaled(x: Tensor, scale_factor: Scales) -> Shape:
    axes = list(zip(x.shape[2:], _scales(x, scale_factor), strict=True))
    sizes = tuple(math.floor(old * scale) for old, scale in axes)
    in_single = (np.float32(scale) for _, scale in axes)
    for (old, _), scale, new in zip(axes, in_single, sizes, strict=True):
        if math.floor(old * scale) != new or math.floor(old * float(scale)) != new:
            refuse("a scale factor whose result depends on the precision of the product")
    return sizes


IMAGE = "floats(2, 2, 3, 4)"
_LINE = "floats(1, 2, 4)"
_ROUNDED = "floats(1, 1, 26, 2)"  # On the way to 22 rows, one position falls just short of a pixel.


@op(
    "ops.interpolate",
    f"{IMAGE}, (5, 3)",
    f"{IMAGE}, (5, 1), mode='bilinear'",
    f"{_ROUNDED}, 22, mode='nearest'",
    f"{IMAGE}, (2, 7), None, 'bilinear', True, None",
    f"{IMAGE}, (1, 4), None, 'bilinear', True, None",
    f"{IMAGE}, (5, 3), mode='bicubic', align_corners=True",
    f"{IMAGE}, scale_factor=(2.0, 0.5), mode='area'",
    f"{IMAGE}, scale_factor=1.5, recompute_scale_factor=True",
    f"{IMAGE}, scale_factor=2.0",
    f"{_LINE}, (7,)",
    f"{_LINE}, 7, mode='linear'",
    f"{_LINE}, 1, mode='linear', align_corners=False",
    f"{_LINE}, 3, mode='area'",
    f"{_LINE}, 2, mode='area'",
)
def interpolate(
    x: Tensor,
    size: Sizes | None = None,
    scale_factor: Scales | None = None,
    mode: str = "nearest",
    align_corners: bool | None = None,
    recompute_scale_factor: bool | None = None,
) -> Tensor:
    if size is None and scale_factor is not None:
        if not recompute_scale_factor and mode != "area" and tensor_of(x).ndim < 5:
            raise ValueError(f"interpolate() in the {mode} mode takes a scale factor only with recompute_scale_factor.")
        size = _scaled(x, scale_factor)
    elif size is None or scale_factor is not None or recompute_scale_factor:
        refuse("interpolate() without exactly one of a size and a scale factor")
    if mode == "nearest" and align_corners is None:
        return _nearest(x, size, False)
    if mode == "area" and align_corners is None:
        if tensor_of(x).ndim == 3 and x._data.dtype == np.float64:
            refuse("the area mode on a line of float64")
        if x.ndim == 3 and any(old % new for old, new in _axes(x, size)):
            raise ValueError("In the area mode, the new length of a line must divide the old one.")
        return _blend(x, size, _area, False, False)
    if mode not in ("linear", "bilinear", "bicubic"):
        refuse(f"interpolate() with mode={mode!r} and align_corners={align_corners}")
    weights = {"linear": _along_line, "bilinear": _linear, "bicubic": _cubic}[mode]
    return _blend(_of_rank(x, 3 if mode == "linear" else 4), size, weights, bool(align_corners), not align_corners)


@op(
    "mint.nn.functional.interpolate",
    f"{_ROUNDED}, (22, 3)",
    f"{_LINE}, 7, mode='nearest'",
    f"{IMAGE}, scale_factor=2.0",
    f"{IMAGE}, scale_factor=(1.5, 0.8), mode='nearest'",
)
def _mint_interpolate(
    x: Tensor, size: Sizes | None = None, scale_factor: Scales | None = None, mode: str = "nearest"
) -> Tensor:
    """Only the nearest mode has a CPU kernel."""
    if mode == "nearest" and size is not None and scale_factor is None:
        return _nearest(x, size, False)
    if mode != "nearest" or size is not None or scale_factor is None:
        refuse("mint's interpolate() in another mode than nearest, or without either a size or a scale factor")
    axes = zip(_axes(x, _scaled(x, scale_factor)), _scales(x, scale_factor), strict=True)
    if any(new in (old, 2 * old) and new != old * scale for (old, new), scale in axes):
        refuse("a scale factor that keeps or doubles a size only after rounding")
    steps = zip(_scaled(x, scale_factor), _scales(x, scale_factor), strict=True)
    return _pick(x, [np.arange(new, dtype=np.float32) * np.float32(1 / scale) for new, scale in steps])


@op("ops.ResizeNearestNeighbor", f"(22, 3); {_ROUNDED}", f"(5, 7), True; {IMAGE}", f"(1, 2), True; {IMAGE}")
class ResizeNearestNeighbor(Primitive):
    def __init__(self, size: Sequence[int], align_corners: bool = False) -> None:
        self.size, self.align_corners = size, align_corners

    def __call__(self, x: Tensor) -> Tensor:
        return _nearest(_of_rank(x, 4), self.size, self.align_corners)


def resize_bilinear(x: Tensor, size: Sizes, align_corners: bool, half_pixel_centers: bool) -> Tensor:
    return _blend(_of_rank(x, 4), size, _linear, align_corners, half_pixel_centers)


@op("ops.ResizeBilinear", f"(5, 3); {IMAGE}", f"(5, 7), True; {IMAGE}", f"(5, 7), False, True; {IMAGE}")
class ResizeBilinear(Primitive):
    def __init__(self, size: Sequence[int], align_corners: bool = False, half_pixel_centers: bool = False) -> None:
        self.size, self.align_corners, self.half_pixel_centers = size, align_corners, half_pixel_centers

    def __call__(self, x: Tensor) -> Tensor:
        return resize_bilinear(x, self.size, self.align_corners, self.half_pixel_centers)


@op("ops.ResizeBilinearV2", f"{IMAGE}, (5, 3)", f"True; {IMAGE}, (5, 7)", f"False, True; {IMAGE}, (5, 7)")
class ResizeBilinearV2(Primitive):
    def __init__(self, align_corners: bool = False, half_pixel_centers: bool = False) -> None:
        self.align_corners, self.half_pixel_centers = align_corners, half_pixel_centers

    def __call__(self, x: Tensor, size: Sequence[int]) -> Tensor:
        return resize_bilinear(x, size, self.align_corners, self.half_pixel_centers)
