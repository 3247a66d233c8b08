"""Losses that compare a prediction with its target element by element."""

import numpy as np

from cellref.core import Array, Tensor, dtypes, holds, refuse, wrap
from cellref.nn.train.reducing import checked_reduction, constant, each_way, reduced, require_first_order
from cellref.ops import primitives as p
from cellref.ops.arithmetic import absolute, square
from cellref.ops.table import Primitive, op
from cellref.profile import BceLabelGradient

SHARES = "ms.Tensor([[0.2, 1.0, 0.6], [0.0, 0.7, 0.45]])"
CHANCES = "positive / 2.5"
_SATURATED = 8
_EPSILON = np.float32(1e-12)


def _in_float32(losses: Tensor, reduction: str) -> Tensor:
    return p.as_dtype(reduced(p.as_dtype(losses, dtypes.FLOAT32), reduction), losses._data.dtype)


@op("ops.mse_loss", "x, y", "x, row", *each_way("x, y, {}"))
def mse_loss(x: Tensor, target: Tensor, reduction: str = "mean") -> Tensor:
    return _in_float32(square(x - target), reduction)


@op("ops.l1_loss", "x, y", "x, row", *each_way("x, y, {}"))
def l1_loss(x: Tensor, target: Tensor, reduction: str = "mean") -> Tensor:
    return _in_float32(absolute(x - target), reduction)


def _fused(name: str, kernel: p.Kernel, *slopes: p.Kernel | None) -> p.Apply:
    """Each slope is a kernel too, with the same arguments, so there is no second derivative."""

    def rule(slope: p.Kernel) -> p.Apply:
        return lambda g, out, x, y, *settings: g * wrap(p.quiet(slope)(x.asnumpy(), y.asnumpy(), *settings))

    primitive = p.binary(name, p.quiet(kernel), *(slope and rule(slope) for slope in slopes), takes=p.FLOATS)

    def apply(x: Tensor, y: Tensor, *settings: object) -> Tensor:
        if x.shape != y.shape:
            refuse(f"{name} of tensors of different shapes")
        require_first_order(x, y)
        return primitive(x, y, *settings)

    return apply


def _smooth_l1(x: Array, y: Array, beta: float) -> Array:
    gap = np.abs(x - y)
    losses: Array = np.where(gap < beta, gap * gap / (2 * beta), gap - beta / 2)
    return losses


_smooth = _fused(
    "smooth_l1_loss",
    _smooth_l1,
    lambda x, y, beta: np.clip((x - y) / beta, -1, 1),
    lambda x, y, beta: np.clip((y - x) / beta, -1, 1),
)


@op("ops.smooth_l1_loss", "x, y", *each_way("x, y, 1.5, {}"), checks_gradient=False)
def smooth_l1_loss(x: Tensor, target: Tensor, beta: float = 1.0, reduction: str = "none") -> Tensor:
    return reduced(_smooth(x, target, float(beta)), reduction) if beta > 0 else refuse("a beta that is not positive")


@op("ops.SmoothL1Loss", "x, y", *each_way("1.5, {}; x, y"), checks_gradient=False)
class SmoothL1Loss(Primitive):
    def __init__(self, beta: float = 1.0, reduction: str = "none") -> None:
        self.beta, self.reduction = beta, reduction

    def __call__(self, x: Tensor, target: Tensor) -> Tensor:
        return smooth_l1_loss(x, target, self.beta, self.reduction)


def _log_sigmoid(x: Array) -> Array:
    return np.asarray(-np.logaddexp(np.zeros_like(x), -x))


def _logit_loss(x: Array, y: Array, positive: Array) -> Array:
    return np.asarray(-(positive * y * _log_sigmoid(x) + (1 - y) * _log_sigmoid(-x)), x.dtype)


def _towards_share(x: Array, y: Array, positive: Array) -> Array:
    if (np.abs(x) > _SATURATED).any():
        refuse("the gradient towards the labels of large logits, where the release's sigmoid rounds to 1")
    return np.asarray(_log_sigmoid(-x) - positive * _log_sigmoid(x), x.dtype)


_of_logits = _fused(
    "cross entropy with logits",
    _logit_loss,
    lambda x, y, positive: np.asarray((positive * y + 1 - y) * np.exp(_log_sigmoid(x)) - positive * y, x.dtype),
    _towards_share,
)


def _spread_over(x: Tensor, weight: Tensor | None) -> Array:
    values = np.ones((), x._data.dtype) if weight is None else weight.asnumpy()
    fits = values.ndim <= x.ndim and all(own in (1, size) for own, size in zip(values.shape[::-1], x.shape[::-1]))  # noqa: B905
    return values if fits else refuse("weights that do not broadcast to the prediction's shape")


@op("ops.SigmoidCrossEntropyWithLogits", f"x, {SHARES}", f"x * 60, {SHARES}", "x, positive", checks_gradient=False)
def _sigmoid_cross_entropy(x: Tensor, target: Tensor) -> Tensor:
    return _of_logits(x, constant(target), _spread_over(x, None))


@op(
    "ops.binary_cross_entropy_with_logits",
    f"x, {CHANCES}",
    *each_way(f"x, {CHANCES}, None, None, {{}}"),
    *each_way(f"x, {CHANCES}, positive, positives(3), {{}}"),
    f"x * 60, {SHARES}, positives(3), positive",
    f"x, {SHARES}, positive",
    f"x, {SHARES}, pos_weight=positive",
    checks_gradient=False,
)
def binary_cross_entropy_with_logits(
    x: Tensor, target: Tensor, weight: Tensor | None = None, pos_weight: Tensor | None = None, reduction: str = "mean"
) -> Tensor:
    return reduced(_of_logits(x, target, _spread_over(x, pos_weight)) * wrap(_spread_over(x, weight)), reduction)


@op("ops.BCEWithLogitsLoss", *each_way(f"{{}}; x, {SHARES}, positive, positives(3)"), checks_gradient=False)
class BCEWithLogitsLoss(Primitive):
    def __init__(self, reduction: str = "mean") -> None:
        self.reduction = checked_reduction(reduction)

    def __call__(self, x: Tensor, target: Tensor, weight: Tensor, pos_weight: Tensor) -> Tensor:
        return binary_cross_entropy_with_logits(x, target, weight, pos_weight, self.reduction)


def _towards_label(x: Array, y: Array) -> Array:
    return np.asarray(np.log((1 - x) / x)) if holds(BceLabelGradient.GIVEN) else np.zeros_like(y)


_of_chances = _fused(
    "binary cross entropy",
    lambda x, y: -(y * np.log(x + _EPSILON) + (1 - y) * np.log(1 - x + _EPSILON)),
    lambda x, y: (x - y) / np.maximum(x * (1 - x), _EPSILON),
    _towards_label,
)


@op(
    "ops.binary_cross_entropy",
    f"{CHANCES}, {SHARES}",
    f"{SHARES}, ms.Tensor([[1.0, 0.0, 1.0], [1.0, 0.0, 0.0]]), None, 'none'",
    *each_way(f"{CHANCES}, positives(2, 3) / 3, positive, {{}}"),
    checks_gradient=False,
)
def binary_cross_entropy(x: Tensor, target: Tensor, weight: Tensor | None = None, reduction: str = "mean") -> Tensor:
    if not ((x.asnumpy() >= 0) & (x.asnumpy() <= 1)).all() or (weight is not None and weight.shape != x.shape):
        refuse("a binary cross entropy of values outside [0, 1], or with weights of another shape")
    return reduced(_of_chances(x, target) * wrap(_spread_over(x, weight)), reduction)


@op(
    "ops.BinaryCrossEntropy",
    f"{CHANCES}, {SHARES}, None",
    *each_way(f"{{}}; {CHANCES}, {SHARES}, positive"),
    checks_gradient=False,
)
class BinaryCrossEntropy(Primitive):
    def __init__(self, reduction: str = "mean") -> None:
        self.reduction = checked_reduction(reduction)

    def __call__(self, x: Tensor, target: Tensor, weight: Tensor | None = None) -> Tensor:
        return binary_cross_entropy(x, target, weight, self.reduction)


_divergence = _fused("kl_div", lambda x, y: np.where(y > 0, y * (np.log(y) - x), 0), lambda x, y: -y, None)


@op("ops.kl_div", f"x, {SHARES}", "x, positive, 'batchmean'", *each_way("x, positive, {}"), checks_gradient=False)
def kl_div(logs: Tensor, target: Tensor, reduction: str = "mean") -> Tensor:
    if logs.ndim == 0 or not (target.asnumpy() >= 0).all() or not np.isfinite(logs.asnumpy()).all():
        refuse("a divergence of 0-d tensors, of infinite logarithms, or towards negative probabilities")
    losses = _divergence(logs, target)
    return reduced(losses, "sum") / logs.shape[0] if reduction == "batchmean" else reduced(losses, reduction)


@op("ops.KLDivLoss", "x, positive", "'batchmean'; x, positive", *each_way("{}; x, positive"), checks_gradient=False)
class KLDivLoss(Primitive):
    def __init__(self, reduction: str = "mean") -> None:
        self.reduction = reduction

    def __call__(self, logs: Tensor, target: Tensor) -> Tensor:
        return kl_div(logs, target, self.reduction)
