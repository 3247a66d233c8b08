"""Connectionist temporal classification: the loss of a labelling, summed over all its alignments with the frames."""

from typing import NoReturn, cast

import numpy as np

from cellref.core import Array, Tensor, refuse, runtime, storage, wrap
from cellref.ops import primitives as p
from cellref.ops.arguments import tensor_of
from cellref.ops.gradient_limits import first_order_only, flat_in, without_gradient
from cellref.ops.table import Primitive, op

_LEAST_LOG = -80  # Below this, the real kernel's single-precision probabilities lose their digits.
_ENDS_EARLY = "CTCLoss of a sequence that ends early, past which the real kernel leaves the gradient unwritten"


class _Unwritten(storage.Unreadable):
    def __array__(self, *_: object, **__: object) -> NoReturn:
        refuse(f"the second result of {_ENDS_EARLY}")


def _arriving(emitted: Array, states: Array) -> Array:
    """For each frame and state, the log probability of all paths that come to it, before it emits."""
    may_skip = np.concatenate([[False, False], states[2:] != states[:-2]])[: len(states)]
    total = np.full(emitted.shape, -np.inf)
    total[0, :2] = 0
    for frame in range(1, len(emitted)):
        before = np.concatenate([[-np.inf, -np.inf], total[frame - 1] + emitted[frame - 1]])
        total[frame] = np.logaddexp.reduce([before[2:], before[1:-1], np.where(may_skip, before[:-2], -np.inf)])
    return total


def _loss_and_slope(logits: Array, labels: Array) -> tuple[float, Array]:
    blank = logits.shape[1] - 1
    count = int((labels < blank).sum())
    if not count or (labels < 0).any() or (labels[:count] >= blank).any():
        refuse("CTCLoss of a sequence without labels, or of a label that is negative or follows a blank")
    if count + (np.diff(labels[:count]) == 0).sum() > len(logits):
        refuse("CTCLoss of labels that need more frames than there are")
    log_probabilities = logits - np.logaddexp.reduce(logits, 1, keepdims=True)
    if not (np.minimum(log_probabilities, logits) > _LEAST_LOG).all():
        refuse("CTCLoss of probabilities that single precision cannot hold")
    states = np.full(2 * count + 1, blank)
    states[1::2] = labels[:count]
    emitted = log_probabilities[:, states]
    through = _arriving(emitted, states) + emitted + _arriving(emitted[::-1, ::-1], states[::-1])[::-1, ::-1]
    likelihood = np.logaddexp.reduce(through[0])
    return -likelihood, np.exp(log_probabilities) - np.exp(through - likelihood) @ np.eye(blank + 1)[states]


_loss = p.unary(
    "ctc_loss",
    lambda logits, losses, slopes: losses,
    lambda g, out, logits, losses, slopes: p.reshape(g, (-1, 1)) * wrap(slopes),
    takes=p.FLOATS,
)
_LABELS = "ms.Tensor([[0, 0], [0, 1], [1, 0], [1, 1]]), ints([1, 1, 0, 2])"


@op(
    "ops.CTCLoss",
    f"floats(4, 2, 3), {_LABELS}, ints([4, 4])",
    f"ctc_merge_repeated=True; floats(4, 2, 4), {_LABELS}, ints([4, 4])",
    f"= ops.stop_gradient(ops.CTCLoss()(floats(4, 2, 4), {_LABELS}, ints([3, 2]))[0])",
    checks_gradient=False,
)
class CTCLoss(Primitive):
    """The last class is the blank, which may also pad the labels."""

    def __init__(self, preprocess_collapse_repeated: bool = False, ctc_merge_repeated: bool = True) -> None:
        if preprocess_collapse_repeated or not ctc_merge_repeated:
            refuse("CTCLoss that collapses repeated labels, or does not merge repeated frames")
        self.preprocess_collapse_repeated, self.ctc_merge_repeated = preprocess_collapse_repeated, ctc_merge_repeated

    def __call__(self, x: Tensor, places: Tensor, labels: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        if tensor_of(x).ndim != 3 or len(x) < 2 or tensor_of(lengths).shape != x.shape[1:2] or runtime.autocast:
            refuse("CTCLoss without two frames or more and a length for each sequence, or under to_float")
        if tensor_of(labels).ndim != 1 or tensor_of(places).shape != (labels.size, 2) or not (x.size and labels.size):
            refuse("CTCLoss of nothing, or without a sequence and a place for each label")
        losses, slopes = np.zeros(x.shape[1], x._data.dtype), np.zeros(x.shape, x._data.dtype)
        if not runtime.is_compiling:
            owners = places.asnumpy()[:, 0]
            if (np.diff(owners) < 0).any() or owners[0] < 0 or owners[-1] >= len(losses):
                refuse("CTCLoss of labels that are not in the order of their sequences")
            for at, length in enumerate(lengths.asnumpy()):
                if not 1 < length <= len(x):
                    refuse("CTCLoss of a sequence of fewer than two frames, or of more than there are")
                frames = x.asnumpy()[:length, at].astype(float)
                losses[at], slopes[:length, at] = _loss_and_slope(frames, labels.asnumpy()[owners == at])
            if (lengths.asnumpy() < len(x)).any():
                return without_gradient(_ENDS_EARLY, losses, [x]), wrap(cast(Array, _Unwritten(slopes)))
        return first_order_only(self.name, _loss(x, losses, slopes)), flat_in(wrap(slopes), x)
