"""Ops on bounding boxes. A box is a row of left, top, right and bottom, and most ops count both edges as inside."""

import math
from collections.abc import Sequence

import numpy as np

from cellref.core import Array, Tensor, refuse, runtime, wrap
from cellref.core.recording import is_on_tape
from cellref.ops.arguments import tensor_of
from cellref.ops.gradient_limits import flat_in, refuse_values, without_gradient
from cellref.ops.table import Primitive, op

_BOXES = "ms.Tensor([[1.0, 2.0, 9.5, 8.0], [-1.0, 3.0, 6.0, 12.5], [11.0, 0.0, 19.0, 4.0]])"
_OTHERS = "ms.Tensor([[2.0, 1.0, 8.0, 9.0], [5.5, 7.0, 14.0, 11.0], [0.0, 0.0, 3.0, 2.5]])"
_SCALING = "means=(0.0, 0.1, 0.0, -0.1), stds=(0.1, 0.1, 0.2, 0.2)"


def _values(x: Tensor) -> Array:
    return refuse("an op on boxes under to_float") if runtime.autocast else tensor_of(x).asnumpy()


def _rows(boxes: Tensor, width: int = 4) -> Array:
    data = _values(boxes)
    if data.shape[1:] != (width,) or not data.size or data.dtype.kind != "f":
        refuse(f"boxes that are not floats in one or more rows of {width}")
    refuse_values(not np.isfinite(data).all(), "boxes that are not finite")
    return data


def _without_rule(name: str, data: Array, inputs: Sequence[Tensor]) -> Tensor:
    """The real compiler misses the op's gradient rule even where only zeros would reach it."""
    if runtime.compiled and any(map(is_on_tape, inputs)):
        refuse(f"{name} of tensors that compiled code is differentiating")
    return without_gradient(name, data, inputs)


def _stopped(call: str) -> str:
    """A sample in which the op runs under a gradient that does not reach it."""
    return f"= ops.stop_gradient({call}) * number"


def _areas(boxes: Array, edge: int) -> Array:
    return np.asarray((boxes[:, 2] - boxes[:, 0] + edge) * (boxes[:, 3] - boxes[:, 1] + edge))


def _overlaps(rows: Array, columns: Array, edge: int) -> Array:
    sides = np.minimum(rows[:, None, 2:4], columns[:, 2:4]) - np.maximum(rows[:, None, :2], columns[:, :2]) + edge
    return np.asarray(sides[..., 0].clip(0) * sides[..., 1].clip(0))


def _iou(anchor_boxes: Tensor, gt_boxes: Tensor, mode: str) -> Tensor:
    anchors, truths = _rows(anchor_boxes), _rows(gt_boxes)
    with np.errstate(all="ignore"):
        shared, whole = _overlaps(truths, anchors, 1), _areas(truths, 1)[:, None]
        whole = whole + _areas(anchors, 1) - shared if mode == "iou" else whole
        return flat_in(wrap(shared / (whole + 1e-10)), anchor_boxes, gt_boxes)


@op(
    "ops.IOU",
    f"{_BOXES}, {_OTHERS}[:2]",
    f"'iof'; {_BOXES}, {_OTHERS}",
    checks_gradient=False,
)
class IOU(Primitive):
    def __init__(self, mode: str = "iou") -> None:
        self.mode = mode if mode in ("iou", "iof") else refuse(f"IOU with the mode {mode!r}")

    def __call__(self, anchor_boxes: Tensor, gt_boxes: Tensor) -> Tensor:
        return _iou(anchor_boxes, gt_boxes, self.mode)


_AT_EDGES = "ms.Tensor([[0.0, 0.0, 14.0, 12.5], [0.0, 0.0, 14.5, 9.0], [1.0, 1.0, 3.0, 13.0], [-0.5, 1.0, 3.0, 3.0]])"


@op("ops.CheckValid", f"{_AT_EDGES}, ms.Tensor([9.0, 10.0, 1.5])", checks_gradient=False)
def check_valid(boxes: Tensor, image: Tensor) -> Tensor:
    if tensor_of(image).shape != (3,):
        refuse("CheckValid without exactly a height, a width and a ratio")
    rows, (height, width, ratio) = _rows(boxes), _values(image).astype(float)
    inside = (rows[:, :2] >= 0) & (rows[:, 2:] <= np.array([width, height]) * ratio - 1)
    return _without_rule("CheckValid", np.asarray(inside.all(1)), [boxes, image])


def _centres_and_sides(boxes: Array) -> tuple[Array, Array]:
    return (boxes[:, :2] + boxes[:, 2:]) * 0.5, boxes[:, 2:] - boxes[:, :2] + 1


def _paired(anchor_boxes: Tensor, others: Tensor) -> tuple[Array, Array]:
    if tensor_of(anchor_boxes).shape != tensor_of(others).shape:
        refuse("coding boxes without one anchor for each")
    return _rows(anchor_boxes), _rows(others)


def _four(values: Sequence[float]) -> Sequence[float]:
    return values if len(values) == 4 else refuse("coding boxes with other than four means or deviations")


@op(
    "ops.BoundingBoxEncode",
    f"{_BOXES}, {_OTHERS}",
    f"{_SCALING}; {_BOXES}, {_OTHERS}",
    _stopped(f"ops.BoundingBoxEncode({_SCALING})({_BOXES}, {_OTHERS})"),
    checks_gradient=False,
)
class BoundingBoxEncode(Primitive):
    def __init__(self, means: Sequence[float] = (0.0,) * 4, stds: Sequence[float] = (1.0,) * 4) -> None:
        self.means, self.stds = _four(means), _four(stds)

    def __call__(self, anchor_boxes: Tensor, gt_boxes: Tensor) -> Tensor:
        with np.errstate(all="ignore"):
            (centres, sides), (true_centres, true_sides) = map(_centres_and_sides, _paired(anchor_boxes, gt_boxes))
            deltas = np.hstack([(true_centres - centres) / sides, np.log(true_sides / sides)])
            scaled = (deltas - np.array(self.means, deltas.dtype)) / np.array(self.stds, deltas.dtype)
        return _without_rule(self.name, scaled, [anchor_boxes, gt_boxes])


@op(
    "ops.BoundingBoxDecode",
    f"(10, 16); {_BOXES}, floats(3, 4)",
    _stopped(f"ops.BoundingBoxDecode((10, 16), {_SCALING})({_BOXES}, floats(3, 4))"),
    f"(30, 40), {_SCALING}, wh_ratio_clip=0.9; {_BOXES}, floats(3, 4)",
    checks_gradient=False,
)
class BoundingBoxDecode(Primitive):
    def __init__(
        self,
        max_shape: Sequence[int],
        means: Sequence[float] = (0.0,) * 4,
        stds: Sequence[float] = (1.0,) * 4,
        wh_ratio_clip: float = 0.016,
    ) -> None:
        if max_shape is None or len(max_shape) != 2 or min(*max_shape, wh_ratio_clip) <= 0:
            refuse("BoundingBoxDecode without a positive height, width and ratio")
        self.max_shape, self.means, self.stds, self.wh_ratio_clip = max_shape, _four(means), _four(stds), wh_ratio_clip

    def __call__(self, anchor_boxes: Tensor, deltas: Tensor) -> Tensor:
        anchors, scaled = _paired(anchor_boxes, deltas)
        limit, (height, width) = abs(math.log(self.wh_ratio_clip)), self.max_shape
        with np.errstate(all="ignore"):
            moves = scaled * np.array(self.stds, scaled.dtype) + np.array(self.means, scaled.dtype)
            centres, sides = _centres_and_sides(anchors)
            centres, halves = centres + sides * moves[:, :2], sides * np.exp(moves[:, 2:].clip(-limit, limit)) * 0.5
            boxes = np.hstack([centres - halves + 0.5, centres + halves - 0.5])
        return _without_rule(
            self.name, boxes.clip(0, np.array([width, height] * 2, boxes.dtype)), [anchor_boxes, deltas]
        )


def _by_falling_score(scores: Array) -> Array:
    """The real kernel's sorting network, because it decides the order of equal scores."""
    places = np.arange(1 << (len(scores) - 1).bit_length())
    keys, order = np.concatenate([scores, np.full(len(places) - len(scores), np.inf)]), places.copy()
    for stage in range(1, len(places).bit_length()):
        for distance in (1 << bit for bit in reversed(range(stage))):
            low = places[places & distance == 0]
            here, there = keys[order[low]], keys[order[low + distance]]
            low = low[np.where(low & (1 << stage), here < there, here > there)]
            order[low], order[low + distance] = order[low + distance], order[low]
    return order[: len(scores)][::-1]


def _scored(*scores: float) -> str:
    boxes = ([0, 0, 4, 4], [1, 0, 5, 4], [2, 0, 6, 4], [7, 7, 9, 8], [0, 0, 4, 2])
    return f"ms.Tensor({[[*map(float, box), score] for box, score in zip(boxes, scores, strict=True)]})"


@op(
    "ops.NMSWithMask",
    _scored(0.9, 0.8, 0.7, 0.95, 0.1),
    _stopped(f"ops.NMSWithMask(0.3)({_scored(0.2, 0.8, 0.7, 0.5, 0.9)})[0]"),
    f"0.55; {_scored(0.5, 0.5, 0.5, 0.1, 0.5)}",
    f"0.5; {_scored(0.9, 0.1, 0.2, 0.3, 0.8)}",  # The first and the last box overlap by exactly the threshold.
    checks_gradient=False,
)
class NMSWithMask(Primitive):
    def __init__(self, iou_threshold: float = 0.5) -> None:
        self.iou_threshold = iou_threshold

    def __call__(self, scored_boxes: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        rows = _rows(scored_boxes, 5)
        rows, kept = rows[_by_falling_score(rows[:, 4])], np.ones(len(rows), bool)
        with np.errstate(all="ignore"):
            areas = _areas(rows, 0)
            for at in range(len(rows)):
                if kept[at]:
                    shared = _overlaps(rows[at : at + 1], rows[at + 1 :], 0)[0]
                    ratios = shared / (areas[at] + areas[at + 1 :] - shared)
                    kept[at + 1 :] &= ~(ratios > rows.dtype.type(self.iou_threshold))
        boxes, places, mask = (
            _without_rule(self.name, data, [scored_boxes])
            for data in (rows, np.arange(len(rows), dtype=np.int32), kept)
        )
        return boxes, places, mask
