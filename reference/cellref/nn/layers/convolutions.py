"""Convolutions and their transposes."""

from dataclasses import dataclass, replace

from cellref.cell.cell import Cell
from cellref.core import Tensor, refuse
from cellref.core.dtypes import DType
from cellref.nn.initializers import Init
from cellref.nn.layers.dense import bias_add
from cellref.nn.layers.padding import pad_constant
from cellref.nn.layers.settings import FLOAT32, add_weights, like_weight, per_axis, positive
from cellref.ops import primitives as p
from cellref.ops.arguments import Sizes, tensor_of
from cellref.ops.primitives import Shape
from cellref.ops.table import Primitive, op, probed
from cellref.ops.windows import Window, convolve, convolve_transposed


@dataclass(frozen=True)
class Convolution:
    window: Window
    pad_mode: str
    groups: int
    channels: int  # the length of the weight's first axis

    @classmethod
    def of(
        cls, channels: int, extent: Shape, stride: Sizes, mode: str, padding: Sizes, dilation: Sizes, groups: int
    ) -> "Convolution":
        rank = len(extent)
        ends = per_axis(padding, 2 * rank, least=0)
        if mode not in ("same", "valid", "pad") or (mode != "pad" and any(ends)):
            raise ValueError("'pad_mode' is 'same', 'valid' or 'pad', and only 'pad' takes a padding.")
        positive(group=groups)
        if rank == 3 and groups != 1:
            refuse("a convolution in groups on three axes")
        widths = tuple(zip(ends[::2], ends[1::2], strict=True))
        return cls(Window(extent, per_axis(stride, rank), per_axis(dilation, rank), widths), mode, groups, channels)

    def _window_on(self, sizes: Shape) -> Window:
        return replace(self.window, padding=self.window.same_padding(sizes)) if self.pad_mode == "same" else self.window

    def _check(self, x: Tensor, weight: Tensor) -> None:
        like_weight(x, weight, "a convolution")
        fits = (weight.shape[0], *weight.shape[2:]) == (self.channels, *self.window.extent)
        if x.ndim != weight.ndim or not fits or self.channels % self.groups:
            refuse(f"a convolution of an input of shape {x.shape} with a weight of shape {weight.shape}")

    def __call__(self, x: Tensor, weight: Tensor) -> Tensor:
        self._check(x, weight)
        if x.shape[1] != weight.shape[1] * self.groups:
            raise RuntimeError(f"The input has {x.shape[1]} channels, but the kernel takes {weight.shape[1]}.")
        return convolve(x, weight, self._window_on(x.shape[2:]), self.groups)

    def transposed(self, x: Tensor, weight: Tensor, shape: Shape | None = None) -> Tensor:
        self._check(x, weight)
        whole = x.shape[0], weight.shape[1] * self.groups, *(self._grown(x.shape[2:]) if shape is None else shape[2:])
        window = self._window_on(whole[2:])
        if (self.channels, *window.places(whole[2:])) != x.shape[1:] or shape not in (None, whole):
            refuse(f"a transposed convolution from the shape {x.shape} to {shape or whole}")
        return convolve_transposed(x, weight, window, self.groups, whole)

    def _grown(self, sizes: Shape) -> list[int]:
        axes = zip(sizes, self.window.stride, self.window.reach, self.window.padding, strict=True)
        return [
            size * step + {"same": 0, "valid": max(reach - step, 0), "pad": reach - step - sum(ends)}[self.pad_mode]
            for size, step, reach, ends in axes
        ]


class _Layer(Cell):
    """The 1-D layers are 2-D ones with one row, as in MindSpore."""

    _axes = 2
    _is_transposed = False

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Sizes,
        stride: Sizes = 1,
        pad_mode: str = "same",
        padding: Sizes = 0,
        dilation: Sizes = 1,
        group: int = 1,
        has_bias: bool = False,
        weight_init: Init | None = None,
        bias_init: Init | None = None,
        *,
        dtype: DType = FLOAT32,
    ) -> None:
        super().__init__()
        positive(in_channels=in_channels, out_channels=out_channels, group=group)
        if in_channels % group or out_channels % group:
            raise ValueError("The numbers of channels must be multiples of 'group'.")
        self.in_channels, self.out_channels, self.group, self.has_bias = in_channels, out_channels, group, has_bias
        row = (1,) * (self._axes == 1)
        self.kernel_size, self.stride, self.dilation = (
            row + per_axis(sizes, self._axes) for sizes in (kernel_size, stride, dilation)
        )
        self.pad_mode, self.padding = (
            pad_mode,
            (0, 0, padding, padding) if row and isinstance(padding, int) else padding,
        )
        first, second = (in_channels, out_channels) if self._is_transposed else (out_channels, in_channels)
        self._convolution = Convolution.of(
            first, self.kernel_size, self.stride, pad_mode, self.padding, self.dilation, group
        )
        if row and isinstance(weight_init, Tensor):
            refuse("a 1-D convolution that starts from a tensor")
        add_weights(self, (first, second // group, *self.kernel_size), out_channels, weight_init, bias_init, dtype)

    def construct(self, x: Tensor) -> Tensor:
        return self._convolve(probed(self, x), self.weight, self.bias if self.has_bias else None)

    def _convolve(self, x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
        if tensor_of(x).ndim != self._axes + 2:
            refuse(f"{type(self).__name__} of an input of shape {x.shape}")
        rows = p.reshape(x, (*x.shape[:2], 1, -1)) if self._axes == 1 else x
        y = self._convolution.transposed(rows, weight) if self._is_transposed else self._convolution(rows, weight)
        y = y if bias is None else bias_add(y, bias)
        return p.reshape(y, (*y.shape[:2], -1)) if self._axes == 1 else y


_IMAGES = "floats(2, 4, 5, 6)"
_PLANAR = [
    f"4, 2, 3, 2, has_bias=True; {_IMAGES}",
    f"4, 6, (2, 3), (2, 1), 'valid', group=2; {_IMAGES}",
    f"4, 4, 3, 2, 'pad', 1, group=4, dtype=ms.float32; {_IMAGES}",
    f"4, 2, 1, 3, 'same', 0, 1, 1, False; {_IMAGES}",
    f"4, 2, 3, 1, 'pad', (1, 0, 2, 1), dilation=(2, 1); {_IMAGES}",
    f"4, 8, 2, dilation=3, group=4; {_IMAGES}",
]
_LINEAR = [
    "4, 2, 3, 2, has_bias=True; floats(2, 4, 6)",
    "4, 6, 2, 3, 'valid', group=2; floats(2, 4, 7)",
    "4, 4, 3, 1, 'pad', 1, 2, 4; floats(2, 4, 6)",
    "4, 2, 2, 1, 'same', dilation=3; floats(2, 4, 6)",
]


@op("nn.Conv2d", *_PLANAR)
class Conv2d(_Layer):
    pass


@op("nn.Conv1d", *_LINEAR)
class Conv1d(_Layer):
    _axes = 1


_SOLID = [
    "2, 3, 2, 2, has_bias=True; floats(2, 2, 3, 4, 5)",
    "2, 2, (1, 2, 3), (1, 2, 1), 'valid'; floats(1, 2, 3, 4, 5)",
    "2, 2, 3, 1, 'pad', (1, 1, 0, 0, 2, 2), (1, 1, 2); floats(1, 2, 3, 4, 5)",
    "2, 2, 3, 2, 'pad', 1, 1, 1; floats(1, 2, 3, 4, 5)",
]


@op("nn.Conv3d", *_SOLID)
class Conv3d(_Layer):
    _axes = 3


@op("nn.Conv3dTranspose", *_SOLID)
class Conv3dTranspose(_Layer):
    _axes, _is_transposed = 3, True

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Sizes,
        stride: Sizes = 1,
        pad_mode: str = "same",
        padding: Sizes = 0,
        dilation: Sizes = 1,
        group: int = 1,
        *,
        has_bias: bool = False,
        weight_init: Init | None = None,
        bias_init: Init | None = None,
    ) -> None:
        sizes = in_channels, out_channels, kernel_size, stride
        super().__init__(*sizes, pad_mode, padding, dilation, group, has_bias, weight_init, bias_init)


@op("nn.Conv1dTranspose", *_LINEAR)
class Conv1dTranspose(_Layer):
    _axes, _is_transposed = 1, True


@op(
    "nn.Conv2dTranspose",
    *_PLANAR[:3],
    f"4, 2, 1, 3, 'valid', 0; {_IMAGES}",
    f"4, 2, 4, 2, 'pad', (1, 0, 2, 1), dilation=2, has_bias=False; {_IMAGES}",
    f"4, 2, 3, 2, 'pad', 1, output_padding=1, has_bias=True; {_IMAGES}",
)
class Conv2dTranspose(_Layer):
    _is_transposed = True

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Sizes,
        stride: Sizes = 1,
        pad_mode: str = "same",
        padding: Sizes = 0,
        *,
        output_padding: Sizes = 0,
        dilation: Sizes = 1,
        group: int = 1,
        has_bias: bool = False,
        weight_init: Init | None = None,
        bias_init: Init | None = None,
        dtype: DType = FLOAT32,
    ) -> None:
        sizes = in_channels, out_channels, kernel_size, stride
        super().__init__(*sizes, pad_mode, padding, dilation, group, has_bias, weight_init, bias_init, dtype=dtype)
        self._extra = per_axis(output_padding, 2, least=0)
        if any(self._extra) and (pad_mode != "pad" or max(self._extra) >= min(self.stride)):
            refuse("an output_padding outside the mode 'pad', or as large as the stride")

    def _convolve(self, x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
        """The extra rows and columns are zeros, without the bias."""
        y = super()._convolve(x, weight, bias)
        return pad_constant(y, [(0, extra) for extra in self._extra]) if any(self._extra) else y


_KERNELS = f"{_IMAGES}, floats(2, 4, 3, 3)"


@op(
    "ops.Conv2D",
    f"2, 3; {_KERNELS}",
    f"2, (3, 3), 1, 'same', 0, (2, 1); {_KERNELS}",
    f"4, 3, pad_mode='pad', pad=(1, 0, 2, 1), stride=2, dilation=2, group=4; {_IMAGES}, floats(4, 1, 3, 3)",
)
class Conv2D(Primitive):
    def __init__(
        self,
        out_channel: int,
        kernel_size: Sizes,
        mode: int = 1,
        pad_mode: str = "valid",
        pad: Sizes = 0,
        stride: Sizes = 1,
        dilation: Sizes = 1,
        group: int = 1,
    ) -> None:
        if mode != 1:
            refuse("a convolution with another mode than 1")
        self._convolution = Convolution.of(
            out_channel, per_axis(kernel_size, 2), stride, pad_mode, pad, dilation, group
        )

    def __call__(self, x: Tensor, weight: Tensor) -> Tensor:
        return self._convolution(x, weight)


@op(
    "ops.Conv2DTranspose",
    "2, 3; floats(1, 2, 3, 4), floats(2, 4, 3, 3), (1, 4, 5, 6)",
    "2, (3, 3), 'same', stride=2; floats(1, 2, 3, 3), floats(2, 4, 3, 3), (1, 4, 5, 6)",
    "2, 3, 'pad', 1, stride=2, dilation=1, group=2; floats(1, 2, 3, 3), floats(2, 2, 3, 3), (1, 4, 5, 6)",
)
class Conv2DTranspose(Primitive):
    def __init__(
        self,
        out_channel: int,
        kernel_size: Sizes,
        pad_mode: str = "valid",
        pad: Sizes = 0,
        *,
        stride: Sizes = 1,
        dilation: Sizes = 1,
        group: int = 1,
    ) -> None:
        self._convolution = Convolution.of(
            out_channel, per_axis(kernel_size, 2), stride, pad_mode, pad, dilation, group
        )

    def __call__(self, x: Tensor, weight: Tensor, shape: Shape) -> Tensor:
        return self._convolution.transposed(x, weight, tuple(shape))


@op(
    "ops.conv2d",
    _KERNELS,
    f"{_KERNELS}, bias=floats(2), stride=(2, 1), pad_mode='same'",
    f"{_IMAGES}, floats(4, 1, 3, 3), stride=2, pad_mode='pad', padding=1, dilation=2, groups=4",
    f"{_KERNELS}, pad_mode='pad', padding=(1, 2)",
)
def conv2d(
    x: Tensor,
    weight: Tensor,
    *,
    bias: Tensor | None = None,
    stride: Sizes = 1,
    pad_mode: str = "valid",
    padding: Sizes = 0,
    dilation: Sizes = 1,
    groups: int = 1,
) -> Tensor:
    rows, columns = per_axis(padding, 2, least=0)
    channels, _, *extent = tensor_of(weight).shape if weight.ndim == 4 else refuse("conv2d() without a 4-D weight")
    ends = rows, rows, columns, columns
    y = Convolution.of(channels, tuple(extent), stride, pad_mode, ends, dilation, groups)(x, weight)
    return y if bias is None else bias_add(y, bias)
