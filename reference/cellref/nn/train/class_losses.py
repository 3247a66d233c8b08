"""Losses that choose one class among several."""

import math

import numpy as np

from cellref.core import Array, Tensor, holds, refuse, wrap
from cellref.nn.train.reducing import checked_reduction, constant, each_way, reduced, require_first_order, total
from cellref.ops import primitives as p
from cellref.ops.reductions import log_softmax
from cellref.ops.table import op
from cellref.profile import ScoreShift, SmoothingTerm

_SMALLEST_LOG = math.log(np.finfo(np.float32).tiny)
SCORES, CLASSES, WEIGHTS = "floats(4, 3)", "ints([2, 0, 1, 2])", "ms.Tensor([0.5, 2.0, 1.25])"
_IGNORING = "ints([2, -100, 1, 2])"
_SHARES = f"{SCORES}, positives(4, 3)"
_BY_CLASS = (
    f"{SCORES}, {CLASSES}",
    f"{SCORES}, {_IGNORING}",
    *each_way(f"{SCORES}, {CLASSES}, None, -100, {{}}, 0.1"),
    *each_way(f"{SCORES}, {CLASSES}, {WEIGHTS}, 1, {{}}, 0.1"),
    f"{SCORES}, {_IGNORING}, label_smoothing=0.2",
    f"{SCORES}, {CLASSES}, {WEIGHTS}",
    "floats(2, 3, 2), ints([[0, 2], [1, 1]]), reduction='none'",
    f"floats(2, 3, 1, 2), ints([[[0, 2]], [[255, 1]]]), {WEIGHTS}, 255",
)


def _along_classes(weight: Tensor, scores: Tensor) -> Tensor:
    if weight.shape != scores.shape[1:2]:
        refuse("class weights that are not one for each class")
    return p.reshape(weight, (-1, *[1] * (scores.ndim - 2)))


def _checked(scores: Tensor, smoothing: float) -> Tensor:
    if scores.ndim < 2 or scores.shape[1] < 2 or not 0 <= smoothing <= 1:
        refuse("a loss without a batch of at least two classes, or with a smoothing outside [0, 1]")
    return scores


@op("ops.nll_loss", *_BY_CLASS)
def nll_loss(
    logs: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    ignore_index: int = -100,
    reduction: str = "mean",
    smoothing: float = 0.0,
) -> Tensor:
    count, classes = _checked(logs, smoothing).shape[1], target.asnumpy()
    counts = classes != ignore_index
    if classes.shape != logs.shape[:1] + logs.shape[2:] or not ((classes >= 0) & (classes < count) | ~counts).all():
        refuse("labels that are not one class number within range for each sample")
    chosen = np.where(counts, classes, 0)
    weighted = logs if weight is None else logs * _along_classes(weight, logs)
    first, *others = np.ix_(*map(np.arange, classes.shape))
    losses = -_kept(p.gather(weighted, (first, chosen, *others)), counts)
    mass = _kept(
        wrap(np.ones(classes.shape, logs._data.dtype)) if weight is None else p.gather(weight, (chosen,)), counts
    )
    result = total(losses) / total(mass) if checked_reduction(reduction) == "mean" else reduced(losses, reduction)
    if not np.isfinite(logs.asnumpy()).all():
        refuse("a class loss of infinite log-probabilities, which its term for smoothing turns into nan")
    if not smoothing:
        return result
    is_weighted = holds(SmoothingTerm.WEIGHTED)
    spread = -_kept(p.reduce_sum(weighted if is_weighted else logs, (1,), False), counts)
    spread = total(spread) / total(mass) if is_weighted and reduction == "mean" else reduced(spread, reduction)
    return result * (1 - smoothing) + spread * (smoothing / count)


def _kept(x: Tensor, counts: Array) -> Tensor:
    return x * wrap(counts.astype(x._data.dtype))


@op(
    "ops.cross_entropy",
    *_BY_CLASS,
    _SHARES,
    *each_way(f"{_SHARES}, None, -100, {{}}, 0.1"),
    f"{_SHARES}, {WEIGHTS}, -100, 'mean', 0.1",
    "floats(2, 3, 2), positives(2, 3, 2)",
)
def cross_entropy(
    scores: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    ignore_index: int = -100,
    reduction: str = "mean",
    smoothing: float = 0.0,
) -> Tensor:
    logs = log_softmax(_checked(scores, smoothing), 1)
    if -np.ptp(scores.asnumpy().max(1)) < _SMALLEST_LOG and holds(ScoreShift.SHARED):
        refuse("a cross entropy of rows so far apart that this release underflows")
    if target._data.dtype.kind != "f":
        return nll_loss(logs, target, weight, ignore_index, reduction, smoothing)
    if target.shape != scores.shape:
        refuse("probabilities of classes that are not of the scores' shape")
    terms = logs * (target * (1 - smoothing) + smoothing / scores.shape[1] if smoothing else target)
    terms = terms if weight is None else terms * _along_classes(weight, scores)
    return reduced(-p.reduce_sum(terms, (1,), False), reduction)


def _softmax_loss(scores: Array, shares: Array, logs: Array) -> Array:
    return np.asarray(-(shares * logs).sum(1))


def _surplus(shares: Array, logs: Array) -> Tensor:
    return wrap(np.exp(logs) - shares)


# The gradient is the true one only where each row of labels sums to 1.
_fused: p.Apply = p.binary(
    "softmax_cross_entropy",
    _softmax_loss,
    lambda g, out, x, y, logs: p.reshape(g, (-1, 1)) * _surplus(y.asnumpy(), logs),
    None,
    takes=p.FLOATS,
)


@op("ops.SoftmaxCrossEntropyWithLogits", _SHARES, checks_gradient=False)
def softmax_cross_entropy(scores: Tensor, shares: Tensor) -> tuple[Tensor, Tensor]:
    """The loss of each row, and its gradient."""
    if scores.ndim != 2 or scores.shape != shares.shape or scores.size == 0:
        refuse("a softmax cross entropy of anything but two matrices of one shape")
    require_first_order(scores)
    logs = log_softmax(constant(scores), 1).asnumpy()
    if (logs[shares.asnumpy() != 0] < _SMALLEST_LOG).any():
        refuse("a softmax cross entropy where a label's probability underflows, which kernels treat in several ways")
    return _fused(scores, shares, logs), _surplus(shares.asnumpy().astype(logs.dtype), logs)


def one_hot_like(scores: Tensor, classes: Tensor) -> Tensor:
    numbers = classes.asnumpy()
    if (
        scores.ndim != 2
        or numbers.shape != scores.shape[:1]
        or not ((numbers >= 0) & (numbers < scores.shape[1])).all()
    ):
        refuse("labels that are not one class number within range for each row")
    return wrap((numbers[:, None] == np.arange(scores.shape[1])).astype(np.float32))
