"""Losses as cells, and their base as users derive from it."""

from cellref.cell.cell import Cell
from cellref.core import Parameter, Tensor, dtypes, refuse
from cellref.nn.train import class_losses, pointwise_losses
from cellref.nn.train.class_losses import CLASSES, SCORES, WEIGHTS
from cellref.nn.train.pointwise_losses import CHANCES, SHARES
from cellref.nn.train.reducing import checked_reduction, each_way, reduced
from cellref.nn.train.settings import operator, require_type, settings_of
from cellref.ops import primitives as p
from cellref.ops.arithmetic import absolute, square
from cellref.ops.table import export, op, probed


@export("nn.LossBase")
class LossBase(Cell):
    def __init__(self, reduction: str = "mean") -> None:
        super().__init__()
        self.average, self.reduce = checked_reduction(reduction) != "sum", reduction != "none"
        self.reduce_mean, self.reduce_sum = operator("ReduceMean"), operator("ReduceSum")
        self.mul, self.cast = operator("Mul"), operator("Cast")

    def get_axis(self, x: Tensor) -> tuple[int, ...]:
        return tuple(range(x.ndim))

    def get_loss(self, x: Tensor, weights: Tensor | float = 1.0) -> Tensor:
        if not isinstance(x, Tensor) or x._data.dtype.kind != "f" or not isinstance(weights, Tensor | int | float):
            refuse("get_loss of anything but a float tensor, with a tensor or a number for weights")
        if type(self).get_axis is not LossBase.get_axis:
            refuse("get_loss in a class with a get_axis of its own")
        losses = p.as_dtype(x, dtypes.FLOAT32)
        if isinstance(weights, Tensor) or weights != 1:
            losses = losses * (p.as_dtype(weights, dtypes.FLOAT32) if isinstance(weights, Tensor) else weights)
        if settings_of(self).reduce:
            losses = reduced(losses, "mean" if settings_of(self).average else "sum")
        return p.as_dtype(losses, x._data.dtype)

    def construct(self, logits: Tensor, labels: Tensor) -> Tensor:
        raise NotImplementedError


_PAIRS = ("x, y", "x, row", "x, labels", *each_way("{}; x, y"))


@op("nn.MSELoss", *_PAIRS)
class MSELoss(LossBase):
    def construct(self, logits: Tensor, labels: Tensor) -> Tensor:
        return self.get_loss(square(probed(self, logits, labels) - labels))


@op("nn.L1Loss", *_PAIRS)
class L1Loss(LossBase):
    def construct(self, logits: Tensor, labels: Tensor) -> Tensor:
        return self.get_loss(absolute(probed(self, logits, labels) - labels))


@op("nn.MAELoss", *_PAIRS)
class MAELoss(LossBase):
    construct = L1Loss.construct


@op("nn.SmoothL1Loss", "x, y", *each_way("1.5, {}; x, y"), checks_gradient=False)
class SmoothL1Loss(LossBase):
    def __init__(self, beta: float = 1.0, reduction: str = "none") -> None:
        super().__init__(reduction)
        self.beta, self.reduction = self._settings = beta, reduction

    def construct(self, logits: Tensor, labels: Tensor) -> Tensor:
        return pointwise_losses.smooth_l1_loss(probed(self, logits, labels), labels, *self._settings)


@op(
    "nn.BCELoss",
    f"{CHANCES}, {SHARES}",
    *each_way(f"None, {{}}; {CHANCES}, {SHARES}"),
    *each_way(f"{SHARES}, {{}}; {CHANCES}, positives(2, 3) / 3"),
    checks_gradient=False,
)
class BCELoss(LossBase):
    def __init__(self, weight: Tensor | None = None, reduction: str = "mean") -> None:
        super().__init__(reduction)
        self.weight, self.reduction = weight, reduction

    def construct(self, logits: Tensor, labels: Tensor) -> Tensor:
        return pointwise_losses.binary_cross_entropy(probed(self, logits, labels), labels, self.weight, self.reduction)


@op(
    "nn.BCEWithLogitsLoss",
    f"x, {CHANCES}",
    *each_way(f"{{}}; x, {SHARES}"),
    *each_way(f"{{}}, {SHARES}, {WEIGHTS}; x, {CHANCES}"),
    f"weight={WEIGHTS}; x, {SHARES}",
    f"pos_weight={WEIGHTS}; x, {SHARES}",
    checks_gradient=False,
)
class BCEWithLogitsLoss(LossBase):
    def __init__(self, reduction: str = "mean", weight: Tensor | None = None, pos_weight: Tensor | None = None) -> None:
        super().__init__()
        if isinstance(weight, Parameter) or isinstance(pos_weight, Parameter):
            raise TypeError("The weights of BCEWithLogitsLoss cannot be Parameters.")
        self.reduction, self.weight, self.pos_weight = reduction, weight, pos_weight

    def construct(self, logits: Tensor, labels: Tensor) -> Tensor:
        settings = self.weight, self.pos_weight, self.reduction
        return pointwise_losses.binary_cross_entropy_with_logits(probed(self, logits, labels), labels, *settings)


@op("nn.KLDivLoss", f"x, {SHARES}", "'batchmean'; x, positive", *each_way("{}; x, positive"), checks_gradient=False)
class KLDivLoss(LossBase):
    def __init__(self, reduction: str = "mean") -> None:
        super().__init__()
        self.reduction = reduction

    def construct(self, logits: Tensor, labels: Tensor) -> Tensor:
        return pointwise_losses.kl_div(probed(self, logits, labels), labels, self.reduction)


@op(
    "nn.SoftmaxCrossEntropyWithLogits",
    f"{SCORES}, positives(4, 3)",
    *each_way(f"False, {{}}; {SCORES}, positives(4, 3)"),
    *each_way(f"True, {{}}; {SCORES}, {CLASSES}"),
    f"True; {SCORES}, {CLASSES}",
    f"True, 'mean'; {SCORES} * 20, {CLASSES}",
    f"True, 'none'; {SCORES} * 20, {CLASSES}",
    checks_gradient=False,
)
class SoftmaxCrossEntropyWithLogits(LossBase):
    def __init__(self, sparse: bool = False, reduction: str = "none") -> None:
        super().__init__(reduction)
        self.sparse, self.reduction = sparse, reduction

    def construct(self, logits: Tensor, labels: Tensor) -> Tensor:
        probed(self, logits, labels)
        shares = class_losses.one_hot_like(logits, labels) if self.sparse else labels
        return self.get_loss(class_losses.softmax_cross_entropy(logits, shares)[0])


_BY_CLASS = (
    f"{SCORES}, {CLASSES}",
    f"{SCORES}, ints([2, -100, 1, 2])",
    *each_way(f"reduction={{}}; {SCORES}, {CLASSES}"),
    *each_way(f"{WEIGHTS}, 1, {{}}; {SCORES}, {CLASSES}"),
    "ignore_index=255; floats(2, 3, 1, 2), ints([[[0, 2]], [[255, 1]]])",
)


@op("nn.NLLLoss", *_BY_CLASS)
class NLLLoss(LossBase):
    def __init__(self, weight: Tensor | None = None, ignore_index: int = -100, reduction: str = "mean") -> None:
        super().__init__(reduction)
        self.weight, self.ignore_index, self.reduction = weight, ignore_index, reduction

    def construct(self, logits: Tensor, labels: Tensor) -> Tensor:
        settings = self.weight, self.ignore_index, self.reduction
        return class_losses.nll_loss(probed(self, logits, labels), labels, *settings)


@op(
    "nn.CrossEntropyLoss",
    *_BY_CLASS,
    *each_way(f"None, -100, {{}}, 0.1; {SCORES}, {CLASSES}"),
    f"{WEIGHTS}, 1, 'mean', 0.1; {SCORES}, {CLASSES}",
    f"{SCORES}, positives(4, 3)",
    *each_way(f"reduction={{}}, label_smoothing=0.1; {SCORES}, positives(4, 3)"),
    f"{WEIGHTS}; {SCORES}, positives(4, 3)",
)
class CrossEntropyLoss(LossBase):
    def __init__(
        self, weight: Tensor | None = None, ignore_index: int = -100, reduction: str = "mean", smoothing: float = 0.0
    ) -> None:
        super().__init__(reduction)
        require_type(float, label_smoothing=smoothing)
        if not 0 <= smoothing <= 1:
            raise ValueError(f"'label_smoothing' must be in [0, 1], but got {smoothing}.")
        self.weight, self.ignore_index = weight, ignore_index
        self.reduction, self.label_smoothing = reduction, smoothing

    def construct(self, logits: Tensor, labels: Tensor) -> Tensor:
        settings = self.weight, self.ignore_index, self.reduction, self.label_smoothing
        return class_losses.cross_entropy(probed(self, logits, labels), labels, *settings)
