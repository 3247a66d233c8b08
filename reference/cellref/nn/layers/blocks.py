"""A layer with its batch normalisation and its activation."""

from cellref.cell.cell import Cell
from cellref.core import Tensor, refuse
from cellref.nn.initializers import Init
from cellref.nn.layers.activations import LeakyReLU, get_activation
from cellref.nn.layers.convolutions import Conv2d
from cellref.nn.layers.dense import Dense
from cellref.nn.layers.norms import BatchNorm1d, BatchNorm2d
from cellref.ops.arguments import Sizes
from cellref.ops.table import op, probed


class _Block(Cell):
    def _add(self, norm: Cell | None, activation: Cell | str | None, alpha: float) -> None:
        self.has_bn, self.has_act = norm is not None, activation is not None
        if norm is not None:
            self.batchnorm = norm
        if isinstance(activation, str):
            activation = LeakyReLU(alpha) if activation == "leakyrelu" else get_activation(activation)
        self.activation = activation if isinstance(activation, Cell | None) else refuse("an activation that is no Cell")

    def construct(self, x: Tensor) -> Tensor:
        x = self.conv(probed(self, x)) if self._convolves else self.dense(probed(self, x))
        x = self.batchnorm(x) if self.has_bn else x
        return self.activation(x) if self.has_act else x  # type: ignore[misc, no-any-return]


@op(
    "nn.Conv2dBnAct",
    "2, 2, 1, 1, 'same', 0, 1, 1, has_bn=True, activation='relu'; image",
    "training: 2, 3, (2, 2), 2, 'pad', 1, has_bias=True, has_bn=True, momentum=0.9, eps=0.01, activation='leakyrelu', "
    "alpha=0.1; image",
    "2, 2, 1, pad_mode='valid', activation='relu6'; image",
    "2, 2, 1; image",
)
class Conv2dBnAct(_Block):
    _convolves = True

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
        weight_init: Init = "normal",
        bias_init: Init = "zeros",
        has_bn: bool = False,
        momentum: float = 0.997,
        eps: float = 1e-5,
        activation: Cell | str | None = None,
        alpha: float = 0.2,
    ) -> None:
        super().__init__()
        sizes = in_channels, out_channels, kernel_size, stride
        self.conv = Conv2d(*sizes, pad_mode, padding, dilation, group, has_bias, weight_init, bias_init)
        self._add(BatchNorm2d(out_channels, eps, momentum) if has_bn else None, activation, alpha)


@op("nn.DenseBnAct", "3, 2; x", "3, 2, has_bias=True, has_bn=True, momentum=0.8, eps=0.01, activation='relu'; x")
class DenseBnAct(_Block):
    _convolves = False

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        weight_init: Init = "normal",
        bias_init: Init = "zeros",
        has_bias: bool = True,
        has_bn: bool = False,
        momentum: float = 0.9,
        eps: float = 1e-5,
        activation: Cell | str | None = None,
        alpha: float = 0.2,
    ) -> None:
        super().__init__()
        self.dense = Dense(in_channels, out_channels, weight_init, bias_init, has_bias)
        self._add(BatchNorm1d(out_channels, eps, momentum) if has_bn else None, activation, alpha)
