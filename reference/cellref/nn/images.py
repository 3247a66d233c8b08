"""Layers that resize, crop and rearrange images."""

from collections.abc import Sequence
from typing import NoReturn

from cellref.cell.cell import Cell
from cellref.core import Tensor, refuse, runtime
from cellref.ops import patches, resizing
from cellref.ops import primitives as p
from cellref.ops.arguments import Sizes, tensor_of
from cellref.ops.resizing import IMAGE, Scales
from cellref.ops.table import op, probed


@op(
    "nn.Upsample",
    f"(5, 7); {IMAGE}",
    f"5, mode='nearest'; {IMAGE}",
    f"(5, 7), mode='bilinear'; {IMAGE}",
    f"(5, 7), mode='bicubic'; {IMAGE}",
    f"scale_factor=2.0; {IMAGE}",
    f"scale_factor=2.0, mode='nearest', recompute_scale_factor=True; {IMAGE}",
    f"None, 2.0, 'bilinear', True, True; {IMAGE}",
    f"scale_factor=(2.0, 1.5), mode='area'; {IMAGE}",
)
class Upsample(Cell):
    def __init__(
        self,
        size: Sizes | None = None,
        scale_factor: Scales | None = None,
        mode: str = "nearest",
        align_corners: bool | None = None,
        recompute_scale_factor: bool | None = None,
    ) -> None:
        super().__init__()
        self.size, self.scale_factor, self.mode = size, scale_factor, mode
        self.align_corners, self.recompute_scale_factor = align_corners, recompute_scale_factor

    def construct(self, x: Tensor) -> Tensor:
        return resizing.interpolate(
            probed(self, x), self.size, self.scale_factor, self.mode, self.align_corners, self.recompute_scale_factor
        )


@op(
    "nn.ResizeBilinear",
    f"{IMAGE}, (5, 7)",
    f"{IMAGE}, (5, 7), None, True",
    f"{IMAGE}, scale_factor=2",
    f"{IMAGE}, scale_factor=2, align_corners=True",
    f"True; {IMAGE}, size=(5, 7)",
)
class ResizeBilinear(Cell):
    def __init__(self, half_pixel_centers: bool = False) -> None:
        super().__init__()
        self.half_pixel_centers = half_pixel_centers

    def construct(
        self, x: Tensor, size: Sequence[int] | None = None, scale_factor: int | None = None, align_corners: bool = False
    ) -> Tensor:
        x = probed(self, x, size, scale_factor, align_corners)
        return resizing.resize_bilinear(x, _new_size(x, size, scale_factor), align_corners, self.half_pixel_centers)


def _new_size(x: Tensor, size: Sequence[int] | None, factor: int | None) -> Sequence[int]:
    if size is None and factor is not None:
        return [old * factor for old in x.shape[2:]]
    return size if size is not None and factor is None else refuse("ResizeBilinear without either a size or a factor")


@op("nn.CentralCrop", "0.5; floats(2, 2, 5, 8)", "0.6; floats(1, 10, 4)", f"1.0; {IMAGE}")
class CentralCrop(Cell):
    def __init__(self, central_fraction: float) -> None:
        super().__init__()
        if not 0 < central_fraction <= 1:
            refuse("CentralCrop of a fraction outside (0, 1]")
        self.central_fraction = central_fraction

    def construct(self, image: Tensor) -> Tensor:
        return _middle(probed(self, image), self.central_fraction)


def _middle(image: Tensor, fraction: float) -> Tensor:
    if tensor_of(image).ndim not in (3, 4):
        refuse("CentralCrop of a tensor of other than three or four axes")
    margins = [(size, int((size - size * fraction) / 2)) for size in image.shape[-2:]]
    return image if fraction == 1 else p.gather(image, (..., *(slice(cut, size - cut) for size, cut in margins)))


@op("nn.PixelShuffle", "2; floats(2, 8, 2, 3)")
class PixelShuffle(Cell):
    def __init__(self, upscale_factor: int) -> None:
        super().__init__()
        self.upscale_factor = upscale_factor

    def construct(self, input: Tensor) -> Tensor:
        return patches.pixel_shuffle(probed(self, input), self.upscale_factor)


@op(
    "nn.Unfold",
    f"[1, 2, 2, 1], [1, 1, 1, 1], [1, 1, 1, 1]; {IMAGE}",
    f"(1, 2, 2, 1), (1, 2, 2, 1), (1, 1, 1, 1), 'valid'; {IMAGE}",
    f"[1, 2, 2, 1], [1, 2, 2, 1], [1, 1, 1, 1], 'same'; {IMAGE}",
)
class Unfold(Cell):
    """A network that holds one can be built, but not run on a CPU."""

    def __init__(
        self, ksizes: Sequence[int], strides: Sequence[int], rates: Sequence[int], padding: str = "valid"
    ) -> None:
        super().__init__()
        if any(len(each) != 4 or (each[0], each[3]) != (1, 1) or min(each) < 1 for each in (ksizes, strides, rates)):
            refuse("Unfold whose sizes, strides or rates are not [1, rows, columns, 1]")

    def construct(self, input_x: Tensor) -> NoReturn:
        _lack_kernel(probed(self, input_x))


def _lack_kernel(x: Tensor) -> NoReturn:
    if tensor_of(x).ndim != 4 or runtime.compiled:
        refuse("Unfold of other than four axes, or in compiled code, where it fails only if its result is used")
    raise RuntimeError("Unfold has no kernel for the CPU.")
