"""Layers. Each construct reads its attributes itself, so that compiled code freezes them as it does a user's."""

import math
from collections.abc import Sequence
from typing import cast

from cellref.cell.cell import Cell
from cellref.core import Parameter, Tensor, holds, refuse, runtime, wrap
from cellref.nn import windows
from cellref.nn.initializers import HeUniform, Init, Uniform, generator, initializer
from cellref.ops import arithmetic, products, reductions
from cellref.ops import primitives as p
from cellref.ops.arguments import Sizes, tensor_of
from cellref.ops.indexing import assign
from cellref.ops.table import TABLE, Primitive
from cellref.profile import MovingVariance


def _positive(**sizes: int) -> None:
    for name, size in sizes.items():
        if type(size) is not int or size <= 0:
            error = ValueError if type(size) is int else TypeError
            raise error(f"{name!r} must be a positive int, but got {size!r}.")


def _op(name: str) -> Primitive:
    """A layer holds its op as an attribute, as in MindSpore."""
    return cast(type[Primitive], TABLE[f"ops.{name}"].member)()


def _unmodelled_text(self: Cell) -> str:
    refuse(f"the text of {type(self).__name__}")


class ReLU(Cell):
    def __init__(self) -> None:
        super().__init__()
        self.relu = _op("ReLU")

    def construct(self, x: Tensor) -> Tensor:
        return arithmetic.relu(x)


class Tanh(Cell):
    def __init__(self) -> None:
        super().__init__()
        self.tanh = _op("Tanh")

    def construct(self, x: Tensor) -> Tensor:
        return arithmetic.tanh(x)


class Sigmoid(Cell):
    def __init__(self) -> None:
        super().__init__()
        self.sigmoid = _op("Sigmoid")

    def construct(self, x: Tensor) -> Tensor:
        return arithmetic.sigmoid(x)


class Identity(Cell):
    def __init__(self) -> None:
        super().__init__()

    def construct(self, x: Tensor) -> Tensor:
        return x


class Softmax(Cell):
    def __init__(self, axis: int = -1) -> None:
        super().__init__()
        self.axis = axis

    def construct(self, x: Tensor) -> Tensor:
        return reductions.softmax(x, self.axis)


class LogSoftmax(Softmax):
    def construct(self, x: Tensor) -> Tensor:
        return reductions.log_softmax(x, self.axis)


class MatMul(Cell):
    def __init__(self) -> None:
        super().__init__()

    def construct(self, x1: Tensor, x2: Tensor) -> Tensor:
        return products.matmul(x1, x2)


class Flatten(Cell):
    def __init__(self) -> None:
        super().__init__()

    def construct(self, x: Tensor) -> Tensor:
        return _flatten(x)


def _flatten(x: Tensor) -> Tensor:
    return p.reshape(x, (x.shape[0], -1)) if tensor_of(x).ndim > 1 else refuse("Flatten of fewer than two axes")


def _weight_and_bias(cell: Cell, shape: tuple[int, ...], weight_init: Init | None, bias_init: Init | None) -> None:
    weight_init = HeUniform(math.sqrt(5)) if weight_init is None else weight_init
    cell.weight = Parameter(initializer(weight_init, shape), name="weight")
    cell.bias = None
    if cell.has_bias:
        bias_init = Uniform(1 / math.sqrt(math.prod(shape[1:]))) if bias_init is None else bias_init
        cell.bias = Parameter(initializer(bias_init, shape[:1]), name="bias")


class Dense(Cell):
    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        weight_init: Init | None = None,
        bias_init: Init | None = None,
        has_bias: bool = True,
        activation: Cell | str | None = None,
    ) -> None:
        super().__init__()
        _positive(in_channels=in_channels, out_channels=out_channels)
        self.in_channels, self.out_channels, self.has_bias = in_channels, out_channels, has_bias
        _weight_and_bias(self, (out_channels, in_channels), weight_init, bias_init)
        named = {"relu": ReLU, "tanh": Tanh, "sigmoid": Sigmoid, "softmax": Softmax}
        if not isinstance(activation, Cell | None) and activation not in named:
            refuse(f"the activation {activation!r}")
        self.activation = named[activation]() if isinstance(activation, str) else activation

    def construct(self, x: Tensor) -> Tensor:
        y = _dense(x, self.weight, self.bias)
        return y if self.activation is None else self.activation(y)

    def extend_repr(self) -> str:
        if self.activation is not None:
            refuse("the text of a Dense layer with an activation")
        return (
            f"input_channels={self.in_channels}, output_channels={self.out_channels}"
            + ", has_bias=True" * self.has_bias
        )


def _dense(x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    if tensor_of(x).ndim < 2 or (x.dtype is not weight.dtype and runtime.autocast is None):
        refuse("Dense on an input of fewer than two axes, or of another dtype than its weight")
    y = products.product(x if x.ndim == 2 else p.reshape(x, (-1, x.shape[-1])), weight, False, True)
    y = y if bias is None else y + bias
    return y if x.ndim == 2 else p.reshape(y, (*x.shape[:-1], -1))


class Conv2d(Cell):
    extend_repr = _unmodelled_text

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
    ) -> None:
        super().__init__()
        _positive(in_channels=in_channels, out_channels=out_channels)
        if pad_mode not in ("same", "valid", "pad") or (pad_mode != "pad" and padding not in (0, (0, 0, 0, 0))):
            raise ValueError("'pad_mode' is 'same', 'valid' or 'pad', and only 'pad' takes a padding.")
        if windows.pair(dilation) != (1, 1) or group != 1 or not (isinstance(padding, int) or len(padding) == 4):
            refuse("Conv2d with dilation, groups or a padding of two numbers")
        self.in_channels, self.out_channels, self.has_bias = in_channels, out_channels, has_bias
        self.kernel_size, self.stride = windows.pair(kernel_size), windows.pair(stride)
        self.pad_mode, self.padding = pad_mode, padding
        _weight_and_bias(self, (out_channels, in_channels, *self.kernel_size), weight_init, bias_init)

    def construct(self, x: Tensor) -> Tensor:
        return _convolve(x, self.weight, self.bias, self.stride, self.pad_mode, self.padding)


def _convolve(
    x: Tensor, weight: Tensor, bias: Tensor | None, stride: windows.Pair, pad_mode: str, padding: Sizes
) -> Tensor:
    if tensor_of(x).ndim != 4 or (x.dtype is not weight.dtype and runtime.autocast is None):
        refuse("Conv2d on an input that is not NCHW, or of another dtype than its weight")
    top, bottom, left, right = (padding,) * 4 if isinstance(padding, int) else padding
    kernel = weight.shape[2], weight.shape[3]
    widths = windows.same_padding(x, kernel, stride) if pad_mode == "same" else [(top, bottom), (left, right)]
    y = windows.convolve(x, weight, stride, widths)
    return y if bias is None else y + p.reshape(bias, (-1, 1, 1))


class MaxPool2d(Cell):
    extend_repr = _unmodelled_text

    def __init__(self, kernel_size: Sizes = 1, stride: Sizes = 1, pad_mode: str = "valid") -> None:
        super().__init__()
        if pad_mode.lower() != "valid":
            refuse(f"MaxPool2d with pad_mode={pad_mode!r}")
        self._window = windows.pair(kernel_size), windows.pair(stride)

    def construct(self, x: Tensor) -> Tensor:
        return windows.max_pool(tensor_of(x), *self._window)


class Pad(Cell):
    def __init__(self, paddings: Sequence[windows.Pair], mode: str = "CONSTANT") -> None:
        super().__init__()
        if mode != "CONSTANT" or not isinstance(paddings, tuple):
            refuse("Pad with another mode than CONSTANT, or paddings that are not a tuple")
        self.paddings = paddings

    def construct(self, x: Tensor) -> Tensor:
        return windows.pad(tensor_of(x), self.paddings)


class Dropout(Cell):
    extend_repr = _unmodelled_text

    def __init__(self, keep_prob: float = 0.5, *, p: float | None = None) -> None:
        super().__init__()
        self._keep = keep_prob if p is None else 1 - p
        if not 0 < self._keep <= 1:
            raise ValueError("The share of elements to keep must be in (0, 1].")

    def construct(self, x: Tensor) -> Tensor:
        return _drop(x, self._keep) if self.training else x


def _drop(x: Tensor, keep: float) -> Tensor:
    if keep == 1 or runtime.is_compiling:
        return tensor_of(x)
    return tensor_of(x) * wrap(((generator().random(x.shape) < keep) / keep).astype(x._data.dtype))


class _BatchNorm(Cell):
    _rank: int
    extend_repr = _unmodelled_text

    def __init__(
        self,
        num_features: int,
        eps: float = 1e-5,
        momentum: float = 0.9,
        affine: bool = True,
        gamma_init: Init = "ones",
        beta_init: Init = "zeros",
        moving_mean_init: Init = "zeros",
        moving_var_init: Init = "ones",
        use_batch_statistics: bool | None = None,
    ) -> None:
        super().__init__()
        _positive(num_features=num_features)
        self.num_features, self.eps, self.use_batch_statistics = num_features, eps, use_batch_statistics
        self.momentum = 1.0 - momentum
        self.moving_mean = Parameter(initializer(moving_mean_init, num_features), name="mean", requires_grad=False)
        self.moving_variance = Parameter(
            initializer(moving_var_init, num_features), name="variance", requires_grad=False
        )
        self.gamma = Parameter(initializer(gamma_init, num_features), name="gamma", requires_grad=affine)
        self.beta = Parameter(initializer(beta_init, num_features), name="beta", requires_grad=affine)

    def construct(self, x: Tensor) -> Tensor:
        from_batch = self.training if self.use_batch_statistics is None else self.use_batch_statistics
        statistics = self.moving_mean, self.moving_variance
        return _normalise(
            x, self._rank, self.gamma, self.beta, statistics, self.eps, self.momentum if from_batch else None
        )


def _normalise(
    x: Tensor, rank: int, gamma: Tensor, beta: Tensor, moving: tuple[Tensor, Tensor], eps: float, update: float | None
) -> Tensor:
    if tensor_of(x).ndim != rank or x.shape[1:2] != gamma.shape or x.dtype is not gamma.dtype or runtime.autocast:
        refuse("BatchNorm on an input of an unusual rank, width or dtype")
    axes, per_channel = (0, *range(2, rank)), (-1, *[1] * (rank - 2))
    if update is None:
        mean, variance = (p.reshape(wrap(statistic._data), per_channel) for statistic in moving)
    else:
        mean = reductions.mean(x, axes, True)
        variance = reductions.mean(arithmetic.square(x - mean), axes, True)
        count = x.size // x.shape[1]
        if count == 1:
            refuse("BatchNorm in training on one value for each channel")
        correction = 1 if runtime.is_compiling or holds(MovingVariance.BIASED) else count / (count - 1)
        for statistic, seen in zip(moving, (mean._data, variance._data * correction), strict=True):
            assign(statistic, wrap((statistic._data * (1 - update) + seen.ravel() * update).astype(seen.dtype)))
    scaled = (x - mean) / arithmetic.sqrt(variance + eps)
    return scaled * p.reshape(gamma, per_channel) + p.reshape(beta, per_channel)


class BatchNorm1d(_BatchNorm):
    _rank = 2


class BatchNorm2d(_BatchNorm):
    _rank = 4
