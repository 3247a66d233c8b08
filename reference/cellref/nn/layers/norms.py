"""Normalisation."""

from collections.abc import Sequence

from cellref.cell.cell import Cell
from cellref.core import Parameter, Tensor, holds, refuse, runtime, wrap
from cellref.core.dtypes import DType
from cellref.nn.initializers import Init, initializer
from cellref.nn.layers.settings import FLOAT32, positive, rank_of
from cellref.ops import primitives as p
from cellref.ops.arguments import axis_of, filled
from cellref.ops.arithmetic import square
from cellref.ops.elementary import rsqrt
from cellref.ops.indexing import assign
from cellref.ops.primitives import Shape
from cellref.ops.reductions import mean
from cellref.ops.table import Primitive, op, probed
from cellref.profile import MovingVariance


def _require_alike(x: Tensor, gamma: Tensor, beta: Tensor, shape: Shape) -> None:
    if runtime.autocast or any((each.shape, each.dtype) != (shape, filled(x).dtype) for each in (gamma, beta)):
        refuse("normalisation under to_float, or of an input whose width or dtype is not that of the weights")


def _moments(x: Tensor, axes: Shape) -> tuple[Tensor, Tensor, Tensor]:
    """The distances from the mean, the mean and the variance."""
    centred = x - (centre := mean(x, axes, True))
    return centred, centre, mean(square(centred), axes, True)


def _per_channel(weight: Tensor, x: Tensor) -> Tensor:
    return p.reshape(weight, (-1, *[1] * (x.ndim - 2)))


def _batch_norm(
    x: Tensor, gamma: Tensor, beta: Tensor, moving: tuple[Tensor, Tensor], eps: float, update: float | None
) -> Tensor:
    _require_alike(x, gamma, beta, x.shape[1:2])
    if update is None:
        centre, variance = (_per_channel(wrap(statistic._data), x) for statistic in moving)
        centred = x - centre
    else:
        axes, count = (0, *range(2, x.ndim)), x.size // x.shape[1]
        if count == 1:
            refuse("BatchNorm in training on one value for each channel")
        centred, centre, variance = _moments(x, axes)
        correction = 1 if runtime.is_compiling or holds(MovingVariance.BIASED) else count / (count - 1)
        for statistic, seen in zip(moving, (centre._data, variance._data * correction), strict=True):
            assign(statistic, wrap((statistic._data * (1 - update) + seen.ravel() * update).astype(seen.dtype)))
    return centred * (rsqrt(variance + eps) * _per_channel(gamma, x)) + _per_channel(beta, x)


class _BatchNorm(Cell):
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
        positive(num_features=num_features)
        if not (0 <= momentum <= 1 and 0 < eps <= 1):
            refuse("BatchNorm with a momentum or an eps outside 0 to 1")
        self.num_features, self.eps, self.use_batch_statistics = num_features, eps, use_batch_statistics
        self.momentum = 1.0 - momentum
        self._eps, self._update = eps, 1.0 - momentum
        self.moving_mean = Parameter(initializer(moving_mean_init, num_features), name="mean", requires_grad=False)
        self.moving_variance = Parameter(
            initializer(moving_var_init, num_features), name="variance", requires_grad=False
        )
        self.gamma = Parameter(initializer(gamma_init, num_features), name="gamma", requires_grad=affine)
        self.beta = Parameter(initializer(beta_init, num_features), name="beta", requires_grad=affine)

    def construct(self, x: Tensor) -> Tensor:
        from_batch = self.training if self.use_batch_statistics is None else self.use_batch_statistics
        probed(self, x, rank_of(x), from_batch)
        moving = self.moving_mean, self.moving_variance
        return _batch_norm(x, self.gamma, self.beta, moving, self._eps, self._update if from_batch else None)


def _batch_samples(x: str) -> list[str]:
    settings = "2, 0.01, 0.8, True, use_batch_statistics=True"
    return [f"2; {x}", f"training: 2, momentum=0.8; {x}", f"{settings}; {x}"]


@op("nn.BatchNorm1d", *_batch_samples("tall"), "2; floats(2, 2, 3)", "training: 2; floats(2, 2, 3)")
class BatchNorm1d(_BatchNorm):
    pass


@op("nn.BatchNorm2d", *_batch_samples("floats(2, 2, 2, 3)"))
class BatchNorm2d(_BatchNorm):
    pass


def _with_depth_in_rows(x: Tensor) -> Tensor:
    return p.reshape(x, (*x.shape[:2], -1, x.shape[4])) if filled(x).ndim == 5 else refuse("BatchNorm3d without 5 axes")


@op("nn.BatchNorm3d", *_batch_samples("floats(2, 2, 2, 2, 3)"))
class BatchNorm3d(Cell):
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
        starts = gamma_init, beta_init, moving_mean_init, moving_var_init
        self.bn2d = BatchNorm2d(num_features, eps, momentum, affine, *starts, use_batch_statistics)

    def construct(self, x: Tensor) -> Tensor:
        return p.reshape(self.bn2d(_with_depth_in_rows(probed(self, x))), x.shape)


@op("ops.LayerNorm", "; x, row, floats(3)", "2, 2, 0.01; image, x, y", checks_gradient=False)
class LayerNormOp(Primitive):
    """It also gives the mean and the variance, through which no gradient passes."""

    def __init__(self, begin_norm_axis: int = 1, begin_params_axis: int = 1, epsilon: float = 1e-7) -> None:
        self._settings = begin_norm_axis, begin_params_axis, epsilon

    def __call__(self, x: Tensor, gamma: Tensor, beta: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        return _layer_norm(x, gamma, beta, *self._settings)


LayerNormOp.__name__ = "LayerNorm"


def _layer_norm(
    x: Tensor, gamma: Tensor, beta: Tensor, first: int, first_weighted: int, eps: float
) -> tuple[Tensor, Tensor, Tensor]:
    if min(first, first_weighted) < -1:
        refuse("LayerNorm from an axis below -1")
    first, first_weighted = (axis_of(axis, filled(x).ndim) for axis in (first, first_weighted))
    _require_alike(x, gamma, beta, x.shape[first_weighted:])
    if first != first_weighted:
        refuse("LayerNorm whose weights span other axes than its statistics")
    centred, centre, variance = _moments(x, tuple(range(first, x.ndim)))
    return centred * rsqrt(variance + eps) * gamma + beta, wrap(centre._data), wrap(variance._data)


@op(
    "nn.LayerNorm",
    "(3,); image",
    "(2, 3), 2, 2, epsilon=0.01, dtype=ms.float32; image",
    "(3,), epsilon=1e-05; x",
    "(3,), -1, -1; row",
    "(3,); ms.Tensor([[0.001, 0.0, -0.0005]])",
)
class LayerNorm(Cell):
    def __init__(
        self,
        normalized_shape: Sequence[int],
        begin_norm_axis: int = -1,
        begin_params_axis: int = -1,
        gamma_init: Init = "ones",
        beta_init: Init = "zeros",
        epsilon: float = 1e-7,
        dtype: DType = FLOAT32,
    ) -> None:
        super().__init__()
        if not isinstance(normalized_shape, tuple | list):
            raise TypeError(f"'normalized_shape' must be a tuple or a list, but got {normalized_shape!r}.")
        self.normalized_shape, self.epsilon = normalized_shape, epsilon
        self.begin_norm_axis, self.begin_params_axis = begin_norm_axis, begin_params_axis
        self.layer_norm = LayerNormOp(begin_norm_axis, begin_params_axis, epsilon)
        self.gamma = Parameter(initializer(gamma_init, normalized_shape, dtype), name="gamma")
        self.beta = Parameter(initializer(beta_init, normalized_shape, dtype), name="beta")

    def construct(self, input_x: Tensor) -> Tensor:
        return self.layer_norm(probed(self, input_x), self.gamma, self.beta)[0]


def _group_norm(x: Tensor, gamma: Tensor, beta: Tensor, groups: int, eps: float) -> Tensor:
    _require_alike(x, gamma, beta, x.shape[1:2])
    centred, _, variance = _moments(p.reshape(x, (x.shape[0], groups, -1)), (2,))
    return p.reshape(centred * rsqrt(variance + eps), x.shape) * _per_channel(gamma, x) + _per_channel(beta, x)


@op(
    "nn.GroupNorm", "2, 4; floats(2, 4, 2, 3)", "1, 2, 0.01, True; image", "2, 4; floats(2, 4, 3)", "2, 6; floats(2, 6)"
)
class GroupNorm(Cell):
    def __init__(
        self,
        num_groups: int,
        num_channels: int,
        eps: float = 1e-5,
        affine: bool = True,
        gamma_init: Init = "ones",
        beta_init: Init = "zeros",
    ) -> None:
        super().__init__()
        positive(num_groups=num_groups, num_channels=num_channels)
        if num_channels % num_groups:
            raise ValueError("'num_channels' must be a multiple of 'num_groups'.")
        self.num_groups, self.num_channels, self.eps, self.affine = num_groups, num_channels, eps, affine
        self.gamma = Parameter(initializer(gamma_init, num_channels), name="gamma", requires_grad=affine)
        self.beta = Parameter(initializer(beta_init, num_channels), name="beta", requires_grad=affine)

    def construct(self, x: Tensor) -> Tensor:
        return _group_norm(probed(self, x, rank_of(x)), self.gamma, self.beta, self.num_groups, self.eps)
