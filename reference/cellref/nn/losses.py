"""Losses."""

import numpy as np

from cellref.cell.cell import Cell
from cellref.core import Tensor, dtypes, refuse
from cellref.ops.arguments import tensor_of
from cellref.ops.arithmetic import absolute, square
from cellref.ops.primitives import gather
from cellref.ops.reductions import log_softmax, mean, reduce_sum


class LossBase(Cell):
    def __init__(self, reduction: str = "mean") -> None:
        super().__init__()
        if reduction not in ("mean", "sum", "none"):
            raise ValueError(f"'reduction' must be 'mean', 'sum' or 'none', but got {reduction!r}.")
        self._reduction = reduction


def _reduced(losses: Tensor, reduction: str) -> Tensor:
    if losses._data.dtype != dtypes.FLOAT32:
        refuse(f"a loss on {losses.dtype} tensors")
    return losses if reduction == "none" else mean(losses) if reduction == "mean" else reduce_sum(losses)


class MSELoss(LossBase):
    def construct(self, logits: Tensor, labels: Tensor) -> Tensor:
        return _reduced(square(tensor_of(logits) - tensor_of(labels)), self._reduction)


class L1Loss(LossBase):
    def construct(self, logits: Tensor, labels: Tensor) -> Tensor:
        return _reduced(absolute(tensor_of(logits) - tensor_of(labels)), self._reduction)


class CrossEntropyLoss(LossBase):
    def __init__(self, weight: object = None, ignore_index: int = -100, reduction: str = "mean") -> None:
        super().__init__(reduction)
        if weight is not None or ignore_index != -100:
            refuse("CrossEntropyLoss with class weights or ignore_index")

    def construct(self, logits: Tensor, labels: Tensor) -> Tensor:
        return _reduced(_cross_entropy(logits, labels), self._reduction)


def _cross_entropy(logits: Tensor, labels: Tensor) -> Tensor:
    if tensor_of(logits).ndim != 2:
        refuse("CrossEntropyLoss on logits that are not a matrix")
    logs, targets = log_softmax(logits), tensor_of(labels).asnumpy()
    if labels.shape == logits.shape and labels.dtype is logits.dtype:
        return -reduce_sum(logs * labels, 1)
    are_classes = targets.dtype == dtypes.INT32 and np.isin(targets, range(logits.shape[1])).all()
    if not are_classes or labels.shape != logits.shape[:1]:
        refuse("CrossEntropyLoss with labels that are not int32 class numbers within range")
    return -gather(logs, (np.arange(len(targets)), targets))
