"""Ops that read an image between its pixels: over regions of interest, or at learned offsets."""

from collections.abc import Sequence

import numpy as np

from cellref.core import Array, Tensor, refuse, runtime, wrap
from cellref.ops import primitives as p
from cellref.ops.arguments import tensor_of
from cellref.ops.gradient_limits import first_order_only, flat_in, refuse_values, without_gradient
from cellref.ops.products import product
from cellref.ops.shapes import transpose
from cellref.ops.table import Primitive, op

Taps = Sequence[tuple[Array, Tensor]]  # Along one axis: pixels, and the weight of each.


def _taps(position: Tensor, below: Array, above: Array) -> Taps:
    fraction = position - wrap(below.astype(position._data.dtype))
    return (below.astype(int), 1 - fraction), (above.astype(int), fraction)


def _masked(taps: Taps, masks: Sequence[Array], size: int) -> Taps:
    return [
        (pixels.clip(0, size - 1), weight * wrap(mask.astype(weight._data.dtype)))
        for (pixels, weight), mask in zip(taps, masks, strict=True)
    ]


def _read(images: Tensor, image: Array, rows: Taps, columns: Taps) -> Tensor:
    """The channels are the last axis of the images and of the result."""
    refuse_values(not np.isfinite(images.asnumpy()).all(), "reading between pixels that are not finite")
    first, *others = (
        p.gather(images, (image, row, column)) * p.gather(row_weight * column_weight, (..., None))
        for row, row_weight in rows
        for column, column_weight in columns
    )
    return sum(others, first)


def _require_images(x: Tensor, places: Tensor) -> None:
    if tensor_of(x).ndim != 4 or not x.size or not tensor_of(places).size or runtime.autocast:
        refuse("reading regions of a tensor that is empty or has other than four axes, or under to_float")
    refuse_values(not np.isfinite(places.asnumpy()).all(), "regions or offsets that are not finite")


def _image_numbers(numbers: Array, x: Tensor) -> Array:
    refuse_values(not np.isin(numbers, range(len(x))).all(), "a region of an image that the batch does not have")
    return numbers.astype(int).clip(0, len(x) - 1)[:, None, None]


_ROIS = "floats(2, 2, 4, 5), ms.Tensor([[1.0, 1.0, 0.5, 6.0, 5.5], [0.0, -3.0, 2.0, 13.0, 2.5]])"


@op(
    "ops.ROIAlign",
    f"2, 3, 0.5; {_ROIS}",
    f"2, 2, 0.5, 3, 1; {_ROIS}",
    f"3, 2, 0.5, 2, 0; {_ROIS}",
    checks_gradient=False,
)
class ROIAlign(Primitive):
    def __init__(
        self, pooled_height: int, pooled_width: int, spatial_scale: float, sample_num: int = 2, roi_end_mode: int = 1
    ) -> None:
        if min(pooled_height, pooled_width) < 1 or roi_end_mode not in (0, 1):
            refuse("ROIAlign with no bins, or with an unknown end mode")
        self.pooled_height, self.pooled_width, self.spatial_scale = pooled_height, pooled_width, spatial_scale
        self.sample_num, self.roi_end_mode = sample_num, roi_end_mode

    def __call__(self, features: Tensor, rois: Tensor) -> Tensor:
        _require_images(features, rois)
        if rois.shape[1:] != (5,) or self.sample_num < 1:
            refuse("ROIAlign of regions that are not rows of five, or with an adaptive number of samples")
        image, left, top, right, bottom = rois.asnumpy().T[..., None, None]
        refuse_values(
            (np.maximum(abs(left), abs(right)) < 0.001).any(), "ROIAlign of a region that it leaves unwritten"
        )
        rows = self._samples(top, bottom, features.shape[2], np.arange(self.pooled_height * self.sample_num)[:, None])
        columns = self._samples(left, right, features.shape[3], np.arange(self.pooled_width * self.sample_num))
        samples = _read(transpose(features, (0, 2, 3, 1)), _image_numbers(image.ravel(), features), rows, columns)
        bins = p.reshape(
            samples, (len(rois), self.pooled_height, self.sample_num, self.pooled_width, self.sample_num, -1)
        )
        means = transpose(p.reduce_sum(bins, (2, 4), False) / self.sample_num**2, (0, 3, 1, 2))
        if self.roi_end_mode == 0:  # The real gradient ignores the mode.
            return without_gradient("ROIAlign with roi_end_mode=0", means._data, [features, rois])
        return first_order_only(self.name, flat_in(means, rois))

    def _samples(self, start: Array, end: Array, size: int, numbers: Array) -> Taps:
        start, end = start * self.spatial_scale, (end + self.roi_end_mode) * self.spatial_scale
        extent = end - start if self.roi_end_mode else np.maximum(end - start, 1)
        bin_size = extent / (numbers.size // self.sample_num)
        bins, within = np.divmod(numbers.astype(start.dtype), self.sample_num)
        position = start + bins * bin_size + (within + 0.5) * bin_size / self.sample_num
        inside, position = (position >= -1) & (position <= size), position.clip(0, size - 1)
        return _masked(_taps(wrap(position), np.floor(position), np.ceil(position)), [inside, inside], size)


_CROPS = "floats(2, 4, 5, 2), ms.Tensor([[0.1, 0.2, 0.8, 0.7], [0.4, 0.05, 0.9, 0.6]]), ints([1, 0])"
_OUTSIDE = "floats(1, 4, 5, 2), ms.Tensor([[-0.2, 0.9, 0.7, 0.15], [0.3, 0.2, 0.6, 1.3]]), ints([0, 0])"


@op(
    "ops.CropAndResize",
    f"{_CROPS}, (2, 3)",
    f"'bilinear', 1.5; {_OUTSIDE}, (3, 3)",
    f"'bilinear_v2'; {_CROPS}, (3, 4)",
    checks_gradient=False,
)
class CropAndResize(Primitive):
    """The images are NHWC, and a box is top, left, bottom and right as shares of the image."""

    def __init__(self, method: str = "bilinear", extrapolation_value: float = 0.0) -> None:
        if method not in ("bilinear", "bilinear_v2"):
            refuse(f"CropAndResize with the method {method!r}")
        self.method, self.extrapolation_value = method, extrapolation_value

    def __call__(self, x: Tensor, boxes: Tensor, box_index: Tensor, crop_size: Sequence[int]) -> Tensor:
        _require_images(x, boxes)
        if boxes.shape != (*tensor_of(box_index).shape[:1], 4) or box_index.ndim != 1:
            refuse("CropAndResize without rows of four for boxes, and one image number for each")
        if len(crop_size) != 2 or min(crop_size) < 2:  # Older releases give zeros for a single column.
            refuse(f"CropAndResize to the size {crop_size}")
        top, left, bottom, right = (p.gather(boxes, (slice(None), side, None, None)) for side in range(4))
        samples = _whole_pixel_samples if self.method == "bilinear_v2" else self._samples
        rows, rows_inside = samples(top, bottom, x.shape[1], np.arange(crop_size[0], dtype=np.float32)[:, None])
        columns, columns_inside = samples(left, right, x.shape[2], np.arange(crop_size[1], dtype=np.float32))
        crops = _read(p.as_dtype(x, boxes._data.dtype), _image_numbers(box_index.asnumpy(), x), rows, columns)
        crops += wrap(np.where(rows_inside & columns_inside, 0, np.float32(self.extrapolation_value))[..., None])
        if self.method == "bilinear":
            return first_order_only(self.name, crops)
        return without_gradient(f"CropAndResize with the method {self.method}", crops._data, [x, boxes])

    def _samples(self, start: Tensor, end: Tensor, size: int, numbers: Array) -> tuple[Taps, Array]:
        position = start * (size - 1) + wrap(numbers) * ((end - start) * (size - 1) / (numbers.size - 1))
        at = position.asnumpy()
        inside = (at >= 0) & (at <= size - 1)
        return _masked(_taps(position, np.floor(at), np.ceil(at)), [inside, inside], size), inside


def _whole_pixel_samples(start: Tensor, end: Tensor, size: int, numbers: Array) -> tuple[Taps, Array]:
    """The box is cut at whole pixels, and that cut is resized."""
    first, last = np.trunc(start.asnumpy() * size), np.trunc(end.asnumpy() * size)
    extent = np.maximum(last - first + 1, 1)
    position = (first + ((numbers + 0.5) * (extent / numbers.size) - 0.5).clip(0, extent - 1)).clip(0)
    refuse_values((position > size - 1).any(), "CropAndResize with bilinear_v2 of a box that it reads past the image")
    position = position.clip(0, size - 1)
    return _taps(wrap(position), np.floor(position), np.ceil(position)), np.ones(position.shape, bool)


def _zero_padded_samples(position: Tensor, size: int) -> Taps:
    below = np.floor(position.asnumpy())
    taps = _taps(position, below, below + 1)
    return _masked(taps, [(pixels >= 0) & (pixels < size) for pixels, _ in taps], size)


_DEFORMED = "floats(1, 2, 3, 4), floats(3, 2, 2, 2)"


@op(
    "ops.deformable_conv2d",
    f"{_DEFORMED}, floats(1, 24, 2, 4), (2, 2), (1, 1, 2, 1), (1, 1, 0, 1), row, deformable_groups=2, modulated=True",
    f"{_DEFORMED}, floats(1, 12, 2, 3), (2, 2), (1, 1, 1, 1), (0, 0, 0, 0), None, deformable_groups=1, modulated=True",
    f"{_DEFORMED}, floats(1, 12, 2, 2), (2, 2), (1, 1, 1, 1), (0, 0, 0, 0), row, (1, 1, 1, 2)",
)
def deformable_conv2d(
    x: Tensor,
    weight: Tensor,
    offsets: Tensor,
    kernel_size: Sequence[int],
    strides: Sequence[int],
    padding: Sequence[int],
    bias: Tensor | None = None,
    dilations: Sequence[int] = (1, 1, 1, 1),
    groups: int = 1,
    deformable_groups: int = 1,
    modulated: bool = True,
) -> Tensor:
    """The channels of `offsets` are moves right, moves down and factors, each by group and place in the kernel."""
    _require_images(x, offsets)
    batch, channels, height, width = x.shape
    if groups != 1 or not modulated or deformable_groups < 1 or channels % deformable_groups:
        refuse("a deformable convolution that is grouped or not modulated, or whose groups do not divide the channels")
    if any(len(steps) != 4 or tuple(steps[:2]) != (1, 1) or min(steps) < 1 for steps in (strides, dilations)):
        refuse("a deformable convolution whose strides or dilations are not (1, 1, down, across)")
    if (
        tensor_of(weight).shape[1:] != (channels, *kernel_size)
        or weight.ndim != 4
        or len(padding) != 4
        or min(padding) < 0
    ):
        refuse("a deformable convolution whose weight or padding does not fit")
    rows, columns = (
        np.arange(extent)[:, None] * gap + np.arange(-before, size + after - (extent - 1) * gap, step)
        for size, extent, gap, step, before, after in zip(
            (height, width), kernel_size, dilations[2:], strides[2:], padding[::2], padding[1::2], strict=True
        )
    )
    windows = rows.shape[1], columns.shape[1]
    if offsets.shape != (batch, 3 * deformable_groups * len(rows) * len(columns), *windows):
        refuse("a deformable convolution whose offsets do not fit")
    if bias is not None and tensor_of(bias).shape != weight.shape[:1]:
        refuse("a deformable convolution whose bias does not fit")
    parts = p.reshape(offsets, (batch, 3, deformable_groups, *kernel_size, *windows))
    across, down, factors = (p.gather(parts, (slice(None), part)) for part in range(3))
    samples = _read(
        transpose(p.reshape(x, (batch * deformable_groups, -1, height, width)), (0, 2, 3, 1)),
        np.arange(batch * deformable_groups).reshape(batch, -1, 1, 1, 1, 1),
        _zero_padded_samples(down + wrap(rows[:, None, :, None].astype(x._data.dtype)), height),
        _zero_padded_samples(across + wrap(columns[:, None, :].astype(x._data.dtype)), width),
    )
    samples = first_order_only("a deformable convolution", samples * p.gather(factors, (..., None)))
    patches = p.reshape(transpose(samples, (0, 1, 6, 2, 3, 4, 5)), (batch, -1, windows[0] * windows[1]))
    result = p.reshape(product(p.reshape(weight, (len(weight), -1)), patches, False, False), (batch, -1, *windows))
    return result if bias is None else result + p.reshape(bias, (-1, 1, 1))
